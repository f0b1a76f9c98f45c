// A call as a guard meets it, and what is derived from it for the store and for a reviewer.
import type { Identifier } from '../../checks/identifiers/find';
import type { Policy } from '../../checks/policy/policy';
import type {
	ActionOutcome,
	ActionSignal,
	Budget,
	GuardedDetails,
	Usage,
} from '../../core/types/action-verdict';
import type { Charge, Proposal } from '../../core/types/proposal';
import { askerOf } from '../../core/types/request';
import type { Judgement, Request, Verdict } from '../../core/types/verdict';
import { readPath } from '../../core/values/field-path';
import { fingerprint } from '../../core/values/fingerprint';
import type { Fields } from '../../core/values/json';
import { countersOf, type Spender } from './budgets';
import { doubtsOf } from './doubts';
import { storedKeyOf } from './idempotency';
import { recipeOf } from './key-recipe';

export interface GuardedCall {
	action: string;
	args: Fields;
	/** With the records to verify against: see lookupsFor and factsWithRecords. */
	facts: Fields;
	/** The facts without the records that the guard fetched, which may differ at each fetch. */
	givenFacts?: Fields;
	/** Where `args` lie in the item. By default they are the item. */
	argsField?: string;
	request: Pick<
		Request,
		'id' | 'scope' | 'language' | 'customerLanguage' | 'conversationId' | 'messageId' | 'segment'
	>;
	/** The request's verdicts so far. */
	earlier: readonly Verdict[];
	customerId?: string;
	/** '' says that a key was set up and came out empty, which asks. */
	idempotencyKey?: string;
	/** An earlier run used the key with other arguments, which asks. */
	keyReused?: boolean;
	/** What was spent in the workflows that this one was copied from. A call that it would stop asks. */
	inOriginals?: { isKeySpent: boolean; usage?: (budget: Budget) => Usage };
	/** The executions that spent the key and broke off, so that nobody knows whether they acted. That asks. */
	cutOffRuns?: string[];
	/** The arguments that hold an ID which the model was never given. They ask. */
	inventedIds?: Identifier[];
	now: number;
}

export interface ActionRuling extends Judgement<ActionOutcome, GuardedDetails, ActionSignal> {
	args: Fields;
	/** What an allow has used up: see `giveBack`. */
	spent?: Charge;
	customerMessage?: string;
	warning?: string;
}

export function spenderOf(call: GuardedCall, timeZone: string): Spender {
	const { action, args, facts, customerId, now } = call;
	const { scope, conversationId, segment } = call.request;
	return { action, args, facts, segment, now, timeZone, scope, conversationId, customerId };
}

/** None for a call that the store need not hear of. */
export function chargeOf(
	policy: Policy,
	call: GuardedCall,
	decision: ActionRuling,
	timeZone: string,
): Charge | undefined {
	const { action, request, idempotencyKey, cutOffRuns } = call;
	const counters = countersOf(policy.actions.get(action), spenderOf(call, timeZone));
	const key = idempotencyKey ? storedKeyOf(request.scope, action, idempotencyKey) : undefined;
	// Their key stays spent, so the try after it has a key of its own.
	const once = key && cutOffRuns ? fingerprint([key, cutOffRuns]) : key;
	return counters.length > 0 || once
		? { counters, amount: decision.details.amount, once }
		: undefined;
}

/** Whose call it is, beyond its conversation. Without one, a key says that a request is the same again. */
export function partyOf({
	customerId,
	facts,
	givenFacts = facts,
	idempotencyKey,
	request,
}: GuardedCall): string | undefined {
	if (customerId) return fingerprint(customerId);
	if (request.conversationId) return undefined;
	return fingerprint([givenFacts, idempotencyKey || askerOf(request)]);
}

/** The parties whose grants the call may spend. The first release bound a stranger's to the facts alone. */
export function partiesOf(call: GuardedCall): (string | undefined)[] {
	const { customerId, facts, request } = call;
	if (customerId || request.conversationId) return [partyOf(call)];
	return [partyOf(call), Object.keys(facts).length > 0 ? fingerprint(facts) : undefined];
}

export function proposalOf(
	policy: Policy,
	call: GuardedCall,
	ruling: ActionRuling,
	charge: Charge | undefined,
	{ timeZone, keyExpression }: { timeZone?: string; keyExpression?: string },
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
	if (ruling.details.currency) proposal.currency = ruling.details.currency;
	const recipe = call.idempotencyKey && recipeOf(call.idempotencyKey, call.args, keyExpression);
	if (recipe) proposal.keyRecipe = recipe;
	const doubts = doubtsOf(policy, proposal, { now: call.now, timeZone });
	if (doubts.length > 0) proposal.doubts = doubts;
	return proposal;
}
