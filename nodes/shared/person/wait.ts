// What one execution waits for. n8n stores it with the execution, so it holds only JSON.
import type { IExecuteData, IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import type { Request, Verdict } from '../../../lib/core/types/verdict';
import { isFields } from '../../../lib/core/values/json';

/** One item, from its case's opening until its end has left. */
export interface Awaited {
	caseId: string;
	deadline: number;
	/** The Human Handoff that opened the case. */
	handoff: string;
	/** The node that the news leaves by. */
	from: { kind: 'guard' | 'step' | 'agent'; name: string; source: IExecuteData['source'] };
	/** The item's place in that node's input. */
	index: number;
	item: Pick<INodeExecutionData, 'json' | 'binary'>;
	request: Request;
	earlier: Verdict[];
	/** Whether what the customer is told goes in `output`. */
	speaks: boolean;
	/** What they were told first. */
	said?: string;
	/** Without it, what the customer must be told opens the next reply. */
	writesLater: boolean;
	/** The item has gone on already, so an approval must not send it again. */
	wentOn?: boolean;
	/** Tool Guard's run for an approved call, on the agent's input. */
	call?: { entry: IExecuteData; errand: unknown };
	/** Cases of earlier guards whose approval led to this one. Its result is theirs too. */
	after?: string[];
}

/** What has just left for one case, and is followed to see what comes of it. */
export interface Followed {
	awaited: Awaited;
	/** How many runs each node had had. */
	runsBefore: Record<string, number>;
	/** An approved item, or else these messages. */
	approved?: boolean;
	messageIds?: string[];
	/** Tool Guard's word on an approved call. */
	report?: { failed: boolean; error?: string };
}

/** An approved item at the node that failed. */
interface FailedWrite {
	awaited: Awaited;
	entry: IExecuteData;
	/** Its key and its budget are free again. */
	givenBack?: boolean;
}

export interface Wait {
	id: string;
	/** The execution that the stored wake-up calls go to. */
	executionId: string;
	awaited: Awaited[];
	followed?: Followed;
	/** The IDs of the verdicts on what is on its way to a customer. No guard judges that again. */
	relayed: string[];
	/** The last of the workflow's own nodes to run, whose items answer the caller. */
	lastNode?: string;
	/** The first node whose failure would have ended the run. It does so once nothing is awaited. */
	failedAt?: string;
	failedWrites?: FailedWrite[];
	/** Those that n8n's Retry of the execution is to run again. */
	retries?: FailedWrite[];
}

export function flowOf(context: IExecuteFunctions): { holdpointWait?: Wait } {
	return context.getContext('flow');
}

/** Whether an item carries a person's message or a case's end, on its way to the customer. */
export function isRelayed(
	context: IExecuteFunctions,
	{ json }: INodeExecutionData,
	earlier: readonly Verdict[],
): boolean {
	const ids = [isFields(json.holdpoint) && json.holdpoint.id, earlier.at(-1)?.id];
	return flowOf(context).holdpointWait?.relayed.some((id) => ids.includes(id)) ?? false;
}
