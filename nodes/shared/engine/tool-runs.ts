// The calls of an agent's unguarded tools, from the engine's record of each tool node's runs.
import {
	type IExecuteFunctions,
	type ITaskData,
	NodeConnectionTypes,
	nodeNameToToolName,
	type NodeTypeAndVersion,
} from 'n8n-workflow';
import { toolKey } from '../../../lib/core/text/tool-key';
import type { ToolCall } from '../../../lib/core/types/tool-call';
import type { Effect } from '../../../lib/core/types/turn';
import { type Fields, isFields } from '../../../lib/core/values/json';
import { readText } from '../../../lib/core/values/read-text';
import { toolEffectOf } from '../../../lib/offline/audit/node-effect';
import { readWorkflow } from '../../../lib/offline/workflows/workflow';
import { readAgentSteps } from '../../../lib/records/tool-calls/agent-steps';
import { isMcpClient, readResult } from '../../../lib/records/tool-calls/results';
import { runsOf } from './agent-engine';

const { AiTool } = NodeConnectionTypes;

export function isToolGuard({ type }: { type: string }): boolean {
	return type.endsWith('.toolGuard');
}

export function isSubAgent({ type }: { type: string }): boolean {
	return type.endsWith('.agentTool');
}

/** The enabled nodes on a node's tool inputs. With a depth of -1, those under them too. */
export function toolsUnder(
	context: Pick<IExecuteFunctions, 'getParentNodes'>,
	node: string,
	depth = 1,
): NodeTypeAndVersion[] {
	return context
		.getParentNodes(node, { connectionType: AiTool, depth, includeNodeParameters: true })
		.filter(({ disabled }) => !disabled);
}

/** A sub-agent's own answer does nothing: its tools do. */
function effectOfNode(node: NodeTypeAndVersion): Effect {
	if (isSubAgent(node)) return 'read';
	const [read] = readWorkflow({}, [node], '').nodes;
	return read ? toolEffectOf(read).effect : 'unknown';
}

/** Older tool nodes take their name from a parameter. */
export function toolNameOf({ name, type, parameters }: NodeTypeAndVersion): string {
	const given =
		type.startsWith('@n8n/n8n-nodes-langchain.') &&
		readText(parameters?.name ?? parameters?.toolName);
	return given || nodeNameToToolName(name);
}

function callOf(node: NodeTypeAndVersion, run: ITaskData): ToolCall {
	const input: Fields = run.inputOverride?.[AiTool]?.[0]?.[0]?.json ?? {};
	const { tool, ...sent } = input;
	// Only a toolkit's calls carry a name that n8n wrote. Elsewhere the model may have.
	const named = isMcpClient(node.type) ? readText(isFields(tool) ? tool.name : tool) : undefined;
	const isWrapped = Object.keys(sent).length === 1 && isFields(sent.query);
	const effect = effectOfNode(node);
	const call = { tool: named ?? toolNameOf(node), args: isWrapped ? sent.query : sent, effect };

	const jsons = (run.data?.[AiTool]?.[0] ?? []).map(({ json }) => json);
	const [only] = jsons;
	const isResponse = only && jsons.length === 1 && Object.keys(only).join() === 'response';
	// An MCP client notes any call's error on its first run.
	if (run.error && !(isResponse && isMcpClient(node.type)))
		return { ...call, status: 'failed', result: run.error.message };
	if (run.executionStatus !== 'success' && !run.error) return { ...call, status: 'started' };
	const { text, failed } = readResult(isResponse ? only.response : jsons, effect, node.type);
	return { ...call, status: failed ? 'failed' : 'ran', result: text };
}

function during(outer: ITaskData): (run: ITaskData) => boolean {
	return ({ startTime }) =>
		startTime >= outer.startTime && startTime <= outer.startTime + outer.executionTime;
}

/** The calls that `belongs` picks of an agent's, and those that its sub-agents made for them. */
function toolRunsOf(
	context: IExecuteFunctions,
	agent: string,
	belongs: (run: ITaskData, node: string, runIndex: number) => boolean,
): ToolCall[] {
	return toolsUnder(context, agent)
		.filter((node) => !isToolGuard(node))
		.flatMap((node) => runsOf(context, node.name).map((run, runIndex) => ({ node, run, runIndex })))
		.filter(
			({ node, run, runIndex }) =>
				run.source[0]?.previousNode === agent &&
				run.startTime > 0 &&
				belongs(run, node.name, runIndex),
		)
		.sort((a, b) => a.run.startTime - b.run.startTime)
		.flatMap(({ node, run }) => {
			if (!isSubAgent(node)) return callOf(node, run);
			const before = runsOf(context, node.name).findLast((one) => one.startTime < run.startTime);
			// Run by the engine, a sub-agent is noted when it ends, after its tools.
			const inner = run.metadata?.subNodeExecutionData
				? ({ startTime }: ITaskData): boolean =>
						startTime <= run.startTime && startTime > (before?.startTime ?? 0)
				: during(run);
			return [...toolRunsOf(context, node.name, inner), callOf(node, run)];
		});
}

/** All that an agent and its sub-agents were told by their tools so far, for whichever item. */
export function toolAnswersOf(context: IExecuteFunctions, agent: string): ToolCall[] {
	const subAgents = toolsUnder(context, agent, -1).filter(isSubAgent);
	return [agent, ...subAgents.map(({ name }) => name)]
		.flatMap((name) => toolsUnder(context, name))
		.filter((node) => !isSubAgent(node))
		.flatMap((node) => runsOf(context, node.name).map((run) => callOf(node, run)));
}

/** An agent's steps list a refused call like one that ran, so only those of unguarded tools count. */
function believedSteps(context: IExecuteFunctions, agent: string, steps: ToolCall[]): ToolCall[] {
	const tools = toolsUnder(context, agent);
	return steps.flatMap((step) => {
		const key = toolKey(step.tool);
		const node = tools.find((one) =>
			isMcpClient(one.type)
				? key.startsWith(`${toolKey(one.name)} `)
				: key === toolKey(toolNameOf(one)),
		);
		if (node ? isToolGuard(node) : tools.some(isToolGuard)) return [];
		const effect = node ? effectOfNode(node) : 'unknown';
		const { text, failed } = readResult(step.result, effect, node?.type);
		// Agents 1 and 2 record a tool that threw as one that answered nothing.
		const status = failed || ['', '""'].includes(text) ? 'failed' : 'ran';
		return { ...step, effect, status };
	});
}

export interface AgentRun {
	agent: string;
	run: number;
	item: number;
	output: Fields;
}

/** `whole` is false where the agent had several items, and n8n kept no note of whose call was whose. */
export function unguardedCalls(
	context: IExecuteFunctions,
	{ agent, run, item, output }: AgentRun,
): { calls: ToolCall[]; whole: boolean } {
	const task = runsOf(context, agent)[run];
	const rounds = task?.metadata?.subNodeExecutionData;
	const all = task
		? toolRunsOf(
				context,
				agent,
				rounds ? ({ source }) => (source[0]?.previousNodeRun ?? 0) === run : during(task),
			)
		: [];
	const steps = readAgentSteps(output);
	// A pinned agent has steps, and no runs.
	if (all.length === 0) return { calls: believedSteps(context, agent, steps ?? []), whole: true };
	if (task?.data?.main?.flat().length === 1) return { calls: all, whole: true };
	if (!rounds) return { calls: believedSteps(context, agent, steps ?? []), whole: !!steps };

	// Of its earlier rounds, Agent 3 keeps one item's steps.
	const { previousRequests, itemIndex, iterationCount = 1 } = rounds.metadata as Fields;
	const earlier = itemIndex === item ? readAgentSteps({ intermediateSteps: previousRequests }) : [];
	const last = toolRunsOf(context, agent, (_run, node, runIndex) =>
		rounds.actions.some(
			(one) =>
				one.nodeName === node &&
				one.runIndex === runIndex &&
				(one.action.metadata as Fields).itemIndex === item,
		),
	);
	return {
		calls: [...believedSteps(context, agent, earlier ?? []), ...last],
		whole: itemIndex === item || iterationCount === 1,
	};
}
