// Quick messages become one turn. Each waits in the store, and the last to come takes them all, so
// it does not matter which process has which.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ExpressionBuilder, Selectable } from 'kysely';
import type { MediaKind } from '../../core/types/message';
import { fingerprint } from '../../core/values/fingerprint';
import type { Store, Tables } from '../../store/store';
import { type ConversationKey, keyOf, within } from '../conversations/conversation';
import { TRANSCRIPTION_MS } from './limits';

const LOOK_AGAIN_MS = 400;

/** What a customer said in one message, or in a burst. */
export interface Said {
	text?: string;
	/** The kinds of the files that nothing has transcribed. */
	unread: MediaKind[];
	messages: number;
}

export interface Part {
	/** An edit or a transcript has its original's, and takes its place if that is still waiting. */
	id: string;
	text?: string;
	unread?: MediaKind;
	sentAt?: number;
	/** It is away for transcription, and will be added again with its text. */
	isOut?: boolean;
}

type Row = Selectable<Tables['waitingMessages']>;

export function saidIn(
	parts: readonly { text?: string | null; unread?: MediaKind | null }[],
): Said {
	return {
		text: parts.flatMap(({ text }) => text ?? []).join('\n') || undefined,
		unread: parts.flatMap(({ unread }) => unread ?? []),
		messages: parts.length,
	};
}

function inOrder(rows: Row[]): Said | undefined {
	if (rows.length === 0) return undefined;
	return saidIn(rows.toSorted((a, b) => a.sentAt - b.sentAt || a.at - b.at || a.seq - b.seq));
}

/** Gives the part's place in the line. */
export async function addToBurst(
	db: Store,
	key: ConversationKey,
	{ id, text, unread, sentAt, isOut }: Part,
	now: number,
): Promise<number> {
	const messageKey = fingerprint(id);
	const content = { text: text ?? null, unread: unread ?? null, isOut: Number(!!isOut) };
	const { seq } = await db
		.insertInto('waitingMessages')
		.values({ ...keyOf(key), messageKey, at: now, sentAt: sentAt ?? now, ...content })
		.onConflict((conflict) =>
			conflict.columns(['conversationId', 'scope', 'messageKey']).doUpdateSet(content),
		)
		.returning('seq')
		.executeTakeFirstOrThrow();
	return seq;
}

/**
 * The whole burst, unless a later message will take it or has. It waits for those that are being
 * transcribed, which only a gate that `transcribes` can have.
 */
export async function takeBurst(
	db: Store,
	key: ConversationKey,
	place: number,
	{ transcribes = false, clock = Date.now } = {},
): Promise<Said | undefined> {
	const line = db.selectFrom('waitingMessages').select('seq').where(within(key));
	const isLast = (row: ExpressionBuilder<Tables, never>): ReturnType<typeof row.and> =>
		row.and([
			row.exists(line.where('seq', '=', place)),
			row.not(row.exists(line.where('seq', '>', place).where('isOut', '=', 0))),
		]);
	for (;;) {
		const out = line.where('isOut', '=', 1).where('at', '>', clock() - TRANSCRIPTION_MS);
		const rows = await db
			.deleteFrom('waitingMessages')
			.where(within(key))
			.where(isLast)
			.$if(transcribes, (query) => query.where((row) => row.not(row.exists(out))))
			.returningAll()
			.execute();
		if (rows.length > 0 || !transcribes) return inOrder(rows);
		if (!(await line.where(isLast).executeTakeFirst())) return undefined;
		await sleep(LOOK_AGAIN_MS);
	}
}

/** Ends the pause: what was waiting is now for the person who stepped in. */
export async function takeWaiting(db: Store, key: ConversationKey): Promise<Said | undefined> {
	const waiting = db.deleteFrom('waitingMessages').where(within(key)).where('isOut', '=', 0);
	return inOrder(await waiting.returningAll().execute());
}
