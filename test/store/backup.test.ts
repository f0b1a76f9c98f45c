import { DatabaseSync } from 'node:sqlite';
import { expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../lib/store/open';
import { shopOn } from '../support/shop';
import { freshLocation } from '../support/store';
import { contentsOf } from './contents';

async function openFile(file: string) {
	const db = await openStore({ kind: 'sqlite', file });
	onTestFinished(() => db.destroy());
	return { db, shop: shopOn(async () => db) };
}

it('a backup of a store in use restores its keys, grants and open cases, and nothing later', async () => {
	const [file, backup] = [await freshLocation('sqlite'), await freshLocation('sqlite')].map(
		(location) => (location as { file: string }).file,
	) as [string, string];
	const live = await openFile(file);
	await live.shop.setUp();
	await live.shop.coupon('before');
	const [spent, undecided] = [
		(await live.shop.ask('a')).caseId!,
		(await live.shop.ask('b')).caseId!,
	];
	await live.shop.approve(spent);
	await live.shop.spend(spent);
	const contents = await contentsOf(live.db);

	// The statement that docs/store.md gives.
	const reader = new DatabaseSync(file);
	reader.exec(`vacuum into '${backup}'`);
	reader.close();
	await live.shop.coupon('after');

	const { db, shop } = await openFile(backup);
	expect(await contentsOf(db)).toEqual(contents);
	expect((await shop.coupon('before')).signal).toBe('duplicate');
	expect(await shop.spend(spent)).toBe(false);
	expect([await shop.approve(undecided), await shop.spend(undecided)]).toEqual(['decided', true]);
	expect((await shop.coupon('after')).outcome).toBe('allow');
});
