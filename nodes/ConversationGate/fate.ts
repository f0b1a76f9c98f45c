import type { IExecuteFunctions } from 'n8n-workflow';
import type { Fate } from '../../lib/records/messages/redelivery';

/**
 * Reads from n8n's own record how an execution ended. One that is running still has nodes on its
 * stack, and one that waits has got as far as it can.
 */
export async function fateOf(context: IExecuteFunctions, executionId: string): Promise<Fate> {
	if (executionId === context.getExecutionId()) return 'succeeded';
	const run = await context.getExecutionDataById(executionId).catch(() => undefined);
	if (!run?.resultData) return 'unknown';
	if (run.resultData.error) return 'failed';
	const ended = !!run.resultData.lastNodeExecuted && !run.executionData?.nodeExecutionStack.length;
	return ended || run.waitTill ? 'succeeded' : 'unknown';
}
