import { atomically, type Store } from '../../../store/store';
import { release } from '../../conversations/ownership';
import { raiseCaseEvent } from '../case-event';
import { caseOfRow, isAwaited, wasGivenBack } from '../find';
import { addHistory, historyOf } from '../history';
import { closeWithoutRun } from './closing';

const EXPIRED_PER_CALL = 200;

/** Closes open cases whose deadline has passed: those named, or else the oldest. Gives their IDs. */
export async function expireCases(
	db: Store,
	now: number,
	only?: readonly string[],
): Promise<string[]> {
	if (only?.length === 0) return [];
	let query = db
		.selectFrom('cases')
		.select('id')
		.where('status', '=', 'open')
		.where('deadline', '<=', now);
	if (only) query = query.where('id', 'in', only);
	const expired: string[] = [];
	for (const { id } of await query.orderBy('deadline').limit(EXPIRED_PER_CALL).execute()) {
		if (await atomically(db, (transaction) => expire(transaction, id, now))) expired.push(id);
	}
	return expired;
}

async function expire(db: Store, id: string, now: number): Promise<boolean> {
	const row = await db
		.updateTable('cases')
		.set({ status: 'expired', settledAt: now, repeatKey: null })
		.where('id', '=', id)
		.where('status', '=', 'open')
		.returningAll()
		.executeTakeFirst();
	if (!row) return false;
	const one = caseOfRow(row);
	const { scope, conversationId, matter } = one;
	const hasWritten = (await historyOf(db, id)).some(({ kind }) => kind === 'wrote');
	if (hasWritten || (await wasGivenBack(db, one))) {
		matter.wasAttended = true;
		await db
			.updateTable('cases')
			.set({ matter: JSON.stringify(matter) })
			.where('id', '=', id)
			.execute();
	}
	await addHistory(db, id, { kind: 'expired', at: now });
	await raiseCaseEvent(db, 'case_expired', one, now);
	if (!(await isAwaited(db, one))) await closeWithoutRun(db, one, now);
	if (conversationId) await release(db, { scope, conversationId, caseId: id }, now);
	return true;
}
