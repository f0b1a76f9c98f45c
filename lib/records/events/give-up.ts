import { atomically, type Store } from '../../store/store';
import { raiseEvent } from './event';
import { finishEvent, type StoredEvent } from './pending';

/** Drops an event that no execution survives. If it was a case's notice, the case counts as undelivered. */
export function giveUpEvent(
	db: Store,
	listenerId: string,
	{ id, type, scope, caseId, conversationId }: StoredEvent,
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		await finishEvent(transaction, listenerId, id);
		if (type !== 'case_opened' || caseId === null) return;
		const payload = { cause: 'trigger: n8n stopped each time that it was sending' };
		const about = { key: caseId, caseId, scope, conversationId: conversationId ?? undefined };
		await raiseEvent(transaction, { type: 'case_undelivered', ...about, payload }, now);
	});
}
