import type { Case } from '../../core/types/case';
import type { EventType } from '../../core/types/event';
import type { Store } from '../../store/store';
import { type NewEvent, raiseEvent } from '../events/event';

/** A case has each type of event once, unless `own` gives another key. False if it had had it. */
export function raiseCaseEvent(
	db: Store,
	type: EventType,
	{ id, scope, conversationId }: Pick<Case, 'id' | 'scope' | 'conversationId'>,
	now: number,
	own: Partial<Pick<NewEvent, 'key' | 'payload'>> = {},
): Promise<boolean> {
	return raiseEvent(db, { type, key: id, caseId: id, scope, conversationId, ...own }, now);
}
