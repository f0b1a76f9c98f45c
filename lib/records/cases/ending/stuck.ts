import type { Case } from '../../../core/types/case';
import { atomically, type Store } from '../../../store/store';
import { raiseCaseEvent } from '../case-event';
import { addHistory } from '../history';

/**
 * Reports a decision that may never have been acted on. Acting on it a second way could run a write
 * twice, so a person has to look.
 */
export function reportStuck(db: Store, decided: Case, now: number): Promise<void> {
	return atomically(db, async (transaction) => {
		if (await raiseCaseEvent(transaction, 'decision_stuck', decided, now))
			await addHistory(transaction, decided.id, { kind: 'stuck', at: now });
	});
}
