import { fold } from '../../core/text/fold';
import type { Budget } from '../../core/types/action-verdict';
import { currencyCodeOf } from '../../core/values/currency';
import { isSpan } from './budget-span';
import { compileCondition, type Condition, formatsOf } from './condition';
import { type Field, parseField, parsePlainField } from './field';
import { visibleText } from './operators/identity';
import type { Action, Lookup, Rules } from './policy';
import { at, Mistake } from './policy-error';
import type { ActionJson, CheckedPolicyJson } from './schema';

type Entry<Key extends 'verify' | 'lookups'> = NonNullable<ActionJson[Key]>[number];

export function compileAction(json: ActionJson, rules: Rules, policy: CheckedPolicyJson): Action {
	if (json.name === '*') throw new Mistake((say) => say.starAction);
	const { amount, lookups = [], verify = [], budgets = [] } = json;
	return {
		name: json.name,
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
		budgetFields: new Map(
			budgets.flatMap(({ per }, index) =>
				isSpan(per) ? [] : [[per, at(['budgets', index], () => budgetField(per))]],
			),
		),
		rules,
	};
}

function compileAmount({
	field,
	limit,
	currency: mark,
	segments = [],
}: NonNullable<ActionJson['amount']>): Action['amount'] {
	const limits = new Map(segments.map((one) => [fold(one.segment), one.limit]));
	if (limits.size < segments.length) throw new Mistake((say) => say.segmentTwice);
	if (limits.size > 0 && limit === undefined) {
		throw new Mistake((say) => say.noGeneralLimit);
	}
	const currency = mark && currencyCodeOf(mark);
	if (mark && !currency) throw new Mistake((say) => say.notACurrency(mark));
	return { field: parsePlainField(field), limit, currency, segments: limits };
}

function compileLookup(
	{ fact, tool, args = {} }: Entry<'lookups'>,
	policy: CheckedPolicyJson,
): Lookup {
	if (
		policy.actions.some(
			({ name, effect }) => visibleText(name) === visibleText(tool) && effect !== 'read',
		)
	) {
		throw new Mistake((say) => say.lookupWrites(tool));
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
		throw new Mistake((say) => say.notAnArgument(argument.label));
	}
	if (record.root !== 'facts') {
		throw new Mistake((say) => say.notAFact(record.label));
	}
	return compileCondition(
		{
			field: argument.within.length > 0 && !argument.wrapper ? `all(${field})` : field,
			is: record.within.length > 0 && !record.wrapper ? 'in' : 'equals',
			otherField: against,
		},
		{ ...formatsOf(policy), partly: false },
	);
}

function budgetField(per: string): Field {
	if (!/[.[]/.test(per)) throw new Mistake((say) => say.notABudgetSpan(per));
	return parsePlainField(per);
}

function checkedBudget(budget: Budget, action: ActionJson): Budget {
	if (budget.count === undefined && budget.sum === undefined) {
		throw new Mistake((say) => say.emptyBudget);
	}
	if (budget.sum !== undefined && !action.amount) {
		throw new Mistake((say) => say.sumWithoutAmount(action.name));
	}
	if (budget.per === 'day' && budget.resets === 'monthly') {
		throw new Mistake((say) => say.dayResetsMonthly);
	}
	return budget.per === 'day' ? { ...budget, resets: 'daily' } : budget;
}
