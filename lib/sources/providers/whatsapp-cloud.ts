// Meta's WhatsApp Cloud API: the whole webhook, or one change's value as n8n's trigger gives it.
import type { NonMessage } from '../../core/types/message';
import type { Fields } from '../../core/values/json';
import {
	type Content,
	digitsAt,
	ignored,
	type Incoming,
	listAt,
	nameAt,
	receipt,
	timeAt,
	valueAt,
	wordsAt,
} from './incoming';
import { whatsAppChat } from './whatsapp-chat';

const FILES = ['audio', 'image', 'video', 'document'] as const;
const WORDS = [
	'text.body',
	'button.text',
	'interactive.button_reply.title',
	'interactive.list_reply.title',
	'order.text',
];
const NON_MESSAGES = new Map<string | undefined, NonMessage>([
	['reaction', 'reaction'],
	['sticker', 'reaction'],
	['revoke', 'deletion'],
	['system', 'provider_event'],
	['poll_update', 'reaction'],
	['request_welcome', 'provider_event'],
	['call_permission_reply', 'provider_event'],
]);
const UNKNOWN_TYPE = '131051';

function nonMessageIn(message: unknown): NonMessage | undefined {
	if (nameAt(message, 'errors.0.code') !== UNKNOWN_TYPE)
		return NON_MESSAGES.get(nameAt(message, 'interactive.type', 'type'));
	// A number that is not also in the Business app gets a deletion as nameless, and an edit without its text.
	const type = nameAt(message, 'unsupported.type') ?? 'revoke';
	return type === 'edit' ? 'provider_event' : NON_MESSAGES.get(type);
}

function contentOf(message: unknown): Content {
	const kind = FILES.find((name) => name === nameAt(message, 'type'));
	if (kind) {
		const media = { kind, id: nameAt(message, `${kind}.id`) };
		return { text: wordsAt(message, `${kind}.caption`), media };
	}
	const text = wordsAt(message, ...WORDS);
	return text ? { text } : { media: { kind: 'other' } };
}

function readMessage(message: unknown, value: unknown, side: 'from' | 'to'): Incoming {
	const why = nonMessageIn(message);
	if (why) return ignored(why);
	if (nameAt(message, 'group_id')) return ignored('group');
	const ids = [nameAt(message, side), nameAt(message, `${side}_user_id`)];
	const to = ids.find(Boolean);
	if (!to) return ignored('provider_event');

	const account = digitsAt(value, 'metadata.phone_number_id');
	const edits = nameAt(message, 'edit.original_message_id');
	const { text, media } = contentOf(edits ? valueAt(message, 'edit.message') : message);
	if (edits && (!text || side === 'to')) return ignored('provider_event');
	const sent = {
		text,
		media: edits ? undefined : media,
		chat: whatsAppChat(ids, { provider: 'whatsappCloud', to, account }),
		id: nameAt(message, 'id'),
		sentAt: timeAt(message, 'timestamp'),
	};
	if (side === 'to') return { kind: 'business', ...sent };
	const contacts = listAt(value, 'contacts');
	// Meta may write one Brazilian number in two ways within a payload.
	const contact =
		contacts.length === 1
			? contacts[0]
			: contacts.find((one) => nameAt(one, 'wa_id', 'user_id') === to);
	const name = nameAt(contact, 'profile.name');
	return { kind: 'customer', ...sent, name, edits, ad: wordsAt(message, 'referral.body') };
}

function readStatus(status: unknown): Incoming {
	const [id, to] = [nameAt(status, 'id'), nameAt(status, 'recipient_id')];
	const error = nameAt(status, 'errors.0.error_data.details', 'errors.0.title') ?? 'failed';
	return receipt(nameAt(status, 'status') === 'failed' ? { id, to, error } : {});
}

function readValue(value: unknown): Incoming[] {
	return [
		...listAt(value, 'messages').map((message) => readMessage(message, value, 'from')),
		...listAt(value, 'message_echoes').map((message) => readMessage(message, value, 'to')),
		...listAt(value, 'statuses').map(readStatus),
	];
}

export function readWhatsAppCloud(payload: Fields): Incoming[] | undefined {
	// The API's own answers, to a send or a download, name the product too.
	const isEvent = 'metadata' in payload || nameAt(payload, 'messages.0.from', 'statuses.0.status');
	if (payload.messaging_product === 'whatsapp' && isEvent) return readValue(payload);
	if (payload.object !== 'whatsapp_business_account') return;
	return listAt(payload, 'entry')
		.flatMap((entry) => listAt(entry, 'changes'))
		.flatMap((change) => readValue(valueAt(change, 'value')));
}
