import type { Migrating } from './migration';

export interface AttemptTables {
	/** Failed attempts at one intent. */
	attempts: {
		scope: string;
		conversationId: string;
		intent: string;
		count: number;
		expiresAt: number;
	};
	/** Failed attempts under any intent since the last progress. */
	attemptStreaks: {
		scope: string;
		conversationId: string;
		turns: number;
		/** JSON: a sketch of each of the latest replies, without their text. */
		replies: string;
		expiresAt: number;
	};
	/** What each message was counted as, so that its redelivery gets the same answer. */
	attemptMessages: {
		scope: string;
		conversationId: string;
		messageKey: string;
		intent: string;
		requestId: string;
		count: number;
		turns: number;
		repeats: number;
		at: number;
	};
}

export async function createAttemptTables(db: Migrating): Promise<void> {
	await db.schema
		.createTable('attempts')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('intent', 'text')
		.addColumn('count', 'integer')
		.addColumn('expiresAt', 'bigint')
		.addPrimaryKeyConstraint('attemptsKey', ['conversationId', 'scope', 'intent'])
		.execute();
	await db.schema
		.createTable('attemptStreaks')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('turns', 'integer')
		.addColumn('replies', 'text')
		.addColumn('expiresAt', 'bigint')
		.addPrimaryKeyConstraint('attemptStreaksKey', ['conversationId', 'scope'])
		.execute();
	await db.schema
		.createTable('attemptMessages')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('messageKey', 'text')
		.addColumn('intent', 'text')
		.addColumn('requestId', 'text')
		.addColumn('count', 'integer')
		.addColumn('turns', 'integer')
		.addColumn('repeats', 'integer')
		.addColumn('at', 'bigint')
		.addPrimaryKeyConstraint('attemptMessagesKey', [
			'conversationId',
			'scope',
			'messageKey',
			'intent',
		])
		.execute();
}
