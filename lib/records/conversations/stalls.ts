import type { Selectable, SelectQueryBuilder } from 'kysely';
import { exchangesOf } from '../../checks/progress/exchanges';
import { lastProgressAt } from '../../checks/progress/read-progress';
import { DAY_MS } from '../../core/time/units';
import { TEST_SCOPE_PREFIX } from '../../core/types/test-scope';
import { fingerprint } from '../../core/values/fingerprint';
import type { Store, Tables } from '../../store/store';
import { type ConversationKey, keyOf, within } from './conversation';
import { recentTurns } from './turns';

/** An episode that was already due this long ago is no longer news. */
export const LOOK_BACK_MS = DAY_MS;

export interface StallQuery {
	/** How long is too long. */
	afterMs: number;
	scope?: string;
}

export interface Episode extends ConversationKey {
	/** The same for as long as the episode lasts, so that it can alert once. */
	key: string;
	startedAt: number;
	state?: string;
	owner: 'agent' | 'person';
}

/** With the end of its last hold, which may be past. */
type Row = Selectable<Tables['conversations']> & { heldUntil: number | null };

function unfinished(db: Store, scope?: string): SelectQueryBuilder<Tables, 'conversations', Row> {
	return db
		.selectFrom('conversations')
		.selectAll()
		.select((inner) =>
			inner
				.selectFrom('conversationHolds as holds')
				.select('holds.until')
				.whereRef('holds.conversationId', '=', 'conversations.conversationId')
				.whereRef('holds.scope', '=', 'conversations.scope')
				.orderBy('holds.until', 'desc')
				.limit(1)
				.as('heldUntil'),
		)
		.where('finishedAt', 'is', null)
		.where('scope', 'not like', `${TEST_SCOPE_PREFIX}%`)
		.$if(scope !== undefined, (query) => query.where('scope', '=', scope ?? ''));
}

function episodeOf(row: Row, startedAt: number, now: number): Episode {
	const { scope, conversationId, state, heldUntil } = row;
	return {
		key: fingerprint([scope, conversationId, startedAt]),
		scope,
		conversationId,
		startedAt,
		state: state ?? undefined,
		owner: heldUntil !== null && heldUntil > now ? 'person' : 'agent',
	};
}

/** Moves the clock on to the last turn that got somewhere, so that a good chat is not read at each look. */
async function catchUp(db: Store, row: Row): Promise<number> {
	const at = lastProgressAt(exchangesOf(await recentTurns(db, keyOf(row)))) ?? 0;
	if (at <= row.stateChangedAt) return row.stateChangedAt;
	await db
		.updateTable('conversations')
		.set({ stateChangedAt: at })
		.where(within(row))
		.where('stateChangedAt', '<', at)
		.execute();
	return at;
}

/**
 * The agent's conversations in which the customer was still writing `afterMs` after the last progress
 * or change of state. One that merely went quiet is not stalled.
 */
export async function findStalled(
	db: Store,
	{ afterMs, scope }: StallQuery,
	now: number,
): Promise<Episode[]> {
	const rows = await unfinished(db, scope)
		.where('lastMessageAt', '>=', now - LOOK_BACK_MS)
		.where((where) => where('lastMessageAt', '>=', where('stateChangedAt', '+', afterMs)))
		.select((inner) =>
			inner
				.selectFrom('attemptStreaks as streaks')
				.select('streaks.turns')
				.whereRef('streaks.conversationId', '=', 'conversations.conversationId')
				.whereRef('streaks.scope', '=', 'conversations.scope')
				.where('streaks.expiresAt', '>', now)
				.as('failedTurns'),
		)
		.orderBy('stateChangedAt')
		.execute();
	const episodes: Episode[] = [];
	for (const row of rows) {
		// Where a counter has failed attempts on record, it has said what progress is.
		const movedAt = row.failedTurns ? row.stateChangedAt : await catchUp(db, row);
		// What the customer wrote to a person is no stall of the agent's, even once the hold has run out.
		const startedAt = Math.max(movedAt, row.heldUntil ?? 0);
		if ((row.lastMessageAt ?? 0) >= startedAt + afterMs)
			episodes.push(episodeOf(row, startedAt, now));
	}
	return episodes;
}

/** Conversations, whoever owns them, in which a message has had no recorded reply for `afterMs`. */
export async function findUnanswered(
	db: Store,
	{ afterMs, scope }: StallQuery,
	now: number,
): Promise<Episode[]> {
	const due = now - afterMs;
	const rows = await unfinished(db, scope)
		.where((where) => where.between('unansweredSince', due - LOOK_BACK_MS, due))
		.orderBy('unansweredSince')
		.execute();
	return rows.map((row) => episodeOf(row, row.unansweredSince ?? due, now));
}
