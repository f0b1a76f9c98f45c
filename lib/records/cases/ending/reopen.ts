import { DAY_MS } from '../../../core/time/units';
import type { Case } from '../../../core/types/case';
import { atomically, type Store } from '../../../store/store';
import { isStillAwaited } from '../find';
import { addHistory } from '../history';

const REOPENED_FOR_MS = DAY_MS;

/** Its run has gone on, so a decision needs a grant or a conversation to have any effect. */
export function canBeReopened({ status, matter, conversationId }: Case): boolean {
	const isApprovable = matter.proposal !== undefined && !matter.barred;
	return status === 'expired' && (isApprovable || conversationId !== undefined);
}

/** False if it cannot be, or not yet: a run that waits must first put the expired item out. */
export function reopenCase(db: Store, one: Case, by: string, now: number): Promise<boolean> {
	return atomically(db, async (transaction) => {
		if (!canBeReopened(one) || (await isStillAwaited(transaction, one))) return false;
		// The customer has heard of one expiry, and need not hear of a second.
		const matter = JSON.stringify({ ...one.matter, wasReopened: true, wasAttended: true });
		const { numUpdatedRows } = await transaction
			.updateTable('cases')
			.set({ status: 'open', settledAt: null, deadline: now + REOPENED_FOR_MS, matter })
			.where('id', '=', one.id)
			.where('status', '=', 'expired')
			.executeTakeFirst();
		if (numUpdatedRows > 0n)
			await addHistory(transaction, one.id, { kind: 'reopened', at: now, by });
		return true;
	});
}
