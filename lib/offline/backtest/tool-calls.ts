// The tool calls of a past execution, from n8n's record of each tool node's runs.
import type { ToolTurn } from '../../core/types/turn';
import { type Fields, isFields } from '../../core/values/json';
import { textOf } from '../../core/values/leaves';
import { toolNameOf } from '../audit/agents';
import { toolEffectOf } from '../audit/node-effect';
import type { WorkflowNode } from '../workflows/workflow';
import type { Recording, Task } from './recording';

export interface PastCall {
	at: number;
	turn: ToolTurn & { args: Fields };
}

function toolsOn({ incoming }: WorkflowNode): WorkflowNode[] {
	return incoming.flatMap(({ from, kind }) => (kind === 'ai_tool' && !from.disabled ? from : []));
}

function isToolGuard({ key }: WorkflowNode): boolean {
	return key === 'holdpoint.toolGuard';
}

function callOf(node: WorkflowNode, task: Task): PastCall[] {
	const input = task.inputOverride?.ai_tool?.[0]?.[0]?.json;
	if (!input) return [];
	const { tool, ...sent } = input;
	// Only the calls of a guard or of an MCP client carry the tool's name.
	const name =
		(isToolGuard(node) ? undefined : toolNameOf(node)) ?? (isFields(tool) ? tool.name : tool);
	if (typeof name !== 'string') return [];
	const own = isToolGuard(node) ? toolsOn(node).find((one) => toolNameOf(one) === name) : node;
	const jsons = (task.data?.ai_tool?.[0] ?? []).map(({ json }) => json);
	const [only] = jsons;
	const answer = jsons.length === 1 && only && 'response' in only ? only.response : jsons;
	const isWrapped = Object.keys(sent).length === 1 && isFields(sent.query);
	const turn = {
		role: 'tool',
		name,
		effect: own?.key === 'ai.agentTool' ? 'read' : own ? toolEffectOf(own).effect : 'unknown',
		args: isWrapped ? (sent.query as Fields) : sent,
		result: textOf(task.error ? { error: task.error.message ?? true } : answer),
	} as const;
	return [{ at: task.startTime ?? 0, turn }];
}

/** Every run of the tools under a node, those that Tool Guard looked up by itself included. */
export function toolRunsUnder(recording: Recording, holder: WorkflowNode): PastCall[] {
	return toolsOn(holder)
		.filter(({ key, parameters }) => key !== 'holdpoint.humanHandoff' || parameters.mode === 'tool')
		.flatMap((node) =>
			isToolGuard(node)
				? callsThrough(recording, node)
				: recording.runsOf(node.name).flatMap((task) => callOf(node, task)),
		)
		.sort((a, b) => a.at - b.at);
}

/** What the model asked of an agent's tools or of a guard's. A guard that was there saw refused calls too. */
export function callsThrough(recording: Recording, holder: WorkflowNode): PastCall[] {
	const seen = isToolGuard(holder) ? recording.runsOf(holder.name) : [];
	return seen.length > 0
		? seen.flatMap((task) => callOf(holder, task))
		: toolRunsUnder(recording, holder);
}
