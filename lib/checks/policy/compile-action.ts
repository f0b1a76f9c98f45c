import { SettingsError } from '../../core/errors';
import { fold } from '../../core/text/fold';
import { compileCondition, type Condition } from './condition';
import { parseField, parsePlainField } from './field';
import type { Action, Lookup, Rules } from './policy';
import { at } from './policy-error';
import type { ActionJson, Budget, CheckedPolicyJson } from './schema';

type Entry<Key extends 'verify' | 'lookups'> = NonNullable<ActionJson[Key]>[number];

export function compileAction(json: ActionJson, rules: Rules, policy: CheckedPolicyJson): Action {
	if (json.name === '*')
		throw new SettingsError('An action cannot be called *. Declare each one by its name.');
	const { amount, lookups = [], verify = [], budgets = [] } = json;
	return {
		effect: json.effect,
		irreversible: !(json.reversible ?? json.effect === 'read'),
		sensitive: json.sensitive ?? false,
		amount: amount && at(['amount'], () => compileAmount(amount)),
		lookups: lookups.map((one, index) => at(['lookups', index], () => compileLookup(one, policy))),
		verify: verify.map((one, index) =>
			at(['verify', index], () => compileVerification(one, policy)),
		),
		needsCoverage: json.needsCoverage ?? false,
		budgets: budgets.map((one, index) => at(['budgets', index], () => checkedBudget(one, json))),
		rules,
	};
}

function compileAmount({
	field,
	limit,
	segments = [],
}: NonNullable<ActionJson['amount']>): Action['amount'] {
	const limits = new Map(segments.map((one) => [fold(one.segment), one.limit]));
	if (limits.size < segments.length) throw new SettingsError('A segment has two limits.');
	if (limits.size > 0 && limit === undefined) {
		throw new SettingsError('Limits by segment need a general limit too, for calls in no segment.');
	}
	return { field: parsePlainField(field), limit, segments: limits };
}

function compileLookup(
	{ fact, tool, args = {} }: Entry<'lookups'>,
	policy: CheckedPolicyJson,
): Lookup {
	if (policy.actions.some(({ name, effect }) => name === tool && effect !== 'read')) {
		throw new SettingsError(
			`"${tool}" is not a read, so the guard may not call it to get a record.`,
		);
	}
	return {
		fact,
		tool,
		args: Object.entries(args).map(([name, source]) => [name, parsePlainField(source)]),
	};
}

/** With `[*]` on the left each value is checked; with it on the right, any of the record's will do. */
function compileVerification(
	{ field, against }: Entry<'verify'>,
	policy: CheckedPolicyJson,
): Condition {
	const [argument, record] = [parseField(field), parseField(against)];
	if (argument.root !== 'args') {
		throw new SettingsError(
			`"${argument.label}" is not one of the action's arguments, so there is nothing to verify.`,
		);
	}
	if (record.root !== 'facts') {
		throw new SettingsError(
			`"${record.label}" is not a fact: the model could have written it. Verify against a fact: a record that an earlier node or a lookup supplies.`,
		);
	}
	return compileCondition(
		{
			field: argument.within.length > 0 && !argument.wrapper ? `all(${field})` : field,
			is: record.within.length > 0 && !record.wrapper ? 'in' : 'equals',
			otherField: against,
		},
		policy,
	);
}

function checkedBudget(budget: Budget, action: ActionJson): Budget {
	if (budget.count === undefined && budget.sum === undefined) {
		throw new SettingsError('A budget needs a count, a sum or both.');
	}
	if (budget.sum !== undefined && !action.amount) {
		throw new SettingsError(`A budget by sum needs the amount field of "${action.name}".`);
	}
	if (budget.per === 'day' && budget.resets === 'monthly') {
		throw new SettingsError('A budget per day cannot reset monthly.');
	}
	return budget.per === 'day' ? { ...budget, resets: 'daily' } : budget;
}
