import type { ReplyTo } from '../../core/types/message';
import { whatsAppNumberOf } from '../../core/values/whatsapp-id';
import type { Chat } from './incoming';

/** The conversation is the customer's number, or else the ID that WhatsApp gives in its place. */
export function whatsAppChat(ids: (string | undefined)[], replyTo: ReplyTo): Chat {
	const given = ids.filter((id) => id !== undefined);
	const numbers = given.map(whatsAppNumberOf);
	const number = numbers.find(Boolean);
	const hidden = given.find((_, at) => !numbers[at])?.replace(/:\d+@/, '@');
	return { conversationId: number ?? hidden ?? replyTo.to, alias: number && hidden, replyTo };
}
