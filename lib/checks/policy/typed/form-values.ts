// The guards' form as a workflow stores it. n8n leaves out whatever is at its default.
import type { Budget } from '../../../core/types/action-verdict';
import type { Span } from '../budget-span';
import type { OperatorName } from '../operators';
import type { ActionJson, PolicySettings, RuleJson } from '../schema';

export interface FormBudget {
	per?: Span | 'field';
	field?: string;
	resets?: Budget['resets'] | 'never';
	measure?: 'count' | 'sum';
	limit?: unknown;
	segment?: string;
}

/** Typed, or picked from a list of tools. */
type Name = string | { value?: string };

export function nameOf(name: Name = ''): string {
	return typeof name === 'object' ? (name?.value ?? '') : name;
}

export interface FormAction {
	name?: Name;
	effect?: ActionJson['effect'];
	reversible?: boolean;
	amountField?: string;
	limit?: unknown;
	currency?: string;
	checks?: {
		sensitive?: boolean;
		needsCoverage?: boolean;
		budgets?: { budget?: FormBudget[] };
		segmentLimits?: { segmentLimit?: { segment?: string; limit?: unknown }[] };
		verify?: { match?: { field?: string; against?: string }[] };
		lookups?: { lookup?: { tool?: Name; fact?: string; args?: string }[] };
	};
}

export interface FormCondition {
	field?: string;
	is?: OperatorName;
	compareWith?: 'value' | 'field';
	value?: string | number | boolean;
	otherField?: string;
}

export interface FormRule {
	name?: string;
	then?: RuleJson['then'];
	action?: string;
	conditions?: { condition?: FormCondition[] };
}

export interface PolicyParameters {
	source?: string;
	actions?: { action?: FormAction[] };
	rules?: { rule?: FormRule[] };
	policyJson?: unknown;
	facts?: { fact?: { name?: string; value?: unknown }[] };
	argsField?: string;
	options?: Partial<PolicySettings>;
}

/** The keys whose expressions become facts. Any other must be evaluated before the form is read. */
export const FIELD_KEYS = ['amountField', 'field', 'otherField', 'against', 'value'];

const SETTING_KEYS = ['unknownAction', 'numberFormat', 'dateOrder', 'highRiskSupport'] as const;

/** Only what the node's Options set: they override a JSON policy's own. */
export function settingsOf({ options = {} }: PolicyParameters): Partial<PolicySettings> {
	return Object.fromEntries(
		SETTING_KEYS.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])),
	);
}

export function factNamesOf({ facts }: PolicyParameters): string[] {
	return (facts?.fact ?? []).map(({ name = '' }) => name.trim());
}
