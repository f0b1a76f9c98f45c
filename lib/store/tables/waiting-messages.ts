import type { Generated } from 'kysely';
import type { MediaKind } from '../../core/types/message';
import { type DatabaseKind, type Migrating, withSerial } from './migration';

export interface WaitingMessageTables {
	/** A burst's messages, for the seconds until its last one takes them all. */
	waitingMessages: {
		seq: Generated<number>;
		scope: string;
		conversationId: string;
		/** An edit or a transcript takes the place of the row with its key. */
		messageKey: string;
		at: number;
		sentAt: number;
		/** Not masked: the agent is still to read it. */
		text: string | null;
		/** The kind of a file that nothing has transcribed. */
		unread: MediaKind | null;
		/** 1 while the workflow is transcribing it. */
		isOut: number;
	};
}

export async function prepareForProviders(db: Migrating, kind: DatabaseKind): Promise<void> {
	await withSerial(db.schema.createTable('waitingMessages'), kind)
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('messageKey', 'text')
		.addColumn('at', 'bigint')
		.addColumn('sentAt', 'bigint')
		.addColumn('text', 'text')
		.addColumn('unread', 'text')
		.addColumn('isOut', 'integer')
		.addUniqueConstraint('waitingMessagesKey', ['conversationId', 'scope', 'messageKey'])
		.execute();
	const columns = [
		['conversations', 'alias', 'text'],
		['conversationMessages', 'replyTo', 'text'],
	] as const;
	for (const [table, column, type] of columns) {
		await db.schema.alterTable(table).addColumn(column, type).execute();
	}
	const indexes = [
		['conversationsByAlias', 'conversations', 'alias'],
		['conversationMessagesByKey', 'conversationMessages', 'messageKey'],
	] as const;
	for (const [name, table, column] of indexes) {
		await db.schema.createIndex(name).on(table).column(column).execute();
	}
}
