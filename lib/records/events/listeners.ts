import { DAY_MS } from '../../core/time/units';
import type { EventType } from '../../core/types/event';
import { atomically, type Store } from '../../store/store';

/** n8n does not tell a node whether it was unpublished or n8n stopped, so events are kept this long. */
export const KEPT_FOR_ABSENT_MS = 7 * DAY_MS;
const HEARTBEAT_MS = 20_000;
const ABSENT_AFTER_MS = 3 * HEARTBEAT_MS;

/** The scope of an event about the queue that all scopes share. */
export const EVERY_SCOPE = '';

export interface Interest {
	types: readonly EventType[];
	/** Absent for every scope. */
	scope?: string;
}

export interface Listener extends Interest {
	id: string;
}

export async function listenersOf(
	db: Store,
	type: EventType,
	scope: string,
): Promise<{ id: string; seenAt: number }[]> {
	return (await readListeners(db))(type, scope);
}

/** One read, which then says who listens for any event. */
export async function readListeners(
	db: Store,
): Promise<(type: EventType, scope: string) => { id: string; seenAt: number }[]> {
	const rows = await db.selectFrom('listeners').selectAll().execute();
	return (type, scope) =>
		rows.filter((row) => {
			const interest = JSON.parse(row.interest) as Interest;
			return interest.types.includes(type) && (interest.scope ?? scope) === scope;
		});
}

export async function isListenedFor(
	db: Store,
	type: EventType,
	scope: string,
	now: number,
): Promise<boolean> {
	return (await listenersOf(db, type, scope)).some(({ seenAt }) => now - seenAt < ABSENT_AFTER_MS);
}

/** A workflow that was changed must not get what its earlier self asked for, least of all an approval. */
async function dropUnwanted(db: Store, { id, types, scope }: Listener): Promise<void> {
	const wanted = db
		.selectFrom('events')
		.select('id')
		.where('type', 'in', types)
		.$if(scope !== undefined, (query) => query.where('scope', 'in', [scope ?? '', EVERY_SCOPE]));
	await db
		.deleteFrom('pendingEvents')
		.where('listenerId', '=', id)
		.where('eventId', 'not in', wanted)
		.execute();
}

/** Says that a listener is there. Call it as often as you like: it writes only now and then. */
export async function listen(db: Store, listener: Listener, now: number): Promise<void> {
	const { id, types, scope } = listener;
	const interest = JSON.stringify({ types, scope });
	const known = await db
		.selectFrom('listeners')
		.selectAll()
		.where('id', '=', id)
		.executeTakeFirst();
	if (known?.interest === interest && now - known.seenAt < HEARTBEAT_MS) return;
	await atomically(db, async (transaction) => {
		await transaction
			.insertInto('listeners')
			.values({ id, interest, seenAt: now })
			.onConflict((conflict) => conflict.column('id').doUpdateSet({ interest, seenAt: now }))
			.execute();
		if (known && known.interest !== interest) await dropUnwanted(transaction, listener);
	});
	// Right after a long outage, the others have not had their turn to report yet.
	if (!known || now - known.seenAt > ABSENT_AFTER_MS) return;
	const gone = await db
		.selectFrom('listeners')
		.select('id')
		.where('seenAt', '<', now - KEPT_FOR_ABSENT_MS)
		.execute();
	for (const absent of gone) await stopListening(db, absent.id);
}

export function stopListening(db: Store, id: string): Promise<void> {
	return atomically(db, async (transaction) => {
		await transaction.deleteFrom('listeners').where('id', '=', id).execute();
		await transaction.deleteFrom('pendingEvents').where('listenerId', '=', id).execute();
	});
}
