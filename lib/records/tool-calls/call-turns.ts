// A tool call as a turn of the conversation.
import type { Policy } from '../../checks/policy/policy';
import type { ToolCall } from '../../core/types/tool-call';
import type { Effect, ToolTurn } from '../../core/types/turn';
import { callFailed } from '../../core/values/call-result';
import { isFields, readJson } from '../../core/values/json';

export function effectIn(policy: Policy, tool: string): Effect {
	const effect = policy.actions.get(tool)?.effect;
	if (!effect) return 'unknown';
	return effect === 'read' ? 'read' : 'write';
}

/** A turn has no status, so the result of a call that did not run is one that `callFailed` knows. */
export function turnOfCall({
	tool,
	args,
	status,
	result = '',
	effect = 'unknown',
}: ToolCall): ToolTurn {
	const turn = {
		role: 'tool',
		name: tool,
		effect,
		args: isFields(args) ? args : { input: args },
	} as const;
	if (status === 'ran' || status === 'reported') return { ...turn, result };
	if (status !== 'failed') return { ...turn, result: JSON.stringify({ done: false, status }) };
	const isPlain = callFailed(result, 'read');
	return { ...turn, result: isPlain ? result : JSON.stringify({ error: result || true }) };
}

const WITHOUT_RESULT = ['pending', 'denied', 'started'] as const;

/** The status that `turnOfCall` wrote in place of a result, if it did. */
export function statusInTurn({ result }: ToolTurn): (typeof WITHOUT_RESULT)[number] | undefined {
	const written = readJson(result);
	if (!isFields(written) || written.done !== false) return undefined;
	return WITHOUT_RESULT.find((status) => status === written.status);
}
