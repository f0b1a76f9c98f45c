// holdpoint.prompt: all that the agent after a guard must be told.
import { type IExecuteFunctions, NodeConnectionTypes } from 'n8n-workflow';
import type { Request, Verdict } from '../../../lib/core/types/verdict';
import { recapOf } from '../../../lib/records/conversations/recap';
import { promptOf } from '../../../lib/records/verdicts/prompt';
import { AI_AGENT } from '../engine/ancestry';
import { historyIfAny } from '../request/conversation';

function remembersElsewhere(context: IExecuteFunctions, agent: string): boolean {
	return !context
		.getParentNodes(agent, { connectionType: NodeConnectionTypes.AiMemory, depth: 1 })
		.some(({ type, disabled }) => !disabled && type.endsWith('.conversationMemory'));
}

/** An agent without Conversation Memory is also told what was said in its place. */
export function promptWriter(
	context: IExecuteFunctions,
): (request: Request, verdicts: readonly Verdict[]) => Promise<string> {
	const { name: own, type: ownType } = context.getNode();
	const agents = context
		.getChildNodes(own)
		.filter(({ type, disabled }) => type === AI_AGENT && !disabled);
	// After a Conversation Gate there is always one, if only in a sub-workflow.
	const needsRecap =
		agents.some(({ name }) => remembersElsewhere(context, name)) ||
		(agents.length === 0 && ownType.endsWith('.conversationGate'));
	return async (request, verdicts) => {
		const prompt = promptOf(verdicts);
		if (!needsRecap || request.conversationId === undefined) return prompt;
		const history = await historyIfAny(context, request);
		return [recapOf(history, request, prompt), prompt].filter(Boolean).join('\n\n');
	};
}
