import { describe, expect, it } from 'vitest';
import { decideAction } from '../../lib/checks/policy/decide';
import { policyOfForm } from '../../lib/checks/policy/typed/from-form';

const credit = { name: 'credit', reversible: true };
const formWith = (condition, rest = {}, then = 'deny') => ({
	actions: { action: [credit] },
	rules: { rule: [{ then, conditions: { condition: [condition] } }] },
	...rest,
});
const conditionOf = (form, guard: any = 'actionGuard') =>
	policyOfForm(form, guard).policy.json.rules[0]!.when[0]!;
const order = { facts: { fact: [{ name: 'order' }] } };

describe('field names', () => {
	it.each([
		['amount', {}, 'args.amount'],
		['={{ $json["unit price"] }}', {}, 'args["unit price"]'],
		['order.total', {}, 'args.order.total'],
		['order.total', order, 'facts.order.total'],
		['output.amount', { argsField: 'output' }, 'args.amount'],
		['output.order.total', { argsField: '={{ $json.output }}', ...order }, 'args.order.total'],
		['order.total', { argsField: 'output' }, 'facts.order.total'],
		['sum(output.items[*].price)', { argsField: 'output' }, 'sum(args.items[*].price)'],
		['={{ $json.facts.vip }}', { argsField: 'args' }, 'facts.vip'],
		['={{ $json.facts.vip }}', {}, 'args.facts.vip'],
		['segment', {}, 'segment'],
		["={{ $('Get Order').item.json.total }}", {}, 'facts.$1.total'],
	])('reads %s with %j as %s', (field, rest, expected) => {
		expect(conditionOf(formWith({ field, is: 'present' }, rest)).field).toBe(expected);
	});

	it("takes a bare name for a tool's argument, and the agent's input for a fact", () => {
		const form = formWith({ field: 'amount', is: 'greaterThan', value: '={{ $json.paid }}' });
		expect(conditionOf(form, 'toolGuard')).toEqual({
			field: 'args.amount',
			is: 'greaterThan',
			otherField: 'facts.$1.paid',
		});
		expect(policyOfForm(form, 'toolGuard').expressionFacts).toEqual([
			{ parameter: 'rules.rule[0].conditions.condition[0].value', path: ['$1', 'paid'] },
		]);
		expect(
			conditionOf(formWith({ field: 'a', compareWith: 'field', otherField: 'paid' }), 'toolGuard')
				.otherField,
		).toBe('facts.paid');
		expect(() =>
			conditionOf(formWith({ field: 'vip', value: 'true' }, {}, 'allow'), 'toolGuard'),
		).toThrow('whose word it takes');
	});
});

describe('the form', () => {
	it.each([
		['BR, PT', ['BR', 'PT']],
		['["BR", "PT"]', ['BR', 'PT']],
		['1,5; 2,5', ['1,5', '2,5']],
		['=BR', ['BR']],
	])('reads the list %s', (value, expected) => {
		expect(conditionOf(formWith({ field: 'x', is: 'in', value })).value).toEqual(expected);
	});

	it('asks by default: an action is irreversible, and a limit is zero', () => {
		const signal = (action) =>
			decideAction(policyOfForm({ actions: { action: [action] } }, 'actionGuard').policy, {
				action: 'credit',
				args: { amount: 1 },
			}).signal;
		expect(signal({ name: { value: 'credit' } })).toBe('irreversible');
		expect(signal({ ...credit, amountField: 'amount' })).toBe('over_limit');
	});

	it.each([
		[{}, 'Add an action'],
		[{ actions: { action: [{}] } }, 'Action 1, name: It cannot be empty'],
		[{ actions: { action: [{ ...credit, limit: 5 }] } }, 'Action 1: A limit needs an amount field'],
		[
			{ actions: { action: [{ ...credit, amountField: 'a', limit: null }] } },
			'A limit must be a number',
		],
		[
			{
				actions: {
					action: [
						{ ...credit, checks: { verify: { match: [{ field: 'id', against: 'order.id' }] } } },
					],
				},
			},
			'Action 1, verification 1: "order.id" is not a fact',
		],
		[
			formWith({ field: 'x', is: 'greaterThan', value: 'lots' }),
			'Rule 1, condition 1: "lots" does not fit',
		],
		[formWith({ field: 'x' }), 'needs either a value'],
		[formWith({ field: '={{ $json.a * 2 }}', value: '1' }), 'Name the field itself'],
		[
			formWith({ field: 'output.vip', value: '1' }, { argsField: 'output.args' }),
			'the model may have written it',
		],
		[{ actions: { action: [credit] }, rules: { rule: [{ then: 'allow' }] } }, 'needs a condition'],
		[{ source: 'json', policyJson: '[]' }, 'must be an object'],
	])('names mistake %#', (form: any, message) => {
		expect(() => policyOfForm(form, 'actionGuard')).toThrow(message);
	});
});
