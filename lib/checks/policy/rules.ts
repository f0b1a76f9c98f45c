// Finds the rule that speaks for a call, and says what it saw.
import type { Sentences } from '../../core/languages';
import type { ActionOutcome, Check } from '../../core/types/action-verdict';
import type { Finding } from './assess';
import { allHold, type Condition } from './condition';
import type { Scene } from './field';
import { OPERATORS } from './operators';
import { isPresent } from './operators/as-sent';
import type { Rule } from './policy';
import { show } from './show';

export interface RuleSearch {
	matched?: Rule;
	/** The first rule that could not be evaluated, where none matched. */
	undecided?: Rule;
}

export function searchRules(rules: readonly Rule[], scene: Scene): RuleSearch {
	let undecided;
	for (const rule of rules) {
		const truth = allHold(rule.when, scene);
		if (truth) return { matched: rule };
		if (truth === undefined) undecided ??= rule;
	}
	return { undecided };
}

export function checkOf(condition: Condition, scene: Scene): Check {
	const { field, is } = condition;
	const actual = condition.actual(scene);
	const value = is.endsWith('ItemsThan') && Array.isArray(actual) ? actual.length : actual;
	const check: Check = { field: field.label, is, value: show(value) };
	if (OPERATORS[is].expects) check.expected = show(condition.expected(scene));
	return check;
}

function sides({ otherField }: Condition, check: Check): [left: string, right: string] {
	const right = otherField ? `${otherField.label} (${check.expected})` : (check.expected ?? '');
	return [check.is === 'missing' ? check.field : `${check.field} (${check.value})`, right];
}

export function matchedRule(
	rule: Rule,
	then: ActionOutcome,
	scene: Scene,
	say: Sentences['policy'],
): Finding {
	const checks: Check[] = [];
	const phrases = rule.when.map((condition) => {
		const check = checkOf(condition, scene);
		checks.push(check);
		const [left, right] = sides(condition, check);
		return `${left} ${say.operators[condition.is]}${right && ` ${right}`}`;
	});
	const because = phrases.length > 0 ? `: ${phrases.join(say.and)}.` : '.';
	return {
		signal: then === 'allow' ? 'allow_rule' : 'hard_rule',
		reason: say.rule[then](rule.name, scene.action) + because,
		details: { rule: rule.name, checks },
	};
}

export function undecidedRule(rule: Rule, scene: Scene, say: Sentences['policy']): Finding {
	const open = rule.when.filter((condition) => condition.holds(scene) === undefined);
	const causes = new Set(open.map((condition) => whyUndecided(condition, scene, say)));
	return {
		signal: 'rule_undecided',
		reason: say.ruleUndecided(rule.name, [...causes].join(say.and)),
		details: { rule: rule.name, checks: open.map((condition) => checkOf(condition, scene)) },
	};
}

export function whyUndecided(condition: Condition, scene: Scene, say: Sentences['policy']): string {
	const { field, otherField } = condition;
	if (!isPresent(condition.actual(scene))) return say.noValue(field.label);
	if (otherField && !isPresent(condition.expected(scene))) return say.noValue(otherField.label);
	return say.notComparable(...sides(condition, checkOf(condition, scene)));
}
