import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../core/errors';
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { withinTime } from '../../../core/time/within';
import type { NoticeKind, Receipt } from '../../../core/types/case';
import type { Fields } from '../../../core/values/json';
import type { ShownCase } from '../account/display';
import type { LastTurn } from '../account/last-turns';
import type { PublishedInbox } from '../workspaces';

/** How long a channel may stay silent. */
export const CHANNEL_TIMEOUT_MS = 15_000;
/** How long a channel may take in all, with its retries. */
export const CHANNEL_LIMIT_MS = 120_000;
export const NOT_TAKEN = 'The message was not taken';
const MAX_TRIES_IN_RUN = 3;
/** Past this, the workflow is better served by hearing that the channel did not take the message. */
const MAX_PAUSE_IN_RUN_MS = 30_000;

/** What a person is told of one handoff, or of several in a digest. */
export interface Notice {
	handoffId: string;
	kind?: NoticeKind;
	language: Language;
	cases: readonly ShownCase[];
	/** What was said before, where there is one case. */
	turns?: readonly LastTurn[];
	isDigest?: boolean;
	/** The page on which to decide. There is none without a wait or an inbox. */
	link?: string;
	stored: boolean;
	inbox?: PublishedInbox;
}

export interface Sender {
	channel: string;
	/** Absent for a channel on which nothing can be sent later. */
	address?: string;
	/** More messages a minute than this are gathered in a digest. */
	perMinute?: number;
	/** Throws unless the channel took the message. */
	send(notice: Notice): Promise<Fields | undefined>;
}

interface Advice {
	/** The channel works, but its rate limit is reached. */
	retryAfterMs?: number;
	/** The part of the address that did not get the message. */
	remaining?: string;
}

/** A refusal that says how to try again. */
export class NotSent extends Error {
	constructor(
		message: string,
		readonly advice: Advice,
	) {
		super(message);
	}
}

export interface Attempt extends Advice {
	receipt: Receipt;
}

async function outwaitingLimit(notice: Notice, sender: Sender): Promise<Fields | undefined> {
	for (let tries = 1; ; tries++) {
		try {
			return await sender.send(notice);
		} catch (error) {
			const pause = error instanceof NotSent ? error.advice.retryAfterMs : undefined;
			if (pause === undefined || pause > MAX_PAUSE_IN_RUN_MS || tries === MAX_TRIES_IN_RUN)
				throw error;
			await sleep(pause);
		}
	}
}

/** It never throws. A rate limit is waited out only where no queue can take the notice. */
export async function attempt(notice: Notice, sender: Sender, hasQueue: boolean): Promise<Attempt> {
	const { channel } = sender;
	try {
		const reference = await withinTime(CHANNEL_LIMIT_MS, NOT_TAKEN, () =>
			hasQueue ? sender.send(notice) : outwaitingLimit(notice, sender),
		);
		return { receipt: { channel, ok: true, reference } };
	} catch (error) {
		const receipt = { channel, ok: false, error: messageOf(error) };
		return { receipt, ...(error instanceof NotSent && error.advice) };
	}
}

/** As a case's history keeps them. */
export function describeReceipts(receipts: readonly Receipt[]): string {
	return receipts
		.filter(({ queued }) => !queued)
		.map(({ channel, error }) => `${channel}: ${error ?? 'ok'}`)
		.join('; ');
}

/** Such as "Slack, Email (Mailbox unavailable)". */
export function receiptsInWords(receipts: readonly Receipt[], language: Language): string {
	const say = SAY[language].channels;
	const names: Record<string, string> = say.names;
	return receipts
		.map(({ channel, error, queued }) => {
			const remark = queued ? say.queued : error;
			return (names[channel] ?? channel) + (remark ? ` (${remark})` : '');
		})
		.join(', ');
}
