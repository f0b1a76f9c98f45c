// What an action requires before it may run: a matching record, coverage, and room in its budgets.
import type { Sentences } from '../../core/languages';
import { fold } from '../../core/text/fold';
import type { Budget } from '../../core/types/action-verdict';
import { foundNothing } from '../../core/values/call-result';
import { readPath } from '../../core/values/field-path';
import type { Assessment, Finding } from './assess';
import { isSpan } from './budget-span';
import { withoutFloatError } from './condition';
import { readPlainField, type Scene } from './field';
import { isPresent } from './operators/as-sent';
import type { Action, DecideOptions, Policy } from './policy';
import { checkOf, whyUndecided } from './rules';

/** The lookups that found no record. `{ "refunds": [] }` is one to a rule that reads its list. */
export function missingRecords({ lookups, rules, verify }: Action, scene: Scene): string[] {
	const isRead = (fact: string): boolean =>
		[...[...rules.deny, ...rules.ask, ...rules.allow].flatMap(({ when }) => when), ...verify]
			.flatMap(({ reads }) => reads)
			.some(
				(field) =>
					field.root === 'facts' &&
					field.path[0] === fact &&
					field.path.length > 1 &&
					readPlainField(field, scene) !== undefined,
			);
	return lookups
		.map(({ fact }) => fact)
		.filter((fact) => {
			const record = readPath(scene.facts, [fact]);
			return !isPresent(record) || (foundNothing(record) && !isRead(fact));
		});
}

export function failedVerification(
	action: Action,
	scene: Scene,
	say: Sentences['policy'],
): Finding | undefined {
	const missing = action.lookups.length > 0 && missingRecords(action, scene)[0];
	if (missing) return { signal: 'record_missing', reason: say.recordMissing(missing) };
	for (const condition of action.verify) {
		const record = condition.otherField;
		if (record && !isPresent(readPlainField(record, scene))) {
			return { signal: 'record_missing', reason: say.recordMissing(record.label) };
		}
		const truth = condition.holds(scene);
		if (truth) continue;
		const check = checkOf(condition, scene);
		const reason =
			truth === false
				? say.mismatch(check.field, check.value, check.expected ?? '')
				: say.unverified(whyUndecided(condition, scene, say));
		return { signal: 'verification_failed', reason, details: { checks: [check] } };
	}
	return undefined;
}

/** A low-risk read may rest on partial evidence. Anything else needs Covered, and high risk needs more. */
export function missingCoverage(
	policy: Policy,
	{ action, risk, scene }: Assessment,
	coverage: DecideOptions['coverage'],
	say: Sentences['policy'],
): Finding | undefined {
	if (!action?.needsCoverage) return undefined;
	const stop = (cause: string): Finding => ({
		signal: 'no_coverage',
		reason: say.needsCoverage(scene.action, cause),
	});

	if (coverage?.outcome === 'none') return stop(say.coverage.none);
	if (coverage?.outcome !== 'partial' && coverage?.outcome !== 'covered')
		return stop(say.coverage.absent);
	if (risk === 'low') return undefined;
	if (coverage.outcome === 'partial') return stop(say.coverage.partial);
	if (coverage.signal === 'not_required') return stop(say.coverage.notRequired);

	const support = typeof coverage.details.support === 'number' ? coverage.details.support : 0;
	const needed = policy.json.highRiskSupport;
	if (risk === 'medium' || support >= needed) return undefined;
	return stop(say.coverage.weak(Math.floor(support * 100) / 100, needed));
}

/** A segment's budget replaces the general one of the same kind, limit by limit. */
export function budgetsFor(action: Action, segment: string | undefined): Budget[] {
	if (action.budgets.length === 0) return action.budgets;
	const own = action.budgets.filter(
		(budget) => budget.segment && segment && fold(budget.segment) === fold(segment),
	);
	const general = action.budgets
		.filter((budget) => !budget.segment)
		.map((budget) => {
			const same = own.filter(({ per, resets }) => per === budget.per && resets === budget.resets);
			const count = same.some((one) => one.count !== undefined) ? undefined : budget.count;
			const sum = same.some((one) => one.sum !== undefined) ? undefined : budget.sum;
			return { ...budget, count, sum };
		});
	return [...own, ...general];
}

export function spentBudget(
	action: Action,
	{ scene, amount = 0 }: Assessment,
	usage: DecideOptions['usage'],
	say: Sentences['policy'],
): Finding | undefined {
	for (const budget of budgetsFor(action, scene.segment)) {
		const used = usage?.(budget);
		const { per, resets } = budget;
		const label = action.budgetFields.get(per)?.label ?? per;
		const span = say.budgetSpan(
			isSpan(per) ? say.spans[per] : label,
			per === 'day' ? undefined : resets,
		);
		const details = { budget: { ...budget, used } };
		if (!used) {
			let cause = say.noStore;
			if (usage && !isSpan(per)) cause = say.noSingleValue(label);
			else if (usage && (per === 'conversation' || per === 'customer')) cause = say.noId[per];
			return { signal: 'budget_unknown', reason: say.budgetUnknown(span, cause), details };
		}
		if (budget.count !== undefined && used.count >= budget.count) {
			return {
				signal: 'budget_spent',
				reason: say.countSpent(scene.action, used.count, budget.count, span),
				details,
			};
		}
		const total = withoutFloatError(used.sum + amount);
		if (budget.sum !== undefined && total > budget.sum) {
			return {
				signal: 'budget_spent',
				reason: say.sumSpent(scene.action, amount, total, budget.sum, span),
				details,
			};
		}
	}
	return undefined;
}
