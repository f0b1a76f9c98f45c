import { describe, expect, it, onTestFinished } from 'vitest';
import { readDashboard } from '../../lib/desk/metrics/dashboard';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import { pruneStore } from '../../lib/desk/review/retention';
import { listCases } from '../../lib/records/cases/finding/list';
import { holdsOn } from '../../lib/records/conversations/ownership';
import { takeEvents } from '../../lib/records/events/pending';
import { copyStore } from '../../lib/store/copy';
import type { StoreLocation } from '../../lib/store/location';
import { STORE_FORMAT } from '../../lib/store/migrate';
import { openStore } from '../../lib/store/open';
import { NOW } from '../support/cases';
import { coverage, DAY, log } from '../support/history';
import { freshDatabaseUrl } from '../support/postgres';
import { shopOn } from '../support/shop';
import { freshLocation, STORE_KINDS } from '../support/store';
import { contentsOf } from './contents';
import { restoreFixture, rowsOf, schemaOf } from './fixture';

const newFile = async () => ((await freshLocation('sqlite')) as { file: string }).file;

async function opened(location: StoreLocation) {
	const db = await openStore(location);
	onTestFinished(() => db.destroy());
	return db;
}

describe.each(Array.from({ length: STORE_FORMAT }, (_, at) => at + 1))('format %i', (format) => {
	async function restored() {
		const file = await newFile();
		restoreFixture(format, file);
		return file;
	}

	it('has, once opened, the schema of a new store', async () => {
		const [old, fresh] = [await restored(), await newFile()];
		for (const file of [old, fresh]) await opened({ kind: 'sqlite', file });
		const advice = 'A released table changes only by a new format: see docs/store.md';
		expect(schemaOf(fresh), advice).toEqual(schemaOf(old));
	});

	it('has rows in every table, and keeps them all when it is opened', async () => {
		const file = await restored();
		const { format: version, ...before } = rowsOf(file);
		expect(version).toEqual([{ version: format }]);
		expect(Object.keys(before).filter((table) => before[table]!.length === 0)).toEqual([]);
		await opened({ kind: 'sqlite', file });
		const { settings, ...others } = before;
		expect(rowsOf(file)).toMatchObject({ ...others, format: [{ version: STORE_FORMAT }] });
		expect(rowsOf(file).settings).toEqual(expect.arrayContaining(settings!));
	});

	it.each(STORE_KINDS)('goes on where it stopped, on %s', async (kind) => {
		const file = await restored();
		let db = await opened({ kind: 'sqlite', file });
		if (kind === 'postgres') {
			const [url, contents] = [await freshDatabaseUrl(), await contentsOf(db)];
			await copyStore(file, url);
			db = await opened({ kind, url });
			expect(await contentsOf(db)).toEqual(contents);
		}
		const shop = shopOn(async () => db);
		const caseOf = async (conversationId: string, status: 'open' | 'settled') =>
			(await listCases(db, { status, conversationId }, { offset: 0, limit: 1 }, NOW))[0]!.id;

		expect(await readDashboard(db, {}, NOW)).toMatchObject({
			openErrors: 1,
			gaps: [{ topic: 'frete' }],
		});
		expect(await takeEvents(db, 'trigger', NOW)).toHaveLength(5);
		expect(await holdsOn(db, { scope: 'shop', conversationId: 'held' }, NOW)).toHaveLength(1);
		expect(await shop.coupon('used')).toEqual({ outcome: 'deny', signal: 'duplicate' });
		expect(await shop.attempt('struggling', 'next')).toBe(2);
		const [undecided, approved] = [
			await caseOf('undecided', 'open'),
			await caseOf('approved', 'settled'),
		];
		expect((await shop.ask('undecided')).caseId).toBe(undecided);
		expect(await shop.approve(undecided)).toBe('decided');
		expect([await shop.spend(approved), await shop.spend(approved)]).toEqual([true, false]);
	});
});

it("prunes none of the first release's questions, until the user says how long to keep text", async () => {
	const file = await newFile();
	restoreFixture(1, file);
	const db = await opened({ kind: 'sqlite', file });
	await db.deleteFrom('confidentErrors').execute();
	await changeReviewSettings(db, {}, { retentionDays: null });
	await db.updateTable('verdicts').set({ question: 'before the upgrade' }).execute();
	const quoting = db.selectFrom('verdicts').select('question').where('question', 'is not', null);
	const stored = await quoting.execute();
	await log(db, [coverage(0.9)], { question: 'since the upgrade' });

	await pruneStore(db, NOW + 91 * DAY);
	expect([stored.length > 0, await quoting.execute()]).toEqual([true, stored]);
	await changeReviewSettings(db, {}, { conversationDays: 90 });
	await pruneStore(db, NOW + 91 * DAY);
	expect(await quoting.execute()).toEqual([]);
});
