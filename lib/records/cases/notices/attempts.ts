// What a try at sending does to its notices, and to their cases' history.
import type { Receipt } from '../../../core/types/case';
import { atomically, type Store } from '../../../store/store';
import { raiseCaseEvent } from '../case-event';
import { addHistory } from '../history';
import type { StoredNotice, Ticket } from './enqueue';
import { FIRST_RETRY_MS, LONGEST_RETRY_MS, MAX_BOUNCES, MAX_LIMITED_TRIES } from './limits';
import { type Attempt, describeReceipts } from './notice';

const HISTORY_KINDS = {
	opened: 'delivered',
	reminder: 'reminded',
	escalation: 'escalated',
} as const;

/** Marks the notices of one message as sent, or says when to try again. True if that is a failure. */
export async function noteAttempt(
	db: Store,
	notices: readonly [Ticket['notice'], ...Ticket['notice'][]],
	{ receipt, retryAfterMs, remaining }: Attempt,
	now: number,
): Promise<boolean> {
	const [{ lane, tries }] = notices;
	const ids = notices.map(({ id }) => id);
	const own = db.updateTable('notices').where('id', 'in', ids);
	const ofLane = db.updateTable('noticeLanes').where('lane', '=', lane);
	if (receipt.ok) {
		const given = receipt.reference?.messageId;
		const messageId = typeof given === 'string' ? given : null;
		await own.set({ dueAt: null, error: null, messageId }).execute();
		await ofLane.where('error', 'is not', null).set({ error: null }).execute();
		return false;
	}
	const isFailure = retryAfterMs === undefined || tries >= MAX_LIMITED_TRIES;
	const error = isFailure ? receipt.error : undefined;
	const dueAt = now + (retryAfterMs ?? Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS));
	await own.set({ dueAt, notBefore: dueAt, tries: tries + 1, error, address: remaining }).execute();
	await ofLane
		.set({ error, pausedUntil: retryAfterMs === undefined ? undefined : dueAt })
		.execute();
	return isFailure;
}

/**
 * Shows on a notice's cases that it was sent late, or failed. It silences no agent: the customer
 * was either answered when it was queued, or promised nobody.
 */
export function showOnCases(
	db: Store,
	{ handoffId, kind }: Pick<StoredNotice, 'handoffId' | 'kind'>,
	receipt: Receipt,
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		const handoff = transaction.updateTable('handoffs').where('id', '=', handoffId);
		// An update, so that another channel's receipt waits for this one.
		const before = await handoff.set({ id: handoffId }).returning('receipts').executeTakeFirst();
		if (!before) return;
		let isUntold = false;
		if (kind === 'opened') {
			const others = (JSON.parse(before.receipts) as Receipt[]).filter(
				({ channel }) => channel !== receipt.channel,
			);
			const receipts = [...others, receipt];
			isUntold = !receipts.some(({ ok, queued }) => ok && !queued);
			// Not "undelivered": its run may be waiting, and the notice is tried again.
			const delivery = isUntold ? undefined : 'delivered';
			await handoff.set({ receipts: JSON.stringify(receipts), delivery }).execute();
			if (isUntold)
				await handoff.where('delivery', '=', 'delivered').set({ delivery: 'queued' }).execute();
		}
		const cases = await transaction
			.selectFrom('cases')
			.select(['id', 'scope', 'conversationId'])
			.where('handoffId', '=', handoffId)
			.where('status', '=', 'open')
			.execute();
		const text = describeReceipts([receipt]);
		for (const { id, scope, conversationId } of cases) {
			const entry = { kind: receipt.ok ? HISTORY_KINDS[kind] : 'undelivered', at: now } as const;
			await addHistory(transaction, id, { ...entry, text });
			if (!isUntold) continue;
			const one = { id, scope, conversationId: conversationId ?? undefined };
			await raiseCaseEvent(transaction, 'case_undelivered', one, now, { payload: { cause: text } });
		}
	});
}

/** Records a try that was made after the run that opened the cases. A failure is shown once. */
export function recordLateAttempt(
	db: Store,
	notices: readonly [StoredNotice, ...StoredNotice[]],
	attempt: Attempt,
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		const { receipt } = attempt;
		const failed = await noteAttempt(transaction, notices, attempt, now);
		for (const notice of notices) {
			if (receipt.ok || (failed && notice.error === null))
				await showOnCases(transaction, notice, receipt, now);
		}
	});
}

/** For a channel that takes a message first and reports its failure later. False if it was no notice. */
export async function reportBounce(
	db: Store,
	messageId: string,
	error: string,
	now: number,
): Promise<boolean> {
	const [first, ...others] = await db
		.updateTable('notices')
		.set({ messageId: null })
		.where('messageId', '=', messageId)
		.returningAll()
		.execute();
	if (!first) return false;
	const receipt = { channel: first.channel, ok: false, error };
	if (first.tries + 1 < MAX_BOUNCES)
		await recordLateAttempt(db, [first, ...others], { receipt }, now);
	else for (const notice of [first, ...others]) await showOnCases(db, notice, receipt, now);
	return true;
}
