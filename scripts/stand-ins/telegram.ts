// Stands for Telegram's Bot API, as far as a bot writes to a chat.
import { type HttpAnswer, type HttpRequest, HttpStandIn } from './http';

export const TELEGRAM_TOKEN = '123456:stand-in-bot-token';
const MAX_TEXT = 4096;

function refusal(status: number, description: string, more?: object): HttpAnswer {
	return { status, body: { ok: false, error_code: status, description, ...more } };
}

export class Telegram extends HttpStandIn {
	readonly messages: { chat: string; text: string; args: Record<string, unknown> }[] = [];
	/** While set, the seconds for which a sender is told to wait. */
	retryAfter?: number;

	protected handle({ path, body }: HttpRequest): HttpAnswer {
		const [, token, method] = /^\/bot([^/]+)\/(\w+)$/.exec(path) ?? [];
		if (token !== TELEGRAM_TOKEN) return refusal(401, 'Unauthorized');
		if (method === 'getMe') return { body: { ok: true, result: { id: 123456, is_bot: true } } };
		if (method !== 'sendMessage') return refusal(404, 'Not Found');
		if (this.retryAfter) {
			const parameters = { retry_after: this.retryAfter };
			return refusal(429, `Too Many Requests: retry after ${this.retryAfter}`, { parameters });
		}
		const args = Object(body) as { chat_id?: string; text?: string; parse_mode?: string };
		const { chat_id: chat = '', text = '' } = args;
		if (!/^(-?\d+|@\w+)$/.test(chat)) return refusal(400, 'Bad Request: chat not found');
		if (text.length > MAX_TEXT) return refusal(400, 'Bad Request: message is too long');
		if (args.parse_mode && text.split('_').length % 2 === 0)
			return refusal(400, "Bad Request: can't parse entities");
		this.messages.push({ chat, text, args });
		return { body: { ok: true, result: { message_id: this.messages.length, text } } };
	}
}
