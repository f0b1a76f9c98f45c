import { describe, expect, it } from 'vitest';
import { readDashboard } from '../../lib/desk/metrics/dashboard';
import { readMetrics } from '../../lib/desk/metrics/flat';
import { noteScopeZone } from '../../lib/store/scope-zones';
import { credit } from '../support/busy-desk';
import { HOUR, NOW } from '../support/cases';
import { deskOn } from '../support/desk';
import { coverage, DAY, handOver, log, logEach, passed, settle, times } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

function ruled(rule: string, amount: number, currency = 'BRL') {
	const stop = credit(`${rule} ${amount}`, amount);
	return { ...stop, signal: 'hard_rule', details: { ...stop.details, rule, currency } };
}

describe.each(STORE_KINDS)('on %s', (kind) => {
	it('each rule has its stops, money and precision, and test runs have none', async () => {
		const db = await freshStore(kind);
		await logEach(db, [
			ruled('new supplier', 100.1),
			ruled('new supplier', 50, 'USD'),
			ruled('weekend payment', 70),
		]);
		await logEach(db, [ruled('weekend payment', 9000), coverage(0.1)], { scope: 'test:shop' });
		await settle(
			db,
			await handOver(db, ruled('new supplier', 200.2)),
			{ needed: true },
			NOW + 60_000,
		);
		const reply = { choice: 'replied', reply: 'Yes', needed: false };
		await settle(db, await handOver(db, coverage(0.37), { segment: 'vip' }), reply, NOW + 60_000);
		await handOver(db, coverage(0.1), { scope: 'test:shop' });

		const { rules, totals, queue, advice } = await readDashboard(db, {}, NOW + 60_000);
		expect(
			rules.map(({ rule, signal, stops, amounts, precision }) => [
				rule || signal,
				stops,
				amounts,
				precision.rate,
			]),
		).toEqual([
			['new supplier', 3, { BRL: 300.3, USD: 50 }, 1],
			['weekend payment', 1, { BRL: 70 }, null],
			['no_coverage', 1, {}, 0],
		]);
		expect([totals.requests, totals.opened, queue.open]).toEqual([5, 2, 0]);
		expect(advice).toMatchObject([{ kind: 'support', segment: 'vip', wrong: { count: 0, of: 1 } }]);
		expect((await deskOn(db).tab('view=dashboard', 0, 'pt')).words).toMatch(
			/new supplier .* 3 R\$ 300,30 US\$ 50,00 100%/,
		);
	});

	it('a day is cut in the workflow’s time zone', async () => {
		const db = await freshStore(kind);
		await noteScopeZone(db, 'shop', 'America/Sao_Paulo');
		await noteScopeZone(db, 'tokyo', 'Asia/Tokyo');
		// 22:00 on the 14th in São Paulo, and 01:00 on the 16th in Tokyo. Both are the 15th in UTC.
		await log(db, [coverage(0.9)], {}, NOW - 11 * HOUR);
		await log(db, [coverage(0.9)], { scope: 'tokyo' }, NOW + 4 * HOUR);
		const days = async (scope?: string) => {
			const { period, series } = await readDashboard(db, { days: 3, scope }, NOW + 5 * HOUR);
			return series.map(
				({ requests }, n) => `${new Date(period.starts[n]!).getUTCDate()}: ${requests}`,
			);
		};
		expect(await days('shop')).toEqual(['13: 0', '14: 1', '15: 0']);
		expect(await days()).toEqual(['14: 1', '15: 0', '16: 1']);
		expect(await readMetrics(db, { days: 2, scope: 'tokyo' }, NOW + 5 * HOUR)).toMatchObject({
			requests: 1,
		});
	});

	it('a guard is quiet when requests go on without it or it stops for good, but not over a weekend', async () => {
		const db = await freshStore(kind);
		const day = async (
			scope: string,
			ago: number,
			guard: 'answerCheck' | 'coverageGate' = 'answerCheck',
		) =>
			await logEach(
				db,
				times(25, () => passed(guard)),
				{ scope },
				NOW - ago * DAY,
			);
		for (const ago of [9, 6, 5, 4, 3, 2.5]) await day('weekdays', ago);
		for (const ago of [5, 4, 3]) await day('stopped', ago);
		await day('unwired', 0.5);
		await day('unwired', 0.1, 'coverageGate');
		const { quiet } = await readDashboard(db, {}, NOW);
		expect(quiet.map(({ scope, node }) => `${scope} ${node}`).sort()).toEqual([
			'stopped answerCheck',
			'unwired answerCheck',
		]);
	});
});
