// The guards' form, read into a policy.
import type { Budget } from '../../../core/types/action-verdict';
import type { FieldPath } from '../../../core/values/field-path';
import { isFields } from '../../../core/values/json';
import { pathOf } from '../field';
import { OPERATORS } from '../operators';
import { parseJson, parsePolicy } from '../parse';
import type { Policy } from '../policy';
import { at, Mistake, type Place, PolicyError } from '../policy-error';
import type { ActionJson, ConditionJson, RuleJson } from '../schema';
import { type Naming, pathText, qualifyField, type Role } from './field-names';
import {
	factNamesOf,
	type FormAction,
	type FormBudget,
	type FormCondition,
	type FormRule,
	nameOf,
	type PolicyParameters,
	settingsOf,
} from './form-values';
import { typedLookupArgs } from './lookup-args';
import { currencyOfLimit, typedLimit, typedList, typedValue } from './typed-values';

/** An expression that the form holds in place of a field or a value. */
export interface ExpressionFact {
	/** The parameter to evaluate for each item, such as `rules.rule[0].conditions.condition[1].value`. */
	parameter: string;
	/** Where its result goes among the facts. It ends in the field's own name, so that masking sees it. */
	path: FieldPath;
}

export interface FormPolicy {
	policy: Policy;
	expressionFacts: ExpressionFact[];
}

export type PolicyGuard = 'actionGuard' | 'toolGuard';

const PLAIN_FIELD =
	/^=\{\{\s*(\$json(?:\.[\p{L}_$][\p{L}\d_$]*|\[(?:\d+|"[^"]*"|'[^']*')\])+)\s*\}\}\s*$/u;

/** Reads a node's raw parameters, where its policy is in the form or is JSON. */
export function policyOfForm(parameters: PolicyParameters, guard: PolicyGuard): FormPolicy {
	if (parameters.source === 'json') {
		const { policyJson = '' } = parameters;
		const json = typeof policyJson === 'string' ? parseJson(policyJson) : policyJson;
		if (!isFields(json)) throw new PolicyError([], new Mistake((say) => say.notAnObject));
		return { policy: parsePolicy({ ...json, ...settingsOf(parameters) }), expressionFacts: [] };
	}
	try {
		return new FormReader(parameters, guard).read();
	} catch (error) {
		throw error instanceof PolicyError
			? new Mistake(
					(say, language) =>
						`${placeInForm(error.place, say.places)}: ${error.mistake.in(language)}`,
				)
			: error;
	}
}

function placeInForm(place: Place, names: Record<string, string>): string {
	const parts = place.map((step) =>
		typeof step === 'number' ? ` ${step + 1}` : `, ${names[step] ?? step}`,
	);
	return parts.join('').slice(2);
}

function isExpression(value: unknown): value is string {
	return typeof value === 'string' && value.startsWith('=') && value.includes('{{');
}

/** A field that was switched to Expression keeps its "=", even with plain text in it. */
function withoutMark<Value>(value: Value): Value | string {
	return typeof value === 'string' ? value.replace(/^=/, '') : value;
}

class FormReader {
	private readonly expressionFacts: ExpressionFact[] = [];
	private readonly naming: Naming;

	constructor(
		private readonly parameters: PolicyParameters,
		guard: PolicyGuard,
	) {
		const lookups =
			parameters.actions?.action?.flatMap(({ checks }) => checks?.lookups?.lookup ?? []) ?? [];
		this.naming = {
			factNames: [...factNamesOf(parameters), ...lookups.map(({ fact = '' }) => fact.trim())],
			argsPath: guard === 'actionGuard' ? argsPathOf(parameters) : undefined,
		};
	}

	read(): FormPolicy {
		const { actions: { action: actions = [] } = {}, rules: { rule: rules = [] } = {} } =
			this.parameters;
		if (actions.length === 0) throw new Mistake((say) => say.noActionInForm);
		const policy = parsePolicy({
			...settingsOf(this.parameters),
			actions: actions.map((one, index) =>
				at(['actions', index], () => this.action(one, `actions.action[${index}]`)),
			),
			rules: rules.map((one, index) =>
				at(['rules', index], () => this.rule(one, `rules.rule[${index}]`)),
			),
		});
		return { policy, expressionFacts: this.expressionFacts };
	}

	private action(form: FormAction, parameter: string): ActionJson {
		const { name, effect = 'write', reversible = false, checks = {} } = form;
		return {
			name: nameOf(name),
			effect,
			reversible: effect === 'read' ? undefined : reversible,
			sensitive: checks.sensitive,
			needsCoverage: checks.needsCoverage,
			amount: this.amount(form, parameter),
			budgets: checks.budgets?.budget?.map((budget, index) =>
				this.budget(budget, `${parameter}.checks.budgets.budget[${index}]`),
			),
			lookups: checks.lookups?.lookup?.map(({ tool, fact = '', args = '' }) => ({
				tool: nameOf(tool),
				fact,
				args: typedLookupArgs(args, this.naming),
			})),
			verify: checks.verify?.match?.map(({ field = '', against = '' }, index) => {
				const match = `${parameter}.checks.verify.match[${index}]`;
				return {
					field: this.subject(field, 'argument', `${match}.field`),
					against: this.field(against, 'fact', `${match}.against`),
				};
			}),
		};
	}

	private amount(
		{ amountField = '', limit = 0, currency, checks }: FormAction,
		parameter: string,
	): ActionJson['amount'] {
		const segments = checks?.segmentLimits?.segmentLimit?.map(
			({ segment = '', limit: own = 0 }) => ({ segment, limit: this.limit(own) }),
		);
		if (amountField.trim()) {
			return {
				field: this.subject(amountField, 'argument', `${parameter}.amountField`),
				limit: this.limit(limit),
				currency: String(currency ?? '').trim() || currencyOfLimit(limit),
				segments,
			};
		}
		if (limit || segments?.length) throw new Mistake((say) => say.limitWithoutField);
		return undefined;
	}

	private budget(
		{
			per = 'conversation',
			field = '',
			resets = 'never',
			measure = 'count',
			limit = 0,
			segment,
		}: FormBudget,
		parameter: string,
	): Budget {
		return {
			per: per === 'field' ? this.subject(field, 'argument', `${parameter}.field`) : per,
			resets: resets === 'never' || per === 'day' ? undefined : resets,
			[measure]: this.limit(limit),
			segment: segment === '' ? undefined : segment,
		};
	}

	private rule(
		{ name, then = 'ask', action = '*', conditions }: FormRule,
		parameter: string,
	): RuleJson {
		const when = (conditions?.condition ?? []).map((one, index) =>
			at(['when', index], () =>
				this.condition(one, then, `${parameter}.conditions.condition[${index}]`),
			),
		);
		if (then === 'allow' && when.length === 0) throw new Mistake((say) => say.allowsAll);
		const named = typedList(String(action ?? ''));
		return {
			name: name || undefined,
			then,
			action: named.length === 1 ? (named[0] ?? '') : named,
			when,
		};
	}

	private condition(form: FormCondition, then: RuleJson['then'], parameter: string): ConditionJson {
		const { is = 'equals', compareWith = 'value', value = '', otherField = '' } = form;
		if (!Object.hasOwn(OPERATORS, is)) throw new Mistake((say) => say.noComparison);
		const field = this.subject(
			form.field ?? '',
			then === 'allow' ? 'either' : 'argument',
			`${parameter}.field`,
		);
		if (!OPERATORS[is].expects) return { field, is };
		if (compareWith === 'field')
			return { field, is, otherField: this.field(otherField, 'fact', `${parameter}.otherField`) };
		if (isExpression(value))
			return { field, is, otherField: this.field(value, 'fact', `${parameter}.value`) };
		return { field, is, value: typedValue(withoutMark(value), is) };
	}

	/** A value computed from the arguments would go stale when a reviewer edits them. */
	private subject(text: string, role: Role, parameter: string): string {
		if (
			this.naming.argsPath &&
			isExpression(text) &&
			/\$json|\$input/.test(text) &&
			!PLAIN_FIELD.test(text)
		) {
			throw new Mistake((say) => say.computedField(text.slice(1)));
		}
		return this.field(text, role, parameter);
	}

	private field(text: string, role: Role, parameter: string): string {
		if (!isExpression(text)) return qualifyField(withoutMark(String(text)), role, this.naming);
		// In Tool Guard, $json is the agent's input, which the model did not write.
		const plain = this.naming.argsPath && PLAIN_FIELD.exec(text)?.[1];
		if (plain)
			return qualifyField(plain, role, { ...this.naming, factNames: [] }).replace(
				/^facts\.facts\b/,
				'facts',
			);
		const name = /\.(\w{1,100})\s*\}\}\s*$/.exec(text)?.[1] ?? 'value';
		const path = [`$${this.expressionFacts.length + 1}`, name];
		this.expressionFacts.push({ parameter, path });
		return pathText('facts', path);
	}

	private limit(value: unknown): number {
		return typedLimit(value, this.parameters.options?.numberFormat);
	}
}

/** Action Guard's Arguments Field, typed or dragged in. */
export function argsPathOf({ argsField = '' }: PolicyParameters): FieldPath {
	return pathOf(PLAIN_FIELD.exec(argsField)?.[1] ?? withoutMark(argsField));
}
