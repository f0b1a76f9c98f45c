import type { Progress } from '../../../checks/progress/read-progress';
import { fold } from '../../../core/text/fold';
import { shorten } from '../../../core/text/shorten';
import type { Tally } from '../../../core/types/attempts-verdict';
import { fingerprint } from '../../../core/values/fingerprint';
import { inOneTrip } from '../../../store/batch';
import { prepared } from '../../../store/prepared';
import type { Store } from '../../../store/store';
import { noteMessage, onReply } from '../activity';
import {
	changeConversation,
	type ConversationChange,
	type ConversationKey,
	keyOf,
	onEachMessage,
	within,
} from '../conversation';
import { MAX_LABEL_LENGTH, MESSAGE_MEMORY_MS } from '../limits';
import { resetAttempts } from '../reset-attempts';
import { REMEMBERED_REPLIES } from './limits';
import { countRepeats, type Sketch, sketchOf } from './replies';

export interface Turn extends ConversationKey {
	result: Progress['result'];
	/** It repeats the turn before, which so failed too. */
	echoes?: boolean;
	/** The result was read from the conversation, where a redelivery looks like a repeat. */
	wasRead?: boolean;
	intent?: string;
	reply?: string;
	requestId: string;
	messageId?: string;
	/** The request has been through this very counter: it is in a loop, and each round counts. */
	looped?: boolean;
	/** A Conversation Gate has already recorded the customer's message. */
	gated?: boolean;
	expiresAfterMs: number;
}

export const NOTHING: Tally = { count: 0, turns: 0, repeats: 0, redelivered: false };

/** "Price", "price " and "PRICE" are one intent. */
function intentKey(intent = ''): string {
	return shorten(fold(intent), MAX_LABEL_LENGTH);
}

async function readCounts(
	db: Store,
	key: ConversationKey & { intent?: string },
	now: number,
): Promise<{ count: number; turns: number; replies: Sketch[] }> {
	const attempts = db
		.selectFrom('attempts')
		.where(within(key))
		.where('intent', '=', intentKey(key.intent))
		.where('expiresAt', '>', now);
	const streak = db.selectFrom('attemptStreaks').where(within(key)).where('expiresAt', '>', now);
	const { count, turns, replies } = await db
		.selectNoFrom([
			attempts.select('count').as('count'),
			streak.select('turns').as('turns'),
			streak.select('replies').as('replies'),
		])
		.executeTakeFirstOrThrow();
	return { count: count ?? 0, turns: turns ?? 0, replies: JSON.parse(replies ?? '[]') as Sketch[] };
}

export async function readTally(
	db: Store,
	key: ConversationKey & { intent?: string },
	now: number,
): Promise<Tally> {
	const { count, turns, replies } = await readCounts(db, key, now);
	return { count, turns, repeats: countRepeats(replies), redelivered: false };
}

async function addFailure(transaction: Store, turn: Turn, now: number): Promise<Tally> {
	const before = await readCounts(transaction, turn, now);
	const replies = turn.reply ? [...before.replies, sketchOf(turn.reply)] : before.replies;
	const expiresAt = now + turn.expiresAfterMs;
	const added = turn.echoes && before.turns === 0 ? 2 : 1;
	const attempts = { count: before.count + added, expiresAt };
	const streak = {
		turns: before.turns + added,
		replies: JSON.stringify(replies.slice(-REMEMBERED_REPLIES)),
		expiresAt,
	};
	await transaction
		.insertInto('attempts')
		.values({ ...keyOf(turn), intent: intentKey(turn.intent), ...attempts })
		.onConflict((conflict) =>
			conflict.columns(['conversationId', 'scope', 'intent']).doUpdateSet(attempts),
		)
		.execute();
	await transaction
		.insertInto('attemptStreaks')
		.values({ ...keyOf(turn), ...streak })
		.onConflict((conflict) => conflict.columns(['conversationId', 'scope']).doUpdateSet(streak))
		.execute();
	return { ...NOTHING, count: attempts.count, turns: streak.turns, repeats: countRepeats(replies) };
}

/**
 * What this message was counted as before. On redelivery a model may label it differently, so only
 * within one request can a message count for two intents.
 */
async function findCounted(
	transaction: Store,
	turn: Turn,
	messageKey: string,
	now: number,
): Promise<Tally | undefined> {
	const rows = await transaction
		.selectFrom('attemptMessages')
		.selectAll()
		.where(within(turn))
		.where('messageKey', '=', messageKey)
		.where('at', '>', now - MESSAGE_MEMORY_MS)
		.orderBy('count', 'desc')
		.execute();
	const row =
		rows.find(({ intent }) => intent === intentKey(turn.intent)) ??
		rows.find(({ requestId }) => requestId !== turn.requestId);
	return row && { count: row.count, turns: row.turns, repeats: row.repeats, redelivered: true };
}

async function rememberCounted(
	transaction: Store,
	turn: Turn,
	messageKey: string,
	{ count, turns, repeats }: Tally,
	now: number,
): Promise<void> {
	const counted = { requestId: turn.requestId, count, turns, repeats, at: now };
	await transaction
		.insertInto('attemptMessages')
		.values({ ...keyOf(turn), messageKey, intent: intentKey(turn.intent), ...counted })
		.onConflict((conflict) =>
			conflict.columns(['conversationId', 'scope', 'messageKey', 'intent']).doUpdateSet(counted),
		)
		.execute();
}

/**
 * Counts a turn once, in one transaction. `goesOut` says whether a reply with that tally is sent to
 * the customer: one that is held back must not count as an answer.
 */
export function recordTurn(
	db: Store,
	turn: Turn,
	goesOut: (tally: Tally) => boolean,
	now: number,
): Promise<Tally> {
	const messageKey =
		turn.messageId && fingerprint([turn.wasRead ? 'read' : turn.result, turn.messageId]);
	return onEachMessage(db, turn, now, async (transaction) => {
		let tally =
			messageKey && !turn.looped
				? await findCounted(transaction, turn, messageKey, now)
				: undefined;
		if (!tally && !turn.gated && !turn.looped) await noteMessage(transaction, keyOf(turn), now);
		const change: ConversationChange = {};
		if (!tally) {
			if (turn.result === 'progress') {
				await resetAttempts(transaction, turn, intentKey(turn.intent));
				change.stateChangedAt = now;
			}
			if (turn.result === 'failure') tally = await addFailure(transaction, turn, now);
			tally ??= turn.result === 'neutral' ? await readTally(transaction, turn, now) : NOTHING;
			if (messageKey) await rememberCounted(transaction, turn, messageKey, tally, now);
		}
		const reply = turn.reply && goesOut(tally) ? onReply(now) : {};
		await changeConversation(transaction, turn, { ...change, ...reply });
		return tally;
	});
}

type Progressed = ConversationKey & { now: number; gated: boolean; replied: boolean };

const ON_PROGRESS = [
	prepared((db, { now, gated, replied, ...key }: Progressed) => {
		const change = {
			...(gated ? {} : { lastMessageAt: now, finishedAt: null }),
			...(replied ? onReply(now) : {}),
			stateChangedAt: now,
			updatedAt: now,
		};
		return db
			.insertInto('conversations')
			.values({ ...key, ...change })
			.onConflict((conflict) => conflict.columns(['conversationId', 'scope']).doUpdateSet(change));
	}),
	prepared((db, key: Progressed) => db.deleteFrom('attempts').where(within(key))),
	prepared((db, key: Progressed) => db.deleteFrom('attemptStreaks').where(within(key))),
];

/** The usual turn, which got somewhere: every count starts again, in one trip. */
export function recordProgress(db: Store, turn: Turn, now: number): Promise<void> {
	const values = { ...keyOf(turn), now, gated: !!turn.gated, replied: !!turn.reply };
	return inOneTrip(
		db,
		ON_PROGRESS.map((statement) => statement(db, values)),
	);
}
