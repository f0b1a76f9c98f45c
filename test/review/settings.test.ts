import { describe, expect, it } from 'vitest';
import { changeReviewSettings, readReviewSettings } from '../../lib/desk/metrics/settings';
import { freshStore, STORE_KINDS } from '../support/store';

describe.each(STORE_KINDS)('review settings on %s', (kind) => {
	it('start pessimistic, and come from the narrowest place that has them', async () => {
		const db = await freshStore(kind);
		const of = async (place: object) => (await readReviewSettings(db)).inEffect(place);
		expect(await of({})).toEqual({ samplePercent: 0, errorCost: 'costlySilent' });
		await changeReviewSettings(db, {}, { errorCost: 'cheapVisible', expectedHigh: 20 });
		await changeReviewSettings(db, { scope: 'shop' }, { expectedLow: 5 });
		await changeReviewSettings(db, { segment: 'vip' }, { errorCost: 'costlyVisible' });
		const place = { scope: 'shop', segment: 'vip' };
		expect(await of(place)).toMatchObject({
			errorCost: 'costlyVisible',
			expected: { low: 0.05, high: 0.2 },
		});
		await changeReviewSettings(db, { segment: 'vip' }, { errorCost: null });
		expect((await of(place)).errorCost).toBe('cheapVisible');
	});

	it('are refused together, with the name of the wrong one', async () => {
		const db = await freshStore(kind);
		for (const [place, change, message] of [
			[{}, { retentionDays: 0 }, 'Keep Records For (Days) must be a whole number from 1'],
			[{ segment: 'new' }, { retentionDays: 30 }, 'Leave Segment empty'],
			[{ segment: 'vip' }, { capacity: 3 }, 'Leave Segment empty'],
			[{}, { capacity: NaN }, 'Capacity'],
			[{}, { expectedLow: 30, expectedHigh: 20 }, 'from 30% down to 20%'],
		] as const) {
			await expect(
				changeReviewSettings(db, place, { samplePercent: 5, ...change }),
			).rejects.toThrow(message);
		}
		expect((await readReviewSettings(db)).samplesAny).toBe(false);
	});
});
