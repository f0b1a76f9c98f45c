import type { Call } from '../../lib/records/tool-calls/call';
import type { LastStep, Step, ToolGate } from '../../lib/records/tool-calls/gate';
import type { AgentPlace } from '../shared/agent/agent-input';
import type { Setup } from './setup';

/** What comes back to the guard with an approval, when the agent has long answered. */
export interface Pending {
	call: Call;
	place: AgentPlace;
}

/** Opens a case if the call needs one. Nothing waits here, so that the customer is answered first. */
export async function askIfNeeded(
	gate: ToolGate,
	{ reviewer, input: { agent, run, itemIndex } }: Setup,
	step: Step,
): Promise<LastStep> {
	if (step.next !== 'ask') return step;
	const { call, review } = step;
	if (!reviewer) return await gate.withoutReviewer(call, review);
	const errand: Pending = { call, place: { agent, run, itemIndex } };
	const report = await reviewer.ask({ ...review, errand }).catch(() => ({ told: false }));
	return await gate.afterReview(call, report);
}
