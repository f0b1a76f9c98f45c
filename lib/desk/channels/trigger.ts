import type { Notice } from '../../records/cases/notices/notice';
import { isListenedFor } from '../../records/events/listeners';
import type { Store } from '../../store/store';

/** A case's own event is its message here. It counts as sent only if a trigger is there to take it. */
export async function sendToTrigger(
	db: Store,
	{ cases, stored }: Notice,
	now: number,
): Promise<undefined> {
	if (!stored) throw new Error('The case is not stored, so it raised no event.');
	for (const scope of new Set(cases.map((one) => one.scope))) {
		if (!(await isListenedFor(db, 'case_opened', scope, now))) {
			throw new Error('No published Review Trigger listens for "Case Opened".');
		}
	}
}
