// Agent 3 does not call its tools. It asks n8n's engine to run them, and is then run again.
// What the engine keeps meanwhile is not public API, and is read and mended only here.
import {
	type IConnection,
	type IDataObject,
	type IExecuteData,
	type IExecuteFunctions,
	type INode,
	type IRunExecutionData,
	type ISourceData,
	type ITaskData,
	NodeConnectionTypes,
} from 'n8n-workflow';

interface Internals {
	runExecutionData?: IRunExecutionData;
	workflow?: { getNode(name: string): INode | null };
	getConnections(node: Pick<INode, 'name'>, type: string): (IConnection[] | null)[];
}

function internals(context: object): Internals {
	return context as Internals;
}

export function runsOf(context: object, node: string): ITaskData[] {
	const runData = internals(context).runExecutionData?.resultData.runData ?? {};
	return (Object.hasOwn(runData, node) && runData[node]) || [];
}

export function nodeNamed(context: object, name: string): INode | undefined {
	return internals(context).workflow?.getNode(name) ?? undefined;
}

/** The names of the nodes on one of this node's tool inputs. */
export function nodesOnToolInput(
	context: Pick<IExecuteFunctions, 'getNode'>,
	input: number,
): string[] {
	const inputs = internals(context).getConnections(context.getNode(), NodeConnectionTypes.AiTool);
	return (inputs[input] ?? []).map(({ node }) => node);
}

export interface EngineCall {
	/** What was sent, before n8n merged it into the caller's item. */
	input: IDataObject;
	itemIndex: number;
	/** The caller, queued to run again. */
	caller: IExecuteData;
}

/** The request that made the engine run a node as a tool, if one did. */
export function engineCallOf(context: object, called: IExecuteData): EngineCall | undefined {
	const queue = internals(context).runExecutionData?.executionData?.nodeExecutionStack ?? [];
	for (const caller of queue) {
		const action = caller.metadata?.subNodeExecutionData?.actions.find(
			({ nodeName, runIndex }) => nodeName === called.node.name && runIndex === called.runIndex,
		)?.action;
		if (!action) continue;
		const { itemIndex = 0 } = (action.metadata ?? {}) as { itemIndex?: number };
		return { input: action.input, itemIndex, caller };
	}
	return undefined;
}

/**
 * When it runs an agent again, the engine notes the input as output 0 of the node before, and takes
 * the agent's own run number for that node's. Item pairing then fails, or finds another customer's
 * item. This works out the true source as the engine chose it: the batch queued last runs first.
 */
export function mendAgentSource(context: object, agent: string, running?: IExecuteData): void {
	const runs = [
		...runsOf(context, agent),
		...(running
			? [{ ...running, source: running.source?.main ?? [], executionIndex: Infinity }]
			: []),
	];
	if (!runs.some(({ metadata }) => metadata?.subNodeExecutionData)) return;
	const feeds =
		internals(context).getConnections({ name: agent }, NodeConnectionTypes.Main)[0] ?? [];
	const batches = feeds
		.flatMap(({ node, index }) =>
			runsOf(context, node).flatMap(({ data, executionIndex }, run) => {
				const source = { previousNode: node, previousNodeOutput: index, previousNodeRun: run };
				return data?.main?.[index]?.length ? [{ source, executionIndex }] : [];
			}),
		)
		.sort(
			(a, b) =>
				a.executionIndex - b.executionIndex ||
				a.source.previousNodeOutput - b.source.previousNodeOutput,
		);

	for (const { source, metadata, executionIndex } of runs) {
		const [noted] = source;
		if (!noted) continue;
		const isIt = (one: ISourceData): boolean =>
			one.previousNodeOutput === (noted.previousNodeOutput ?? 0) &&
			one.previousNodeRun === (noted.previousNodeRun ?? 0);
		const position = batches.findLastIndex(
			(batch) =>
				batch.source.previousNode === noted.previousNode &&
				batch.executionIndex <= executionIndex &&
				(metadata?.subNodeExecutionData !== undefined || isIt(batch.source)),
		);
		if (position >= 0) Object.assign(noted, batches.splice(position, 1)[0]?.source);
	}
}

/** At start-up, n8n takes a node that began and has no entry for crashed, and ends its execution. */
export function outliveRestart(context: object, agent: string): void {
	const runData = internals(context).runExecutionData?.resultData.runData;
	if (runData) runData[agent] ??= [];
}

/**
 * The engine's queue shares one object among a node's runs, and after a wait marks it disabled.
 * It also reloads the workflow, and so forgets which nodes answer as tools.
 */
export function answerAsTool(context: IExecuteFunctions): void {
	context.getExecuteData().node = {
		...context.getNode(),
		rewireOutputLogTo: NodeConnectionTypes.AiTool,
	};
}
