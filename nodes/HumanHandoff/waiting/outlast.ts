// Keeps a wait alive through what would end its execution. n8n's hooks are not public API.
import type { IExecuteData, IExecuteFunctions, IRun } from 'n8n-workflow';
import { endWait } from '../../../lib/records/cases/handoff/waits';
import { instanceStore } from '../../../lib/store/instance';
import { hooksOf } from '../../shared/engine/hooks';
import { STOPPED } from '../../shared/guard';
import { flowOf } from '../../shared/person/wait';
import { engineOf, isWaiter, queueWaiter, runStateOf, unparkWaiter } from './queue';

const watched = new WeakSet<object>();

/** n8n stops at a failure, and so do we. Only the waiter goes on, and the stops' messages. */
function dropTheRest(context: IExecuteFunctions): void {
	const engine = engineOf(context);
	if (!engine) return;
	const guards = flowOf(context).holdpointWait?.awaited.map(({ from }) => from.name) ?? [];
	const kept = engine.nodeExecutionStack.filter((entry) => {
		const { previousNode = '', previousNodeOutput } = entry.source?.main?.[0] ?? {};
		const isStop = guards.includes(previousNode) && previousNodeOutput === STOPPED;
		return isStop || isWaiter(context, entry);
	});
	engine.nodeExecutionStack.splice(0, Infinity, ...kept);
	engine.waitingExecution = {};
	engine.waitingExecutionSource = {};
}

/**
 * A node that fails would end the run, and with it every approval that is still to come. n8n reports
 * the failure just before it reads On Error, so there the node is made to continue with no items.
 */
function containFailure(context: IExecuteFunctions, failed: IExecuteData): void {
	const wait = flowOf(context).holdpointWait;
	const { node } = failed;
	const continues = node.continueOnFail === true || node.onError?.startsWith('continue');
	const isTool = node.rewireOutputLogTo !== undefined && node.onError !== 'stopWorkflow';
	if (!wait || continues || isTool || isWaiter(context, failed)) return;
	if (wait.awaited.length === 0 && !wait.followed) return;
	wait.failedAt ??= node.name;
	const { awaited, approved } = wait.followed ?? {};
	if (awaited && approved && !awaited.call)
		(wait.failedWrites ??= []).push({ awaited, entry: { ...failed } });
	failed.node = { ...node, onError: 'continueRegularOutput', rewireOutputLogTo: undefined };
	failed.data = { main: [[]] };
	dropTheRest(context);
}

/** Call it in each stretch of the execution: n8n makes new hooks when it resumes one. */
export function outlastFailures(context: IExecuteFunctions): void {
	const [hooks, queue] = [hooksOf(context), engineOf(context)?.nodeExecutionStack];
	if (!hooks || !queue || watched.has(hooks)) return;
	watched.add(hooks);

	let running: IExecuteData | undefined;
	Object.defineProperty(queue, 'shift', {
		configurable: true,
		value() {
			[running] = queue.splice(0, 1);
			// After a node that puts nothing out, n8n would not look behind the Merges again.
			if (unparkWaiter(context)) queueWaiter(context);
			return running;
		},
	});
	hooks.addHandler('sendChunk', ({ type, metadata }) => {
		if (type === 'error' && running?.node.name === metadata.nodeName)
			containFailure(context, running);
	});
	hooks.addHandler('workflowExecuteAfter', async ({ status }) => {
		const wait = flowOf(context).holdpointWait;
		if (status === 'waiting' || !wait?.awaited.length) return;
		// Stopped or timed out. If this fails too, upkeep finds the execution gone.
		await instanceStore()
			.then((db) => endWait(db, wait.id, Date.now()))
			.catch(() => undefined);
	});
}

/** A sub-workflow that waits parks its caller. This lets the caller go on, with what it has so far. */
export function letCallerGoOn(context: IExecuteFunctions): void {
	const caller = runStateOf(context)?.parentExecution;
	if (!caller || caller.shouldResume === false) return;
	caller.shouldResume = false;
	// The execution has been saved as waiting by the time that this runs.
	hooksOf(context)?.addHandler('workflowExecuteAfter', (run: IRun) => {
		if (run.status === 'waiting') run.waitTill = undefined;
	});
}
