import { expect, it, vi } from 'vitest';
import { openStore } from '../../lib/store/open';
import { preparedRows } from '../../lib/store/prepared';
import type { Store } from '../../lib/store/store';
import { freshLocation, freshStore } from '../support/store';

it('writes a statement once for each shape and database, and never keeps a value', async () => {
	const write = vi.fn((db: Store, wanted: { keys: string[]; but?: string; isLast: boolean }) =>
		db
			.selectFrom('settings')
			.select('key')
			.where('key', 'in', wanted.keys)
			.$if(wanted.but !== undefined, (query) => query.where('key', '!=', wanted.but!))
			.orderBy('key', wanted.isLast ? 'desc' : 'asc')
			.limit(1),
	);
	const find = preparedRows(write);
	for (const kind of ['sqlite', 'postgres'] as const) {
		const db = await freshStore(kind);
		const rows = ['a', 'b', 'c'].map((key) => ({ key, value: '' }));
		await db.insertInto('settings').values(rows).execute();
		const first = async (keys: string[], but?: string, isLast = false) =>
			(await db.transaction().execute((one) => find(one, { keys, but, isLast })))[0]?.key;

		expect([await first(['a', 'b']), await first(['c', 'b'])]).toEqual(['a', 'b']);
		expect([await first(['a', 'b'], 'a'), await first(['b', 'c'], 'b')]).toEqual(['b', 'c']);
		expect(await first(['a', 'b'], undefined, true)).toBe('b');
		expect(await first(['c', 'b', 'a'])).toBe('a');
	}
	expect(write).toHaveBeenCalledTimes(2 * 4);
	expect(JSON.stringify(write.mock.calls.map(([, values]) => values))).not.toMatch(/"[abc]"/);
});

it('reads what is committed while SQLite is written to, and fails once the store is closed', async () => {
	const db = await openStore(await freshLocation('sqlite'));
	const find = preparedRows((one: Store, { key }: { key: string }) =>
		one.selectFrom('settings').select('value').where('key', '=', key),
	);
	await db.transaction().execute(async (transaction) => {
		await transaction.insertInto('settings').values({ key: 'a', value: 'new' }).execute();
		expect(await find(transaction, { key: 'a' })).toStrictEqual([{ value: 'new' }]);
		expect(await find(db, { key: 'a' })).toStrictEqual([]);
	});
	expect(await find(db, { key: 'a' })).toStrictEqual([{ value: 'new' }]);

	await db.destroy();
	await expect(find(db, { key: 'a' })).rejects.toThrow();
});
