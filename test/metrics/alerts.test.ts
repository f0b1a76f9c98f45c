import { describe, expect, it } from 'vitest';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import { itemForEvent } from '../../lib/desk/triggers/describe';
import { raiseWatchedEvents } from '../../lib/desk/triggers/watch';
import { finishEvent, takeEvents } from '../../lib/records/events/pending';
import { nameScope } from '../../lib/store/scope-names';
import { HOUR, NOW } from '../support/cases';
import { coverage, credit, DAY, handOver, logEach, times } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

describe.each(STORE_KINDS)('alerts on %s', (kind) => {
	async function watching(type: 'queue_over_capacity' | 'abstention_drift', own = {}) {
		const db = await freshStore(kind);
		const spans = { deadlineWarningMs: 1, stalledAfterMs: 1, unansweredAfterMs: 1 };
		const watch = { id: 'a', types: [type], language: 'en' as const, ...spans, ...own };
		const alerts = async (now: number) => {
			await Promise.all(times(2, () => raiseWatchedEvents(db, watch, now)));
			const items = [];
			for (const event of await takeEvents(db, 'a', now)) {
				items.push(await itemForEvent(db, event, now));
				await finishEvent(db, 'a', event.id);
			}
			return items;
		};
		const requests = (stops: number, of: number, at: number) =>
			logEach(
				db,
				times(of, (n) => coverage(n < stops ? 0.1 : 0.9)),
				{},
				at,
			);
		return { db, alerts, requests };
	}

	it('raises one for each time that the queue passes its capacity', async () => {
		const { db, alerts } = await watching('queue_over_capacity');
		const arrive = async (count: number, at: number) => {
			for (let n = 0; n < count; n++) await handOver(db, credit(600), {}, at);
		};
		await changeReviewSettings(db, {}, { capacity: 2 });
		await arrive(2, NOW);
		expect(await alerts(NOW)).toEqual([]);
		await arrive(1, NOW);
		expect(await alerts(NOW)).toMatchObject([
			{ open: 3, load: 1.5, message: expect.stringContaining('needs more people') },
		]);
		// It falls back to the line and passes it again: the same episode.
		await changeReviewSettings(db, {}, { capacity: 3 });
		expect(await alerts(NOW + HOUR)).toEqual([]);
		await arrive(1, NOW + 2 * HOUR);
		expect(await alerts(NOW + 2 * HOUR)).toEqual([]);
		expect(await alerts(NOW + 25 * HOUR)).toEqual([]);
		await arrive(4, NOW + 26 * HOUR);
		expect(await alerts(NOW + 26 * HOUR)).toHaveLength(1);
	});

	it('watches a scope that has a capacity of its own', async () => {
		const { db, alerts } = await watching('queue_over_capacity', { language: 'pt' });
		await changeReviewSettings(db, { scope: 'shop' }, { capacity: 1 });
		await nameScope(db, 'shop', 'Loja');
		for (const scope of ['shop', 'shop', 'sales', 'sales'])
			await handOver(db, credit(600), { scope });
		expect(await alerts(NOW)).toMatchObject([
			{ scope: 'shop', open: 2, message: expect.stringMatching(/^Loja: A fila/) },
		]);
	});

	it('raises one when the rate has surely left its range, and again only after it came back', async () => {
		const { db, alerts, requests } = await watching('abstention_drift');
		await changeReviewSettings(db, {}, { expectedLow: 5, expectedHigh: 20 });
		await requests(10, 10, NOW);
		expect(await alerts(NOW)).toEqual([]);
		await requests(0, 30, NOW);
		expect(await alerts(NOW)).toEqual([]);
		await requests(10, 10, NOW);
		expect(await alerts(NOW)).toMatchObject([
			{
				direction: 'above',
				message: 'shop: The agent abstained on 40% of 50 requests in 24 hours. Expected: 5%–20%.',
			},
		]);
		await requests(5, 5, NOW);
		expect(await alerts(NOW + 1)).toEqual([]);
		await requests(0, 100, NOW);
		expect(await alerts(NOW + 2)).toEqual([]);
		await requests(50, 50, NOW);
		expect(await alerts(NOW + 3)).toHaveLength(1);
	});

	it('holds the rate against its own past where no range is set', async () => {
		const { alerts, requests } = await watching('abstention_drift');
		await requests(60, 200, NOW - 5 * DAY);
		await requests(0, 60, NOW);
		expect(await alerts(NOW)).toMatchObject([
			{ direction: 'below', rate: 0, message: expect.stringContaining('Usual') },
		]);
	});
});
