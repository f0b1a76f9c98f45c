// Stands for Chatwoot 4 with one account, one WhatsApp inbox and an agent bot on it.
import { type ChatLine, ChatProvider } from './chat-provider';
import type { HttpAnswer, HttpRequest } from './http';

/** The address that workflow files give. */
export const CHATWOOT_URL = 'https://chatwoot.example.com';
export const CHATWOOT_BOT_TOKEN = 'stand-in-bot-token';
/** What is sent with it looks just like that user's own message. */
export const CHATWOOT_USER_TOKEN = 'stand-in-user-token';

const ACCOUNT = { id: 1, name: 'Loja' };
export const CHATWOOT_SENDERS = {
	contact: { id: 7, name: 'Cliente', account: ACCOUNT, phone_number: '+5511987654321' },
	user: { id: 2, name: 'Atendente', email: 'atendente@example.com', type: 'user' },
	bot: { id: 1, name: 'Agente', type: 'agent_bot' },
};
const SENDER_OF_TOKEN = new Map<unknown, object>([
	[CHATWOOT_BOT_TOKEN, CHATWOOT_SENDERS.bot],
	[CHATWOOT_USER_TOKEN, CHATWOOT_SENDERS.user],
]);

// A restarted demo must not repeat an ID that the store remembers.
let lastId = Math.floor(Date.now() / 10);

export function chatwootConversation(id: string, status = 'pending'): Record<string, unknown> {
	return {
		id: Number(id),
		inbox_id: 1,
		channel: 'Channel::Whatsapp',
		can_reply: true,
		status,
		labels: [],
		messages: [{ account_id: ACCOUNT.id, conversation_id: Number(id) }],
		meta: { sender: { ...CHATWOOT_SENDERS.contact, type: 'contact' }, assignee: null },
	};
}

/** A customer's message as `Message#webhook_data` writes it, with `fields` laid over it. */
export function chatwootMessage(
	conversation: string,
	fields: object,
): { id: number } & Record<string, unknown> {
	return {
		event: 'message_created',
		id: ++lastId,
		account: ACCOUNT,
		inbox: { id: 1, name: 'WhatsApp' },
		conversation: chatwootConversation(conversation),
		content: null,
		content_type: 'text',
		content_attributes: {},
		additional_attributes: {},
		created_at: new Date().toISOString(),
		message_type: 'incoming',
		private: false,
		sender: CHATWOOT_SENDERS.contact,
		...fields,
	};
}

export class Chatwoot extends ChatProvider {
	readonly statuses = new Map<string, string>();
	readonly teams = new Map<string, unknown>();

	customerWrites(chat: string, text: string): Promise<void> {
		return this.emit(this.create({ chat, from: 'customer', text }, { content: text }));
	}

	customerSpeaks(chat: string, text: string): Promise<void> {
		const message = this.create({ chat, from: 'customer', text, isVoice: true }, {});
		const url = `${this.url}/rails/active_storage/blobs/redirect/${message.id}/voice.ogg`;
		const file = { file_type: 'audio', data_url: url, transcribed_text: '' };
		return this.emit({ ...message, attachments: [file] });
	}

	/** As Evolution's bridge posts one. Chatwoot's own WhatsApp channel drops reactions. */
	customerReacts(chat: string, text: string): Promise<void> {
		const attributes = { in_reply_to: Number(this.lines.findLast((one) => one.chat === chat)?.id) };
		const fields = { content: text, content_attributes: attributes };
		return this.emit(this.create({ chat, from: 'customer', text }, fields));
	}

	staffWrites(chat: string, text: string, isPrivate = false): Promise<void> {
		return this.emit(
			this.outgoing({ chat, from: 'staff', text, isPrivate }, CHATWOOT_SENDERS.user),
		);
	}

	/** A bot hears only of these two changes. */
	setStatus(chat: string, status: string): Promise<void> {
		this.statuses.set(chat, status);
		const event = { resolved: 'conversation_resolved', open: 'conversation_opened' }[status];
		return event ? this.emit({ ...chatwootConversation(chat, status), event }) : Promise.resolve();
	}

	protected handle({ method, path, headers, body }: HttpRequest): HttpAnswer {
		const sound = this.soundOf(
			/^\/rails\/active_storage\/blobs\/redirect\/(\d+)\//.exec(path)?.[1],
		);
		if (sound !== undefined) return { headers: { 'content-type': 'audio/ogg' }, body: sound };
		const sender = SENDER_OF_TOKEN.get(headers.api_access_token);
		if (!sender) return { status: 401, body: { error: 'Invalid Access Token' } };
		const [, chat, route] =
			/^\/api\/v1\/accounts\/1\/conversations\/(\d+)\/(\w+)$/.exec(path) ?? [];
		const given = Object(body) as { content?: string; private?: boolean; status?: string };
		if (method === 'POST' && chat && route === 'messages') {
			const line = { chat, text: given.content ?? '', isPrivate: !!given.private };
			const message = this.outgoing({ ...line, from: 'workflow' }, sender);
			// The channel's receipt updates the message.
			void this.emit(message).then(() => this.emit({ ...message, event: 'message_updated' }));
			return { body: { id: message.id, content: line.text, message_type: 1, sender } };
		}
		if (method === 'POST' && chat && route === 'assignments') {
			const { team_id: id } = Object(body) as { team_id?: number };
			this.teams.set(chat, id);
			return { body: { id } };
		}
		if (method === 'POST' && chat && route === 'toggle_status') {
			const status = given.status ?? 'open';
			void this.setStatus(chat, status);
			return { body: { payload: { success: true, current_status: status } } };
		}
		return { status: 404, body: { error: 'Resource could not be found' } };
	}

	private outgoing(line: Omit<ChatLine, 'id'>, sender: object): { id: number } {
		const fields = { content: line.text, private: line.isPrivate, message_type: 'outgoing' };
		return this.create(line, { ...fields, sender });
	}

	private create(line: Omit<ChatLine, 'id'>, fields: object): { id: number } {
		const conversation = chatwootConversation(line.chat, this.statuses.get(line.chat));
		const message = chatwootMessage(line.chat, { conversation, ...fields });
		this.lines.push({ ...line, id: String(message.id) });
		return message;
	}
}
