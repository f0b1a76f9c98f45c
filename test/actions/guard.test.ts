import { describe, expect, it } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { StoreError } from '../../lib/core/errors';
import { fingerprint } from '../../lib/core/values/fingerprint';
import { spendGrantOfCase } from '../../lib/records/actions/grants';
import { ActionJudge } from '../../lib/records/actions/guard';
import { pruneActionRecords } from '../../lib/records/actions/prune';
import { STORE_KINDS } from '../support/store';
import { guardedShop, HOUR, NOW } from './guarded-shop';

const atOnce = (count, work) => Promise.all(Array.from({ length: count }, work));
const allowed = (rulings) => rulings.filter((ruling) => ruling.outcome === 'allow').length;

describe.each(STORE_KINDS)('budgets on %s', (kind) => {
	it('lets one of twenty simultaneous credits of 49 under a budget of 50, and counts no stop', async () => {
		const { judge } = await guardedShop(kind, { budgets: [{ per: 'conversation', sum: 50 }] });
		expect(allowed(await atOnce(20, () => judge({ amount: 49 })))).toBe(1);
		expect((await judge({ amount: 2 })).reason).toBe(
			'credit of 2 would bring the total to 51, over the budget of 50 per conversation.',
		);
		expect((await judge({ amount: 1 })).outcome).toBe('allow');
	});

	it('adds cents exactly, and spends nothing of one budget when another stops the call', async () => {
		const { signal } = await guardedShop(kind, {
			budgets: [
				{ per: 'day', sum: 0.3 },
				{ per: 'customer', count: 1 },
			],
		});
		expect(await signal({ amount: 0.1 }, { customerId: 'a' })).toBe('within_limit');
		expect(await signal({ amount: 0.1 }, { customerId: 'a' })).toBe('budget_spent');
		expect(await signal({ amount: 0.2 }, { customerId: 'b' })).toBe('within_limit');
		expect(await signal({ amount: 0.01 }, { customerId: 'c' })).toBe('budget_spent');
		expect(await signal({ amount: 0 })).toBe('budget_unknown');
		expect(await signal({ amount: 0.3 }, { customerId: 'a', request: { scope: 'other' } })).toBe(
			'within_limit',
		);
	});

	it('counts per order across conversations, however the order is spelled', async () => {
		const { judge, signal } = await guardedShop(kind, {
			budgets: [{ per: 'args.order', sum: 60 }],
		});
		let conversations = 0;
		const refund = (order) =>
			signal({ amount: 40, order }, { request: { conversationId: `c${conversations++}` } });
		for (const [first, ...again] of [
			[1042, '1042', '#1042', ' 01042', '1042.0'],
			['PED-77', 'ped 77', 'PED77'],
			['529.982.247-25', 52998224725],
			['(11) 98765-4321', '551187654321@s.whatsapp.net', '+55 11 98765-4321'],
			['ana@loja.example', 'Ana <ANA@loja.example>'],
		]) {
			expect(await refund(first)).toBe('within_limit');
			for (const order of again)
				expect([order, await refund(order)]).toEqual([order, 'budget_spent']);
		}
		for (const order of [undefined, 'null', 'N/A', '1042, 1043', [1042], '[1042]'])
			expect([order, await refund(order)]).toEqual([order, 'budget_unknown']);
		expect((await judge({ amount: 40, order: 1042 })).reason).toContain('budget of 60 per order');
	});

	it('counts an action as one in any Unicode form', async () => {
		const name = 'crédito'.normalize('NFC');
		const policy = parsePolicy({
			actions: [{ name, effect: 'write', reversible: true, budgets: [{ per: 'day', count: 1 }] }],
		});
		const { db } = await guardedShop(kind);
		const judge = new ActionJudge({ store: async () => db });
		const call = {
			args: {},
			facts: {},
			earlier: [],
			now: NOW,
			request: { id: 'r', scope: 's', language: 'en' as const },
		};
		await judge.judge(policy, { ...call, action: name });
		expect((await judge.judge(policy, { ...call, action: name.normalize('NFD') })).signal).toBe(
			'budget_spent',
		);
	});

	it("judges rules' days in the given time zone", async () => {
		const verify = [{ field: 'args.at', against: 'facts.day' }];
		const { signal } = await guardedShop(kind, { verify }, { timeZone: 'America/Sao_Paulo' });
		const facts = { paid: 9, day: '2027-04-21' };
		expect(await signal({ amount: 1, at: '2027-04-22T00:30:00Z' }, { facts })).toBe('within_limit');
	});

	it('begins a day in the given time zone', async () => {
		const { signal } = await guardedShop(
			kind,
			{ budgets: [{ per: 'day', count: 1 }] },
			{ timeZone: 'America/Sao_Paulo' },
		);
		await signal({ amount: 1 });
		expect(await signal({ amount: 1 }, { now: NOW + 14 * HOUR })).toBe('budget_spent');
		expect(await signal({ amount: 1 }, { now: NOW + 15 * HOUR })).toBe('within_limit');
	});

	it("replaces a general limit by the segment's, on the same counter", async () => {
		const budgets = [
			{ per: 'conversation', count: 1, sum: 60 },
			{ per: 'conversation', count: 3, segment: 'vip' },
		];
		const { signal } = await guardedShop(kind, { budgets });
		const vip = { request: { segment: 'VIP' } };
		await signal({ amount: 40 });
		expect(await signal({ amount: 1 })).toBe('budget_spent');
		expect(await signal({ amount: 40 }, vip)).toBe('budget_spent');
		expect(await signal({ amount: 1 }, vip)).toBe('within_limit');
	});

	it('counts an approval at its edited amount', async () => {
		const { db, judge, approve } = await guardedShop(kind, {
			budgets: [{ per: 'conversation', sum: 100 }],
		});
		await approve(await judge({ amount: 900 }), { args: { amount: 80 } });
		expect(await spendGrantOfCase(db, 'case', NOW)).toBe(true);
		expect((await judge({ amount: 21 })).details.budget?.used).toEqual({ count: 1, sum: 80 });
	});

	it('forgets old keys in pruning, but refills no budget', async () => {
		const { db, signal } = await guardedShop(kind, {
			budgets: [{ per: 'conversation', count: 1 }],
		});
		await signal({ amount: 1 }, { idempotencyKey: 'k' });
		await pruneActionRecords(db, NOW + 10_000 * HOUR);
		expect(await signal({ amount: 1 }, { idempotencyKey: 'k' })).toBe('budget_spent');
	});
});

describe.each(STORE_KINDS)('grants on %s', (kind) => {
	it('covers the exact call, in its scope and conversation, until it expires', async () => {
		const { judge, approve, signal } = await guardedShop(kind);
		await approve(await judge({ amount: 'R$ 900,00', to: 'a' }));
		const args = { to: 'a', amount: 900 };
		expect(await signal({ ...args, amount: 901 })).toBe('over_limit');
		expect(await signal({ ...args, extra: 1 })).toBe('over_limit');
		for (const other of [
			{ request: { scope: 'other' } },
			{ request: { conversationId: 'c2' } },
			{ request: { conversationId: undefined } },
			{ customerId: 'b' },
			{ now: NOW + HOUR },
		]) {
			expect(await signal(args, other)).toBe('over_limit');
		}
		expect(await signal(args, { facts: { paid: 10 } })).toBe('hard_rule');
		expect(await judge(args)).toMatchObject({
			signal: 'granted',
			details: { grantedByCase: 'case' },
		});
		expect(await signal(args)).toBe('over_limit');
	});

	it('is spent once among all routes, and is not renewed', async () => {
		const { db, judge, approve } = await guardedShop(kind);
		const asked = await judge({ amount: 900 });
		await approve(asked);
		const [rulings, spends] = await Promise.all([
			atOnce(10, () => judge({ amount: 900 })),
			atOnce(10, () => spendGrantOfCase(db, 'case', NOW)),
		]);
		expect(allowed(rulings) + spends.filter(Boolean).length).toBe(1);
		await approve(asked);
		expect(await spendGrantOfCase(db, 'case', NOW)).toBe(false);
	});

	it('is spent by a call that would now pass anyway', async () => {
		const { db, judge, approve, signal } = await guardedShop(kind);
		await approve(await judge({ amount: 5 }, { facts: {} }));
		expect(await signal({ amount: 5 })).toBe('granted');
		expect(await spendGrantOfCase(db, 'case', NOW)).toBe(false);
	});

	const stranger = (id, more = {}) => ({ request: { conversationId: undefined, id }, ...more });

	it.each([{ paid: 1000 }, {}])(
		'belongs to the stranger who asked, with facts %j',
		async (facts) => {
			const { judge, approve, signal } = await guardedShop(kind);
			await approve(await judge({ amount: 900 }, stranger('a', { facts })), {
				conversationId: null,
			});
			expect((await judge({ amount: 900 }, stranger('b', { facts }))).outcome).toBe('ask');
			expect(await signal({ amount: 900 }, stranger('a', { facts }))).toBe('granted');
		},
	);

	it('follows an idempotency key to a later request', async () => {
		const { judge, approve, signal } = await guardedShop(kind);
		const invoice = (id, idempotencyKey) => stranger(id, { idempotencyKey });
		await approve(await judge({ amount: 900 }, invoice('a', 'k')), { conversationId: null });
		expect(await signal({ amount: 900 }, invoice('b', 'other'))).toBe('over_limit');
		expect(await signal({ amount: 900 }, invoice('c', 'k'))).toBe('granted');
	});

	it('is still spent when the first release bound it to the facts', async () => {
		const { judge, approve, signal } = await guardedShop(kind);
		const asked = await judge({ amount: 900 }, stranger('a'));
		asked.details.proposal!.party = fingerprint({ paid: 1000 });
		await approve(asked, { conversationId: null });
		expect(await signal({ amount: 900 }, stranger('b'))).toBe('granted');
	});

	it('does not cover the same figure in another currency', async () => {
		const { judge, approve, signal } = await guardedShop(kind);
		await approve(await judge({ amount: 'R$ 900' }));
		expect(await signal({ amount: 'US$ 900' })).toBe('amount_currency');
	});
});

describe.each(STORE_KINDS)('idempotency keys on %s', (kind) => {
	const key = { idempotencyKey: 'order-1' };

	it('acts once, and only an action that ran uses the key up', async () => {
		const { judge, signal } = await guardedShop(kind);
		expect(await signal({ amount: 900 }, key)).toBe('over_limit');
		expect(allowed(await atOnce(10, () => judge({ amount: 5 }, key)))).toBe(1);
		expect(await judge({ amount: 900 }, key)).toMatchObject({
			outcome: 'deny',
			signal: 'duplicate',
		});
		expect(await signal({ amount: 5 }, { idempotencyKey: '' })).toBe('key_missing');
	});

	it("tells the customer of a repeat in the customer's language", async () => {
		const { judge } = await guardedShop(kind);
		await judge({ amount: 5 }, key);
		expect(
			await judge({ amount: 5 }, { ...key, request: { customerLanguage: 'pt' } }),
		).toMatchObject({
			reason: expect.stringContaining('already let through'),
			customerMessage: 'Já recebi este pedido, por isso não o repeti.',
		});
	});

	it('runs one of two approvals that share a key', async () => {
		const { db, judge, approve, signal } = await guardedShop(kind);
		for (const caseId of ['one', 'two'])
			await approve(await judge({ amount: 900, caseId }, key), { caseId });
		expect(await spendGrantOfCase(db, 'one', NOW)).toBe(true);
		expect(await signal({ amount: 900, caseId: 'two' })).toBe('over_limit');
		expect(await spendGrantOfCase(db, 'two', NOW)).toBe(false);
		expect(await signal({ amount: 5 }, key)).toBe('duplicate');
	});
});

describe.each(STORE_KINDS)('modes on %s', (kind) => {
	it('observes asks, but enforces deny rules and whatever may be irreversible', async () => {
		const { judge } = await guardedShop(
			kind,
			{ budgets: [{ per: 'day', count: 1 }] },
			{ observe: true },
		);
		expect(await judge({ amount: 900 })).toMatchObject({
			outcome: 'allow',
			signal: 'observed',
			details: { observed: { signal: 'over_limit' } },
		});
		expect((await judge({ amount: 1 })).details.observed?.signal).toBe('budget_spent');
		expect((await judge({ amount: 1001 })).outcome).toBe('deny');
		expect((await judge({ amount: 1 }, { facts: {} })).outcome).toBe('ask');
		expect((await judge({ seats: 1 }, { action: 'cancel' })).details.proposal?.mandatory).toBe(
			true,
		);
		expect((await judge({}, { action: 'undeclared' })).outcome).toBe('ask');
	});

	it('stops only what depends on a store that is down', async () => {
		const down = { store: () => Promise.reject(new StoreError('down')) };
		const free = await guardedShop(kind, {}, down);
		const budgeted = await guardedShop(
			kind,
			{ budgets: [{ per: 'day', count: 9 }] },
			{ ...down, observe: true },
		);
		expect(await free.signal({ amount: 5 })).toBe('within_limit');
		expect(await free.signal({ amount: 900 })).toBe('over_limit');
		expect(await free.signal({ amount: 5 }, { idempotencyKey: 'k' })).toBe('store_down');
		expect(await budgeted.judge({ amount: 5 })).toMatchObject({
			outcome: 'deny',
			signal: 'store_down',
		});
	});
});
