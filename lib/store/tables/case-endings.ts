import type { Generated } from 'kysely';
import type { CaseMessage } from '../../core/types/case';
import { type DatabaseKind, type Migrating, withSerial } from './migration';

export interface CaseEndingTables {
	/** What a case has to tell its customer. It is unmasked, since it is sent as it stands. */
	caseMessages: {
		seq: Generated<number>;
		id: string;
		caseId: string;
		at: number;
		scope: string;
		conversationId: string | null;
		by: string | null;
		text: string;
		state: CaseMessage['state'];
		/** The request whose reply it opened. */
		saidIn: string | null;
		error: string | null;
	};
}

export async function addCaseEndings(db: Migrating, kind: DatabaseKind): Promise<void> {
	await db.schema.alterTable('cases').addColumn('takenAt', 'bigint').execute();
	await db.schema.alterTable('cases').addColumn('result', 'text').execute();
	await db.schema.alterTable('cases').addColumn('firstHandoffId', 'text').execute();
	await db.schema.createIndex('casesByFirstHandoff').on('cases').column('firstHandoffId').execute();
	await db.schema.alterTable('handoffs').addColumn('page', 'text').execute();
	await withSerial(db.schema.createTable('caseMessages'), kind)
		.addColumn('id', 'text', (column) => column.notNull().unique())
		.addColumn('caseId', 'text')
		.addColumn('at', 'bigint')
		.addColumn('scope', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('by', 'text')
		.addColumn('text', 'text')
		.addColumn('state', 'text')
		.addColumn('saidIn', 'text')
		.addColumn('error', 'text')
		.execute();
	const indexes = [
		['messagesByCase', ['caseId']],
		['messagesByConversation', ['conversationId', 'scope']],
		['messagesByState', ['state', 'at']],
	] as const;
	for (const [name, columns] of indexes) {
		await db.schema
			.createIndex(name)
			.on('caseMessages')
			.columns([...columns])
			.execute();
	}
}
