// Finishes runs that began to wait under the first release, which kept its state in the node's context.
import type { IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { expireCases } from '../../lib/records/cases/ending/expire';
import { findCase } from '../../lib/records/cases/find';
import { type HandoffJudgement, judgeSettled } from '../../lib/records/cases/handoff/outcome';
import { instanceStore } from '../../lib/store/instance';
import type { Trail } from '../shared/request/trail';
import { awaitedAtStep, putOutAtOnce } from './as-step';
import { waitOf } from './open-cases';
import { STORE_RETRY_MS } from './waiter';
import { pause, queueWaiter } from './waiting/queue';

interface StepWait {
	id: string;
	entries: {
		trail: Trail;
		judgement: HandoffJudgement;
		awaited?: { caseId: string; deadline: number };
	}[];
}

interface ReviewerWait {
	id: string;
	caseId: string;
	deadline: number;
}

/** Its items join today's kind of wait. */
async function resumeStep(
	context: IExecuteFunctions,
	{ id, entries }: StepWait,
): Promise<INodeExecutionData[][]> {
	const wait = waitOf(context, id);
	const readAwaited = awaitedAtStep(context);
	const handoff = context.getNode().name;
	const others = entries.flatMap(({ trail, judgement, awaited }, index) => {
		if (!awaited) return { index, trail, judgement };
		wait.awaited.push({ ...readAwaited(index, trail), ...awaited, handoff });
		return [];
	});
	queueWaiter(context);
	return await putOutAtOnce(context, others);
}

/** The agent stands in the middle of its turn, and Tool Guard reads the decision from the store. */
async function resumeReviewer(
	context: IExecuteFunctions,
	wait: ReviewerWait,
): Promise<INodeExecutionData[][]> {
	const { id, caseId, deadline } = wait;
	const now = Date.now();
	const found = await instanceStore()
		.then(async (db) => {
			await expireCases(db, now, [caseId]);
			const one = await findCase(db, caseId);
			if (one?.status !== 'open')
				await db
					.updateTable('handoffs')
					.set({ resumeUrl: null })
					.where('waitId', '=', id)
					.execute();
			return one;
		})
		.catch(() => 'store_down' as const);
	if (found === 'store_down' || found?.status === 'open') {
		context.getContext('node').wait = wait;
		const { data, source } = context.getExecuteData();
		await pause(context, found === 'store_down' ? now + STORE_RETRY_MS : deadline, {
			data,
			source,
		});
		return [[]];
	}
	const { outcome = 'unresolved', signal, reason } = found ? judgeSettled(found) : {};
	const json = { caseId, told: outcome !== 'unresolved', outcome, signal, reason };
	return [[{ json, pairedItem: { item: 0 } }]];
}

export function resumeFirstRelease(
	context: IExecuteFunctions,
): Promise<INodeExecutionData[][]> | undefined {
	const memory = context.getContext('node') as { wait?: StepWait | ReviewerWait };
	const { wait } = memory;
	delete memory.wait;
	if (!wait) return undefined;
	return 'entries' in wait ? resumeStep(context, wait) : resumeReviewer(context, wait);
}
