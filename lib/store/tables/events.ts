import type { Generated } from 'kysely';
import type { EventType } from '../../core/types/event';
import { type DatabaseKind, type Migrating, withSerial } from './migration';

export interface EventTables {
	events: {
		seq: Generated<number>;
		id: string;
		type: EventType;
		at: number;
		scope: string;
		conversationId: string | null;
		caseId: string | null;
		payload: string;
	};
	/** The published nodes that events are kept for. */
	listeners: {
		id: string;
		/** JSON: its Interest. */
		interest: string;
		seenAt: number;
	};
	/** One row for each event that a listener has yet to take. */
	pendingEvents: { listenerId: string; eventId: string; at: number; dueAt: number };
}

export async function createEventTables(db: Migrating, kind: DatabaseKind): Promise<void> {
	await withSerial(db.schema.createTable('events'), kind)
		.addColumn('id', 'text', (column) => column.notNull().unique())
		.addColumn('type', 'text')
		.addColumn('at', 'bigint')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('caseId', 'text')
		.addColumn('payload', 'text')
		.execute();
	await db.schema
		.createTable('listeners')
		.addColumn('id', 'text', (column) => column.primaryKey())
		.addColumn('interest', 'text')
		.addColumn('seenAt', 'bigint')
		.execute();
	await db.schema
		.createTable('pendingEvents')
		.addColumn('listenerId', 'text')
		.addColumn('eventId', 'text')
		.addColumn('at', 'bigint')
		.addColumn('dueAt', 'bigint')
		.addPrimaryKeyConstraint('pendingEventsKey', ['listenerId', 'eventId'])
		.execute();
}
