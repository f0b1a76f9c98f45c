// The policy's verdict on one tool call, with the records that the guard fetches for it.
import type { Identifier } from '../../checks/identifiers/find';
import { decideAction } from '../../checks/policy/decide';
import { factsWithRecords, lookupsFor } from '../../checks/policy/lookups';
import type { Policy } from '../../checks/policy/policy';
import { SAY } from '../../core/languages';
import type { ActionOutcome, GuardedDetails } from '../../core/types/action-verdict';
import type { Judgement, Signal, SignalOf } from '../../core/types/verdict';
import { fingerprint } from '../../core/values/fingerprint';
import type { Fields } from '../../core/values/json';
import { giveBack } from '../actions/budgets';
import { callKeyOf } from '../actions/grants';
import { ActionJudge, type GuardSettings } from '../actions/guard';
import type { GuardedCall } from '../actions/guarded-call';
import type { Spent } from './call';
import { type Caller, judgedAlike } from './callers';
import { ownsKey } from './key-owner';
import { approvedInstead } from './log';
import { isLeftUnchecked, type Mismatch } from './mismatch';
import { recordOf, type ToolResult } from './results';
import { meaningOf } from './same-call';

export interface Judging extends GuardSettings {
	policy: Policy;
	/** Each item that the call may be for. */
	callers: readonly Caller[];
	lookUp: (tool: string, args: Fields) => Promise<ToolResult>;
	/** Absent where it is not known what the model was given. */
	inventedIn?: (args: Fields) => Promise<Identifier[]>;
	mismatch?: Mismatch;
	clock: () => number;
	executionId?: string;
	warn?: (message: string) => void;
}

export interface ToolRuling extends Judgement<
	ActionOutcome,
	Partial<GuardedDetails>,
	SignalOf<'toolGuard'>
> {
	args: Fields;
	/** Set on an ask. */
	callKey?: string;
	/** A person changed the arguments. */
	edited?: boolean;
	/** Set on an allow. */
	spent?: Spent;
	inventedIds?: Identifier[];
}

const UNCONFIRMED: Signal[] = ['record_missing', 'verification_failed', 'rule_undecided'];

export function denial(
	signal: ToolRuling['signal'],
	reason: string,
	action: string,
	args: Fields,
): ToolRuling {
	return { outcome: 'deny', signal, reason, details: { action }, args };
}

async function fetchRecords(judging: Judging, call: GuardedCall): Promise<Map<string, unknown>> {
	const records = new Map<string, unknown>();
	for (const lookup of lookupsFor(judging.policy, { ...call, segment: call.request.segment })) {
		records.set(lookup.fact, recordOf(await judging.lookUp(lookup.tool, lookup.args)));
	}
	return records;
}

/** An allow has spent its grant, budget and key: the caller must run `args`. */
async function judgeOnce(
	judging: Judging,
	caller: Caller,
	action: string,
	args: Fields,
): Promise<ToolRuling> {
	const { policy, callers, mismatch, timeZone } = judging;
	const { request, idempotencyKey: key } = caller;
	if (mismatch && isLeftUnchecked(policy, mismatch, action)) {
		const { unknown, missing } = mismatch;
		const reason = SAY[request.language].toolCalls.mismatch(unknown.join(', '), missing.join(', '));
		return denial('policy_mismatch', reason, action, args);
	}
	// One message may rightly lead to several calls, and a read is safe to repeat.
	const effect = policy.actions.get(action)?.effect;
	const isRead = effect === 'read';
	const idempotencyKey = isRead
		? undefined
		: key && fingerprint([key, meaningOf(policy, action, args, timeZone)]);
	const call: GuardedCall = {
		...caller,
		action,
		args,
		idempotencyKey,
		givenFacts: caller.facts,
		inventedIds: isRead || effect === 'escalate' ? [] : await judging.inventedIn?.(args),
		now: judging.clock(),
	};

	const fetched = await fetchRecords(judging, call);
	const records = factsWithRecords(policy, { action }, fetched);
	const now = judging.clock();
	if (
		callers.length > 1 &&
		!judgedAlike(policy, [caller, ...callers], { action, args, records, now, timeZone })
	) {
		return denial('item_unknown', SAY[request.language].toolCalls.itemUnknown, action, args);
	}
	const facts = { ...caller.facts, ...records };
	const owner = { key: [request.scope, action, key], run: [request.id, judging.executionId] };
	const isForbidden = (): boolean =>
		decideAction(policy, { action, args, facts, segment: request.segment }, { now, timeZone })
			.outcome === 'deny';
	// A forbidden call does nothing under the key, so a later run may still use it.
	const keyReused =
		!!idempotencyKey &&
		!isForbidden() &&
		!(await ownsKey(await judging.store(), owner.key, owner.run, now));
	const ruling = await new ActionJudge(judging).judge(policy, { ...call, facts, keyReused, now });
	if (ruling.warning) judging.warn?.(ruling.warning);
	const proposal = ruling.outcome === 'ask' ? ruling.details.proposal : undefined;
	return {
		...ruling,
		inventedIds: call.inventedIds,
		spent: ruling.spent && {
			charge: ruling.spent,
			at: now,
			owner: idempotencyKey && !keyReused ? owner : undefined,
		},
		callKey: proposal && callKeyOf(proposal, ruling.args, request.conversationId),
	};
}

/** Judges approved arguments afresh. Only spending a grant lets a write run, even if it needs none. */
export async function judgeApproved(
	judging: Judging,
	caller: Caller,
	action: string,
	args: Fields,
): Promise<ToolRuling> {
	const ruling = await judgeOnce(
		{ ...judging, observe: false, inventedIn: undefined },
		caller,
		action,
		args,
	);
	const { outcome, details, spent } = ruling;
	const isFreeRead = outcome === 'allow' && judging.policy.actions.get(action)?.effect === 'read';
	if (outcome === 'deny' || details.grantedByCase || isFreeRead) return ruling;
	if (spent) await giveBack(await judging.store(), spent.charge, spent.at);
	return UNCONFIRMED.includes(ruling.signal)
		? denial(ruling.signal, ruling.reason, action, args)
		: denial('grant_gone', SAY[caller.request.language].toolCalls.approvalUnusable, action, args);
}

/** An agent that could not pause never saw the reviewer's edits, so it repeats its own arguments. */
export async function judgeCall(
	judging: Judging,
	caller: Caller,
	action: string,
	args: Fields,
): Promise<ToolRuling> {
	const ruling = await judgeOnce(judging, caller, action, args);
	const { callKey } = ruling;
	if (!callKey) return ruling;
	const edited = await judging
		.store()
		.then((db) => approvedInstead(db, { scope: caller.request.scope, callKey }, judging.clock()))
		.catch(() => undefined);
	if (!edited) return ruling;
	const second = await judgeApproved(judging, caller, action, edited);
	return second.signal === 'grant_gone' ? ruling : { ...second, edited: true };
}
