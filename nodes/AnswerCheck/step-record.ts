import { type IExecuteFunctions, NodeConnectionTypes, type NodeTypeAndVersion } from 'n8n-workflow';
import type { StepRecord } from '../../lib/checks/answers/steps';
import { toolKey } from '../../lib/core/text/tool-key';
import type { ToolCall } from '../../lib/core/types/tool-call';
import { believedCalls, readAgentSteps } from '../../lib/records/tool-calls/agent-steps';
import { toolCallsOf } from '../../lib/records/tool-calls/log';
import { instanceStore } from '../../lib/store/instance';
import type { Ancestry } from '../shared/ancestry';
import type { Subject } from '../shared/guard';
import { parameterReader } from '../shared/parameters';

const AGENT = '@n8n/n8n-nodes-langchain.agent';

interface Agent {
	node: NodeTypeAndVersion;
	/** With a Tool Guard, the tools that bypass it. Its steps are believed of those alone. */
	unguardedTools?: Set<string>;
}

function describeAgent(context: IExecuteFunctions, node: NodeTypeAndVersion): Agent {
	const toolGuard = context.getNode().type.replace(/\w+$/, 'toolGuard');
	const tools = context.getParentNodes(node.name, {
		connectionType: NodeConnectionTypes.AiTool,
		depth: 1,
		includeNodeParameters: true,
	});
	if (!tools.some(({ type }) => type === toolGuard)) return { node };
	// Older tool nodes take their name from a parameter.
	const names = tools
		.filter(({ type, disabled }) => type !== toolGuard && !disabled)
		.flatMap(({ name, parameters }) => [name, parameters?.name]);
	return {
		node,
		unguardedTools: new Set(names.filter((name) => typeof name === 'string').map(toolKey)),
	};
}

/**
 * Reads what the agents on an item's way here did. Their steps come through pairing and not from
 * the item, into which a later node may have copied fields that the model wrote.
 */
export function stepRecordReader(
	context: IExecuteFunctions,
	ancestry: Ancestry,
): (subject: Subject) => Promise<StepRecord> {
	const agents = ancestry
		.thatRan(({ type, disabled }) => type === AGENT && !disabled)
		.map((node) => describeAgent(context, node));
	const givenSteps = parameterReader(context, 'options.agentSteps');

	return async ({ index, request }) => {
		const passed = agents.flatMap((agent) => {
			const output = ancestry.itemFrom(agent.node, index)?.json;
			return output ? { ...agent, steps: readAgentSteps(output) } : [];
		});
		const given = readAgentSteps({ intermediateSteps: givenSteps(index) });
		const guarded = passed.some(({ unguardedTools }) => unguardedTools);
		const mayBeLogged = guarded || passed.length === 0 || given !== undefined;
		const reading = instanceStore().then((db) => toolCallsOf(db, request.id));
		// Where no Tool Guard can have refused a call, the steps stand without the store.
		const logged = await (mayBeLogged ? reading : reading.catch(() => []));

		const reported: ToolCall[] = [];
		let doubted = false;
		for (const { steps = [], unguardedTools } of passed) {
			const open = steps.filter(({ tool }) => unguardedTools?.has(toolKey(tool)) ?? true);
			doubted ||= open.length < steps.length;
			reported.push(...open);
		}
		if (!guarded) reported.push(...(given ?? []));
		const calls = believedCalls(logged, reported);
		if (logged.length > 0) return { calls };
		if (doubted) return { calls, gap: 'log_not_found' };
		return given || passed.some(({ steps }) => steps) ? { calls } : { calls, gap: 'steps_off' };
	};
}
