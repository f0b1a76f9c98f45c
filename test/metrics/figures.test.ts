import { describe, expect, it } from 'vitest';
import { readDashboard } from '../../lib/desk/metrics/dashboard';
import { linkError, reportError } from '../../lib/desk/metrics/errors';
import { readMetrics, readMetricsBy } from '../../lib/desk/metrics/flat';
import { foldLogs } from '../../lib/desk/metrics/fold';
import { settleSample } from '../../lib/desk/metrics/samples';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import { share } from '../../lib/desk/metrics/share';
import { expireCases } from '../../lib/records/cases/ending/expire';
import type { Store } from '../../lib/store/store';
import { HOUR, NOW } from '../support/cases';
import { coverage, credit, DAY, handOver, log, passed, settle } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

const MINUTE = 60_000;

/** Sixteen requests in the last week. The numbers in the comments count them. */
async function smallHistory(db: Store) {
	await changeReviewSettings(
		db,
		{},
		{ expectedLow: 5, expectedHigh: 20, capacity: 4, samplePercent: 100 },
	);
	const [before, today] = [NOW - 3 * DAY, NOW - 5 * HOUR];
	const vip = { segment: 'vip' };
	// Not counted: too old, or never put to the agent.
	await log(db, [coverage(0.1, 'old')], {}, NOW - 8 * DAY);
	await log(db, [passed('conversationGate', 'reply_recorded')]);
	await log(db, [passed('conversationGate', 'person_has_it')]);
	// 1-4 pass, the first through three guards.
	const [answered, paid, alsoPaid] = [coverage(0.9), credit(100), credit(480)];
	await log(db, [passed('conversationGate'), answered, passed('answerCheck')], {}, before);
	await log(db, [paid], vip, before);
	await log(db, [alsoPaid], {}, today);
	await log(db, [coverage(0.8)], { scope: 'sales' }, today);
	// 5 passes only in observe mode.
	const details = { ...credit(700).details, observed: { outcome: 'ask', signal: 'over_limit' } };
	await log(db, [{ ...credit(100), signal: 'observed', details }], {}, today);
	// 6-8 stop with no case. The first stops twice.
	await log(
		db,
		[coverage(0.2, 'mars'), credit(2000)],
		{ question: 'Do you ship to Mars?' },
		before,
	);
	await log(db, [coverage(0.3, 'mars')], { question: 'Hi! Shipping to Mars?' }, today);
	await log(db, [coverage(0, 'tax')], { scope: 'sales', question: 'Tax?' }, today);
	// 9-14 are decided: the same twice, differently twice, mandatory, and nothing to compare.
	await settle(db, await handOver(db, credit(600), {}, before), {}, before + 5000);
	await settle(db, await handOver(db, credit(700), vip, before), {}, before + 10 * MINUTE);
	await settle(
		db,
		await handOver(db, credit(900), vip, before),
		{ choice: 'rejected', reason: 'No' },
		before + 20 * MINUTE,
	);
	await settle(
		db,
		await handOver(db, credit(800), {}, today),
		{ args: { order: 'A', amount: 400 } },
		today + MINUTE,
	);
	const irreversible = { ...credit(600, { mandatory: true }), signal: 'irreversible' };
	await settle(db, await handOver(db, irreversible, {}, today), {}, today + 2 * MINUTE);
	const asked = await handOver(db, coverage(0.1, 'mars'), { question: 'Ship to Mars?' }, today);
	await settle(db, asked, { choice: 'replied', reply: 'No.' }, today + 3 * MINUTE);
	// 15 expires, and 16 is open.
	await handOver(db, credit(1000), {}, today);
	await handOver(db, credit(550), {}, today, DAY);
	await expireCases(db, NOW);
	// Of three samples one is wrong, and is then linked. A second error is reported on a stored pass.
	await foldLogs(db, NOW);
	await settleSample(db, answered.id, 'sampleRight', NOW);
	await settleSample(db, paid.id, 'sampleRight', NOW);
	const report = { by: 'reviewer', description: 'Wrong' };
	await reportError(db, { ...report, verdictId: alsoPaid.id }, NOW);
	await linkError(db, { verdictId: alsoPaid.id, by: 'reviewer', linkedTo: 'rule' }, NOW);
	await reportError(db, { ...report, verdictId: answered.id }, NOW);
}

// Wilson's bounds are the two roots of (p - rate)² = z² p (1 - p) / n.
function roots(count: number, n: number) {
	const [rate, k] = [count / n, 1.96 ** 2 / n];
	const [a, b, c] = [1 + k, -(2 * rate + k), rate ** 2];
	return [-1, 1].map((sign) =>
		expect.closeTo((-b + sign * Math.sqrt(b * b - 4 * a * c)) / (2 * a), 9),
	);
}

describe.each(STORE_KINDS)('the numbers on %s', (kind) => {
	it('match a small history that is worked out here', async () => {
		const db = await freshStore(kind);
		await smallHistory(db);
		const [rate, precision, sample] = [roots(11, 16), roots(2, 4), roots(1, 3)];
		expect(await readMetrics(db, { days: 7 }, NOW)).toEqual({
			requests: 16,
			abstentions: 11,
			abstentionRate: 11 / 16,
			abstentionRateLow: rate[0],
			abstentionRateHigh: rate[1],
			expectedLow: 0.05,
			expectedHigh: 0.2,
			observedRequests: 1,
			abstentionRateIfEnforced: 12 / 16,
			answeredFromSaved: 0,
			casesOpened: 8,
			casesDecided: 6,
			casesExpired: 1,
			settledDifferently: 2,
			settledTheSame: 2,
			mandatoryApprovals: 1,
			nothingToCompare: 1,
			abstentionPrecision: 2 / 4,
			abstentionPrecisionLow: precision[0],
			abstentionPrecisionHigh: precision[1],
			confidentErrors: 2,
			openConfidentErrors: 1,
			samplesReviewed: 3,
			sampleErrorRate: 1 / 3,
			sampleErrorRateLow: sample[0],
			sampleErrorRateHigh: sample[1],
			queueOpen: 1,
			queueOpenedInDay: 5,
			queueCapacity: 4,
			queueLoad: 5 / 4,
			approvalRate: 4 / 5,
			quickApprovalRate: 1 / 4,
			approvalFatigue: 0,
		});

		const split = async (facet: 'scope' | 'signal' | 'segment') =>
			(await readMetricsBy(db, facet, { days: 7 }, NOW)).map(
				({ value, metrics }) =>
					`${value} ${metrics.abstentions}/${metrics.requests} ${metrics.abstentionPrecision}`,
			);
		expect(await split('scope')).toEqual(['shop 10/14 0.5', 'sales 1/2 null']);
		expect(await split('segment')).toEqual([' 9/13 0.5', 'vip 2/3 0.5']);
		expect(await split('signal')).toEqual([
			'over_limit 6/16 0.5',
			'no_coverage 4/16 null',
			'irreversible 1/16 null',
		]);
		expect(await readMetrics(db, { days: 1 }, NOW)).toMatchObject({ requests: 10, abstentions: 7 });

		const { series, gaps, advice, by } = await readDashboard(db, { days: 7 }, NOW);
		expect(series.map((day) => `${day.abstained}/${day.requests}`).join(' ')).toBe(
			'0/0 0/0 0/0 4/6 0/0 0/0 7/10',
		);
		expect(by.segment.rows[1]?.series.map((day) => day.abstained)).toEqual([0, 0, 0, 2, 0, 0, 0]);
		expect(gaps).toMatchObject([
			{ topic: 'mars', requests: 3, question: 'Ship to Mars?' },
			{ topic: 'tax', requests: 1, question: 'Tax?' },
		]);
		// Without a segment: 480 passed; 550, 600 and the observed 700; 800 and 1000; 2000.
		// The quick approval of 600 and the mandatory one are no evidence.
		const limit = advice.find((one) => one.kind === 'amount' && one.segment === '')!;
		expect(
			limit.alternatives.map(({ setting, stops, wrong }) => [
				setting,
				stops,
				wrong.count,
				wrong.of,
			]),
		).toEqual([
			[150, 1, 1, 1],
			[200, 1, 1, 1],
			[300, 1, 1, 1],
			[500, 0, 0, 0],
			[750, -3, 0, 0],
			[1000, -5, 1, 1],
			[1500, -5, 1, 1],
		]);
		expect(limit.alternatives[4]?.casesPerDay).toBeCloseTo(-3 / 3.5);
		expect(limit).toMatchObject({ action: 'morePeople', verdicts: 7, setting: 500 });
	});

	it('see fatigue in a backlog that one person approves in a run of clicks', async () => {
		const db = await freshStore(kind);
		for (let n = 0; n < 20; n++) {
			for (const [scope, gap] of [
				['hasty', 3000],
				['careful', MINUTE],
			] as const) {
				const id = await handOver(db, credit(600), { scope }, NOW - HOUR, DAY);
				await settle(db, id, { by: scope }, NOW + n * gap);
			}
		}
		const of = (scope: string) => readMetrics(db, { days: 1, scope }, NOW + HOUR);
		expect(await of('hasty')).toMatchObject({ approvalFatigue: 1, quickApprovalRate: 19 / 20 });
		expect(await of('careful')).toMatchObject({ approvalFatigue: 0, approvalRate: 1 });
	});
});

it('gives no rate for nothing', () => {
	expect(share(0, 0)).toMatchObject({ rate: null, low: 0, high: 1 });
});
