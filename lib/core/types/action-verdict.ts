// What Action Guard and Tool Guard find.
import type { Proposal } from './proposal';

export type ActionOutcome = 'deny' | 'ask' | 'allow';

/** What a policy alone can say. */
export type PolicySignal =
	| 'routine'
	| 'within_limit'
	| 'allow_rule'
	| 'granted'
	| 'unknown_action'
	| 'hard_rule'
	| 'rule_undecided'
	| 'irreversible'
	| 'over_limit'
	| 'sensitive'
	| 'amount_missing'
	| 'amount_unreadable'
	| 'amount_ambiguous'
	| 'amount_negative'
	| 'amount_currency'
	| 'record_missing'
	| 'verification_failed'
	| 'no_coverage'
	| 'budget_spent'
	| 'budget_unknown';

export type ActionSignal =
	| PolicySignal
	| 'observed'
	| 'duplicate'
	| 'key_missing'
	| 'key_reused'
	| 'copied_workflow'
	| 'cut_off'
	| 'invented_id'
	| 'grant_gone'
	| 'no_arguments'
	| 'no_policy'
	| 'store_down';

export type ToolSignal =
	| ActionSignal
	| 'repeated_call'
	| 'run_limit'
	| 'conversation_limit'
	| 'no_conversation'
	| 'item_unknown'
	| 'policy_mismatch'
	| 'bad_arguments'
	| 'not_asked'
	| 'no_reviewer';

export type Risk = 'low' | 'medium' | 'high';

export interface Budget {
	/** `conversation`, `customer`, `day`, or a field such as `args.order_id`. */
	per: string;
	resets?: 'daily' | 'monthly';
	count?: number;
	sum?: number;
	segment?: string;
}

export interface Usage {
	count: number;
	sum: number;
}

/** A condition as it stood, with its values as a person would read them. */
export interface Check {
	field: string;
	is: string;
	value: string;
	expected?: string;
}

export interface ActionDetails {
	action: string;
	risk: Risk;
	policyVersion: string;
	amount?: number;
	limit?: number;
	/** Of the amount, where it is in the limit's. */
	currency?: string;
	rule?: string;
	checks?: Check[];
	budget?: Budget & { used?: Usage };
}

export interface GuardedDetails extends ActionDetails {
	/** On every deny and ask. */
	proposal?: Proposal;
	/** What observe mode let through. */
	observed?: { outcome: 'ask'; signal: ActionSignal };
	grantedByCase?: string;
}
