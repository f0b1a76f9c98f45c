import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newId } from '../../lib/core/values/new-id';
import { readDashboard } from '../../lib/desk/metrics/dashboard';
import { foldLogs } from '../../lib/desk/metrics/fold';
import { FOLD_BATCH } from '../../lib/desk/metrics/limits';
import { lastDays } from '../../lib/desk/metrics/period';
import { readTotals } from '../../lib/desk/metrics/totals';
import { openStore } from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import { HOUR, NOW, verdict } from '../support/cases';
import { coverage, credit, DAY, log, logEach, passed, times } from '../support/history';
import { freshLocation, freshStore, STORE_KINDS } from '../support/store';

async function counted(db: Store, filter = {}, now = NOW) {
	await foldLogs(db, now);
	const { requests, abstained } = await readTotals(db, lastDays(30, now), filter);
	return [requests, abstained];
}

describe.each(STORE_KINDS)('folding on %s', (kind) => {
	it('moves a counted request when its stop and its segment come later', async () => {
		const db = await freshStore(kind);
		const { id } = await log(db, [coverage(0.9)], {}, NOW - DAY);
		expect(await counted(db)).toEqual([1, 0]);
		await log(db, [credit(900), verdict({ guard: 'humanHandoff' })], { id, segment: 'vip' });
		expect(await counted(db)).toEqual([1, 1]);
		const { series, by } = await readDashboard(db, { days: 2 }, NOW);
		expect(series.map(({ abstained }) => abstained)).toEqual([1, 0]);
		expect([by.segment.values, by.signal.values]).toEqual([['vip'], ['over_limit']]);
	});

	it('counts each verdict once when two processes fold while a third logs', async () => {
		const location = await freshLocation(kind);
		const stores = [
			await openStore(location),
			await openStore(location),
			await openStore(location),
		];
		onTestFinished(async () => void (await Promise.all(stores.map((db) => db.destroy()))));
		const [a, b, writer] = stores as [Store, Store, Store];
		const batch = (n: number) => times(n, (index) => coverage(index % 5 ? 0.9 : 0.1));
		await logEach(a, batch(2500));
		await Promise.all([
			...[a, b, a, b].map((db) => foldLogs(db, NOW)),
			...times(5, () => logEach(writer, batch(100))),
		]);
		expect(await counted(a)).toEqual([3000, 600]);
		expect((await readDashboard(b, {}, NOW)).advice[0]?.verdicts).toBe(3000);
	});

	it('stops after the batches that it was given, and says so', async () => {
		const db = await freshStore(kind);
		await logEach(
			db,
			times(FOLD_BATCH + 1, () => passed('answerCheck')),
		);
		expect(await foldLogs(db, NOW, 1)).toBe(false);
		expect((await readTotals(db, lastDays(1, NOW), {})).requests).toBe(FOLD_BATCH);
		expect(await foldLogs(db, NOW, 1)).toBe(true);
	});

	it('is not held up by a huge or odd label', async () => {
		const db = await freshStore(kind);
		const huge = times(3000, newId).join('界');
		await log(db, [coverage(0.1, huge)], { scope: huge, segment: huge });
		await log(db, [coverage(0.9)], { segment: '__proto__' });
		expect(await counted(db, { segment: huge })).toEqual([1, 1]);
		expect(await counted(db, { segment: '__proto__' })).toEqual([1, 0]);
	});

	it('gives the same counts however verdicts and folds interleave', async () => {
		const db = await freshStore(kind);
		const step = fc.record({ request: fc.nat(4), stops: fc.boolean(), folds: fc.boolean() });
		await fc.assert(
			fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
				const scope = newId();
				for (const { request, stops, folds } of steps) {
					await log(db, [coverage(stops ? 0.1 : 0.9)], { id: scope + request, scope });
					if (folds) await foldLogs(db, NOW);
				}
				const distinct = (some: typeof steps) => new Set(some.map((one) => one.request)).size;
				expect(await counted(db, { scope })).toEqual([
					distinct(steps),
					distinct(steps.filter((one) => one.stops)),
				]);
			}),
			{ seed: 6, numRuns: 12 },
		);
	});
});

describe('PostgreSQL committing out of order', () => {
	it('counts a verdict that appears below the watermark', async () => {
		const db = await freshStore('postgres');
		const slow = await db.startTransaction().execute();
		const { id } = await log(slow, [coverage(0.1)]);
		await log(slow, [coverage(0.9)]);
		await log(db, [passed('answerCheck')], { id });
		expect(await counted(db)).toEqual([1, 0]);
		await slow.commit().execute();
		await log(db, [passed('answerCheck')], { id });
		expect(await counted(db, {}, NOW + 2 * HOUR)).toEqual([2, 1]);
		expect(await counted(db, {}, NOW + 2 * HOUR)).toEqual([2, 1]);
	});

	it('stops looking for numbers that were rolled back', async () => {
		const db = await freshStore('postgres');
		const failed = await db.startTransaction().execute();
		await log(failed, [coverage(0.1)]);
		await failed.rollback().execute();
		await log(db, [coverage(0.9)]);
		const holesAt = async (now: number) => {
			await foldLogs(db, now);
			const marks = await db.selectFrom('watermarks').select('holes').execute();
			return marks.flatMap(({ holes }) => JSON.parse(holes)).length;
		};
		expect([await holesAt(NOW), await holesAt(NOW + HOUR)]).toEqual([1, 0]);
	});
});
