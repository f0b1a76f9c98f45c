// Reads from an execution's data whether n8n died under it. A node is not told an execution's status.
import type { IExecuteFunctions, IRunExecutionData, ISupplyDataFunctions } from 'n8n-workflow';
import type { RunState } from '../../../lib/records/actions/idempotency';

/** A dead worker leaves an error in which no node ran. After a crash, n8n makes up the nodes' runs. */
export function wasCutOff({ resultData }: Pick<IRunExecutionData, 'resultData'>): boolean {
	const { error, lastNodeExecuted, runData = {} } = resultData;
	if (error !== undefined && !lastNodeExecuted) return true;
	return Object.values(runData)
		.flat()
		.some(
			({ executionStatus, data }) =>
				executionStatus === 'crashed' || data?.main?.[0]?.[0]?.json.isArtificialRecoveredEventItem,
		);
}

/** One that n8n no longer has is taken to have ended well. */
export function stateOfRun(run: IRunExecutionData | undefined): RunState {
	if (!run) return 'ended';
	if (wasCutOff(run)) return 'cut_off';
	const hasStopped = run.resultData.error !== undefined || !!run.waitTill;
	return !hasStopped && run.executionData?.nodeExecutionStack.length ? 'unfinished' : 'ended';
}

/** Asks n8n once about each execution. */
export function runStateReader(
	context: IExecuteFunctions | ISupplyDataFunctions,
): (executionId: string) => Promise<RunState> {
	const known = new Map<string, Promise<RunState>>();
	return (executionId) => {
		const state =
			known.get(executionId) ??
			// A sub-node's context has it too, though its type does not say so.
			(context as IExecuteFunctions)
				.getExecutionDataById(executionId)
				.then(stateOfRun)
				.catch((): RunState => 'ended');
		known.set(executionId, state);
		return state;
	};
}
