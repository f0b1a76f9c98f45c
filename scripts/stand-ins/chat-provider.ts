// What the stand-ins for messaging providers share: the chats, and the calls to a workflow's webhook.
import { waitFor } from '../host/wait';
import { HttpStandIn } from './http';

export interface ChatLine {
	id: string;
	/** The customer's number, or the conversation's. */
	chat: string;
	/** `workflow` is whatever came through the API. */
	from: 'customer' | 'workflow' | 'staff';
	text: string;
	isVoice?: boolean;
	isPrivate?: boolean;
}

export abstract class ChatProvider extends HttpStandIn {
	/** Where events go. With none, they are dropped. */
	webhookUrl?: string;
	readonly lines: ChatLine[] = [];
	/** Each webhook call that failed. */
	readonly failures: string[] = [];

	/** What the customer has got through the API. */
	sentTo(chat: string): string[] {
		return this.lines
			.filter((line) => line.chat === chat && line.from === 'workflow' && !line.isPrivate)
			.map(({ text }) => text);
	}

	waitForSent(chat: string, count: number, timeoutMs?: number): Promise<string[]> {
		const look = (): string[] | false => this.sentTo(chat).length >= count && this.sentTo(chat);
		return waitFor(`message ${count} to ${chat}`, look, timeoutMs);
	}

	/** A voice note's "sound" is its words, which the scripted model's transcription gives back. */
	protected soundOf(id: unknown): string | undefined {
		return this.lines.find((line) => line.id === id && line.isVoice)?.text;
	}

	async emit(payload: object): Promise<void> {
		if (!this.webhookUrl) return;
		try {
			const response = await fetch(this.webhookUrl, {
				method: 'POST',
				headers: { 'content-type': 'application/json' },
				body: JSON.stringify(payload),
			});
			const answer = await response.text();
			if (!response.ok) this.failures.push(`${response.status} ${answer}`);
		} catch (error) {
			this.failures.push(String(error));
		}
	}
}
