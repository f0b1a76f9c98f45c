import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideAction } from '../../lib/checks/policy/decide';
import { parsePolicy } from '../../lib/checks/policy/parse';

const STRICTNESS = { allow: 0, ask: 1, deny: 2 };
const RUNS = { seed: 3, numRuns: 700 };
const now = Date.parse('2026-03-15');

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const rarely = (value) => fc.constantFrom(undefined, undefined, undefined, undefined, value);
const number = fc.constantFrom(0, 50, 100, '100,50', 900);
const word = fc.constantFrom('BR', ' br', 'PT');
const junk = fc.constantFrom(null, '', '1.234', -1, true, {}, [null]);
const mostly = (arbitrary) => fc.oneof({ weight: 9, arbitrary }, { weight: 1, arbitrary: junk });
const fields = fc.record({
	n: mostly(number),
	w: mostly(word),
	d: mostly(fc.constantFrom('2026-03-14', '2025-01-01')),
	list: mostly(fc.array(number, { maxLength: 3 })),
});

const named = (name, wrapper = '') =>
	fc
		.constantFrom('args', 'facts')
		.map((root) => (wrapper ? `${wrapper}(${root}.${name})` : `${root}.${name}`));
const compared = (field, operators, value, otherField) => {
	const is = fc.constantFrom(...operators);
	return fc.oneof(fc.record({ field, is, value }), fc.record({ field, is, otherField }));
};
const numeric = fc.oneof(
	named('n'),
	...['any', 'all', 'count', 'sum'].map((wrapper) => named('list', wrapper)),
);
const comparison = fc.oneof(
	compared(
		numeric,
		['greaterThan', 'atLeast', 'lessThan', 'atMost', 'equals', 'notEquals'],
		number,
		named('n'),
	),
	compared(
		named('w'),
		['equals', 'notEquals', 'contains', 'notContains', 'startsWith', 'endsWith'],
		word,
		named('w'),
	),
	compared(named('n'), ['in', 'notIn'], fc.array(number, { maxLength: 2 }), named('list')),
	compared(named('list'), ['moreItemsThan', 'fewerItemsThan'], fc.nat(2), named('n')),
	compared(named('d'), ['olderThan', 'newerThan'], fc.constant('30 days'), named('n')),
	fc.record({
		field: named('w'),
		is: fc.constantFrom('matches', 'notMatches'),
		value: fc.constant('^b'),
	}),
);
const anyCondition = fc.oneof(
	{ weight: 5, arbitrary: comparison },
	{
		weight: 1,
		arbitrary: fc.record({ field: named('w'), is: fc.constantFrom('present', 'missing') }),
	},
);

const ruleOf = (condition, outcomes = ['deny', 'ask', 'allow', 'allow']) =>
	fc.record({
		name: fc.constantFrom('one', 'two', 'three'),
		action: fc.constantFrom('a', 'b', '*'),
		then: fc.constantFrom(...outcomes),
		when: fc.array(condition, { minLength: 1, maxLength: 2 }),
	});
const actionOf = (name) =>
	fc.record({
		name: fc.constant(name),
		effect: fc.constantFrom('read', 'write', 'send', 'escalate'),
		reversible: fc.constantFrom(true, true, true, false, undefined),
		sensitive: rarely(true),
		amount: optional(fc.record({ field: named('n'), limit: fc.constant(100) })),
		verify: rarely([{ field: 'args.w', against: 'facts.w' }]),
	});
const policyOf = (condition) =>
	fc.record({
		actions: fc.tuple(actionOf('a'), actionOf('b')),
		rules: fc.array(ruleOf(condition), { maxLength: 4 }),
		unknownAction: fc.constantFrom('ask', 'deny'),
	});
const calls = fc.record({
	action: fc.constantFrom('a', 'a', 'b', 'b', 'undeclared'),
	args: fields,
	facts: fields,
});

const decide = (policy, call, granted = false) =>
	decideAction(parsePolicy(policy), call, { now, granted });

it('draws policies and calls that reach every outcome often', async () => {
	const outcomes = (await fc.sample(fc.tuple(policyOf(anyCondition), calls), RUNS)).map(
		([policy, call]) => decide(policy, call).outcome,
	);
	for (const outcome of Object.keys(STRICTNESS)) {
		expect(outcomes.filter((one) => one === outcome).length).toBeGreaterThan(RUNS.numRuns / 10);
	}
});

it('gives the same verdict whatever the order of the rules', async () => {
	const shuffled = policyOf(anyCondition).chain((policy) =>
		fc.tuple(
			fc.constant(policy),
			fc.shuffledSubarray(policy.rules, { minLength: policy.rules.length }),
		),
	);
	await fc.assert(
		fc.property(shuffled, calls, ([policy, rules], call) => {
			expect(decide({ ...policy, rules }, call)).toEqual(decide(policy, call));
		}),
		RUNS,
	);
});

it('never loosens a result for one more deny or ask rule', async () => {
	await fc.assert(
		fc.property(
			policyOf(anyCondition),
			ruleOf(anyCondition, ['deny', 'ask']),
			calls,
			fc.boolean(),
			(policy, rule, call, granted) => {
				const stricter = { ...policy, rules: [...policy.rules, rule] };
				return (
					STRICTNESS[decide(stricter, call, granted).outcome] >=
					STRICTNESS[decide(policy, call, granted).outcome]
				);
			},
		),
		RUNS,
	);
});

it('never turns a stop into allow when a fact or an argument is removed', async () => {
	const removed = fc.tuple(
		fc.constantFrom('facts', 'facts', 'args'),
		fc.constantFrom('n', 'w', 'd', 'list'),
	);
	await fc.assert(
		fc.property(policyOf(comparison), calls, removed, (policy, call, [root, name]) => {
			const { [name]: gone, ...rest } = call[root];
			return (
				decide(policy, call).outcome === 'allow' ||
				decide(policy, { ...call, [root]: rest }).outcome !== 'allow'
			);
		}),
		RUNS,
	);
});

it('allows no irreversible or undeclared action without a grant', async () => {
	await fc.assert(
		fc.property(policyOf(anyCondition), calls, (policy, call) => {
			const action = policy.actions.find(({ name }) => name === call.action);
			const canBeUndone =
				action?.reversible === true || (action?.effect === 'read' && action.reversible !== false);
			return canBeUndone || decide(policy, call).outcome !== 'allow';
		}),
		RUNS,
	);
});

it('lifts no denial by a grant', async () => {
	await fc.assert(
		fc.property(
			policyOf(anyCondition),
			calls,
			(policy, call) =>
				(decide(policy, call).outcome === 'deny') ===
				(decide(policy, call, true).outcome === 'deny'),
		),
		RUNS,
	);
});
