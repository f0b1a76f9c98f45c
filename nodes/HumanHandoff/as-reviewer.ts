// Human Handoff under a Tool Guard. The agent goes on to answer, and the run waits last.
import { type IExecuteFunctions, type INodeExecutionData, NodeOperationError } from 'n8n-workflow';
import { causeOf } from '../../lib/records/cases/account/cause';
import type { Review } from '../../lib/records/tool-calls/gate';
import { agentInput } from '../shared/agent/agent-input';
import { engineCallOf } from '../shared/engine/agent-engine';
import { sendCase } from './sub-node-case';

/** A model cannot write this: its arguments are stripped in a direct call, and the engine names the caller. */
function reviewOf(context: IExecuteFunctions): Review & { errand?: unknown } {
	const call = engineCallOf(context, context.getExecuteData());
	const fromGuard = call?.caller.node.type.endsWith('.toolGuard') ? call.input : undefined;
	const review = (context.isToolExecution() ? context.getInputData()[0]?.json : fromGuard)?.review;
	if (review) return review as unknown as Review;
	throw new NodeOperationError(
		context.getNode(),
		'Connect this node to the Person input of a guard, or change "Use As".',
	);
}

export async function runAsReviewer(context: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	const { request, earlier, verdict, errand } = reviewOf(context);
	const { outcome, signal, reason, warning, details } = await sendCase(
		(await agentInput(context)).context,
		{
			request,
			earlier: [...earlier, verdict],
			cause: causeOf([verdict]),
			verb: 'authorize',
			errand,
		},
	);
	const report = {
		caseId: details.caseId,
		told: outcome !== 'unresolved',
		whenBack: details.whenBack,
	};
	return [[{ json: { ...report, outcome, signal, reason, warning }, pairedItem: { item: 0 } }]];
}
