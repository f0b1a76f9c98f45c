import type { Migrating } from './migration';

export interface SavedAnswerTables {
	/** Written by a person for every customer, so it outlives the conversation that led to it. */
	savedAnswers: {
		id: string;
		scope: string;
		question: string;
		answer: string;
		/** The case whose answer it was. */
		caseId: string | null;
		/** Who last changed it, and when. */
		by: string;
		at: number;
		retiredAt: number | null;
	};
}

export async function createSavedAnswerTables(db: Migrating): Promise<void> {
	await db.schema
		.createTable('savedAnswers')
		.addColumn('id', 'text', (column) => column.primaryKey())
		.addColumn('scope', 'text')
		.addColumn('question', 'text')
		.addColumn('answer', 'text')
		.addColumn('caseId', 'text')
		.addColumn('by', 'text')
		.addColumn('at', 'bigint')
		.addColumn('retiredAt', 'bigint')
		.execute();
	await db.schema
		.createIndex('savedAnswersByScope')
		.on('savedAnswers')
		.columns(['scope', 'id'])
		.execute();
}
