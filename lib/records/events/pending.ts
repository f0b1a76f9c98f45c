import type { Selectable } from 'kysely';
import type { Store, Tables } from '../../store/store';

export type StoredEvent = Selectable<Tables['events']>;

const EVENTS_PER_TAKE = 50;
/** An event that was taken and never finished comes again after this long. */
export const EVENT_LEASE_MS = 60_000;

/** Takes a listener's due events, oldest first. Of two processes, one gets each. */
export async function takeEvents(
	db: Store,
	listenerId: string,
	now: number,
): Promise<StoredEvent[]> {
	const due = await db
		.selectFrom('pendingEvents')
		.select('eventId')
		.where('listenerId', '=', listenerId)
		.where('dueAt', '<=', now)
		.orderBy('at')
		.limit(EVENTS_PER_TAKE)
		.execute();
	if (due.length === 0) return [];
	const taken = await db
		.updateTable('pendingEvents')
		.set({ dueAt: now + EVENT_LEASE_MS })
		.where('listenerId', '=', listenerId)
		.where(
			'eventId',
			'in',
			due.map((row) => row.eventId),
		)
		.where('dueAt', '<=', now)
		.returning('eventId')
		.execute();
	const ids = taken.map((row) => row.eventId);
	if (ids.length === 0) return [];
	const events = await db
		.selectFrom('events')
		.selectAll()
		.where('id', 'in', ids)
		.orderBy('seq')
		.execute();
	for (const erased of ids.filter((id) => !events.some((event) => event.id === id))) {
		await finishEvent(db, listenerId, erased);
	}
	return events;
}

export async function finishEvent(db: Store, listenerId: string, eventId: string): Promise<void> {
	await db
		.deleteFrom('pendingEvents')
		.where('listenerId', '=', listenerId)
		.where('eventId', '=', eventId)
		.execute();
}
