import type { Store } from './store';

export async function readSetting(db: Store, key: string): Promise<unknown> {
	const row = await db
		.selectFrom('settings')
		.select('value')
		.where('key', '=', key)
		.executeTakeFirst();
	return row && JSON.parse(row.value);
}

export async function writeSetting(db: Store, key: string, setting: unknown): Promise<void> {
	const value = JSON.stringify(setting);
	await db
		.insertInto('settings')
		.values({ key, value })
		.onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
		.execute();
}

/** By the rest of their keys. */
export async function settingsUnder<Value>(db: Store, prefix: string): Promise<Map<string, Value>> {
	const rows = await db
		.selectFrom('settings')
		.selectAll()
		.where('key', 'like', `${prefix}%`)
		.execute();
	return new Map(
		rows.map(({ key, value }) => [key.slice(prefix.length), JSON.parse(value) as Value]),
	);
}
