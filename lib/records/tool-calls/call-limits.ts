import type { Policy } from '../../checks/policy/policy';
import { SAY } from '../../core/languages';
import type { ToolSignal } from '../../core/types/action-verdict';
import type { Request } from '../../core/types/verdict';
import { fingerprint } from '../../core/values/fingerprint';
import type { Fields } from '../../core/values/json';
import type { Store } from '../../store/store';
import { CONVERSATION_WINDOW_MS, MAX_RETRIES } from './limits';
import { meaningOf } from './same-call';

export interface CallLimits {
	perRun: number;
	/** None by default, as it needs a conversation ID and the store. */
	perConversation?: number;
	sameCall: number;
	/** Reading again after a write is ordinary. */
	sameRead: number;
}

export interface Counting {
	policy: Policy;
	limits: CallLimits;
	/** The run's counts. They live with the execution, so they hold with the store down. */
	counts: Record<string, number>;
	store: () => Promise<Store>;
	timeZone?: string;
}

export interface Excess {
	signal: ToolSignal;
	reason: string;
}

async function countInConversation(db: Store, key: string, now: number): Promise<number> {
	const { count } = await db
		.insertInto('toolCallCounts')
		.values({ key, since: now, count: 1 })
		.onConflict((conflict) =>
			conflict.column('key').doUpdateSet((row) => {
				const isOpen = row('toolCallCounts.since', '>', now - CONVERSATION_WINDOW_MS);
				const [since, next] = [
					row.ref('toolCallCounts.since'),
					row('toolCallCounts.count', '+', 1),
				];
				return {
					since: row.case().when(isOpen).then(since).else(row.ref('excluded.since')).end(),
					count: row.case().when(isOpen).then(next).else(row.ref('excluded.count')).end(),
				};
			}),
		)
		.returning('count')
		.executeTakeFirstOrThrow();
	return count;
}

/** Equal for the same call in a request. A search in another spelling may find more, so a read's is exact. */
export function sameCallKeyOf(
	{ policy, timeZone }: Counting,
	request: Request,
	tool: string,
	args: Fields,
): string {
	const isRead = policy.actions.get(tool)?.effect === 'read';
	return fingerprint([request.id, tool, isRead ? args : meaningOf(policy, tool, args, timeZone)]);
}

function failuresKeyOf(sameAs: string): string {
	return `failed:${sameAs}`;
}

/** Makes room for one more such call. */
export function countFailure(counts: Counting['counts'], sameAs: string): void {
	counts[failuresKeyOf(sameAs)] = (counts[failuresKeyOf(sameAs)] ?? 0) + 1;
}

/**
 * Counts a call, whatever becomes of it, and names the limit that it passes. `items` is how many
 * items share the request, where their calls cannot be told apart.
 */
export async function countCall(
	{ policy, limits, counts, store }: Counting,
	call: { tool: string; sameAs: string; request: Request; items: number },
	now: number,
): Promise<Excess | undefined> {
	const { tool, sameAs, request, items } = call;
	const say = SAY[request.language].toolCalls;
	const effect = policy.actions.get(tool)?.effect;
	const add = (key: string): number => (counts[key] = (counts[key] ?? 0) + 1);

	const same = (effect === 'read' ? limits.sameRead : limits.sameCall) * items;
	const retries = Math.min(counts[failuresKeyOf(sameAs)] ?? 0, MAX_RETRIES);
	if ((counts[sameAs] ?? 0) >= same + retries) {
		add(request.id);
		return { signal: 'repeated_call', reason: say.repeated(tool, same) };
	}
	add(sameAs);
	// An agent that has run out of calls must still be able to ask for a person.
	if (effect === 'escalate') return undefined;
	const perRun = limits.perRun * items;
	if (add(request.id) > perRun) return { signal: 'run_limit', reason: say.runLimit(perRun) };

	const { perConversation } = limits;
	if (perConversation === undefined) return undefined;
	if (!request.conversationId) return { signal: 'no_conversation', reason: say.noConversation };
	const key = fingerprint([request.scope, request.conversationId]);
	return (await countInConversation(await store(), key, now)) > perConversation
		? { signal: 'conversation_limit', reason: say.conversationLimit(perConversation) }
		: undefined;
}
