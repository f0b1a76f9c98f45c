import { describe, expect, it } from 'vitest';
import { MAX_RULES } from '../../lib/checks/policy/operators/limits';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { SettingsError } from '../../lib/core/errors';

const action = { name: 'credit', effect: 'write' };
const withAction = (extra) => ({ actions: [{ ...action, ...extra }] });
const withRule = (extra) => ({
	actions: [action],
	rules: [{ action: 'credit', then: 'deny', when: [], ...extra }],
});
const withCondition = (extra) =>
	withRule({ when: [{ field: 'args.x', is: 'equals', value: 1, ...extra }] });

describe('parsePolicy', () => {
	it.each([
		['{"actions": [', 'not valid JSON'],
		[undefined, '"actions" is missing'],
		[{ actions: [], rule: [] }, "'rule'"],
		['{"actions": [], "__proto__": {}}', "'__proto__'"],
		[{ actions: [action, action] }, 'actions[1]: "credit" is declared twice'],
		[withAction({ sensitve: true }), "actions[0]: There is no setting called 'sensitve'"],
		[withAction({ reversible: 'false' }), 'actions[0].reversible'],
		[withAction({ name: '*' }), 'cannot be called *'],
		[withAction({ amount: { field: 'amount', limit: 5 } }), 'must start with args.'],
		[withAction({ amount: { field: 'args.a[*]', limit: 5 } }), 'single value'],
		[
			withAction({ amount: { field: 'args.a', segments: [{ segment: 'new', limit: 5 }] } }),
			'general limit',
		],
		[withAction({ budgets: [{ per: 'day' }] }), 'a count, a sum or both'],
		[withAction({ budgets: [{ per: 'day', sum: 5 }] }), 'needs the amount field'],
		[withAction({ verify: [{ field: 'args.id', against: 'args.order.id' }] }), 'is not a fact'],
		[withAction({ lookups: [{ fact: 'order', tool: 'credit' }] }), 'is not a read'],
		[withRule({ action: 'credits' }), 'rules[0]: The rule names the action "credits"'],
		[withRule({ then: 'block' }), 'rules[0].then'],
		[withRule({ when: undefined }), '"when" is missing'],
		[withCondition({ is: 'greaterThen' }), 'rules[0].when[0].is'],
		[withCondition({ field: 'fact.x' }), 'must start with args.'],
		[withCondition({ field: 'item.x' }), 'must start with args.'],
		[withCondition({ field: 'args.x[*]' }), 'names many values'],
		[withCondition({ value: undefined }), 'either a value or another field'],
		[withCondition({ otherField: 'facts.y' }), 'either a value or another field'],
		[withCondition({ value: 'facts.order.total' }), 'compared as text'],
		[withCondition({ is: 'present' }), 'takes no value'],
		[withCondition({ is: 'in', value: 'BR, PT' }), 'needs a list'],
		[withCondition({ is: 'greaterThan', value: '1.000' }), 'only one way'],
		[withCondition({ is: 'olderThan', value: '3 months' }), 'days or weeks'],
		[withCondition({ is: 'matches', value: '(a' }), 'regular expression'],
		[withCondition({ is: 'matches', value: '/refund/i' }), 'without slashes'],
		[
			{ actions: [action], rules: Array(MAX_RULES + 1).fill(withRule({}).rules[0]) },
			`at most ${MAX_RULES}`,
		],
	])('refuses mistake %#', (policy, message) => {
		expect(() => parsePolicy(policy)).toThrow(message);
		expect(() => parsePolicy(policy)).toThrow(SettingsError);
	});

	it('gives a new version to a change, and keeps it through storing', () => {
		const policy = parsePolicy(withCondition({}));
		expect(parsePolicy(JSON.stringify(policy.json)).version).toBe(policy.version);
		expect(parsePolicy(withCondition({ value: 2 })).version).not.toBe(policy.version);
	});
});
