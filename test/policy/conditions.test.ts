import { describe, expect, it } from 'vitest';
import { decideAction } from '../../lib/checks/policy/decide';
import { MAX_PAIRS, MAX_TEXT_LENGTH } from '../../lib/checks/policy/operators/limits';
import { parsePolicy } from '../../lib/checks/policy/parse';

const now = Date.parse('2026-03-15T12:00:00Z');
const unknown = undefined;

function truthOf(condition, args, facts = {}) {
	const policy = parsePolicy({
		actions: [{ name: 'a', effect: 'read' }],
		rules: [{ action: 'a', then: 'deny', when: [condition] }],
	});
	return { deny: true, allow: false, ask: unknown }[
		decideAction(policy, { action: 'a', args, facts }, { now }).outcome
	];
}

describe('operators', () => {
	it.each([
		[' br ', 'equals', 'BR', true],
		['B\u200bR', 'equals', 'BR', true],
		[123, 'equals', '123', true],
		['007', 'equals', '7', false],
		['007', 'equals', 7, false],
		[7, 'equals', '007', false],
		['100.00', 'equals', '100', true],
		['R$ 5,00', 'equals', 5, true],
		['US$ 5', 'equals', 'R$ 5', false],
		['1.000', 'equals', 1000, unknown],
		['12345678901234567891', 'equals', '12345678901234567890', false],
		[true, 'equals', 'true', true],
		['TRUE', 'equals', true, true],
		[false, 'equals', 'não', true],
		[false, 'equals', true, false],
		[1, 'equals', true, unknown],
		[true, 'equals', 'BR', unknown],
		[['BR'], 'equals', 'BR', unknown],
		[{}, 'notEquals', 'BR', unknown],
		['', 'notEquals', 'BR', unknown],
		['pt', 'in', ['BR', 'PT'], true],
		['2', 'in', [1, 2], true],
		['AR', 'notIn', ['BR'], true],
		[null, 'notIn', ['BR'], unknown],
		['9', 'greaterThan', '10', false],
		['1.234,5', 'greaterThan', 1000, true],
		[5, 'atLeast', 5, true],
		[5, 'lessThan', 5, false],
		[5, 'atMost', 5, true],
		['1.234', 'atMost', 5, unknown],
		[true, 'atMost', 5, unknown],
		['16/03/2026', 'greaterThan', '2026-03-15', true],
		['2026-03-15T12:00Z', 'greaterThan', '2026-03-15', false],
		['01/02/2026', 'lessThan', '2026-03-15', unknown],
		[2026, 'lessThan', '2026-03-15', unknown],
		['Quero a DEVOLUCAO', 'contains', 'devolução', true],
		[['vip', 'x'], 'contains', 'VIP', true],
		[['vips'], 'contains', 'vip', false],
		['a', 'notContains', 'b', true],
		[{}, 'notContains', 'b', unknown],
		[5511999, 'startsWith', '55', true],
		['a@Example.com', 'endsWith', '@example.com', true],
		['see ORD-123', 'matches', 'ord-\\d+', true],
		['x', 'notMatches', '^\\d+$', true],
		[[], 'matches', 'a', unknown],
		[0, 'present', undefined, true],
		[false, 'present', undefined, true],
		[' ', 'missing', undefined, true],
		[[], 'missing', undefined, true],
		[[1, 2], 'moreItemsThan', 1, true],
		[[], 'fewerItemsThan', 1, true],
		['a,b', 'moreItemsThan', 1, unknown],
		['2026-02-01', 'olderThan', 30, true],
		['2026-03-14T13:00Z', 'olderThan', '24 horas', false],
		['2026-03-15T11:50Z', 'newerThan', '15 min', true],
		['yesterday', 'newerThan', 2, unknown],
	])('%j %s %j is %s', (x, is, value, truth) => {
		expect(truthOf({ field: 'args.x', is, value }, { x })).toBe(truth);
		if (value !== undefined && !/matches/i.test(is)) {
			expect(truthOf({ field: 'args.x', is, otherField: 'facts.y' }, { x }, { y: value })).toBe(
				truth,
			);
			expect(truthOf({ field: 'args.x', is, otherField: 'facts.y' }, { x })).toBe(unknown);
		}
	});

	it('answers for a pattern that would hang a backtracking engine, and refuses an overlong text', () => {
		const condition = { field: 'args.x', is: 'matches', value: '^(a+)+$' };
		expect(truthOf(condition, { x: `${'a'.repeat(5000)}!` })).toBe(false);
		expect(truthOf(condition, { x: 'a'.repeat(MAX_TEXT_LENGTH + 1) })).toBe(unknown);
	});

	it('reads own fields only', () => {
		expect(truthOf({ field: 'args.constructor', is: 'present' }, {})).toBe(false);
		expect(
			truthOf(
				{ field: 'args.__proto__.x', is: 'equals', value: 1 },
				JSON.parse('{"__proto__":{"x":1}}'),
			),
		).toBe(true);
	});
});

describe('lists', () => {
	const args = {
		lines: [
			{ kind: 'gift', price: 0.1, tags: ['a'] },
			{ kind: 'card', price: '0,20', tags: ['b', 'c'] },
		],
		gaps: [{ price: 9 }, {}],
	};
	const facts = { cards: { one: { kind: 'gift' }, two: { kind: 'card' } }, unit: 0.1 };
	const gifts = [{ field: 'item.kind', is: 'equals', value: 'gift' }];

	it.each([
		[{ field: 'any(args.lines[*].kind)', is: 'equals', value: 'card' }, true],
		[{ field: 'all(args.lines[*].kind)', is: 'equals', value: 'card' }, false],
		[{ field: 'all(args.lines[*].kind)', is: 'in', otherField: 'facts.cards[*].kind' }, true],
		[{ field: 'sum(args.lines[*].price)', is: 'greaterThan', value: 0.3 }, false],
		[{ field: 'sum(args.lines[*].price)', is: 'equals', otherField: 'facts.unit', times: 3 }, true],
		[{ field: 'count(args.lines)', is: 'equals', otherField: 'count(facts.cards[*])' }, true],
		[{ field: 'count(args.lines[*].tags[*])', is: 'equals', value: 3 }, true],
		[{ field: 'count(args.lines)', where: gifts, is: 'equals', value: 1 }, true],
		[{ field: 'sum(args.lines[*].price)', where: gifts, is: 'equals', value: 0.1 }, true],
		[{ field: 'any(args.gaps[*].price)', is: 'greaterThan', value: 5 }, true],
		[{ field: 'any(args.gaps[*].price)', is: 'greaterThan', value: 50 }, unknown],
		[{ field: 'sum(args.gaps[*].price)', is: 'greaterThan', value: 50 }, unknown],
		[{ field: 'count(args.gaps)', where: gifts, is: 'equals', value: 0 }, unknown],
		[{ field: 'count(args.absent)', is: 'equals', value: 0 }, unknown],
		[{ field: 'facts.unit', is: 'notIn', otherField: 'args.gaps[*].price' }, unknown],
	])('%j is %s', (condition, truth) => {
		expect(truthOf(condition, args, facts)).toBe(truth);
	});
});

describe('a where that compares each entry with another list', () => {
	const listed = (where, ids, known) =>
		truthOf(
			{ field: 'count(args.lines)', where: [where], is: 'equals', value: 1 },
			{ lines: ids.map((id) => ({ id })) },
			{ known },
		);
	const onTheRight = { field: 'item.id', is: 'in', otherField: 'facts.known' };
	const onTheLeft = { field: 'facts.known', is: 'contains', otherField: 'item.id' };

	it.each([onTheRight, onTheLeft])('keeps the entries for which %j', (where) => {
		expect(listed(where, ['a', 'b'], ['b', 'c'])).toBe(true);
		expect(listed(where, ['b', 'c'], ['b', 'c'])).toBe(false);
		expect(listed(where, ['a', 'b'], undefined)).toBe(unknown);
	});

	it('does not read a list on the right for each entry, and refuses too many pairs on the left', () => {
		const many = Array.from({ length: Math.sqrt(MAX_PAIRS) + 1 }, (_, at) => `id ${at}`);
		let reads = 0;
		const known = Object.defineProperty([], 0, { get: () => (reads++, 'id 7') });
		expect(listed(onTheRight, many, known)).toBe(true);
		// For the rule and for its reason.
		expect(reads).toBe(2);
		expect(listed(onTheLeft, many, many)).toBe(unknown);
	});
});
