import { describe, expect, it } from 'vitest';
import { decideAction } from '../../lib/checks/policy/decide';
import { factsWithRecords, lookupsFor } from '../../lib/checks/policy/lookups';
import { parsePolicy } from '../../lib/checks/policy/parse';

const credit = {
	name: 'credit',
	effect: 'write',
	reversible: true,
	amount: { field: 'args.amount', limit: 500, currency: 'BRL' },
};
const rule = (name, then, condition, action = '*') => ({ name, action, then, when: [condition] });
const shop = {
	actions: [
		credit,
		{ name: 'lookup', effect: 'read' },
		{ name: 'payslip', effect: 'read', sensitive: true },
		{ name: 'note', effect: 'send', reversible: true },
		{ name: 'mail', effect: 'send' },
		{ name: 'cancel', effect: 'write', reversible: false },
	],
	rules: [
		rule(
			'more than was paid',
			'deny',
			{ field: 'args.amount', is: 'greaterThan', otherField: 'facts.paid' },
			'credit',
		),
		rule('country not served', 'ask', { field: 'facts.country', is: 'notIn', value: ['BR', 'PT'] }),
		rule('trusted', 'allow', { field: 'facts.vip', is: 'equals', value: true }),
	],
};
const decide = (action, args = {}, facts = {}, options = {}, policy: object = shop) =>
	decideAction(
		parsePolicy(policy),
		{ action, args, facts: { paid: 2000, country: 'BR', vip: false, ...facts } },
		options,
	);
const summary = ({ outcome, signal, details }) => `${outcome} ${signal} ${details.risk}`;

describe('the decision table', () => {
	it.each([
		['credit', { amount: 2001 }, {}, 'deny hard_rule high', false],
		['lookup', {}, { country: 'AR' }, 'ask hard_rule low', false],
		['credit', { amount: 5 }, { paid: undefined }, 'ask rule_undecided medium', false],
		['lookup', {}, { country: null }, 'ask rule_undecided low', false],
		['credit', { amount: -5 }, {}, 'ask amount_negative high', false],
		['cancel', {}, {}, 'ask irreversible high', false],
		['mail', {}, {}, 'ask irreversible high', false],
		['constructor', {}, {}, 'ask unknown_action high', false],
		['Lookup', {}, {}, 'ask unknown_action high', false],
		['payslip', {}, {}, 'ask sensitive high', true],
		['credit', { amount: 501 }, {}, 'ask over_limit high', true],
		['credit', { amount: 500 }, {}, 'allow within_limit medium', true],
		['note', {}, {}, 'allow routine medium', true],
		['lookup', {}, {}, 'allow routine low', true],
	])('%s %j with %j: %s', (action, args, facts, expected, passesWithAllowRule) => {
		expect(summary(decide(action, args, facts))).toBe(expected);
		expect(decide(action, args, { ...facts, vip: true }).outcome === 'allow').toBe(
			passesWithAllowRule,
		);
		expect(decide(action, args, facts, { granted: true }).outcome).toBe(
			expected.startsWith('deny') ? 'deny' : 'allow',
		);
	});

	it('lifts nothing by an allow rule that cannot be evaluated', () => {
		expect(decide('credit', { amount: 501 }, { vip: undefined }).signal).toBe('over_limit');
	});

	it('denies an undeclared action by a setting, even where an ask rule matches', () => {
		const strict = { ...shop, unknownAction: 'deny' };
		expect(summary(decide('wire', {}, { country: 'AR' }, {}, strict))).toBe(
			'deny unknown_action high',
		);
	});

	it('drops a rule with one false condition, though another cannot be evaluated', () => {
		const when = [
			{ field: 'facts.absent', is: 'equals', value: 1 },
			{ field: 'facts.country', is: 'equals', value: 'AR' },
		];
		const policy = { actions: [credit], rules: [{ action: 'credit', then: 'deny', when }] };
		expect(decide('credit', { amount: 1 }, {}, {}, policy).outcome).toBe('allow');
	});

	it('names the rule, the value and the limit, in each language', () => {
		const reason = (language) =>
			decide('credit', { amount: 'R$ 2.500,00' }, {}, { language }).reason;
		expect(reason('en')).toBe(
			'The rule "more than was paid" denies credit: amount (2500) is greater than paid (2000).',
		);
		expect(reason('pt')).toBe(
			'A regra "more than was paid" nega credit: amount (2500) é maior que paid (2000).',
		);
		expect(reason('es')).toContain('deniega credit: amount (2500) es mayor que paid (2000)');
		expect(decide('credit', { amount: 5 }, { paid: null }).reason).toContain('paid is missing');
	});
});

describe('amounts', () => {
	const plain = (amount, settings = {}) =>
		decide('credit', { amount }, {}, {}, { actions: [credit], ...settings });

	it.each([
		[120, 120],
		['499,90', 499.9],
		['R$ 120,00', 120],
		['120 reais', 120],
		[' 75 ', 75],
	])('allows %j as %d', (amount, value) => {
		expect(plain(amount)).toMatchObject({
			outcome: 'allow',
			args: { amount: value },
			details: { amount: value, limit: 500 },
		});
	});

	it.each([
		[500.01, 'over_limit'],
		['1.234,56', 'over_limit'],
		['1 200,00', 'over_limit'],
		['1.234', 'amount_ambiguous'],
		['1,234', 'amount_ambiguous'],
		[-900, 'amount_negative'],
		[null, 'amount_missing'],
		['', 'amount_missing'],
		['cem reais', 'amount_unreadable'],
		['10 ou 900', 'amount_unreadable'],
		[true, 'amount_unreadable'],
		[[20], 'amount_unreadable'],
		[{ value: 20 }, 'amount_unreadable'],
	])('asks about %j: %s', (amount, signal) => {
		expect(plain(amount)).toMatchObject({ outcome: 'ask', signal });
	});

	it('settles 1.234 by the number format', () => {
		expect(plain('1.234', { numberFormat: 'decimalPoint' }).outcome).toBe('allow');
		expect(plain('1.234', { numberFormat: 'decimalComma' }).signal).toBe('over_limit');
	});

	it('gives a segment its own limit', () => {
		const segments = [
			{ segment: 'VIP', limit: 2000 },
			{ segment: 'new', limit: 50 },
		];
		const policy = parsePolicy({
			actions: [{ ...credit, amount: { ...credit.amount, segments } }],
		});
		const limitOf = (segment) =>
			decideAction(policy, { action: 'credit', args: { amount: 1 }, segment }).details.limit;
		expect(['vip', 'new', 'other', undefined].map(limitOf)).toEqual([2000, 50, 500, 500]);
	});
});

describe('preconditions', () => {
	const verified = {
		actions: [
			{
				...credit,
				lookups: [{ fact: 'order', tool: 'get_order', args: { id: 'args.id' } }],
				verify: [
					{ field: 'args.id', against: 'facts.order.id' },
					{ field: 'args.skus[*]', against: 'facts.order.lines[*].sku' },
				],
			},
		],
	};
	const order = { id: 7, lines: [{ sku: 'a' }, { sku: 'b' }] };

	it.each([
		[{ id: '7', skus: ['A'] }, order, 'within_limit'],
		[{ id: '007', skus: ['a'] }, order, 'verification_failed'],
		[{ id: 7, skus: ['a', 'c'] }, order, 'verification_failed'],
		[{ skus: ['a'] }, order, 'verification_failed'],
		[{ id: 7, skus: ['a'] }, { error: 'not found' }, 'record_missing'],
		[{ id: 7, skus: ['a'], order }, undefined, 'record_missing'],
	])('verifies %j against %j: %s', (args, record, signal) => {
		expect(decide('credit', { amount: 1, ...args }, { order: record }, {}, verified).signal).toBe(
			signal,
		);
	});

	it('looks a record up only with all its arguments, and keeps no older fact in its place', () => {
		const policy = parsePolicy(verified);
		expect(lookupsFor(policy, { action: 'credit', args: { id: 7 } })).toEqual([
			{ fact: 'order', tool: 'get_order', args: { id: 7 } },
		]);
		expect(lookupsFor(policy, { action: 'credit', args: {} })).toEqual([]);
		expect(
			factsWithRecords(policy, { action: 'credit', facts: { order, vip: true } }, new Map()),
		).toEqual({ vip: true });
	});

	it.each([
		[undefined, 'ask ask ask'],
		[['none', 'no_coverage', 0.1], 'ask ask ask'],
		[['unchecked', 'guard_disabled', undefined], 'ask ask ask'],
		[['partial', 'partial', 0.9], 'allow ask ask'],
		[['covered', 'not_required', 1], 'allow ask ask'],
		[['covered', 'covered', 0.7], 'allow allow ask'],
		[['covered', 'covered', 0.9], 'allow allow allow'],
	])('with coverage %j, low, medium and high risk get: %s', (verdict, expected) => {
		const policy = {
			...shop,
			actions: shop.actions.map((action) => ({ ...action, needsCoverage: true })),
		};
		const coverage = verdict && {
			outcome: verdict[0],
			signal: verdict[1],
			details: { support: verdict[2] },
		};
		const outcomes = [
			['lookup', 0],
			['credit', 5],
			['credit', 900],
		].map(
			([action, amount]) => decide(action, { amount }, { vip: true }, { coverage }, policy).outcome,
		);
		expect(outcomes.join(' ')).toBe(expected);
	});

	it('asks where nothing counts a budget', () => {
		const policy = { actions: [{ ...credit, budgets: [{ per: 'day', count: 5 }] }] };
		expect(decide('credit', { amount: 1 }, {}, {}, policy).signal).toBe('budget_unknown');
	});
});
