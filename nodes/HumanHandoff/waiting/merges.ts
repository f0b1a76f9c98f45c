// n8n runs a Merge that lacks an input only once its queue is empty, and the waiter is in that queue.
// So the waiter lines up behind such nodes. Their list is not public API.
import type { IExecuteFunctions } from 'n8n-workflow';
import type { Wait } from '../../shared/person/wait';
import { engineOf, waiterInput } from './queue';

type Engine = NonNullable<ReturnType<typeof engineOf>>;

interface Memory {
	/** The half-fed nodes that were last given their turn. */
	offered?: string;
	held?: Record<
		string,
		[Engine['waitingExecution'][string], NonNullable<Engine['waitingExecutionSource']>[string]]
	>;
}

function memoryOf(context: IExecuteFunctions): Memory {
	return ((context.getContext('flow') as { holdpointMerges?: Memory }).holdpointMerges ??= {});
}

/** One that combines inputs, and has none yet from a node that waits, would drop what it holds. */
function awaitsDecision(
	context: IExecuteFunctions,
	engine: Engine,
	wait: Wait,
	name: string,
): boolean {
	const fedBy = Object.values(engine.waitingExecutionSource?.[name] ?? {}).flatMap(
		({ main = [] }) => main.map((source) => source?.previousNode),
	);
	return [...new Set(wait.awaited.map(({ from }) => from.name))].some((from) => {
		const after = context.getChildNodes(from, { includeNodeParameters: true });
		const node = after.find((one) => one.name === name);
		if (!node || (node.type.endsWith('.merge') && (node.parameters?.mode ?? 'append') === 'append'))
			return false;
		return ![from, ...after.map((one) => one.name)].some((one) => fedBy.includes(one));
	});
}

/** Gives n8n back the nodes that were held for a decision. */
function releaseMerges(context: IExecuteFunctions): void {
	const [engine, memory] = [engineOf(context), memoryOf(context)];
	for (const [name, [data, source]] of Object.entries(memory.held ?? {})) {
		if (!engine || engine.waitingExecution[name]) continue;
		engine.waitingExecution[name] = data;
		(engine.waitingExecutionSource ??= {})[name] = source;
	}
	delete memory.held;
}

/** True if the waiter has lined up behind half-fed nodes, and will be run again after them. */
export function letMergesRun(context: IExecuteFunctions, wait: Wait): boolean {
	const [engine, memory] = [engineOf(context), memoryOf(context)];
	if (!engine) return false;
	const { waitingExecution: waiting } = engine;
	const sources = (engine.waitingExecutionSource ??= {});
	for (const [name, data] of Object.entries(waiting)) {
		if (!awaitsDecision(context, engine, wait, name)) continue;
		(memory.held ??= {})[name] = [data, sources[name] ?? {}];
		delete waiting[name];
		delete sources[name];
	}
	const offered = JSON.stringify(sources);
	// What is still there after its turn lacks an input that it requires.
	if (Object.keys(waiting).length === 0 || offered === memory.offered) {
		releaseMerges(context);
		return false;
	}
	memory.offered = offered;
	const { name } = context.getNode();
	waiting[name] = { 0: { main: waiterInput(context) } };
	sources[name] = { 0: { main: [] } };
	return true;
}
