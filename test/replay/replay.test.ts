import { describe, expect, test } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { readExportedCases } from '../../lib/offline/replay/exported-cases';
import { replayCases } from '../../lib/offline/replay/replay';

const row = (caseId, amount, rest = {}) => ({
	caseId,
	action: 'credit',
	args: { amount },
	facts: {},
	openedAt: '2026-03-10T12:00:00.000Z',
	guardOutcome: 'ask',
	signal: 'over_limit',
	decision: 'approved',
	comparison: 'same',
	...rest,
});
const policy = (limit, rules = [], rest = {}) =>
	parsePolicy({
		actions: [
			{
				name: 'credit',
				effect: 'write',
				reversible: true,
				amount: { field: 'args.amount', limit },
				...rest,
			},
		],
		rules,
	});
const rule = (then, field, is, value) => ({ action: 'credit', then, when: [{ field, is, value }] });
const replay = async (changed, rows) => replayCases(changed, await readExportedCases(rows));

test('a higher limit shows what would run, and where a person disagreed', async () => {
	const rows = [
		row('a', 600),
		row('b', 700, { decision: 'rejected' }),
		row('c', 800, { comparison: 'different' }),
		row('d', 2000),
		{ caseId: 'e', action: null },
	];
	expect(await replay(policy(500), rows)).toMatchObject({ unchanged: 4, changed: [], unknown: [] });
	expect(await replay(policy(1000), rows)).toMatchObject({
		replayed: 4,
		withoutAction: 1,
		unchanged: 1,
		changed: [
			{ caseId: 'a', before: 'ask', after: 'allow', againstDecision: false },
			{ caseId: 'b', decision: 'rejected', againstDecision: true },
			{ caseId: 'c', decision: 'edited', againstDecision: true },
		],
	});
});

test('a new denial of an approved case goes against the person', async () => {
	const { changed } = await replay(policy(500, [rule('deny', 'args.amount', 'greaterThan', 550)]), [
		row('a', 600),
	]);
	expect(changed).toMatchObject([{ after: 'deny', againstDecision: true }]);
});

test('ages count from when the case was opened, and its segment applies', async () => {
	const amount = { field: 'args.amount', limit: 500, segments: [{ segment: 'vip', limit: 900 }] };
	const changed = policy(0, [rule('deny', 'facts.bought', 'olderThan', 30)], { amount });
	const result = await replay(changed, [
		row('a', 600, { segment: 'vip', facts: { bought: '2026-03-01' } }),
	]);
	expect(result.changed).toMatchObject([{ after: 'allow' }]);
});

describe('what the export cannot tell is unknown', () => {
	const blocked = [rule('deny', 'facts.customer.id', 'in', ['123'])];
	test.each([
		['a masked value', policy(1000, blocked), { facts: { customer: { id: '••••' } } }, /masked/],
		['a masked record', policy(1000, blocked), { facts: { customer: '••••' } }, /masked/],
		['a fact that was not recorded', policy(1000, blocked), {}, /customer was not recorded/],
		[
			'a fact that would lift the limit',
			policy(500, [rule('allow', 'facts.tier', 'equals', 'gold')]),
			{},
			/tier was not recorded/,
		],
		[
			'a fact whose presence denies',
			policy(1000, [rule('deny', 'facts.flag', 'present', undefined)]),
			{},
			/flag was not recorded/,
		],
		[
			'a fact whose absence denies',
			policy(1000, [rule('deny', 'facts.order', 'missing', undefined)]),
			{},
			/order was not recorded/,
		],
		[
			'a spent budget',
			policy(1000, [], { budgets: [{ per: 'day', count: 9 }] }),
			{ signal: 'budget_spent' },
			/budget/,
		],
		['coverage', policy(1000, [], { needsCoverage: true }), { signal: undefined }, /coverage/],
	])('%s', async (_, changed, fields, reason) => {
		const result = await replay(changed, [row('a', 600, fields)]);
		expect(result).toMatchObject({
			changed: [],
			unknown: [{ reason: expect.stringMatching(reason) }],
		});
	});

	test('but not a mask that the policy does not read, or a budget that had room', async () => {
		const changed = policy(1000, [], { budgets: [{ per: 'day', count: 9 }] });
		const result = await replay(changed, [row('a', 0, { args: { amount: 600, card: '••••' } })]);
		expect(result.changed).toMatchObject([
			{ after: 'allow', reason: expect.stringContaining('taken to pass') },
		]);
	});
});

test('an action that the policy spells otherwise is named, though it still asks', async () => {
	const rows = [row('a', 600, { action: 'Credit ' }), row('b', 2000)];
	expect(await replay(policy(1000), rows)).toMatchObject({ unchanged: 2, undeclared: ['Credit '] });
});

test('a duplicate stays denied', async () => {
	expect(
		await replay(policy(500), [row('a', 5, { guardOutcome: 'deny', signal: 'duplicate' })]),
	).toMatchObject({ unchanged: 1 });
});

describe('reading', () => {
	const rows = [row('a', 600), row('b', 700)];
	const quoted = (value) =>
		`"${(typeof value === 'string' ? value : JSON.stringify(value)).replaceAll('"', '""')}"`;
	const csv = (separator) =>
		[Object.keys(rows[0]), ...rows.map(Object.values)]
			.map((cells) => cells.map(quoted).join(separator))
			.join('\r\n');

	test.each([
		['JSON', JSON.stringify(rows, null, 2)],
		['JSON Lines', `${rows.map((one) => JSON.stringify(one)).join('\n')}\n\n`],
		["n8n's items", JSON.stringify(rows.map((json) => ({ json })))],
		['CSV', csv(',')],
		[
			'CSV that a spreadsheet saved',
			Buffer.from(`\ufeff${csv(';').replaceAll('T12:00:00.000Z', ' 12:00')}`, 'utf16le'),
		],
	])('%s', async (_, file) => {
		const { cases } = await readExportedCases(file);
		const openedAt = Date.UTC(2026, 2, 10, 12);
		expect(cases).toEqual(rows.map((one) => ({ ...one, openedAt })));
	});

	test.each([
		[[row('a', 1, { args: '{broken' })], 'Row 1: args is not a JSON object.'],
		[[row('a', 1, { openedAt: '01/02/2026' })], 'Row 1: openedAt is not a time'],
		[[row('a', 1, { guardOutcome: 'maybe' })], 'Row 1: guardOutcome must be ask or deny.'],
		['{"nodes":[]}', 'Line 1 is not a case from Review Log'],
		[`${JSON.stringify(rows[0])}\n{"cut`, 'Line 2 is not valid JSON'],
		[[row('a', 1, { args: '' })], 'Row 1: args is missing.'],
		['caseId,action\na,credit', 'args'],
	])('a mistake is named with its place: %#', async (file, message) => {
		await expect(readExportedCases(file)).rejects.toThrow(message);
	});
});
