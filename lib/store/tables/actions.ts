import { sql } from 'kysely';
import type { Migrating } from './migration';

/** Keys are fingerprints, so these tables hold no argument, conversation ID or customer ID. */
export interface ActionTables {
	policies: { version: string; json: string; storedAt: number };
	grants: {
		caseId: string;
		scope: string;
		callKey: string;
		/** JSON: what acting on it costs. */
		charge: string;
		issuedAt: number;
		expiresAt: number;
		spentAt: number | null;
	};
	budgets: {
		key: string;
		/** The day or month, or '' for a budget that never resets. */
		period: string;
		count: number;
		/** In millionths, so that sums are exact. */
		micros: number;
		updatedAt: number;
	};
	idempotencyKeys: {
		key: string;
		actedAt: number;
		executionId: string | null;
		/** 1 once its run has failed in a way that does not show whether it acted. */
		inDoubt: number | null;
	};
}

export async function addKeyHolders(db: Migrating): Promise<void> {
	await db.schema.alterTable('idempotencyKeys').addColumn('executionId', 'text').execute();
	await db.schema.alterTable('idempotencyKeys').addColumn('inDoubt', 'integer').execute();
}

export async function createActionTables(db: Migrating): Promise<void> {
	await db.schema
		.createTable('policies')
		.addColumn('version', 'text', (column) => column.primaryKey())
		.addColumn('json', 'text')
		.addColumn('storedAt', 'bigint')
		.execute();
	await db.schema
		.createTable('grants')
		.addColumn('caseId', 'text', (column) => column.primaryKey())
		.addColumn('scope', 'text')
		.addColumn('callKey', 'text')
		.addColumn('charge', 'text')
		.addColumn('issuedAt', 'bigint')
		.addColumn('expiresAt', 'bigint')
		.addColumn('spentAt', 'bigint')
		.execute();
	await db.schema
		.createIndex('unspentGrants')
		.on('grants')
		.columns(['scope', 'expiresAt'])
		.where(sql.ref('spentAt'), 'is', null)
		.execute();
	await db.schema
		.createTable('budgets')
		.addColumn('key', 'text')
		.addColumn('period', 'text')
		.addColumn('count', 'integer')
		.addColumn('micros', 'double precision')
		.addColumn('updatedAt', 'bigint')
		.addPrimaryKeyConstraint('budgetsByKey', ['key', 'period'])
		.execute();
	await db.schema
		.createTable('idempotencyKeys')
		.addColumn('key', 'text', (column) => column.primaryKey())
		.addColumn('actedAt', 'bigint')
		.execute();
}
