import { describe, expect, it } from 'vitest';
import { StoreError } from '../../lib/core/errors';
import { SENDING_LIMIT_MS } from '../../lib/records/cases/handoff/open';
import { keepCasesUp } from '../../lib/records/cases/handoff/upkeep';
import { openStore } from '../../lib/store/open';
import { NOW } from '../support/cases';
import { freshDatabaseUrl } from '../support/postgres';
import { proxyTo } from '../support/proxy';
import { shopOn } from '../support/shop';
import { witness } from './witness';

describe.each(['message', 'answer'] as const)('a connection cut, losing the %s', (loses) => {
	async function setUp() {
		const url = await freshDatabaseUrl();
		const seen = await witness({ kind: 'postgres', url });
		const proxy = await proxyTo(url);
		const db = await openStore({ kind: 'postgres', url: proxy.url });
		let wasCut = false;

		/** Runs `work` with the connection cut at a statement. Gives nothing if it failed. */
		async function cutAt<Result>(after: number, work: () => Promise<Result>) {
			proxy.cut = { after, loses };
			const result = await work().catch((error) => void expect(error).toBeInstanceOf(StoreError));
			wasCut = proxy.cut === undefined;
			proxy.cut = undefined;
			return result;
		}

		/** Plays a round for each statement of the work that it cuts, and one with no cut. */
		async function atEachStatement(round: (statement: number) => Promise<void>) {
			let statement = 0;
			do await round(statement++);
			while (wasCut);
			expect(statement).toBeGreaterThan(3);
			await db.destroy();
		}
		return { seen, shop: shopOn(async () => db), cutAt, atEachStatement };
	}

	it('never allows a write twice, or without counting it', async () => {
		const { seen, shop, cutAt, atEachStatement } = await setUp();
		await atEachStatement(async (at) => {
			const first = await cutAt(at, () => shop.coupon(`key ${at}`));
			const again = await shop.coupon(`key ${at}`);
			expect([
				'allow, duplicate',
				'store_down, allow',
				// Only the answer to the commit was lost.
				...(loses === 'answer' ? ['store_down, duplicate'] : []),
			]).toContain(
				[first!, again].map((one) => (one.outcome === 'allow' ? 'allow' : one.signal)).join(', '),
			);
			expect(await seen.couponsCounted()).toBe(at + 1);
		});
	});

	it('counts a message once when it comes again', async () => {
		const { shop, cutAt, atEachStatement } = await setUp();
		await atEachStatement(async (at) => {
			await cutAt(at, () => shop.attempt('customer', `message ${at}`));
			expect(await shop.attempt('customer', `message ${at}`)).toBe(at + 1);
		});
	});

	it('tells a person, and stores a case whole or says that it did not', async () => {
		const { seen, shop, cutAt, atEachStatement } = await setUp();
		await atEachStatement(async (at) => {
			const before = await seen.inbox();
			const told = (await cutAt(at, () => shop.ask(`customer ${at}`)))!;
			await keepCasesUp(seen.db, NOW + SENDING_LIMIT_MS + 1);
			const added = (await seen.inbox()).filter((id) => !before.includes(id));

			expect(told.delivered).toBe(true);
			if (told.caseId) expect(added).toEqual([told.caseId]);
			else expect(told.storeFailure).toBeDefined();
			const events = await seen.events();
			expect(events.filter((type) => type === 'case_opened')).toHaveLength(added.length);
			const pending = seen.db.selectFrom('handoffs').select('id').where('delivery', '=', 'pending');
			expect(await pending.execute()).toEqual([]);
		});
	});

	it('keeps a decision with its grant and its events, or none of them', async () => {
		const { seen, shop, cutAt, atEachStatement } = await setUp();
		await atEachStatement(async (at) => {
			const caseId = (await seen.shop.ask(`customer ${at}`)).caseId!;
			const first = await cutAt(at, () => shop.approve(caseId));
			const again = await shop.approve(caseId);
			if (first) expect([first, again]).toEqual(['decided', 'too_late']);
			expect(await seen.events()).toEqual(['case_opened', 'action_approved', 'case_decided']);
			expect([await shop.spend(caseId), await shop.spend(caseId)]).toEqual([true, false]);
		});
	});

	it('never runs an approved action twice', async () => {
		const { seen, shop, cutAt, atEachStatement } = await setUp();
		let neverRan = 0;
		await atEachStatement(async (at) => {
			const caseId = (await seen.shop.ask(`customer ${at}`)).caseId!;
			await seen.shop.approve(caseId);
			const runs = [await cutAt(at, () => shop.spend(caseId)), await shop.spend(caseId)];
			expect(runs).not.toEqual([true, true]);
			if (!runs.includes(true)) neverRan++;
		});
		expect(neverRan).toBe(loses === 'answer' ? 1 : 0);
	});
});
