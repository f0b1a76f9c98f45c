import type {
	IExecuteData,
	IExecuteFunctions,
	INodeExecutionData,
	ISupplyDataFunctions,
} from 'n8n-workflow';
import { newId } from '../../../lib/core/values/new-id';
import { engineCallOf, mendAgentSource, runsOf } from '../engine/agent-engine';
import { agentMemory, type KeptTrail, runKey } from '../engine/agent-memory';
import { refuseStreaming } from '../engine/streaming';
import { openAgentReply } from '../person/next-reply';
import { hearConversation } from '../request/conversation';
import { TrailFinder } from '../request/trail';

export type SubNodeContext = IExecuteFunctions | ISupplyDataFunctions;

/** Which run of which agent in the main flow a sub-node serves. It survives JSON. */
export interface AgentPlace {
	agent: string;
	run: number;
	/** The item's place in the agent's input, where n8n says whose call this is. */
	itemIndex?: number;
}

/** The agent's input, as one of its sub-nodes may believe it. */
export interface AgentInput extends AgentPlace {
	/** The sub-node's context, whose input is the items that a call may be for. */
	context: IExecuteFunctions;
	/** One for each of those items. */
	trails: KeptTrail[];
}

function seeing(
	context: IExecuteFunctions,
	items: INodeExecutionData[],
	executeData: IExecuteData,
): IExecuteFunctions {
	return Object.assign(Object.create(context) as IExecuteFunctions, {
		getInputData: () => items,
		getExecuteData: () => executeData,
	});
}

function itemsOf({ data, node }: IExecuteData): INodeExecutionData[] {
	return (data.main?.[0] ?? []).slice(0, node.executeOnce ? 1 : undefined);
}

async function keptTrails(
	context: IExecuteFunctions,
	agent: IExecuteData,
	key: string,
): Promise<KeptTrail[]> {
	const memory = agentMemory(context);
	const known = memory.trails[key];
	if (known) return known;

	const items = itemsOf(agent);
	refuseStreaming(seeing(context, items, agent));
	const finder = new TrailFinder(seeing(context, items, agent), context.getNode(), agent.node);
	const trails: KeptTrail[] = [];
	for (const index of items.keys()) {
		const { request, earlier } = await finder.inherited(index);
		await hearConversation(context, request);
		trails.push({ id: newId(), request, earlier, setBy: [] });
	}
	const [only, ...others] = trails;
	if (only && others.length === 0) openAgentReply(context, agent.node.name, only.request);
	if (!memory.agents.includes(agent.node.name)) memory.agents.push(agent.node.name);
	return (memory.trails[key] ??= trails);
}

/**
 * Under Agent 3, a tool's item is the agent's with the model's arguments written over it, paired as
 * if it were the first. This puts the agent's own item in its place, for every expression from here on.
 * Give `ended` where the sub-node runs on the input of an agent's run that is over.
 */
export async function agentInput(subNode: SubNodeContext, ended?: AgentPlace): Promise<AgentInput> {
	// Both kinds of context have the same base class, though n8n's types hide part of it.
	const context = subNode as IExecuteFunctions;
	const running = context.getExecuteData();
	let agent = running;
	let itemIndex = ended?.itemIndex;
	for (let call = engineCallOf(context, agent); call; call = engineCallOf(context, agent)) {
		({ caller: agent, itemIndex } = call);
	}
	const name = ended?.agent ?? agent.node.name;
	// Not this context's own run number: under a sub-agent, that counts the sub-agent's calls.
	const run = ended?.run ?? agent.runIndex ?? runsOf(context, name).length;
	if (!ended) mendAgentSource(context, name, agent);
	let trails = await keptTrails(context, agent, runKey(name, run));

	const [merged] = itemsOf(running);
	if (itemIndex !== undefined && merged) {
		const sourceOverwrite = agent.source?.main?.[0] ?? undefined;
		const own = itemsOf(agent)[itemIndex];
		merged.json = { ...own?.json };
		merged.binary = own?.binary;
		merged.pairedItem = { item: itemIndex, sourceOverwrite };
		running.metadata = { ...running.metadata, preservedSourceOverwrite: sourceOverwrite };
		trails = trails.slice(itemIndex, itemIndex + 1);
	}
	const items = itemsOf(running).slice(0, trails.length);
	return { agent: name, run, itemIndex, context: seeing(context, items, running), trails };
}
