// Stands for Evolution API 2.3 with one WhatsApp number, and for the phones on both sides of it.
import { randomBytes } from 'node:crypto';
import { type ChatLine, ChatProvider } from './chat-provider';
import type { HttpAnswer, HttpRequest } from './http';

/** The address that workflow files give. */
export const EVOLUTION_URL = 'https://evolution.example.com';
export const EVOLUTION_KEY = 'B6D711FC-STAND-IN-KEY';
export const EVOLUTION_INSTANCE = 'loja';

const OWN_JID = '5511900000000@s.whatsapp.net';

function jidOf(number: string): string {
	return number.includes('@') ? number : `${number}@s.whatsapp.net`;
}

function refusal(status: number, error: string, message: string): HttpAnswer {
	return { status, body: { status, error, response: { message: [message] } } };
}

export function evolutionEvent(event: string, data: object): Record<string, unknown> {
	return {
		event,
		instance: EVOLUTION_INSTANCE,
		data,
		date_time: new Date().toISOString(),
		sender: OWN_JID,
		server_url: EVOLUTION_URL,
		apikey: EVOLUTION_KEY,
	};
}

/** A message as Evolution's `prepareMessage` writes it. `key` adds to its key, or changes it. */
export function evolutionMessage(
	number: string,
	message: object,
	key: { id?: string; fromMe?: boolean; remoteJidAlt?: string } = {},
): { key: { id: string; remoteJid: string; fromMe: boolean } } & Record<string, unknown> {
	const id = randomBytes(16).toString('hex').toUpperCase();
	return {
		key: { remoteJid: jidOf(number), fromMe: false, id, ...key },
		pushName: key.fromMe ? 'Você' : 'Cliente',
		status: key.fromMe ? 'SERVER_ACK' : 'DELIVERY_ACK',
		message: { ...message, messageContextInfo: { deviceListMetadataVersion: 2 } },
		messageType: Object.keys(message)[0],
		messageTimestamp: Math.floor(Date.now() / 1000),
		source: 'android',
	};
}

export class Evolution extends ChatProvider {
	customerWrites(number: string, text: string): Promise<string> {
		return this.upsert({ chat: number, from: 'customer', text }, { conversation: text });
	}

	customerSpeaks(number: string, text: string): Promise<string> {
		const audioMessage = { mimetype: 'audio/ogg; codecs=opus', seconds: 4, ptt: true };
		return this.upsert({ chat: number, from: 'customer', text, isVoice: true }, { audioMessage });
	}

	customerReacts(number: string, text: string): Promise<string> {
		const id = this.lines.findLast(({ chat }) => chat === number)?.id;
		const reactionMessage = { key: { remoteJid: OWN_JID, fromMe: false, id }, text };
		return this.upsert({ chat: number, from: 'customer', text }, { reactionMessage });
	}

	/** The key is as the customer's phone has it, so it names neither the customer nor their side. */
	customerEdits(id: string, text: string): Promise<void> {
		const key = { remoteJid: OWN_JID, fromMe: true, id };
		const change = { key, type: 'MESSAGE_EDIT', editedMessage: { conversation: text } };
		return this.emit(evolutionEvent('messages.edited', change));
	}

	staffWrites(number: string, text: string): Promise<string> {
		return this.upsert({ chat: number, from: 'staff', text }, { conversation: text });
	}

	override emit(payload: object): Promise<void> {
		return super.emit({ ...payload, server_url: this.url });
	}

	protected handle({ method, path, headers, body }: HttpRequest): HttpAnswer {
		const [, route, instance] = /^\/(\w+\/\w+)\/([^/]+)$/.exec(path) ?? [];
		const { number, text, message } = Object(body) as Record<string, unknown>;
		if (headers.apikey !== EVOLUTION_KEY) return refusal(401, 'Unauthorized', 'Unauthorized');
		if (instance !== EVOLUTION_INSTANCE) {
			return refusal(404, 'Not Found', `The "${instance}" instance does not exist`);
		}
		if (route === 'instance/connectionState') return { body: { instance: { state: 'open' } } };
		if (method === 'POST' && route === 'message/sendText') return this.sendText(number, text);
		if (method === 'POST' && route === 'chat/getBase64FromMediaMessage') {
			const sound = this.soundOf((message as { key?: { id?: string } } | undefined)?.key?.id);
			if (sound === undefined) return refusal(400, 'Bad Request', 'Message not found');
			const file = { fileName: 'voice.oga', mimetype: 'audio/ogg; codecs=opus' };
			const base64 = Buffer.from(sound).toString('base64');
			return { status: 201, body: { mediaType: 'audioMessage', ...file, base64 } };
		}
		return refusal(404, 'Not Found', `Cannot ${method} ${path}`);
	}

	private sendText(number: unknown, text: unknown): HttpAnswer {
		if (typeof number !== 'string' || !/^\+?\d/.test(number)) {
			return refusal(400, 'Bad Request', 'instance requires property "number"');
		}
		if (typeof text !== 'string' || !text.trim()) {
			return refusal(400, 'Bad Request', 'Text is required');
		}
		const written = evolutionMessage(number, { conversation: text }, { fromMe: true });
		const data = { ...written, status: 'PENDING', source: 'web' };
		const { id } = data.key;
		this.lines.push({ id, chat: number.replace('@s.whatsapp.net', ''), from: 'workflow', text });
		const receipt = { keyId: id, remoteJid: jidOf(number), fromMe: true, status: 'DELIVERY_ACK' };
		void this.emit(evolutionEvent('send.message', data)).then(() =>
			this.emit(evolutionEvent('messages.update', receipt)),
		);
		return { status: 201, body: data };
	}

	private async upsert(line: Omit<ChatLine, 'id'>, message: object): Promise<string> {
		const data = evolutionMessage(line.chat, message, { fromMe: line.from === 'staff' });
		this.lines.push({ ...line, id: data.key.id });
		await this.emit(evolutionEvent('messages.upsert', data));
		return data.key.id;
	}
}
