import { expect, it, vi } from 'vitest';
import { preparedRows } from '../../lib/store/prepared';
import type { Store } from '../../lib/store/store';
import { freshStore } from '../support/store';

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
