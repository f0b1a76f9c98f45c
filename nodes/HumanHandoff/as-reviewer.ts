// Human Handoff under a Tool Guard. It asks and waits; the guard reads the decision and spends the grant.
import { type IExecuteFunctions, type INodeExecutionData, NodeOperationError } from 'n8n-workflow';
import { newId } from '../../lib/core/values/new-id';
import { causeOf } from '../../lib/records/cases/cause';
import { type HandoffJudgement, judgeSettled } from '../../lib/records/cases/outcome';
import type { Review, ReviewReport } from '../../lib/records/tool-calls/gate';
import { engineCallOf } from '../shared/agent-engine';
import { agentInput } from '../shared/agent-input';
import { rawParameter } from '../shared/parameters';
import { afterWaking } from './after-waking';
import { canPause, pauseAndRunAgain } from './pause';
import { logHandoff, sendCase, type SentCase } from './sub-node-case';

/** A model cannot write this: its arguments are stripped in a direct call, and the engine names the caller. */
function reviewOf(context: IExecuteFunctions): Review {
	const call = engineCallOf(context, context.getExecuteData());
	const fromGuard = call?.caller.node.type.endsWith('.toolGuard') ? call.input : undefined;
	const review = (context.isToolExecution() ? context.getInputData()[0]?.json : fromGuard)?.review;
	if (review) return review as unknown as Review;
	throw new NodeOperationError(
		context.getNode(),
		'Connect this node to the Reviewer input of a Tool Guard, or change "Use As".',
	);
}

export async function runAsReviewer(context: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	const { request, earlier, verdict } = reviewOf(context);
	const isPausable = !context.isToolExecution() && canPause(context);
	const memory = (isPausable ? context.getContext('node') : {}) as {
		wait?: SentCase & { id: string };
	};
	const resumed = memory.wait;
	delete memory.wait;

	const id = resumed?.id ?? newId();
	const sent =
		resumed ??
		(await sendCase((await agentInput(context)).context, {
			request,
			earlier: [...earlier, verdict],
			cause: causeOf([verdict]),
			verb: 'authorize',
			waitId: isPausable && rawParameter(context, 'wait') !== false ? id : undefined,
		}));
	const next = resumed ? await afterWaking(id, resumed.deadline ?? 0) : sent.deadline;
	if (typeof next === 'number') {
		memory.wait = { ...sent, id };
		await pauseAndRunAgain(context, next);
		return [[]];
	}

	const settled = next?.cases.get(sent.caseId ?? '');
	const judgement: HandoffJudgement = settled ? judgeSettled(settled) : sent.judgement;
	await logHandoff(context, request, judgement);
	const { outcome, signal, reason, warning } = judgement;
	const report: ReviewReport = { caseId: sent.caseId, told: outcome !== 'unresolved' };
	return [[{ json: { ...report, outcome, signal, reason, warning }, pairedItem: { item: 0 } }]];
}
