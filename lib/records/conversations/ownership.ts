import { shorten } from '../../core/text/shorten';
import { preparedRows } from '../../store/prepared';
import { atomically, type Store } from '../../store/store';
import {
	changeConversation,
	type ConversationKey,
	keyOf,
	lockConversation,
	within,
} from './conversation';
import { DEFAULT_HOLD_MS, MAX_LABEL_LENGTH, MAX_NOTE_LENGTH } from './limits';
import { resetAttempts } from './reset-attempts';

const NO_CASE = '';

export interface Takeover extends ConversationKey {
	by?: string;
	caseId?: string;
	/** By default a day from now, or the end of the hold that this one renews, if that is later. */
	until?: number;
	/** In place of that day. */
	atLeastMs?: number;
}

export interface Release extends ConversationKey {
	by?: string;
	note?: string;
	caseId?: string;
}

export interface Hold {
	by?: string;
	caseId?: string;
	since: number;
	until: number;
}

const lastingHolds = preparedRows((db, at: ConversationKey & { now: number }) =>
	db
		.selectFrom('conversationHolds')
		.selectAll()
		.where(within(at))
		.where('until', '>', at.now)
		.orderBy('since', 'desc'),
);

/** What keeps the agent silent now: a person's own takeover first, then cases, newest first. */
export async function holdsOn(db: Store, key: ConversationKey, now: number): Promise<Hold[]> {
	const rows = await lastingHolds(db, { ...keyOf(key), now });
	return rows
		.map(({ by, caseId, since, until }) => ({
			by: by ?? undefined,
			caseId: caseId || undefined,
			since,
			until,
		}))
		.sort((a, b) => Number(!!a.caseId) - Number(!!b.caseId));
}

/** Silences the agent. Each case has a hold of its own beside a person's, so none displaces another. */
export function takeOver(db: Store, takeover: Takeover, now: number): Promise<void> {
	const by = takeover.by ? shorten(takeover.by, MAX_LABEL_LENGTH) : null;
	const caseId = takeover.caseId ?? NO_CASE;
	return atomically(db, async (transaction) => {
		await lockConversation(transaction, takeover, now);
		const holds = await holdsOn(transaction, takeover, now);
		const earlier = holds.find((one) => (one.caseId ?? NO_CASE) === caseId);
		const { atLeastMs = DEFAULT_HOLD_MS } = takeover;
		const until = takeover.until ?? Math.max(now + atLeastMs, earlier?.until ?? 0);
		const hold = { by, since: now, until };
		await transaction
			.insertInto('conversationHolds')
			.values({ ...keyOf(takeover), caseId, ...hold })
			.onConflict((conflict) =>
				conflict.columns(['conversationId', 'scope', 'caseId']).doUpdateSet(hold),
			)
			.execute();
		await changeConversation(transaction, takeover, {
			stateChangedAt: now,
			unansweredSince: null,
			finishedAt: null,
		});
	});
}

/**
 * Ends the hold of `caseId`, or else every hold, and says whether one still lasted. Once none is left
 * the agent starts with no failed attempts. A case that holds nothing changes nothing.
 */
export function release(db: Store, given: Release, now: number): Promise<boolean> {
	return atomically(db, async (transaction) => {
		await lockConversation(transaction, given, now);
		const holds = transaction.deleteFrom('conversationHolds').where(within(given));
		const ended = await (given.caseId ? holds.where('caseId', '=', given.caseId) : holds)
			.returning('until')
			.execute();
		const wasHeld = ended.some(({ until }) => until > now);
		if (given.note && (wasHeld || !given.caseId)) {
			await changeConversation(transaction, given, {
				note: shorten(given.note, MAX_NOTE_LENGTH),
				noteBy: given.by ? shorten(given.by, MAX_LABEL_LENGTH) : null,
				noteUntil: null,
			});
		}
		if (ended.length > 0 && (await holdsOn(transaction, given, now)).length === 0) {
			// Where the hold only ran out, nobody has answered what the customer wrote meanwhile.
			const answered = wasHeld ? { unansweredSince: null } : {};
			await changeConversation(transaction, given, { stateChangedAt: now, ...answered });
			await resetAttempts(transaction, given);
		}
		return wasHeld;
	});
}
