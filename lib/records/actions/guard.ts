// decideAction with a memory: grants, budgets and idempotency keys. Both guards judge through this.
import { decideAction } from '../../checks/policy/decide';
import type { DecideOptions, Policy } from '../../checks/policy/policy';
import { searchRules } from '../../checks/policy/rules';
import { show } from '../../checks/policy/show';
import { StoreError } from '../../core/errors';
import { SAY } from '../../core/languages';
import type { ActionSignal } from '../../core/types/action-verdict';
import type { Charge } from '../../core/types/proposal';
import { customerLanguageOf } from '../../core/types/request';
import { isTestScope, realScopeOf } from '../../core/types/test-scope';
import { lastCoverage } from '../../core/types/verdict';
import type { Fields } from '../../core/values/json';
import { inLine } from '../../store/line';
import type { Store } from '../../store/store';
import { addToCounters, counterOf, usageIn } from './budgets';
import { type GuardPlace, originalsOf } from './copies';
import { doubtsOf } from './doubts';
import { callKeyOf, openGrants, takeGrant } from './grants';
import {
	type ActionRuling,
	chargeOf,
	type GuardedCall,
	partiesOf,
	proposalOf,
	spenderOf,
} from './guarded-call';
import { claimKey, cutOffHolderOf, isKeyUsed, type RunState, scopeThatUsed } from './idempotency';
import { storePolicy } from './stored-policies';

export interface GuardSettings {
	/** It may fail. Calls that need no count, key or grant are judged all the same. */
	store: () => Promise<Store>;
	/** Lets through what would only have been asked, unless it is irreversible. */
	observe?: boolean;
	/** Where days begin, in rules and budgets. */
	timeZone?: string;
	/** The idempotency key as it stands in the form. */
	keyExpression?: string;
	/** Absent once the guard's form names a scope. */
	place?: GuardPlace;
	executionId?: string;
	stateOfRun?: (executionId: string) => Promise<RunState>;
}

/** Carries a stop out of its transaction, which undoes what was counted for the call. */
class Stopped extends Error {
	constructor(readonly ruling: ActionRuling) {
		super(ruling.reason);
	}
}

/**
 * Make one for each batch: it reads the open grants once, so it misses those issued later.
 * An allow has already been counted and has spent its grant and key, so the caller must run
 * `ruling.args`.
 */
export class ActionJudge {
	private readonly grants = new Map<string, Map<string, string[]>>();
	private readonly policies = new Set<Policy>();

	constructor(private readonly settings: GuardSettings) {}

	async judge(policy: Policy, sent: GuardedCall): Promise<ActionRuling> {
		const action = policy.actions.get(sent.action);
		let call = action && action.name !== sent.action ? { ...sent, action: action.name } : sent;
		if (!this.policies.has(policy)) {
			this.policies.add(policy);
			await this.ifStoreIsUp((db) => storePolicy(db, policy, call.now));
		}

		let decision = decide(policy, call, this.timeZone);
		const charge = chargeOf(policy, call, decision, this.timeZone);
		const copy = charge && (await this.asCopy(policy, call));
		if (copy?.inOriginals) {
			call = { ...call, inOriginals: copy.inOriginals };
			decision = decide(policy, call, this.timeZone);
		}
		let ruling = decision;
		if (decision.outcome !== 'deny') {
			// A write that passes anyway still spends its grant, or it could run once more.
			const isFreeRead = decision.outcome === 'allow' && action?.effect === 'read';
			const caseIds = isFreeRead ? [] : await this.casesThatGrant(call, decision.args);
			ruling =
				charge || caseIds.length > 0
					? await this.settle(policy, call, decision, charge, caseIds)
					: this.inMode(policy, call, decision);
		}
		if (ruling.signal === 'duplicate' && charge?.once) {
			const holder = await this.cutOffHolder(charge.once, call.now);
			if (holder) {
				const cutOffRuns = [...(sent.cutOffRuns ?? []), holder];
				return await this.judge(policy, { ...sent, cutOffRuns });
			}
		}
		if (copy) ruling.warning ??= SAY[call.request.language].workspaces.copied(copy.original);
		if (ruling.outcome === 'allow') return charge ? { ...ruling, spent: charge } : ruling;
		ruling.details.proposal = proposalOf(policy, call, ruling, charge, this.settings);
		return ruling;
	}

	/** The workflow that this guard came from, if any, and what was spent there. */
	private async asCopy(
		policy: Policy,
		call: GuardedCall,
	): Promise<{ original: string; inOriginals?: GuardedCall['inOriginals'] } | undefined> {
		const { place } = this.settings;
		const { request, idempotencyKey: key } = call;
		if (place?.workflowId !== realScopeOf(request.scope)) return undefined;
		const isTest = isTestScope(request.scope);
		return await this.ifStoreIsUp(async (db) => {
			const originals = await originalsOf(db, place, policy.version, isTest);
			const [original] = originals;
			if (original === undefined) return undefined;
			if (isTest) return { original };
			const action = policy.actions.get(call.action);
			const spent = key ? await scopeThatUsed(db, originals, call.action, key) : undefined;
			const usage =
				action && (await usageIn(db, originals, action, spenderOf(call, this.timeZone)));
			return { original: spent ?? original, inOriginals: { isKeySpent: !!spent, usage } };
		});
	}

	private async cutOffHolder(key: string, now: number): Promise<string | undefined> {
		const { stateOfRun } = this.settings;
		return stateOfRun && (await this.ifStoreIsUp((db) => cutOffHolderOf(db, key, stateOfRun, now)));
	}

	private async casesThatGrant(call: GuardedCall, args: Fields): Promise<string[]> {
		const { scope, conversationId } = call.request;
		if (!this.grants.has(scope)) {
			const open = await this.ifStoreIsUp((db) => openGrants(db, scope, call.now));
			this.grants.set(scope, open ?? new Map<string, string[]>());
		}
		const open = this.grants.get(scope);
		if (!open?.size) return [];
		return partiesOf(call).flatMap(
			(party) => open.get(callKeyOf({ action: call.action, party }, args, conversationId)) ?? [],
		);
	}

	/** Spends first and judges after, in one transaction: of simultaneous calls, each sees the others. */
	private async settle(
		policy: Policy,
		call: GuardedCall,
		unsettled: ActionRuling,
		{ counters, amount = 0, once }: Charge = { counters: [] },
		caseIds: string[],
	): Promise<ActionRuling> {
		const action = policy.actions.get(call.action);
		const spender = spenderOf(call, this.timeZone);
		const { executionId } = this.settings;
		const spend = async (transaction: Store): Promise<ActionRuling> => {
			const judged = { ...call, segment: call.request.segment };
			const doubts = caseIds.length > 0 ? doubtsOf(policy, judged, spender) : [];
			const caseId = await takeGrant(transaction, caseIds, once, doubts, call.now);
			if (once && !(await claimKey(transaction, once, call.now, executionId)))
				throw new Stopped(duplicate(call, unsettled));
			const used = await addToCounters(transaction, counters, amount, call.now);
			const decision = decide(
				policy,
				call,
				this.timeZone,
				caseId !== undefined,
				(budget) => action && used.get(counterOf(action, budget, spender)?.key ?? ''),
			);
			const ruling = this.inMode(policy, call, decision);
			if (ruling.outcome !== 'allow') throw new Stopped(ruling);
			if (caseId !== undefined) ruling.details.grantedByCase = caseId;
			return ruling;
		};
		try {
			const db = await this.settings.store();
			if (once && counters.length + caseIds.length === 0) {
				// A key alone needs no transaction: the decision does not depend on the store.
				const ruling = this.inMode(policy, call, unsettled);
				const isFirst =
					ruling.outcome === 'allow'
						? await claimKey(db, once, call.now, executionId)
						: !(await isKeyUsed(db, once));
				return isFirst ? ruling : duplicate(call, unsettled);
			}
			const line = ['action', call.request.scope, call.action];
			return await inLine(db, line, () => db.transaction().execute(spend));
		} catch (error) {
			if (error instanceof Stopped) return error.ruling;
			if (error instanceof StoreError) return storeDown(call, unsettled, error);
			throw error;
		}
	}

	private inMode(policy: Policy, call: GuardedCall, decision: ActionRuling): ActionRuling {
		if (!this.settings.observe || decision.outcome !== 'ask' || call.cutOffRuns) return decision;
		// An undeclared action may be irreversible, and a deny rule that cannot be evaluated may apply.
		const action = policy.actions.get(call.action);
		const scene = { ...spenderOf(call, this.timeZone), args: decision.args };
		if (!action || action.irreversible || searchRules(action.rules.deny, scene).undecided)
			return decision;
		return {
			outcome: 'allow',
			signal: 'observed',
			reason: SAY[call.request.language].actions.observed(decision.reason),
			details: { ...decision.details, observed: { outcome: 'ask', signal: decision.signal } },
			args: decision.args,
		};
	}

	private async ifStoreIsUp<Result>(
		work: (db: Store) => Promise<Result>,
	): Promise<Result | undefined> {
		try {
			return await work(await this.settings.store());
		} catch (error) {
			if (error instanceof StoreError) return undefined;
			throw error;
		}
	}

	private get timeZone(): string {
		return this.settings.timeZone ?? 'UTC';
	}
}

function decide(
	policy: Policy,
	call: GuardedCall,
	timeZone: string,
	granted = false,
	usage: DecideOptions['usage'] = () => undefined,
): ActionRuling {
	const { action, args, facts, request, now } = call;
	const { language, segment } = request;
	const coverage = lastCoverage(call.earlier);
	const decideWith = (usage: DecideOptions['usage']): ActionRuling =>
		decideAction(
			policy,
			{ action, args, facts, segment },
			{ language, now, timeZone, coverage, granted, usage },
		);
	const decision = decideWith(usage);
	if (granted || decision.outcome === 'deny') return decision;
	// A person who is asked for another reason must hear of this too.
	const asking = (signal: ActionSignal, reason: string): ActionRuling =>
		decision.outcome === 'ask'
			? { ...decision, reason: `${decision.reason} ${reason}` }
			: { ...decision, outcome: 'ask', signal, reason };

	if (call.cutOffRuns) return asking('cut_off', SAY[language].actions.cutOff);
	if (call.inventedIds?.length) {
		const ids = call.inventedIds.slice(0, 3).map(({ field, value }) => `${field} ${show(value)}`);
		return asking('invented_id', SAY[language].identifiers.invented(ids.join(', ')));
	}
	const { isKeySpent, usage: theirs } = call.inOriginals ?? {};
	if (isKeySpent) return asking('copied_workflow', SAY[language].workspaces.spentInOriginal);
	if (theirs && decision.outcome === 'allow') {
		const together = decideWith((budget) => {
			const [own, { count, sum }] = [usage(budget), theirs(budget)];
			return own && { count: own.count + count, sum: own.sum + sum };
		});
		// Without its figures: the original may be another client's.
		if (together.outcome !== 'allow')
			return asking('copied_workflow', SAY[language].workspaces.budgetInOriginal);
	}
	const mayActTwice =
		(call.idempotencyKey === '' || call.keyReused) && decision.outcome === 'allow';
	if (!mayActTwice) return decision;
	return {
		...decision,
		outcome: 'ask',
		signal: call.keyReused ? 'key_reused' : 'key_missing',
		reason: SAY[language].actions[call.keyReused ? 'keyReused' : 'keyMissing'],
	};
}

function denial(
	{ details, args }: ActionRuling,
	signal: ActionRuling['signal'],
	reason: string,
): ActionRuling {
	const { action, risk, policyVersion, amount, limit } = details;
	return {
		outcome: 'deny',
		signal,
		reason,
		details: { action, risk, policyVersion, amount, limit },
		args,
	};
}

function duplicate(call: GuardedCall, decision: ActionRuling): ActionRuling {
	return {
		...denial(decision, 'duplicate', SAY[call.request.language].actions.duplicate(call.action)),
		customerMessage: SAY[customerLanguageOf(call.request)].actions.duplicateForCustomer,
	};
}

function storeDown(call: GuardedCall, decision: ActionRuling, error: StoreError): ActionRuling {
	const reason = SAY[call.request.language].verdicts.guardFailed(error.message);
	return { ...denial(decision, 'store_down', reason), warning: reason };
}
