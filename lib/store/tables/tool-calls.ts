import type { ToolCallStatus } from '../../core/types/tool-call';
import type { Effect } from '../../core/types/turn';
import type { Migrating } from './migration';

export interface ToolCallTables {
	toolCalls: {
		id: string;
		at: number;
		scope: string;
		requestId: string;
		conversationId: string | null;
		tool: string;
		args: string;
		status: ToolCallStatus;
		result: string | null;
		/** Null in rows of format 1. */
		effect: Effect | null;
		/** For a call that went to a person: its case, and the key that its grant has if unedited. */
		caseId: string | null;
		callKey: string | null;
	};
	/** Calls per conversation, in a window that opens with the first. */
	toolCallCounts: { key: string; since: number; count: number };
	/** The tools that each Tool Guard had when it last ran, for its form. */
	toolLists: { guard: string; tools: string; at: number };
}

export async function createToolCallTables(db: Migrating): Promise<void> {
	await db.schema
		.createTable('toolCalls')
		.addColumn('id', 'text', (column) => column.primaryKey())
		.addColumn('at', 'bigint')
		.addColumn('scope', 'text')
		.addColumn('requestId', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('tool', 'text')
		.addColumn('args', 'text')
		.addColumn('status', 'text')
		.addColumn('result', 'text')
		.addColumn('caseId', 'text')
		.addColumn('callKey', 'text')
		.execute();
	await db.schema.createIndex('toolCallsByRequest').on('toolCalls').column('requestId').execute();
	await db.schema
		.createIndex('toolCallsByKey')
		.on('toolCalls')
		.column('callKey')
		.where('callKey', 'is not', null)
		.execute();
	await db.schema
		.createTable('toolCallCounts')
		.addColumn('key', 'text', (column) => column.primaryKey())
		.addColumn('since', 'bigint')
		.addColumn('count', 'integer')
		.execute();
	await db.schema
		.createTable('toolLists')
		.addColumn('guard', 'text', (column) => column.primaryKey())
		.addColumn('tools', 'text')
		.addColumn('at', 'bigint')
		.execute();
}

export async function addToolCallEffects(db: Migrating): Promise<void> {
	await db.schema.alterTable('toolCalls').addColumn('effect', 'text').execute();
}
