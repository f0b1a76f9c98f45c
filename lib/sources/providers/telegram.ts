// Telegram's Bot API: an update, which n8n's trigger gives as it came.
import { NOTICE_MARK } from '../../core/types/message';
import type { Fields } from '../../core/values/json';
import {
	type Chat,
	type Content,
	digitsAt,
	ignored,
	type Incoming,
	listAt,
	nameAt,
	timeAt,
	valueAt,
	wordsAt,
} from './incoming';

const FILES = [
	['voice', 'audio'],
	['audio', 'audio'],
	['photo', 'image'],
	['video', 'video'],
	['video_note', 'video'],
	['document', 'document'],
] as const;
const REACTIONS = ['sticker', 'animation', 'dice'];
const WORDLESS = ['location', 'venue', 'contact', 'poll'];

function hasAny(message: unknown, fields: string[]): boolean {
	return fields.some((field) => valueAt(message, field) !== undefined);
}

function contentOf(message: unknown): Content {
	const text = wordsAt(message, 'text', 'caption');
	const [field, kind] = FILES.find(([name]) => valueAt(message, name)) ?? [];
	if (!field || !kind) {
		return { text, media: hasAny(message, WORDLESS) ? { kind: 'other' } : undefined };
	}
	// A photo comes in several sizes, the largest last.
	const file = [valueAt(message, field)].flat().at(-1);
	return { text, media: { kind, id: nameAt(file, 'file_id') } };
}

function privateChatOf(message: unknown): Chat | undefined {
	const to = digitsAt(message, 'chat.id');
	if (!to || (nameAt(message, 'chat.type') ?? 'private') !== 'private') return undefined;
	const account = nameAt(message, 'business_connection_id');
	return { conversationId: to, replyTo: { provider: 'telegram', to, account } };
}

function readMessage(message: unknown, isEdit: boolean): Incoming {
	const chat = privateChatOf(message);
	if (!chat) return ignored('group');
	if (hasAny(message, ['sender_business_bot'])) return ignored('echo');
	// A reviewer answers a notice.
	if (wordsAt(message, 'reply_to_message.text')?.startsWith(NOTICE_MARK))
		return ignored('private_note');
	if (hasAny(message, REACTIONS)) return ignored('reaction');
	const { text, media } = contentOf(message);
	const id = nameAt(message, 'message_id');
	const name = nameAt(message, 'from.first_name');
	const sent = { text, chat, id, name, sentAt: timeAt(message, 'date') };
	const isOwners = !!chat.replyTo.account && digitsAt(message, 'from.id') !== chat.replyTo.to;
	// A live location is edited every few seconds.
	if (isEdit && text && !isOwners) return { kind: 'customer', ...sent, edits: id };
	if (isEdit || !(text ?? media) || valueAt(message, 'is_from_offline') === true) {
		return ignored('provider_event');
	}
	return { kind: isOwners ? 'business' : 'customer', ...sent, media };
}

/** The customer chose the button's words. Its data is the workflow's own. */
function readButton(query: unknown): Incoming {
	const chat = privateChatOf(valueAt(query, 'message'));
	if (!chat) return ignored('group');
	const data = wordsAt(query, 'data');
	const button = listAt(query, 'message.reply_markup.inline_keyboard')
		.flat()
		.find((one) => wordsAt(one, 'callback_data') === data);
	const text = wordsAt(button, 'text') ?? data;
	const [id, name] = [nameAt(query, 'id'), nameAt(query, 'from.first_name')];
	return { kind: 'customer', chat, id, name, text };
}

export function readTelegram(update: Fields): Incoming[] | undefined {
	if (typeof update.update_id !== 'number') return;
	const message = update.message ?? update.business_message;
	if (message) return [readMessage(message, false)];
	const edited = update.edited_message ?? update.edited_business_message;
	if (edited) return [readMessage(edited, true)];
	if (update.callback_query) return [readButton(update.callback_query)];
	if (update.message_reaction) return [ignored('reaction')];
	if (update.deleted_business_messages) return [ignored('deletion')];
	return [ignored(update.channel_post ? 'group' : 'provider_event')];
}
