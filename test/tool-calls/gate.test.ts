import { describe, expect, test } from 'vitest';
import { inventedIds } from '../../lib/checks/identifiers/invented';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { StoreError } from '../../lib/core/errors';
import { newId } from '../../lib/core/values/new-id';
import { causeOf } from '../../lib/records/cases/account/cause';
import { draftCase } from '../../lib/records/cases/account/draft';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { openCases } from '../../lib/records/cases/handoff/open';
import { recentTurns } from '../../lib/records/conversations/turns';
import type { Caller } from '../../lib/records/tool-calls/callers';
import { type GateSettings, type Step, ToolGate } from '../../lib/records/tool-calls/gate';
import {
	CONVERSATION_WINDOW_MS,
	DEFAULT_LIMITS,
	MAX_ARGUMENTS_LENGTH,
} from '../../lib/records/tool-calls/limits';
import { toolCallsOf } from '../../lib/records/tool-calls/log';
import { mismatchOf } from '../../lib/records/tool-calls/mismatch';
import { readResult, recordOf } from '../../lib/records/tool-calls/results';
import { listedTools, noteTools } from '../../lib/records/tool-calls/tool-lists';
import type { Store } from '../../lib/store/store';
import { freshStore, STORE_KINDS } from '../support/store';

const NOW = 1_800_000_000_000;
const policy = parsePolicy({
	actions: [
		{ name: 'get', effect: 'read' },
		{
			name: 'credit',
			effect: 'write',
			reversible: true,
			amount: {
				field: 'args.amount',
				limit: 50,
				currency: 'BRL',
				segments: [{ segment: 'new', limit: 5 }],
			},
		},
		{
			name: 'capped',
			effect: 'write',
			reversible: true,
			budgets: [{ per: 'conversation', count: 5 }],
		},
		{
			name: 'move',
			effect: 'write',
			reversible: true,
			lookups: [{ fact: 'order', tool: 'get', args: { id: 'args.id' } }],
			verify: [{ field: 'args.email', against: 'facts.order.email' }],
		},
	],
	rules: [
		{
			name: 'flagged',
			action: 'credit',
			then: 'deny',
			when: [{ field: 'facts.flag', is: 'present' }],
		},
	],
});

function caller(request: object = {}, more: Partial<Caller> = {}): Caller {
	return {
		request: { id: newId(), scope: 'shop', language: 'en', conversationId: 'c', ...request },
		earlier: [],
		facts: {},
		...more,
	};
}

function gateOn(db: Store | undefined, settings: Partial<GateSettings> = {}) {
	return new ToolGate({
		policy,
		callers: [caller()],
		limits: DEFAULT_LIMITS,
		counts: {},
		store: () => (db ? Promise.resolve(db) : Promise.reject(new StoreError('Down.'))),
		lookUp: () => Promise.resolve(readResult([{ email: 'a@example.com' }])),
		clock: () => NOW,
		node: 'Guard',
		warn: () => {},
		...settings,
	});
}

const outcome = (step: Step) => (step.next === 'refuse' ? step.refusal.signal : step.next);

async function opened(db: Store, step: Step) {
	if (step.next !== 'ask') throw new Error(`Not an ask: ${outcome(step)}`);
	const { request, verdict } = step.review;
	const account = { request, earlier: [verdict], cause: causeOf([verdict]), calls: [], fields: {} };
	const newCase = draftCase(account, {
		verb: 'authorize',
		deadline: NOW + 1000,
		approvalLifeMs: 1000,
		timeZone: 'UTC',
	});
	await openCases(db, { id: newId() }, [newCase], NOW);
	return { call: step.call, report: { caseId: newCase.id, told: true } };
}

describe.each(STORE_KINDS)('on %s', (kind) => {
	test('a call is logged as started before it runs, then with its masked result', async () => {
		const db = await freshStore(kind);
		const one = caller({ maskedFields: ['cpf'] });
		const gate = gateOn(db, { callers: [one] });
		const step = await gate.admit('get', { cpf: '12345678' });
		expect(await toolCallsOf(db, one.request.id)).toEqual([
			{ tool: 'get', args: { cpf: '••••' }, status: 'started', effect: 'read' },
		]);
		if (step.next === 'run')
			await gate.finish(step.call, readResult({ note: 'of 12345678', token: 't' }));
		expect(await toolCallsOf(db, one.request.id)).toMatchObject([
			{ status: 'ran', result: '{"note":"of ••••","token":"••••"}' },
		]);
	});

	test("simultaneous runs share a conversation's limit, which starts again after a day", async () => {
		const db = await freshStore(kind);
		const limits = { ...DEFAULT_LIMITS, perConversation: 3 };
		const get = async (settings = {}) =>
			outcome(await gateOn(db, { limits, ...settings }).admit('get', {}));
		expect(
			(await Promise.all(Array.from({ length: 10 }, () => get()))).filter((one) => one === 'run'),
		).toHaveLength(3);
		expect(await get({ callers: [caller({ conversationId: 'other' })] })).toBe('run');
		expect(await get({ callers: [caller({ conversationId: undefined })] })).toBe('no_conversation');
		expect(await get({ clock: () => NOW + CONVERSATION_WINDOW_MS })).toBe('run');
	});

	test('only the store approves, and only once, even when the edit would need no approval', async () => {
		const db = await freshStore(kind);
		const gate = gateOn(db);
		const { call, report } = await opened(db, await gate.admit('credit', { amount: 90 }));
		expect(outcome(await gate.afterReview(call, report))).toBe('pending');
		expect(outcome(await gate.afterReview(call, { caseId: 'made-up', told: true }))).toBe(
			'not_asked',
		);
		await decideCase(
			db,
			report.caseId,
			{ choice: 'approved', by: 'Reviewer', via: 'link', args: { amount: 10 } },
			NOW,
		);
		const steps = await Promise.all([1, 2, 3].map(() => gate.afterReview(call, report)));
		expect(steps.map(outcome).sort()).toEqual(['grant_gone', 'grant_gone', 'run']);
	});

	test('an idempotency key stops the same write in a retried run, asks about another, and leaves reads alone', async () => {
		const db = await freshStore(kind);
		const outcomes = [];
		for (const [tool, amount] of [
			['credit', 1],
			['credit', 1],
			['credit', 2],
			['get', 1],
			['get', 1],
		] as const) {
			outcomes.push(
				outcome(
					await gateOn(db, { callers: [caller({}, { idempotencyKey: 'm1' })] }).admit(tool, {
						amount,
					}),
				),
			);
		}
		expect(outcomes).toEqual(['run', 'duplicate', 'ask', 'run', 'run']);
	});

	test('one run may make several calls under a key, but not one call in other notations', async () => {
		const gate = gateOn(await freshStore(kind), {
			callers: [caller({}, { idempotencyKey: 'm1' })],
		});
		const steps = await Promise.all(
			['50', '40', '50.00', '50,00'].map((amount) => gate.admit('credit', { amount })),
		);
		expect(steps.map(outcome)).toEqual(['run', 'run', 'repeated_call', 'repeated_call']);
	});

	test('a write that failed gets back its key and budget, unless it may have acted', async () => {
		const db = await freshStore(kind);
		const inNewRun = (idempotencyKey: string) =>
			gateOn(db, { callers: [caller({}, { idempotencyKey })] });
		const tryIt = async (gate: ToolGate, answer: unknown) => {
			const step = await gate.admit('capped', { order: 1 });
			if (step.next === 'run') await gate.finish(step.call, readResult(answer, 'write'));
			return outcome(step);
		};
		for (const gate of [inNewRun('m1'), inNewRun('m1')]) {
			for (const expected of ['run', 'run', 'run', 'repeated_call'])
				expect(await tryIt(gate, { erro: true })).toBe(expected);
		}
		expect(await tryIt(inNewRun('m1'), { ok: true })).toBe('run');
		expect(await tryIt(inNewRun('m1'), { ok: true })).toBe('duplicate');

		const unanswered = inNewRun('m2');
		expect(await tryIt(unanswered, 'There was an error: "The connection timed out"')).toBe('run');
		expect(await tryIt(unanswered, { ok: true })).toBe('repeated_call');
		expect(await tryIt(inNewRun('m2'), { ok: true })).toBe('duplicate');
	});

	test("each call is one turn, masked, and the model does not hear a reviewer's reason", async () => {
		const db = await freshStore(kind);
		const one = caller();
		const gate = gateOn(db, { callers: [one] });
		const step = await gate.admit('get', { id: 1 });
		if (step.next === 'run') await gate.finish(step.call, readResult({ total: 3, token: 'abcd' }));
		const { call, report } = await opened(db, await gate.admit('credit', { amount: 90 }));
		await decideCase(
			db,
			report.caseId,
			{ choice: 'rejected', by: 'Ana', via: 'link', reason: 'Fraud' },
			NOW,
		);
		const { refusal } = (await gate.afterReview(call, report)) as any;
		expect(refusal.status).toBe('rejected');
		expect(refusal.message).not.toMatch(/Fraud|Ana/);
		expect(
			(await recentTurns(db, one.request)).filter(({ role }) => role === 'tool'),
		).toMatchObject([
			{ name: 'get', effect: 'read', args: { id: 1 }, result: '{"total":3,"token":"••••"}' },
			{ name: 'credit', effect: 'write', result: '{"done":false,"status":"denied"}' },
		]);
	});

	const matching = { email: 'a@example.com' };
	test.each([
		['the record is as it was', matching, matching, 'run'],
		['its source has gone down', matching, 'There was an error: "timeout"', 'record_missing'],
		['it no longer matches', matching, { email: 'b@example.com' }, 'verification_failed'],
		['the person vouched for a missing record', [], [], 'run'],
	])('after an approval, when %s', async (_, before, after, expected) => {
		const db = await freshStore(kind);
		const actions = policy.json.actions.map((action) =>
			action.name === 'move' ? { ...action, sensitive: true } : action,
		);
		const records = [before, after];
		const gate = gateOn(db, {
			policy: parsePolicy({ actions }),
			lookUp: async () => readResult(records.shift()),
		});
		const { call, report } = await opened(db, await gate.admit('move', { id: 1, ...matching }));
		await decideCase(db, report.caseId, { choice: 'approved', by: 'Reviewer', via: 'link' }, NOW);
		const step = await gate.afterReview(call, report);
		expect(outcome(step)).toBe(expected);
		expect(JSON.stringify((step as any).refusal ?? {})).not.toContain('b@example.com');
	});

	test('the list of tools is that of the last run', async () => {
		const db = await freshStore(kind);
		for (const name of ['a', 'b']) await noteTools(db, 'guard', [{ name, description: '' }], NOW);
		expect([await listedTools(db, 'guard'), await listedTools(db, 'other')]).toEqual([
			[{ name: 'b', description: '' }],
			[],
		]);
	});
});

test("with the store down, what needs it stops, and the run's own limits still hold", async () => {
	const warnings: string[] = [];
	const gate = gateOn(undefined, { warn: (message) => warnings.push(message) });
	const outcomes = [];
	for (const tool of ['credit', 'credit', 'capped', 'get', 'get', 'get', 'get'])
		outcomes.push(outcome(await gate.admit(tool, { amount: 1 })));
	expect(outcomes).toEqual([
		'run',
		'repeated_call',
		'store_down',
		'run',
		'run',
		'run',
		'repeated_call',
	]);
	expect(warnings[0]).toContain('not logged');
	expect(
		outcome(
			await gateOn(undefined, { limits: { ...DEFAULT_LIMITS, perConversation: 9 } }).admit(
				'get',
				{},
			),
		),
	).toBe('store_down');
});

test.each([
	['a match', { email: 'a@example.com' }, 'run'],
	['a mismatch', { email: 'b@example.com' }, 'ask'],
	['no record', [], 'ask'],
	['a source that is down', 'There was an error: "timeout"', 'ask'],
])('a write that is verified by a lookup: %s', async (_, record, expected) => {
	const forged = caller({}, { facts: { order: { email: 'a@example.com' } } });
	const gate = gateOn(undefined, {
		callers: [forged],
		lookUp: () => Promise.resolve(readResult(record)),
	});
	expect(outcome(await gate.admit('move', { id: 1, email: 'a@example.com' }))).toBe(expected);
});

test.each([
	['facts that no rule minds', caller({}, { facts: { name: 'B' } }), 'run'],
	['a fact that a rule tests for presence', caller({}, { facts: { flag: 1 } }), 'item_unknown'],
	['a segment with a lower limit', caller({ segment: 'new' }), 'item_unknown'],
])('a call that may be either of two items, which differ in %s', async (_, other, expected) => {
	expect(
		outcome(
			await gateOn(undefined, { callers: [caller(), other] }).admit('credit', { amount: 20 }),
		),
	).toBe(expected);
});

test.each([
	{ amount: 1, query: { amount: 900 } },
	{ amount: 1, type: 'tool_call', args: { amount: 900 } },
	{ amount: 1, text: 'x'.repeat(MAX_ARGUMENTS_LENGTH) },
	{ amount: 1, deep: JSON.parse('['.repeat(5000) + ']'.repeat(5000)) },
])(
	'arguments that could run otherwise than judged, or are too large, are refused (%#)',
	async (args) => {
		expect(outcome(await gateOn(undefined).admit('credit', args))).toBe('bad_arguments');
	},
);

test("a refusal tells the model no fact, no record and no rule's name", async () => {
	const gate = gateOn(undefined, { callers: [caller({}, { facts: { flag: 0.97 } })] });
	const { call, review } = (await gate.admit('move', { id: 1, email: 'guess@example.com' })) as any;
	expect(review.verdict.reason).toContain('a@example.com');
	expect((await gate.withoutReviewer(call, review)).refusal.message).not.toContain('a@example.com');

	const { refusal, reason } = (await gate.admit('credit', { amount: 1 })) as any;
	expect(reason).toMatch(/flagged.*0\.97/);
	expect(refusal.signal).toBe('hard_rule');
	expect(refusal.message).not.toMatch(/flag|0\.97/);
});

test.each([
	['2027-03-10T14:00:00-03:00', '2027-03-10T17:00:00.000Z', 'repeated_call'],
	['2027-03-10T14:00:00-03:00', '10/03/2027 14:00', 'repeated_call'],
	['14:00', '2 PM', 'repeated_call'],
	['14h30', '14:30:00', 'repeated_call'],
	['João da Silva', ' joao DA silva.', 'repeated_call'],
	[48213, '48213', 'repeated_call'],
	[{ at: '9h', room: null }, '{"at":"09:00"}', 'repeated_call'],
	['2027-03-10T14:00:00-03:00', '2027-03-10T14:00:00Z', 'run'],
	['2027-03-10 14:00', 'quarta-feira, 10/03/2027 às 14h', 'repeated_call'],
	['529.982.247-25', 52998224725, 'repeated_call'],
	['(11) 98765-4321', '+5511987654321', 'repeated_call'],
	['a@x.example, b@x.example', 'Bia <b@x.example>; a@x.example', 'repeated_call'],
	[{ seats: 2 }, { seats: '2.0', note: 'null' }, 'repeated_call'],
	['(11) 98765-4321', '(21) 98765-4321', 'run'],
	[['a@x.example', 'b@x.example'], 'B@x.example, a@x.example', 'repeated_call'],
	[[{ sku: 'a' }, { sku: 'b' }], [{ sku: 'b' }, { sku: 'a' }], 'repeated_call'],
	[49.9, '49,90', 'repeated_call'],
	['#1234', 1234, 'repeated_call'],
	['14 horas', '2 pm', 'repeated_call'],
	[['GRU', 'LIS'], ['LIS', 'GRU'], 'run'],
	['2 am', '2 pm', 'run'],
	['A-1', 'A-11', 'run'],
])('a write with %j, and then with %j: %s', async (first, second, expected) => {
	const gate = gateOn(undefined, { timeZone: 'America/Sao_Paulo' });
	expect(outcome(await gate.admit('credit', { amount: 1, note: first }))).toBe('run');
	expect(outcome(await gate.admit('credit', { amount: 1, note: second }))).toBe(expected);
});

test('a renamed tool is denied, and one that the policy merely lacks asks', async () => {
	const gateWith = (...tools: string[]) =>
		gateOn(undefined, { mismatch: mismatchOf(policy, ['get', 'capped', 'move', ...tools]) });
	const renamed = gateWith('give_credit');
	expect(await renamed.admit('give_credit', { amount: 1 })).toMatchObject({
		refusal: {
			signal: 'policy_mismatch',
			message: expect.stringMatching(/give_credit, and names credit,/),
		},
	});
	expect(outcome(await renamed.admit('get', {}))).toBe('run');
	expect(outcome(await gateWith('credit', 'other').admit('other', {}))).toBe('ask');
});

test('a tool whose lookup was renamed is denied, and one that needs none runs', async () => {
	const mismatch = mismatchOf(policy, ['find', 'credit', 'capped', 'move']);
	const gate = gateOn(undefined, { mismatch });
	expect(outcome(await gate.admit('move', { id: 1 }))).toBe('policy_mismatch');
	expect(outcome(await gate.admit('credit', { amount: 1 }))).toBe('run');
});

test.each([
	[{ data: null }, 'ask'],
	[{ success: true, data: { order: null } }, 'ask'],
	[{ status: 'ok', results: [], total: 0, page: 1 }, 'ask'],
	[{ object: 'list', data: [], has_more: false, url: '/v1/orders' }, 'ask'],
	[{ statusCode: 200, headers: { date: 'today' }, body: '' }, 'ask'],
	[{ id: null, total: null }, 'ask'],
	[{ success: true, error: null }, 'run'],
	[{ status: 'paid', note: null }, 'run'],
	[{ refunds: [] }, 'run'],
])('a write whose lookup answers %j: %s', async (answer, expected) => {
	const [get, , , move] = policy.json.actions;
	const when = [{ field: 'facts.order.refunds', is: 'present' }];
	const gate = gateOn(undefined, {
		policy: parsePolicy({
			actions: [get, { ...move, verify: [] }],
			rules: [{ action: 'move', then: 'deny', when }],
		}),
		lookUp: () => Promise.resolve(readResult(answer, 'read')),
	});
	expect(outcome(await gate.admit('move', { id: 1 }))).toBe(expected);
});

test('an invented ID asks in a write, not in a read, and a denial stays one', async () => {
	const inventedIn = async (args: any) =>
		inventedIds(args, { sources: ['It is order 48213'], history: [] });
	const gate = gateOn(undefined, { inventedIn });
	expect(outcome(await gate.admit('credit', { order_id: 48213, amount: 1 }))).toBe('run');
	expect(outcome(await gate.admit('get', { order_id: 77001 }))).toBe('run');
	const { call, review } = (await gate.admit('credit', { order_id: 77001, amount: 1 })) as any;
	expect(review.verdict).toMatchObject({
		signal: 'invented_id',
		reason: expect.stringContaining('77001'),
	});
	expect((await gate.withoutReviewer(call, review)).refusal.message).toMatch(
		/order_id. Ask the customer/,
	);
	expect(await gate.admit('credit', { order_id: 77001, amount: 90 })).toMatchObject({
		review: { verdict: { signal: 'over_limit', reason: expect.stringContaining('77001') } },
	});
	const flagged = gateOn(undefined, { inventedIn, callers: [caller({}, { facts: { flag: 1 } })] });
	expect(outcome(await flagged.admit('credit', { order_id: 77001, amount: 1 }))).toBe('hard_rule');
});

test('an amount runs as it was read, in the type that the tool takes', async () => {
	expect(await gateOn(undefined).admit('credit', { amount: 'R$ 12,50' })).toMatchObject({
		call: { args: { amount: '12.5' } },
	});
});

test('observe mode lets an ask through, and no denial', async () => {
	expect(outcome(await gateOn(undefined, { observe: true }).admit('credit', { amount: 90 }))).toBe(
		'run',
	);
	const callers = [caller({}, { facts: { flag: 1 } })];
	expect(
		outcome(await gateOn(undefined, { observe: true, callers }).admit('credit', { amount: 1 })),
	).toBe('hard_rule');
});

test.each([
	['[{"id":1}]', { id: 1 }],
	['[{"response":"{\\"id\\":1}"}]', { id: 1 }],
	[[{ type: 'text', text: '[{"id":1}]' }], { id: 1 }],
	['[{"id":1},{"id":2}]', [{ id: 1 }, { id: 2 }]],
	['[{}]', undefined],
	['[{"error":"Not found"}]', undefined],
	['No such order', undefined],
	['{broken', undefined],
])('the record in %j', (answer, record) => {
	expect(recordOf(readResult(answer))).toEqual(record);
});

async function approved(db: Store, step: Step, args?: Record<string, unknown>) {
	const { call, report } = await opened(db, step);
	await decideCase(db, report.caseId, { choice: 'approved', by: 'R', via: 'link', args }, NOW);
	return [call, report] as const;
}

test('outside a conversation, an approval outlasts a record that differs at each fetch', async () => {
	const db = await freshStore('sqlite');
	let fetches = 0;
	const gate = gateOn(db, {
		callers: [caller({ conversationId: undefined })],
		lookUp: async () => readResult({ email: 'a@example.com', fetch: fetches++ }),
	});
	const review = await approved(db, await gate.admit('move', { id: 1, email: 'b@example.com' }));
	expect(outcome(await gate.afterReview(...review))).toBe('run');
});

test('a read runs after an edit that leaves nothing to ask', async () => {
	const db = await freshStore('sqlite');
	const when = [{ field: 'args.rows', is: 'greaterThan', value: 100 }];
	const gate = gateOn(db, {
		policy: parsePolicy({
			actions: [{ name: 'get', effect: 'read' }],
			rules: [{ action: 'get', then: 'ask', when }],
		}),
	});
	const review = await approved(db, await gate.admit('get', { rows: 900 }), { rows: 50 });
	expect(await gate.afterReview(...review)).toMatchObject({ call: { args: { rows: 50 } } });
});

test('a call whose approval is gone uses up no budget', async () => {
	const db = await freshStore('sqlite');
	const amount = { field: 'args.amount', limit: 50 };
	const budgets = [{ per: 'conversation', count: 2 }];
	const gate = gateOn(db, {
		policy: parsePolicy({
			actions: [{ name: 'credit', effect: 'write', reversible: true, amount, budgets }],
		}),
	});
	const review = await approved(db, await gate.admit('credit', { amount: 90 }), { amount: 10 });
	expect(outcome(await gate.afterReview(...review))).toBe('run');
	expect(outcome(await gate.afterReview(...review))).toBe('grant_gone');
	expect(outcome(await gate.admit('credit', { amount: 20 }))).toBe('run');
});

test('a denied call leaves its idempotency key to a later run', async () => {
	const db = await freshStore('sqlite');
	const credit = async (facts: Record<string, unknown>) => {
		const callers = [caller({}, { idempotencyKey: 'order 7', facts })];
		return outcome(await gateOn(db, { callers }).admit('credit', { amount: 5 }));
	};
	expect([await credit({ flag: true }), await credit({})]).toEqual(['hard_rule', 'run']);
});
