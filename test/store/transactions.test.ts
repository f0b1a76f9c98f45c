import { DatabaseSync } from 'node:sqlite';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { StoreError } from '../../lib/core/errors';
import { openStore } from '../../lib/store/open';
import { readSetting, writeSetting } from '../../lib/store/settings';
import { atomically, routinely, type Store } from '../../lib/store/store';
import { freshLocation, freshStore, STORE_KINDS } from '../support/store';

describe.each(STORE_KINDS)('transactions on %s', (kind) => {
	it.each([atomically, routinely])(
		'keeps nothing of one that fails, nested work included',
		async (transact) => {
			const db = await freshStore(kind);
			const failing = transact(db, async (outer) => {
				await atomically(outer, (inner) => writeSetting(inner, 'a', 1));
				await routinely(outer, (inner) => writeSetting(inner, 'a', 2));
				throw new Error('changed its mind');
			});
			await expect(failing).rejects.toThrow('changed its mind');
			expect(await readSetting(db, 'a')).toBeUndefined();
		},
	);

	it('leaves nothing open after one with no statement', async () => {
		const location = await freshLocation(kind);
		const [db, other] = [await openStore(location), await openStore(location)];
		await atomically(db, async () => {});
		await writeSetting(db, 'a', 1);
		expect(await readSetting(other, 'a')).toBe(1);
		await Promise.all([db.destroy(), other.destroy()]);
	});

	it('reports a refused statement as a StoreError, and goes on', async () => {
		const db = await freshStore(kind);
		await writeSetting(db, 'a', 1);
		const twice = db.insertInto('settings').values({ key: 'a', value: '2' }).execute();
		await expect(twice).rejects.toThrow(StoreError);
		expect(await readSetting(db, 'a')).toBe(1);
	});

	it('takes text with a NUL in it', async () => {
		const db = await freshStore(kind);
		await writeSetting(db, 'a\0b', 'c\0d');
		expect(await readSetting(db, 'a\0b')).toBe('c\0d');
	});
});

it('has SQLite wait for the disk in a durable transaction, and only there', async () => {
	const db = await freshStore('sqlite');
	const level = async (on: Store) => (await sql`pragma synchronous`.execute(on)).rows;
	const [NORMAL, FULL] = [[{ synchronous: 1 }], [{ synchronous: 2 }]];
	expect(await level(db)).toEqual(NORMAL);
	expect(await atomically(db, level)).toEqual(FULL);
	expect(await routinely(db, level)).toEqual(NORMAL);
	expect(await level(db)).toEqual(NORMAL);
});

it('writes nothing outside a SQLite transaction that could not begin', async () => {
	const location = (await freshLocation('sqlite')) as { kind: 'sqlite'; file: string };
	const db = await openStore(location);
	await sql`pragma busy_timeout = 0`.execute(db);
	const holder = new DatabaseSync(location.file);
	holder.exec('begin immediate');
	const goingOn = atomically(db, async (transaction) => {
		await readSetting(transaction, 'a').catch(() => holder.close());
		await writeSetting(transaction, 'a', 1);
	});
	await expect(goingOn).rejects.toThrow(StoreError);
	expect(await readSetting(db, 'a')).toBeUndefined();
	await db.destroy();
});
