import { messageOf } from '../../core/errors';
import type { Language } from '../../core/language';
import { withinTime } from '../../core/time/within';
import type { Receipt } from '../../core/types/case';
import type { Fields } from '../../core/values/json';
import type { ShownCase } from './display';
import type { PublishedInbox } from './inbox-link';

/** How long a channel may stay silent. */
export const CHANNEL_TIMEOUT_MS = 15_000;
/** How long a channel may take in all, with its retries. */
export const CHANNEL_LIMIT_MS = 120_000;
export const NOT_TAKEN = 'The message was not taken';

/** What a person is told of one handoff. */
export interface Notice {
	handoffId: string;
	language: Language;
	cases: readonly ShownCase[];
	/** The page on which to decide. There is none without a wait or an inbox. */
	link?: string;
	stored: boolean;
	inbox?: PublishedInbox;
}

export interface Sender {
	channel: string;
	/** Throws unless the channel took the message. */
	send(notice: Notice): Promise<Fields | undefined>;
}

/** Tries every channel at once, so that one that hangs does not hold the others up. */
export function deliver(notice: Notice, senders: readonly Sender[]): Promise<Receipt[]> {
	return Promise.all(
		senders.map(async (sender): Promise<Receipt> => {
			try {
				const reference = await withinTime(CHANNEL_LIMIT_MS, NOT_TAKEN, () => sender.send(notice));
				return { channel: sender.channel, ok: true, reference };
			} catch (error) {
				return { channel: sender.channel, ok: false, error: messageOf(error) };
			}
		}),
	);
}

export function describeReceipts(receipts: readonly Receipt[]): string {
	return receipts.map(({ channel, error }) => `${channel}: ${error ?? 'ok'}`).join('; ');
}
