// Whom a call is made for. Agents 1.x and 2.x do not say which of their items a call belongs to.
import { decideAction } from '../../checks/policy/decide';
import type { Policy } from '../../checks/policy/policy';
import { joinMasks } from '../../core/privacy/mask';
import { lastCoverage, type Request, type Verdict } from '../../core/types/verdict';
import { fingerprint } from '../../core/values/fingerprint';
import { canonicalJson, type Fields, isFields } from '../../core/values/json';

export interface Caller {
	request: Request;
	earlier: Verdict[];
	facts: Fields;
	customerId?: string;
	idempotencyKey?: string;
}

/** What all of them agree on. */
function common(values: readonly unknown[]): unknown {
	if (values.every(isFields)) {
		const entries = Object.keys(values[0] ?? {}).map(
			(key) =>
				[
					key,
					common(values.map((one) => (Object.hasOwn(one, key) ? one[key] : undefined))),
				] as const,
		);
		return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
	}
	const first = canonicalJson(values[0]);
	return values.every((value) => canonicalJson(value) === first) ? values[0] : undefined;
}

export function commonFields(all: readonly Fields[]): Fields {
	return all.length === 1 ? { ...all[0] } : (common(all) as Fields);
}

/** A request of its own for calls that may be any of several items', so that none claims them. */
export function commonRequest(requests: readonly Request[]): Request {
	const [first] = requests;
	if (!first) throw new Error('The agent has no input item.');
	if (requests.length === 1) return first;
	return {
		scope: first.scope,
		language: first.language,
		...(common(requests) as Partial<Request>),
		id: fingerprint(requests.map(({ id }) => id)),
		maskedFields: joinMasks(requests.map(({ maskedFields }) => maskedFields)),
	};
}

export function commonCaller(callers: readonly Caller[]): Caller {
	const [first] = callers;
	if (!first) throw new Error('The agent has no input item.');
	if (callers.length === 1) return first;
	const shared = <Key extends keyof Caller>(key: Key): Caller[Key] =>
		common(callers.map((caller) => caller[key])) as Caller[Key];
	const coverage = lastCoverage(first.earlier);
	return {
		request: commonRequest(callers.map(({ request }) => request)),
		// The others' coverage is weighed in judgedAlike.
		earlier: coverage ? [{ ...coverage, details: { support: coverage.details.support } }] : [],
		facts: shared('facts'),
		customerId: shared('customerId'),
		idempotencyKey:
			first.idempotencyKey === undefined ? undefined : (shared('idempotencyKey') ?? ''),
	};
}

/**
 * Whether the policy gives this call one outcome, whoever's it is. Leaving out the facts that differ
 * is not enough: a rule may test that one is present, and a segment may have a lower limit.
 */
export function judgedAlike(
	policy: Policy,
	callers: readonly Caller[],
	call: { action: string; args: Fields; records: Fields; now: number; timeZone?: string },
): boolean {
	const outcomes = callers.map((caller) => {
		const facts = { ...caller.facts, ...call.records };
		const { segment, scope } = caller.request;
		const { outcome } = decideAction(
			policy,
			{ action: call.action, args: call.args, facts, segment },
			{
				now: call.now,
				timeZone: call.timeZone,
				coverage: lastCoverage(caller.earlier),
				usage: () => ({ count: 0, sum: 0 }),
			},
		);
		const hasBudgets = Boolean(policy.actions.get(call.action)?.budgets.length);
		return canonicalJson([outcome, hasBudgets && [scope, segment]]);
	});
	return new Set(outcomes).size === 1;
}
