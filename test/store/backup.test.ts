import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, it, onTestFinished } from 'vitest';
import type { StoreLocation } from '../../lib/store/location';
import { openStore } from '../../lib/store/open';
import { postgresPrograms } from '../../scripts/host/postgres';
import { run } from '../../scripts/host/programs';
import { shopOn } from '../support/shop';
import { freshLocation, STORE_KINDS } from '../support/store';
import { contentsOf } from './contents';

async function opened(location: StoreLocation) {
	const db = await openStore(location);
	onTestFinished(() => db.destroy());
	return { db, shop: shopOn(async () => db) };
}

/** By the commands that docs/store.md gives. Returns the restoring, which gives the store's place. */
async function backUp(location: StoreLocation): Promise<() => Promise<StoreLocation>> {
	const { file } = (await freshLocation('sqlite')) as { file: string };
	if (location.kind === 'sqlite') {
		const reader = new DatabaseSync(location.file);
		reader.exec(`vacuum into '${file}'`);
		reader.close();
		return async () => ({ kind: 'sqlite', file });
	}
	const tool = async (name: string, ...args: string[]) =>
		run(path.join(await postgresPrograms(), name), args);
	await tool('pg_dump', '--schema=holdpoint', '--format=custom', `--file=${file}`, location.url);
	return async () => {
		await tool(
			'pg_restore',
			'--clean',
			'--if-exists',
			'--single-transaction',
			`--dbname=${location.url}`,
			file,
		);
		return location;
	};
}

it.each(STORE_KINDS)(
	'a backup of a %s store in use restores its keys, grants and open cases, and nothing later',
	async (kind) => {
		const location = await freshLocation(kind);
		const live = await opened(location);
		await live.shop.setUp();
		await live.shop.coupon('before');
		const [spent, undecided] = [
			(await live.shop.ask('a')).caseId!,
			(await live.shop.ask('b')).caseId!,
		];
		await live.shop.approve(spent);
		await live.shop.spend(spent);
		const contents = await contentsOf(live.db);

		const restore = await backUp(location);
		await live.shop.coupon('after');

		const { db, shop } = await opened(await restore());
		expect(await contentsOf(db)).toEqual(contents);
		expect((await shop.coupon('before')).signal).toBe('duplicate');
		expect(await shop.spend(spent)).toBe(false);
		expect([await shop.approve(undecided), await shop.spend(undecided)]).toEqual(['decided', true]);
		expect((await shop.coupon('after')).outcome).toBe('allow');
	},
);
