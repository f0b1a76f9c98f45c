// Tool Guard's side of a wait: after an approval it is run once more, on the agent's own input.
import type { IExecuteFunctions } from 'n8n-workflow';
import { flowOf, type Followed } from './wait';

export interface ApprovedCall {
	caseId: string;
	/** What Tool Guard gave as `review.errand`. */
	errand: unknown;
	agent: string;
	itemIndex: number;
}

export function approvedCallOf(context: IExecuteFunctions): ApprovedCall | undefined {
	const { awaited } = flowOf(context).holdpointWait?.followed ?? {};
	if (!awaited?.call || awaited.call.entry !== context.getExecuteData()) return undefined;
	const { caseId, call, from, index } = awaited;
	return { caseId, errand: call.errand, agent: from.name, itemIndex: index };
}

/** Says how the call went. Without a report, it is taken not to have run. */
export function reportCall(context: IExecuteFunctions, report: Followed['report']): void {
	const followed = flowOf(context).holdpointWait?.followed;
	if (followed) followed.report = report;
}
