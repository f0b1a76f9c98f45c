import type { CompiledQuery, Insertable } from 'kysely';
import type { EventType } from '../../core/types/event';
import type { Fields } from '../../core/values/json';
import { atomically, type Store, type Tables } from '../../store/store';
import { listenersOf, readListeners } from './listeners';

export interface NewEvent {
	type: EventType;
	/** What the event is about. Raising the same type and key again adds nothing. */
	key: string;
	scope: string;
	conversationId?: string;
	caseId?: string;
	payload?: Fields;
	/** For an event that one listener's own settings brought about, and that only it gets. */
	listenerId?: string;
}

function rowOf(event: NewEvent, now: number): Insertable<Tables['events']> {
	const { type, scope, conversationId = null, caseId = null, payload = {} } = event;
	return {
		id: eventIdOf(event),
		type,
		at: now,
		scope,
		conversationId,
		caseId,
		payload: JSON.stringify(payload),
	};
}

/** For `inOneTrip`, and for events that cannot have been raised before, as those of a decision. */
export async function eventInserts(
	db: Store,
	events: readonly NewEvent[],
	now: number,
): Promise<CompiledQuery[]> {
	const listenersFor = await readListeners(db);
	const pending = events.flatMap((event) =>
		listenersFor(event.type, event.scope).map(({ id }) => ({
			listenerId: id,
			eventId: eventIdOf(event),
			at: now,
			dueAt: now,
		})),
	);
	const inserts = [
		db
			.insertInto('events')
			.values(events.map((event) => rowOf(event, now)))
			.compile(),
	];
	return pending.length > 0
		? [...inserts, db.insertInto('pendingEvents').values(pending).compile()]
		: inserts;
}

/**
 * Call it inside the transaction that makes the change, so that neither exists without the other.
 * False if it had been raised before.
 */
export function raiseEvent(db: Store, event: NewEvent, now: number): Promise<boolean> {
	const { type, scope, listenerId } = event;
	const id = eventIdOf(event);
	return atomically(db, async (transaction) => {
		const inserted = await transaction
			.insertInto('events')
			.values(rowOf(event, now))
			.onConflict((conflict) => conflict.column('id').doNothing())
			.returning('id')
			.executeTakeFirst();
		if (!inserted) return false;
		const listeners = listenerId
			? [listenerId]
			: (await listenersOf(transaction, type, scope)).map((one) => one.id);
		if (listeners.length === 0) return true;
		await transaction
			.insertInto('pendingEvents')
			.values(listeners.map((one) => ({ listenerId: one, eventId: id, at: now, dueAt: now })))
			.execute();
		return true;
	});
}

export function eventIdOf({ type, key, listenerId }: NewEvent): string {
	return [type, key, listenerId].filter(Boolean).join(':');
}
