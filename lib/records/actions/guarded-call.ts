// A call as a guard meets it, and what is derived from it for the store and for a reviewer.
import type { ActionDecision, ActionDetails, Policy } from '../../checks/policy/policy';
import { budgetsFor } from '../../checks/policy/preconditions';
import type { Charge, Proposal } from '../../core/types/proposal';
import type { Request, Verdict } from '../../core/types/verdict';
import { readPath } from '../../core/values/field-path';
import { fingerprint } from '../../core/values/fingerprint';
import type { Fields } from '../../core/values/json';
import { counterOf, type Spender } from './budgets';
import { doubtsOf } from './doubts';

export interface GuardedCall {
	action: string;
	args: Fields;
	/** With the records to verify against: see lookupsFor and factsWithRecords. */
	facts: Fields;
	/** Where `args` lie in the item. By default they are the item. */
	argsField?: string;
	request: Pick<Request, 'scope' | 'language' | 'conversationId' | 'segment'>;
	/** The request's verdicts so far. */
	earlier: readonly Verdict[];
	customerId?: string;
	/** '' says that a key was set up and came out empty, which asks. */
	idempotencyKey?: string;
	/** An earlier run used the key with other arguments, which asks. */
	keyReused?: boolean;
	now: number;
}

export interface ActionRuling extends ActionDecision {
	details: ActionDetails & {
		/** On every deny and ask. */
		proposal?: Proposal;
		/** What observe mode let through. */
		observed?: { outcome: 'ask'; signal: string };
		grantedByCase?: string;
	};
	customerMessage?: string;
	warning?: string;
}

export function spenderOf({ action, customerId, request }: GuardedCall): Spender {
	return { scope: request.scope, action, conversationId: request.conversationId, customerId };
}

/** None for a call that the store need not hear of. */
export function chargeOf(
	policy: Policy,
	call: GuardedCall,
	decision: ActionDecision,
	timeZone: string,
): Charge | undefined {
	const action = policy.actions.get(call.action);
	const counters = (action ? budgetsFor(action, call.request.segment) : []).flatMap(
		(budget) => counterOf(budget, spenderOf(call), timeZone) ?? [],
	);
	const once = call.idempotencyKey
		? fingerprint([call.request.scope, call.action, call.idempotencyKey])
		: undefined;
	return counters.length > 0 || once
		? { counters, amount: decision.details.amount, once }
		: undefined;
}

/** With no conversation, only the facts tell two customers' equal calls apart. */
export function partyOf({ customerId, facts, request }: GuardedCall): string | undefined {
	if (customerId) return fingerprint(customerId);
	return request.conversationId || Object.keys(facts).length === 0 ? undefined : fingerprint(facts);
}

export function proposalOf(
	policy: Policy,
	call: GuardedCall,
	ruling: ActionRuling,
	charge: Charge | undefined,
): Proposal {
	const facts = policy.factNames.map((name) => [name, readPath(call.facts, [name])] as const);
	const proposal: Proposal = {
		action: call.action,
		args: ruling.args,
		facts: Object.fromEntries(facts.filter(([, value]) => value !== undefined)),
		argsField: call.argsField ?? '',
		policyVersion: policy.version,
		mandatory: ruling.signal === 'irreversible',
	};
	const amount = policy.actions.get(call.action)?.amount?.field;
	const party = partyOf(call);
	if (amount?.root === 'args') proposal.amountField = amount.text.replace(/^args\.?/, '');
	if (call.request.segment) proposal.segment = call.request.segment;
	if (party) proposal.party = party;
	if (charge) proposal.charge = charge;
	const doubts = doubtsOf(policy, proposal, call.now);
	if (doubts.length > 0) proposal.doubts = doubts;
	return proposal;
}
