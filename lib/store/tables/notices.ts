import type { NoticeKind } from '../../core/types/case';
import type { Migrating } from './migration';

export interface NoticeTables {
	/** One handoff's message to one address. It holds no text and no credential. */
	notices: {
		id: string;
		handoffId: string;
		/** The page of the Human Handoff that has the credential to send it. */
		page: string;
		lane: string;
		channel: string;
		address: string;
		kind: NoticeKind;
		/** Whether it may share a message with other handoffs' notices. */
		digests: number;
		/** Null once it is sent. */
		dueAt: number | null;
		/** From then on it goes along with one that is due. Whoever sends it puts this off. */
		notBefore: number;
		tries: number;
		error: string | null;
		/** The handoff whose page shows all the cases of the message that it went in. */
		digestId: string | null;
		/** What the channel calls that message. */
		messageId: string | null;
	};
	/** How busy one address of one Human Handoff is. */
	noticeLanes: {
		lane: string;
		/** Each notice adds its share of a minute to this. */
		busyUntil: number;
		lastAt: number;
		pausedUntil: number;
		/** Why its last message failed, if it did. */
		error: string | null;
	};
}

export async function createNoticeTables(db: Migrating): Promise<void> {
	await db.schema
		.createTable('notices')
		.addColumn('id', 'text', (column) => column.primaryKey())
		.addColumn('handoffId', 'text')
		.addColumn('page', 'text')
		.addColumn('lane', 'text')
		.addColumn('channel', 'text')
		.addColumn('address', 'text')
		.addColumn('kind', 'text')
		.addColumn('digests', 'integer')
		.addColumn('dueAt', 'bigint')
		.addColumn('notBefore', 'bigint')
		.addColumn('tries', 'integer')
		.addColumn('error', 'text')
		.addColumn('digestId', 'text')
		.addColumn('messageId', 'text')
		.execute();
	await db.schema
		.createTable('noticeLanes')
		.addColumn('lane', 'text', (column) => column.primaryKey())
		.addColumn('busyUntil', 'bigint')
		.addColumn('lastAt', 'bigint')
		.addColumn('pausedUntil', 'bigint')
		.addColumn('error', 'text')
		.execute();
	for (const column of ['handoffId', 'dueAt', 'digestId', 'messageId'])
		await db.schema.createIndex(`noticesBy_${column}`).on('notices').column(column).execute();
}
