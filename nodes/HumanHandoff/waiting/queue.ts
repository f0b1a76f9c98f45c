// n8n's queue of nodes to run, which is not public API. A wait pauses the whole execution, and on
// waking n8n sends a node's input out of its first output. So what waits is a run of Human Handoff
// of our own making, last in the queue, with no item of the workflow's in it.
import type {
	IExecuteData,
	IExecuteFunctions,
	INode,
	INodeExecutionData,
	IRunExecutionData,
	ITaskData,
} from 'n8n-workflow';
import { type Awaited, flowOf, type Followed, type Wait } from '../../shared/person/wait';
import { OUTPUTS } from './outputs';

type Engine = NonNullable<IRunExecutionData['executionData']>;
/** `says` is what this run puts out. */
type Entry = IExecuteData & { says?: INodeExecutionData[][] };

export function runStateOf(context: object): IRunExecutionData | undefined {
	return (context as { runExecutionData?: IRunExecutionData }).runExecutionData;
}

export function engineOf(context: object): Engine | undefined {
	const engine = runStateOf(context)?.executionData;
	return Array.isArray(engine?.nodeExecutionStack) ? engine : undefined;
}

export function runsOf(context: object): Record<string, ITaskData[]> {
	return runStateOf(context)?.resultData.runData ?? {};
}

/** A copy, since n8n disables the object that waited. No setting of the user's applies to it. */
export function plainNode(node: INode): INode {
	const { id, name, type, typeVersion, position, parameters, credentials } = node;
	return { id, name, type, typeVersion, position, parameters, credentials };
}

export function waiterInput(context: IExecuteFunctions): INodeExecutionData[][] {
	return [[{ json: { waitsFor: flowOf(context).holdpointWait?.id } }]];
}

export function isWaiter(
	context: IExecuteFunctions,
	{ data }: Pick<IExecuteData, 'data'>,
): boolean {
	const id = flowOf(context).holdpointWait?.id;
	return id !== undefined && data.main?.[0]?.[0]?.json.waitsFor === id;
}

function waiterEntry(context: IExecuteFunctions): Entry {
	return { node: plainNode(context.getNode()), data: { main: waiterInput(context) }, source: null };
}

/** Takes the waiter out from behind half-fed nodes. True if it was there. */
export function unparkWaiter(context: IExecuteFunctions): boolean {
	const engine = engineOf(context);
	const [name] =
		Object.entries(engine?.waitingExecution ?? {}).find(([, runs]) =>
			Object.values(runs).some((data) => isWaiter(context, { data })),
		) ?? [];
	if (!engine || name === undefined) return false;
	delete engine.waitingExecution[name];
	delete engine.waitingExecutionSource?.[name];
	return true;
}

/** An execution has one waiter, whichever handoffs its cases came from. */
export function queueWaiter(context: IExecuteFunctions): void {
	unparkWaiter(context);
	const queue = engineOf(context)?.nodeExecutionStack;
	if (!queue?.some((one) => isWaiter(context, one))) queue?.push(waiterEntry(context));
}

export function runNext(context: IExecuteFunctions, entry: Entry): void {
	engineOf(context)?.nodeExecutionStack.unshift(entry);
}

/**
 * Puts one item out as a further run of the node that it waited at, from the same input. So it takes
 * that node's wires, and every `$('Earlier Node').item` after it finds what it found before.
 */
export function putOut(
	context: IExecuteFunctions,
	{ from, index, item: { binary } }: Awaited,
	output: number,
	json: INodeExecutionData['json'],
): void {
	const item = { json, ...(binary && { binary }), pairedItem: { item: index } };
	runNext(context, {
		node: { ...plainNode(context.getNode()), name: from.name },
		data: { main: [[{ json: {} }]] },
		source: from.source,
		says: Array.from({ length: Math.max(...Object.values(OUTPUTS[from.kind])) + 1 }, (_, at) =>
			at === output ? [item] : [],
		),
	});
}

export function queuedOutput(context: IExecuteFunctions): Entry['says'] {
	return (context.getExecuteData() as Entry).says;
}

/** Notes what is about to leave, so that the waiter can see what came of it. */
export function follow(
	context: IExecuteFunctions,
	wait: Wait,
	awaited: Awaited,
	what: Pick<Followed, 'approved' | 'messageIds'>,
): void {
	const counts = Object.entries(runsOf(context)).map(
		([node, runs]) => [node, runs.length] as const,
	);
	wait.followed = { awaited, runsBefore: Object.fromEntries(counts), ...what };
}

/** Pauses the execution. When it is woken, or at `until`, this node runs again: by default as the waiter. */
export async function pause(
	context: IExecuteFunctions,
	until: number,
	input?: Pick<IExecuteData, 'data' | 'source'>,
): Promise<void> {
	const runIndex = context.getWorkflowDataProxy(0).$thisRunIndex;
	runNext(context, { ...waiterEntry(context), ...input, runIndex });
	context.getExecuteData().data = { main: [[]] };
	await context.putExecutionToWait(new Date(until));
}

/** A loop that has ended would put all its items out of Done again, with the one that comes late. */
export function emptyEndedLoops(context: IExecuteFunctions): void {
	for (const kept of Object.values(engineOf(context)?.contextData ?? {}))
		if (kept.done === true && Array.isArray(kept.processedItems)) kept.processedItems = [];
}
