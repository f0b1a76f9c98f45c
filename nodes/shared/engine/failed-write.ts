// Tells which of a guard's items a failed write is known not to have acted on. Those may be tried again.
import type {
	IExecuteFunctions,
	INodeExecutionData,
	ISourceData,
	ITaskData,
	NodeTypeAndVersion,
} from 'n8n-workflow';
import { isFields } from '../../../lib/core/values/json';
import { mayHaveActed } from '../../../lib/records/tool-calls/results';
import { runsOf } from './agent-engine';
import { failureOf, isFailure } from './node-failure';
import { acts, nodesAfter } from './paths';

/** Those that write, or may. Where the audit knows of none, any that acts. */
export async function writesAmong(nodes: NodeTypeAndVersion[]): Promise<NodeTypeAndVersion[]> {
	const { effectOf } = await import('../../../lib/offline/audit/node-effect.js');
	const { readWorkflow } = await import('../../../lib/offline/workflows/workflow.js');
	const acting = nodes.filter(acts);
	const writing = readWorkflow({ connections: {} }, acting, '')
		.nodes.filter((node) => (effectOf(node)?.effect ?? 'read') !== 'read')
		.map(({ name }) => name);
	return writing.length > 0 ? acting.filter(({ name }) => writing.includes(name)) : acting;
}

function placeOf({ pairedItem }: INodeExecutionData): number | undefined {
	const [only, ...others] = [pairedItem ?? []].flat();
	if (others.length > 0) return undefined;
	return typeof only === 'number' ? only : only?.item;
}

function givenBy(
	context: IExecuteFunctions,
	source: ISourceData | null | undefined,
): { task?: ITaskData; items: INodeExecutionData[] } {
	const task = source
		? runsOf(context, source.previousNode)[source.previousNodeRun ?? 0]
		: undefined;
	return { task, items: task?.data?.main?.[source?.previousNodeOutput ?? 0] ?? [] };
}

/** The ID of the verdict with which `guard` put out what became this input item. */
function verdictBehind(
	context: IExecuteFunctions,
	guard: string,
	{ source: [source, ...others] }: ITaskData,
	index: number | undefined,
): unknown {
	const { task, items } = givenBy(context, source);
	const item = items[index ?? -1];
	if (!task || !item || others.length > 0) return undefined;
	if (source?.previousNode !== guard) return verdictBehind(context, guard, task, placeOf(item));
	return isFields(item.json.holdpoint) ? item.json.holdpoint.id : undefined;
}

/** An error that ends a batch names one item at most. The others may have been written. */
function failedPlaces(task: ITaskData, count: number): (number | undefined)[] {
	const isCertain = (one: Partial<ITaskData>): boolean =>
		!mayHaveActed({
			failed: true,
			text: `${failureOf(one as ITaskData, true)} ${one.error?.description}`,
		});
	if (task.error) {
		const named = task.error.context?.itemIndex;
		return isCertain(task) ? [count === 1 ? 0 : typeof named === 'number' ? named : undefined] : [];
	}
	return (task.data?.main ?? [])
		.flatMap((items) => items ?? [])
		.filter((item) => isFailure(item, true) && isCertain({ data: { main: [[item]] } }))
		.map(placeOf);
}

function hasEnded({ error, data }: ITaskData): boolean {
	return error !== undefined && !data?.main?.[0]?.length;
}

function namesAfter(context: IExecuteFunctions, node: string): string[] {
	return [0, 1].flatMap((output) => nodesAfter(context, node, output)).map(({ name }) => name);
}

/** `after` are the nodes that the guard's item goes on to. Gives the IDs of the items' verdicts. */
export async function notActedOn(
	context: IExecuteFunctions,
	{ guard, after }: { guard: string; after: NodeTypeAndVersion[] },
	node: string,
	task: ITaskData,
): Promise<unknown[]> {
	if (!after.some(({ name }) => name === node)) return [];
	const later = namesAfter(context, node);
	const writes = await writesAmong(after);
	if (writes.some(({ name }) => name !== node && !later.includes(name))) return [];
	// A lookup that fails and is set to continue does not keep the write from running.
	if (!hasEnded(task) && !writes.some(({ name }) => name === node)) return [];

	const { items } = givenBy(context, task.source[0]);
	const verdicts = items.map((_, index) => verdictBehind(context, guard, task, index));
	return failedPlaces(task, items.length)
		.map((place) => verdicts[place ?? -1])
		.filter((id) => id !== undefined && verdicts.indexOf(id) === verdicts.lastIndexOf(id));
}

/** The same for the items that a failure may have kept from their write. `all` where it cannot be told which. */
export async function leftInDoubt(
	context: IExecuteFunctions,
	{ guard, after }: { guard: string; after: NodeTypeAndVersion[] },
	node: string,
	task: ITaskData,
): Promise<unknown[] | 'all'> {
	const writes = (await writesAmong(after)).map(({ name }) => name);
	if (hasEnded(task)) {
		const undone = [node, ...namesAfter(context, node)];
		const isUndone = (write: string): boolean =>
			undone.includes(write) || runsOf(context, write).length === 0;
		return writes.some(isUndone) ? 'all' : [];
	}
	if (!writes.includes(node)) return [];
	const verdicts = (task.data?.main ?? [])
		.flatMap((items) => items ?? [])
		.filter((item) => isFailure(item, true))
		.map((item) => verdictBehind(context, guard, task, placeOf(item)));
	return task.error || verdicts.includes(undefined) ? 'all' : verdicts;
}
