import type { Migrating } from './migration';

export interface SettingTables {
	/** One row: the version of the store's format. */
	format: { version: number };
	settings: { key: string; value: string };
}

export async function createSettingTables(db: Migrating): Promise<void> {
	await db.schema.createTable('format').addColumn('version', 'integer').execute();
	await db.insertInto('format').values({ version: 0 }).execute();
	await db.schema
		.createTable('settings')
		.addColumn('key', 'text', (column) => column.primaryKey())
		.addColumn('value', 'text')
		.execute();
}
