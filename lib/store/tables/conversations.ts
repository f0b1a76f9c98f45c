import type { Migrating } from './migration';

export interface ConversationTables {
	conversations: {
		scope: string;
		conversationId: string;
		/** A free label from the workflow, such as "qualifying". */
		state: string | null;
		stateChangedAt: number;
		lastMessageAt: number | null;
		lastReplyAt: number | null;
		/** When the oldest message that has had no reply came. */
		unansweredSince: number | null;
		finishedAt: number | null;
		/** What the person told the agent on release. */
		note: string | null;
		noteBy: string | null;
		/** Null until the agent has been handed the note. */
		noteUntil: number | null;
		/** WhatsApp's other name for the customer: the `@lid` of a number, or the reverse. */
		alias: string | null;
		updatedAt: number;
	};
	/** A person owns a conversation for as long as any of its holds lasts. */
	conversationHolds: {
		scope: string;
		conversationId: string;
		/** Empty where a person took over with no case. */
		caseId: string;
		by: string | null;
		since: number;
		until: number;
	};
	/** The messages that the gate has let in, by which it knows a redelivery. */
	conversationMessages: {
		scope: string;
		conversationId: string;
		messageKey: string;
		at: number;
		executionId: string;
		/** 1 once it was certainly dealt with, whatever then became of its execution. */
		settled: number;
		/** JSON, for an edit that names only the message. */
		replyTo: string | null;
	};
}

export async function createConversationTables(db: Migrating): Promise<void> {
	await db.schema
		.createTable('conversations')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('state', 'text')
		.addColumn('stateChangedAt', 'bigint')
		.addColumn('lastMessageAt', 'bigint')
		.addColumn('lastReplyAt', 'bigint')
		.addColumn('unansweredSince', 'bigint')
		.addColumn('finishedAt', 'bigint')
		.addColumn('note', 'text')
		.addColumn('noteBy', 'text')
		.addColumn('noteUntil', 'bigint')
		.addColumn('updatedAt', 'bigint')
		.addPrimaryKeyConstraint('conversationsKey', ['conversationId', 'scope'])
		.execute();
	await db.schema
		.createTable('conversationHolds')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('caseId', 'text')
		.addColumn('by', 'text')
		.addColumn('since', 'bigint')
		.addColumn('until', 'bigint')
		.addPrimaryKeyConstraint('conversationHoldsKey', ['conversationId', 'scope', 'caseId'])
		.execute();
	await db.schema
		.createTable('conversationMessages')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('messageKey', 'text')
		.addColumn('at', 'bigint')
		.addColumn('executionId', 'text')
		.addColumn('settled', 'integer')
		.addPrimaryKeyConstraint('conversationMessagesKey', ['conversationId', 'scope', 'messageKey'])
		.execute();

	const indexes = [
		['conversationsByMessage', 'lastMessageAt'],
		['conversationsByWait', 'unansweredSince'],
	] as const;
	for (const [name, column] of indexes) {
		await db.schema.createIndex(name).on('conversations').column(column).execute();
	}
}
