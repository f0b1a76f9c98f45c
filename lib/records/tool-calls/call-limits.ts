import type { Policy } from '../../checks/policy/policy';
import { SAY } from '../../core/languages';
import type { Request } from '../../core/types/verdict';
import { fingerprint } from '../../core/values/fingerprint';
import type { Fields } from '../../core/values/json';
import type { Store } from '../../store/store';
import { asJudged } from './arguments';
import { CONVERSATION_WINDOW_MS } from './limits';

export interface CallLimits {
	perRun: number;
	/** None by default, as it needs a conversation ID and the store. */
	perConversation?: number;
	sameCall: number;
	/** Reading again after a write is ordinary. */
	sameRead: number;
}

export const DEFAULT_LIMITS: CallLimits = { perRun: 20, sameCall: 1, sameRead: 3 };

export interface Counting {
	policy: Policy;
	limits: CallLimits;
	/** The run's counts. They live with the execution, so they hold with the store down. */
	counts: Record<string, number>;
	store: () => Promise<Store>;
}

export interface Excess {
	signal: string;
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

/**
 * Counts a call, whatever becomes of it, and names the limit that it passes. `items` is how many
 * items share the request, where their calls cannot be told apart.
 */
export async function countCall(
	{ policy, limits, counts, store }: Counting,
	call: { tool: string; args: Fields; request: Request; items: number },
	now: number,
): Promise<Excess | undefined> {
	const { tool, args, request, items } = call;
	const say = SAY[request.language].toolCalls;
	const effect = policy.actions.get(tool)?.effect;
	const add = (...parts: unknown[]): number => {
		const key = fingerprint([request.id, ...parts]);
		return (counts[key] = (counts[key] ?? 0) + 1);
	};

	const same = (effect === 'read' ? limits.sameRead : limits.sameCall) * items;
	if (add(tool, asJudged(policy, tool, args)) > same)
		return { signal: 'repeated_call', reason: say.repeated(tool, same) };
	// An agent that has run out of calls must still be able to ask for a person.
	if (effect === 'escalate') return undefined;
	const perRun = limits.perRun * items;
	if (add() > perRun) return { signal: 'run_limit', reason: say.runLimit(perRun) };

	const { perConversation } = limits;
	if (perConversation === undefined) return undefined;
	if (!request.conversationId) return { signal: 'no_conversation', reason: say.noConversation };
	const key = fingerprint([request.scope, request.conversationId]);
	return (await countInConversation(await store(), key, now)) > perConversation
		? { signal: 'conversation_limit', reason: say.conversationLimit(perConversation) }
		: undefined;
}
