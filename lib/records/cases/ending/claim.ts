import { newId } from '../../../core/values/new-id';
import { atomically, type Store } from '../../../store/store';
import { raiseCaseEvent } from '../case-event';
import { addHistory } from '../history';

export interface Claim {
	by: string;
	claimed: boolean;
	/** Whose claim the reviewer saw. One that was made since then stands. */
	seen?: string;
}

/**
 * Marks an open case as one reviewer's, or puts it back. A claim only tells the others: anyone can
 * still decide the case or take it over, so that none is stuck with someone who has gone home.
 */
export function setClaim(
	db: Store,
	caseId: string,
	{ by, claimed, seen = by }: Claim,
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		const changed = await transaction
			.updateTable('cases')
			.set({ claimedBy: claimed ? by : null })
			.where('id', '=', caseId)
			.where('status', '=', 'open')
			.where((where) => {
				const asSeen = where('claimedBy', '=', seen);
				if (!claimed) return asSeen;
				return where('claimedBy', 'is', null).or(asSeen.and('claimedBy', '!=', by));
			})
			.returning(['id', 'scope', 'conversationId'])
			.executeTakeFirst();
		if (!changed) return;
		const kind = claimed ? 'claimed' : 'unclaimed';
		await addHistory(transaction, caseId, { kind, at: now, by });
		const one = { ...changed, conversationId: changed.conversationId ?? undefined };
		const payload = { by, claimed };
		await raiseCaseEvent(transaction, 'case_claimed', one, now, { key: newId(), payload });
	});
}
