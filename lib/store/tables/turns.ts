import type { Generated } from 'kysely';
import type { Entry } from '../../core/types/turn';
import { type DatabaseKind, type Migrating, withSerial } from './migration';

export interface TurnTables {
	turns: {
		seq: Generated<number>;
		id: string;
		at: number;
		scope: string;
		conversationId: string;
		/** Null for what a person wrote outside any request. */
		requestId: string | null;
		role: Entry['role'];
		/** JSON: the rest of the Entry, masked. */
		content: string;
	};
}

export async function createTurnTables(db: Migrating, kind: DatabaseKind): Promise<void> {
	await withSerial(db.schema.createTable('turns'), kind)
		.addColumn('id', 'text', (column) => column.notNull().unique())
		.addColumn('at', 'bigint')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('requestId', 'text')
		.addColumn('role', 'text')
		.addColumn('content', 'text')
		.execute();
	await db.schema
		.createIndex('turnsByConversation')
		.on('turns')
		.columns(['conversationId', 'scope', 'seq'])
		.execute();
}
