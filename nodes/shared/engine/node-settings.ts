// A node's Settings tab must not decide where its items go. n8n reads these settings from the
// running node's record after the node has run, which is not public API.
import type { IExecuteFunctions } from 'n8n-workflow';

/** By a run's input, which stays the same object through Retry On Fail. */
const firstTries = new WeakMap<object, Promise<unknown>>();

/**
 * Always Output Data would put an empty item on the first output, and On Error: Continue would send
 * the input there after a throw. `continueOnFail()` still says what the user chose.
 */
export function shutFirstOutput(context: IExecuteFunctions): void {
	const running = context.getExecuteData();
	const { alwaysOutputData, continueOnFail, onError = 'stopWorkflow' } = running.node;
	if (!alwaysOutputData && !continueOnFail && onError === 'stopWorkflow') return;
	running.node = {
		...running.node,
		alwaysOutputData: false,
		continueOnFail: false,
		onError: 'stopWorkflow',
	};
}

/**
 * Retry On Fail runs a node again when it throws, or when its first item has a field named `error`.
 * A second judging would count, spend and ask twice, so each later try gets the first one's result.
 */
export function onlyOnce<Result>(
	context: IExecuteFunctions,
	run: () => Promise<Result>,
): Promise<Result> {
	if (!context.getNode().retryOnFail) return run();
	const input = context.getExecuteData().data;
	const result = (firstTries.get(input) as Promise<Result> | undefined) ?? run();
	firstTries.set(input, result);
	return result;
}
