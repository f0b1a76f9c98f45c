// The run of Human Handoff that waits. It comes last in the queue, and does one thing each time: it
// puts one piece of news out, or sees what came of the last, or pauses the execution, or ends.
import { type IExecuteFunctions, type INodeExecutionData, NodeOperationError } from 'n8n-workflow';
import { messageOf, StoreError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { DAY_MS, MINUTE_MS } from '../../lib/core/time/units';
import { customerLanguageOf } from '../../lib/core/types/request';
import { chargeGrantAgain } from '../../lib/records/actions/grants';
import { endWait, moveWait } from '../../lib/records/cases/handoff/waits';
import { instanceStore } from '../../lib/store/instance';
import { acts } from '../shared/engine/paths';
import type { Wait } from '../shared/person/wait';
import { resumeUrlOf } from './addresses';
import { waitOf } from './open-cases';
import { approvedPath } from './waiting/edits';
import { concludeFollowed } from './waiting/follow';
import { letMergesRun } from './waiting/merges';
import { giveUpOn, putNewsOut } from './waiting/news';
import { letCallerGoOn, outlastFailures } from './waiting/outlast';
import { engineOf, follow, pause, queueWaiter, runNext, runsOf, runStateOf } from './waiting/queue';

export const STORE_RETRY_MS = 30_000;
const STORE_PATIENCE_MS = DAY_MS;
/** Under a workflow timeout, n8n cancels a run that its own timer wakes. So upkeep gets to wake it first. */
const TIMER_GRACE_MS = MINUTE_MS;

/** n8n passes over a run that puts out nothing at all. */
type Output = INodeExecutionData[][] | null;

function noteLastNode(context: IExecuteFunctions, wait: Wait): void {
	const name = runStateOf(context)?.resultData.lastNodeExecuted;
	// The waiter's own runs have no source.
	if (name !== undefined && runsOf(context)[name]?.at(-1)?.source.length) wait.lastNode = name;
}

/** A caller that waits for the last node gets what the waiting run returns. No node does. */
function answerForCaller(
	context: IExecuteFunctions,
	{ lastNode = '', awaited, failedAt }: Wait,
): Output {
	const outputs = runsOf(context)[lastNode]?.findLast(({ source }) => source.length)?.data?.main;
	const items = failedAt ? undefined : outputs?.find((output) => output?.length);
	const failure = failedAt && { error: `"${failedAt}" failed.` };
	const pending = awaited.map(({ said, request }) => ({
		json: { output: said ?? SAY[customerLanguageOf(request)].verdicts.customerMessage, ...failure },
	}));
	return [(items ?? pending).map((item) => ({ ...item, pairedItem: { item: 0 } }))];
}

/** A customer's answer goes through the calling workflow, which need not wait unless it has the write. */
function needsNoCaller(context: IExecuteFunctions, { awaited }: Wait): boolean {
	if (!runStateOf(context)?.parentExecution) return false;
	return awaited.every(({ from, speaks, earlier }) => {
		if (!speaks || from.kind === 'step') return false;
		return earlier.at(-1)?.guard !== 'actionGuard' || approvedPath(context, from).own.some(acts);
	});
}

/** True if something was queued. */
async function act(context: IExecuteFunctions, wait: Wait): Promise<boolean> {
	const db = await instanceStore();
	if (wait.executionId !== context.getExecutionId()) {
		await moveWait(db, wait.id, (handoff) => resumeUrlOf(context, handoff));
		wait.executionId = context.getExecutionId();
	}
	if (wait.followed) {
		await concludeFollowed(context, db, wait, wait.followed);
		return true;
	}
	const retry = wait.retries?.[0];
	if (retry) {
		const may =
			!retry.givenBack ||
			(await chargeGrantAgain(db, retry.awaited.caseId, Date.now(), wait.executionId));
		wait.retries?.shift();
		if (!may) return true;
		follow(context, wait, retry.awaited, { approved: true });
		runNext(context, retry.entry);
		return true;
	}
	if (await putNewsOut(context, db, wait)) return true;
	if (wait.awaited.length === 0) await endWait(db, wait.id, Date.now());
	return false;
}

/** The execution fails as it would have at once. n8n's Retry then runs the approved writes that failed. */
function end(context: IExecuteFunctions, wait: Wait): Output {
	const { failedAt } = wait;
	if (failedAt !== undefined) {
		delete wait.failedAt;
		wait.retries = wait.failedWrites?.splice(0);
		const cause = runsOf(context)[failedAt]?.findLast(({ error }) => error)?.error;
		throw new NodeOperationError(context.getNode(), `"${failedAt}" failed: ${cause?.message}`, {
			description: 'The run was kept going until its cases were settled.',
		});
	}
	// n8n runs what is half fed only after a run that puts something out.
	if (Object.keys(engineOf(context)?.waitingExecution ?? {}).length > 0) return [[]];
	const result = runStateOf(context)?.resultData;
	if (result && wait.lastNode !== undefined) result.lastNodeExecuted = wait.lastNode;
	return null;
}

export async function runWaiter(context: IExecuteFunctions): Promise<Output> {
	const wait = waitOf(context);
	noteLastNode(context, wait);
	outlastFailures(context);
	// One that n8n took from behind a Merge has the workflow's own node, which must not wait.
	const isOwn = context.getExecuteData().source === null;
	if (!isOwn || engineOf(context)?.nodeExecutionStack.length) {
		queueWaiter(context);
		return null;
	}
	if (letMergesRun(context, wait)) return [[]];

	const lastDeadline = wait.awaited.reduce((last, one) => Math.max(last, one.deadline), 0);
	let until = lastDeadline + TIMER_GRACE_MS;
	let queued: boolean;
	try {
		queued = await act(context, wait);
	} catch (error) {
		// eslint-disable-next-line @n8n/community-nodes/require-node-api-error -- n8n reports it as this node's
		if (!(error instanceof StoreError)) throw error;
		context.logger.warn(`Human Handoff could not read its cases. ${messageOf(error)}`);
		const lost = wait.awaited.find(({ deadline }) => Date.now() > deadline + STORE_PATIENCE_MS);
		if (lost) giveUpOn(context, wait, lost, 'store_down', error.message);
		if (
			lastDeadline === 0 &&
			wait.followed &&
			Date.now() > wait.followed.awaited.deadline + STORE_PATIENCE_MS
		)
			delete wait.followed;
		queued = lost !== undefined;
		until = Date.now() + STORE_RETRY_MS;
	}
	if (queued) {
		queueWaiter(context);
		return null;
	}
	if (wait.awaited.length === 0 && !wait.followed) return end(context, wait);
	if (needsNoCaller(context, wait)) letCallerGoOn(context);
	const answer = answerForCaller(context, wait);
	await pause(context, until);
	return answer;
}
