// A policy as parsePolicy compiles it, and what decideAction is asked and answers.
import type { Language } from '../../core/language';
import type {
	ActionDetails,
	ActionOutcome,
	Budget,
	PolicySignal,
	Usage,
} from '../../core/types/action-verdict';
import type { Judgement } from '../../core/types/verdict';
import type { Fields } from '../../core/values/json';
import type { Condition } from './condition';
import type { Field } from './field';
import type { ActionJson, CheckedPolicyJson } from './schema';

export interface Rule {
	name: string;
	when: Condition[];
}

/** Sorted by name, so that not even the rule that a verdict names depends on their order. */
export type Rules = Record<ActionOutcome, Rule[]>;

export interface Lookup {
	fact: string;
	tool: string;
	args: [name: string, source: Field][];
}

export interface Amount {
	field: Field;
	limit: number | undefined;
	/** The ISO code of its limits and of its budgets' sums. */
	currency: string | undefined;
	segments: Map<string, number>;
}

export interface Action {
	/** As it is declared. A call may spell it in another Unicode form. */
	name: string;
	effect: ActionJson['effect'];
	irreversible: boolean;
	sensitive: boolean;
	amount: Amount | undefined;
	lookups: Lookup[];
	verify: Condition[];
	needsCoverage: boolean;
	budgets: Budget[];
	/** The fields that budgets count by, under their `per`. */
	budgetFields: Map<string, Field>;
	rules: Rules;
}

export interface Policy {
	/** A fingerprint of its content. The order of actions and rules does not change it. */
	version: string;
	json: CheckedPolicyJson;
	actions: ReadonlyMap<string, Action>;
	/** The rules for "*", which also hold for an action that is not declared. */
	generalRules: Rules;
	/** The top-level facts that it reads. */
	factNames: readonly string[];
}

export interface ActionCall {
	action: string;
	/** What the model proposes. */
	args?: Fields;
	/** What the workflow knows. Never put the model's words here. */
	facts?: Fields;
	segment?: string;
}

export interface DecideOptions {
	language?: Language;
	now?: number;
	/** Where days begin, and where a time lies that names no zone. By default UTC. */
	timeZone?: string;
	/** The Coverage Gate's verdict on this request. */
	coverage?: Pick<Judgement<string, { support?: unknown }>, 'outcome' | 'signal' | 'details'>;
	/** A person approved this exact call, and the caller spends that approval. */
	granted?: boolean;
	/** What a budget held before this call. A budget with no answer asks. */
	usage?: (budget: Budget) => Usage | undefined;
}

export interface ActionDecision extends Judgement<ActionOutcome, ActionDetails, PolicySignal> {
	/** The arguments as they were judged, with the amount as a number. Run these. */
	args: Fields;
}
