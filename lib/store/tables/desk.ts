import type { RuleMeasure, Span } from '../../core/types/metrics';
import type { Migrating } from './migration';

export interface DeskTables {
	/** A fingerprint of each form that was acted on, so that sending it again repeats nothing. */
	sentForms: { key: string; at: number };
	caseFiles: { caseId: string; position: number; name: string; digest: string | null };
	fileContents: { digest: string; base64: string };
	/** A roll-up for each guard on a canvas. What it let pass has '' for its signal and rule. */
	ruleCounts: {
		span: Span;
		start: number;
		scope: string;
		segment: string;
		node: string;
		signal: string;
		rule: string;
		currency: string;
		measure: RuleMeasure;
		count: number;
		lastAt: number;
	};
}

export const RULE_KEY = [
	'span',
	'start',
	'scope',
	'segment',
	'node',
	'signal',
	'rule',
	'currency',
	'measure',
] as const;

export async function createDeskTables(db: Migrating): Promise<void> {
	await db.schema
		.createTable('sentForms')
		.addColumn('key', 'text', (column) => column.primaryKey())
		.addColumn('at', 'bigint')
		.execute();
	await db.schema.createIndex('formsByTime').on('sentForms').column('at').execute();
	await db.schema
		.createTable('ruleCounts')
		.addColumn('span', 'text')
		.addColumn('start', 'bigint')
		.addColumn('scope', 'text')
		.addColumn('segment', 'text')
		.addColumn('node', 'text')
		.addColumn('signal', 'text')
		.addColumn('rule', 'text')
		.addColumn('currency', 'text')
		.addColumn('measure', 'text')
		.addColumn('count', 'double precision')
		.addColumn('lastAt', 'bigint')
		.addPrimaryKeyConstraint('ruleCountsKey', [...RULE_KEY])
		.execute();
	await db.schema
		.createTable('caseFiles')
		.addColumn('caseId', 'text')
		.addColumn('position', 'integer')
		.addColumn('name', 'text')
		.addColumn('digest', 'text')
		.addPrimaryKeyConstraint('caseFilesKey', ['caseId', 'position'])
		.execute();
	await db.schema.createIndex('filesByDigest').on('caseFiles').column('digest').execute();
	await db.schema
		.createTable('fileContents')
		.addColumn('digest', 'text', (column) => column.primaryKey())
		.addColumn('base64', 'text')
		.execute();
	for (const column of ['thingKey', 'partyKey']) {
		await db.schema.alterTable('cases').addColumn(column, 'text').execute();
		await db.schema.createIndex(`casesBy${column}`).on('cases').column(column).execute();
	}
}
