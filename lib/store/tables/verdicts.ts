import { type Generated, sql } from 'kysely';
import type { Language } from '../../core/language';
import type { GuardName } from '../../core/types/verdict';
import { type DatabaseKind, type Migrating, withSerial } from './migration';

export interface VerdictTables {
	verdicts: {
		seq: Generated<number>;
		id: string;
		at: number;
		scope: string;
		segment: string | null;
		requestId: string;
		conversationId: string | null;
		executionId: string | null;
		language: Language;
		question: string | null;
		node: string;
		guard: GuardName;
		outcome: string;
		signal: string;
		stopped: number;
		reason: string;
		details: string;
	};
}

export async function createVerdictTables(db: Migrating, kind: DatabaseKind): Promise<void> {
	await withSerial(db.schema.createTable('verdicts'), kind)
		.addColumn('id', 'text', (column) => column.notNull().unique())
		.addColumn('at', 'bigint')
		.addColumn('scope', 'text')
		.addColumn('segment', 'text')
		.addColumn('requestId', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('executionId', 'text')
		.addColumn('language', 'text')
		.addColumn('question', 'text')
		.addColumn('node', 'text')
		.addColumn('guard', 'text')
		.addColumn('outcome', 'text')
		.addColumn('signal', 'text')
		.addColumn('stopped', 'integer')
		.addColumn('reason', 'text')
		.addColumn('details', 'text')
		.execute();
	await db.schema.createIndex('verdictsByRequest').on('verdicts').column('requestId').execute();
	await db.schema
		.createIndex('verdictsByConversation')
		.on('verdicts')
		.column('conversationId')
		.where('conversationId', 'is not', null)
		.execute();
}

export const LAST_VERDICT_OF_FORMAT_1 = 'lastVerdictOfFormat1';

/** Pruning by default begins after it, so that an upgrade deletes nothing. */
export async function noteLastVerdict(db: Migrating): Promise<void> {
	await sql`insert into settings (key, value)
		select ${sql.lit(LAST_VERDICT_OF_FORMAT_1)}, cast(seq as text) from verdicts
		order by seq desc limit 1`.execute(db);
}
