import type { ToolCall } from '../../core/types/tool-call';
import { isFields } from '../../core/values/json';

/** The calls in an AI Agent's output. Undefined when "Return Intermediate Steps" is off. */
export function readAgentSteps(output: unknown): ToolCall[] | undefined {
	if (!isFields(output) || !Array.isArray(output.intermediateSteps)) return undefined;
	return output.intermediateSteps.flatMap((step: unknown): ToolCall[] => {
		if (!isFields(step) || !isFields(step.action) || typeof step.action.tool !== 'string')
			return [];
		const { observation } = step;
		const result = typeof observation === 'string' ? observation : JSON.stringify(observation);
		return [{ tool: step.action.tool, args: step.action.toolInput, status: 'reported', result }];
	});
}
