import { atomically, type Store } from '../../store/store';
import { addHistory } from './history';

/**
 * Marks an open case as one reviewer's, or puts it back. A claim only tells the others: anyone can
 * still decide the case or put it back, so that none is stuck with someone who has gone home.
 */
export function setClaim(
	db: Store,
	caseId: string,
	by: string,
	claimed: boolean,
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		const { numUpdatedRows } = await transaction
			.updateTable('cases')
			.set({ claimedBy: claimed ? by : null })
			.where('id', '=', caseId)
			.where('status', '=', 'open')
			.where('claimedBy', claimed ? 'is' : 'is not', null)
			.executeTakeFirst();
		if (numUpdatedRows > 0n)
			await addHistory(transaction, caseId, {
				kind: claimed ? 'claimed' : 'unclaimed',
				at: now,
				by,
			});
	});
}
