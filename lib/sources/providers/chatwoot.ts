// Chatwoot: an agent bot's webhook, or an account's.
import type { MediaKind } from '../../core/types/message';
import type { Fields } from '../../core/values/json';
import {
	type Chat,
	type Content,
	digitsAt,
	ignored,
	type Incoming,
	joinLines,
	listAt,
	nameAt,
	receipt,
	timeAt,
	valueAt,
	wordsAt,
} from './incoming';

const EVENT = /^(message|conversation|contact|webwidget|inbox)_[a-z_]+$/;
const OWN_FIELDS = ['account', 'inbox_id', 'contact_inbox'];
const FILES = new Map<string | undefined, MediaKind>([
	['audio', 'audio'],
	['image', 'image'],
	['video', 'video'],
	['file', 'document'],
]);
const ONE_EMOJI = /^\p{RGI_Emoji}$/v;

function chatOf(account?: string, to?: string): Chat | undefined {
	if (!account || !to) return undefined;
	return { conversationId: `${account}:${to}`, replyTo: { provider: 'chatwoot', to, account } };
}

function contentOf(message: Fields): Content {
	const files = listAt(message, 'attachments');
	const transcripts = files.map((file) => wordsAt(file, 'transcribed_text'));
	const text = joinLines([wordsAt(message, 'content'), ...transcripts]);
	const file = files.find((_, at) => !transcripts[at]);
	if (file === undefined) return { text };
	const kind = FILES.get(nameAt(file, 'file_type')) ?? 'other';
	return { text, media: { kind, url: nameAt(file, 'data_url') } };
}

/** Chatwoot has no reactions. A bridge to WhatsApp posts one as an emoji in reply to the message. */
function isReaction(attributes: unknown, text = ''): boolean {
	const isReply = nameAt(attributes, 'in_reply_to', 'in_reply_to_external_id') !== undefined;
	return valueAt(attributes, 'is_reaction') === true || (isReply && ONE_EMOJI.test(text));
}

function chatOfMessage(message: Fields): Chat | undefined {
	return chatOf(
		digitsAt(message, 'account.id'),
		digitsAt(message, 'conversation.id', 'conversation.display_id'),
	);
}

/** Chatwoot accepts any message, and notes on it later that its channel refused it. */
function readUpdate(message: Fields): Incoming {
	if (valueAt(message, 'content_attributes.deleted')) return ignored('deletion');
	const error = nameAt(message, 'content_attributes.external_error');
	return receipt({ id: nameAt(message, 'id'), to: chatOfMessage(message)?.conversationId, error });
}

function readMessage(message: Fields): Incoming {
	const chat = chatOfMessage(message);
	const type = nameAt(message, 'message_type');
	if (!chat || (type !== 'incoming' && type !== 'outgoing')) return ignored('provider_event');
	const contact = nameAt(message, 'conversation.meta.sender.identifier');
	if (contact?.endsWith('@g.us') || valueAt(message, 'conversation.group') === true) {
		return ignored('group');
	}
	const content = contentOf(message);
	const attributes = message.content_attributes;
	if (isReaction(attributes, content.text)) return ignored('reaction');
	const sent = {
		...content,
		chat,
		id: nameAt(message, 'id'),
		name: nameAt(message, 'sender.name'),
		sentAt: timeAt(message, 'created_at'),
	};
	const isPrivate = message.private === true;
	if (type === 'incoming') {
		return isPrivate ? ignored('private_note') : { kind: 'customer', ...sent };
	}
	const sender = nameAt(message, 'sender.type');
	if (sender === 'agent_bot') return ignored(isPrivate ? 'private_note' : 'echo');
	if (valueAt(attributes, 'external_echo') === true) return { kind: 'business', ...sent };
	const isAutomatic = nameAt(message, 'additional_attributes.campaign_id') || sender !== 'user';
	// A workflow that sends with a user's token looks like that user.
	return isAutomatic
		? ignored('provider_event')
		: { kind: 'business', ...sent, mayBeOwn: true, isPrivate };
}

/** Resolved ends staff's part, and Pending is Chatwoot's own word for "with the bot". */
function readStatus(conversation: Fields): Incoming {
	const chat = chatOf(
		digitsAt(conversation, 'account.id', 'account_id', 'messages.0.account_id'),
		digitsAt(conversation, 'id'),
	);
	const isBack = conversation.status === 'resolved' || conversation.status === 'pending';
	return chat && isBack ? { kind: 'handBack', chat } : ignored('provider_event');
}

export function readChatwoot(payload: Fields): Incoming[] | undefined {
	const { event } = payload;
	const isOwn = typeof event === 'string' && OWN_FIELDS.some((field) => field in payload);
	if (!isOwn || !EVENT.test(event)) return;
	switch (event) {
		case 'message_created':
			return 'message_type' in payload ? [readMessage(payload)] : undefined;
		case 'message_updated':
			return [readUpdate(payload)];
		case 'conversation_resolved':
		case 'conversation_status_changed':
			return [readStatus(payload)];
		default:
			return [ignored('provider_event')];
	}
}
