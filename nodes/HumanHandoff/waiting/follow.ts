// Sees what came of the item that last left. The queue was empty before it, so all that ran is its doing.
import type { IExecuteFunctions, ITaskData } from 'n8n-workflow';
import type { CaseResult } from '../../../lib/core/types/case';
import { hasCustomer } from '../../../lib/core/types/request';
import { doubtGrant, giveGrantBack } from '../../../lib/records/actions/grants';
import { closingWords, type Deed } from '../../../lib/records/cases/ending/closing';
import { rememberWords, reportUnsent } from '../../../lib/records/cases/ending/messages';
import { recordResults } from '../../../lib/records/cases/ending/result';
import { findCase } from '../../../lib/records/cases/find';
import { judgeDeed } from '../../../lib/records/cases/handoff/outcome';
import { atomically, type Store } from '../../../lib/store/store';
import { notActedOn, writesAmong } from '../../shared/engine/failed-write';
import { failureOf } from '../../shared/engine/node-failure';
import { acts, isOurs, nodesBefore } from '../../shared/engine/paths';
import type { Awaited, Followed, Wait } from '../../shared/person/wait';
import { approvedPath } from './edits';
import { type Leaving, queueLeaving, stampOf, tell } from './news';
import { runsOf } from './queue';

interface Run {
	node: string;
	task: ITaskData;
}

interface Finding {
	result?: CaseResult;
	deed?: Deed;
	/** The workflow's own path has told the customer. */
	told?: boolean;
	/** After a failure: whether it is known not to have acted, so that its key and budget can be given back. */
	free?: boolean;
}

/** Oldest first, up to where a loop starts on its next item. */
function runsSince(context: IExecuteFunctions, { runsBefore, awaited }: Followed): Run[] {
	const runs = Object.entries(runsOf(context))
		.flatMap(([node, tasks]) => tasks.slice(runsBefore[node] ?? 0).map((task) => ({ node, task })))
		.filter(({ task }) => task.source.length > 0)
		.sort(
			(a, b) =>
				a.task.startTime - b.task.startTime || a.task.executionIndex - b.task.executionIndex,
		);
	const before = nodesBefore(context, awaited.from.name);
	const again = runs.findIndex(({ node }) => before.has(node));
	return again < 0 ? runs : runs.slice(0, again);
}

function ofCall({ report }: Followed): Finding {
	if (!report) return { result: { state: 'not_run' }, deed: 'failed' };
	const { failed, error } = report;
	return failed
		? { result: { state: 'failed', error }, deed: 'failed' }
		: { result: { state: 'ran' }, deed: 'done' };
}

async function ofWrite(
	context: IExecuteFunctions,
	wait: Wait,
	followed: Followed,
): Promise<Finding> {
	const { from, caseId } = followed.awaited;
	const { own, shared } = approvedPath(context, from);
	const runs = runsSince(context, followed);
	const ran = (name: string): Run | undefined => runs.findLast(({ node }) => node === name);
	const writes = (await writesAmong(own)).map(({ name }) => name);
	const wrote = runs.filter(({ node }) => writes.includes(node));

	// Once the last write has run, a failure is that of a message.
	const lastWrite = writes.length > 0 && writes.every(ran) ? wrote.at(-1) : undefined;
	for (const run of runs.slice(0, lastWrite && runs.indexOf(lastWrite) + 1)) {
		const { node, task } = run;
		const error = writes.includes(node) || task.error ? failureOf(task, true) : undefined;
		if (error === undefined) continue;
		const untouched = await notActedOn(context, { guard: from.name, after: own }, node, task);
		return { result: { state: 'failed', node, error }, deed: 'failed', free: untouched.length > 0 };
	}
	if (wait.awaited.some(({ after }) => after?.includes(caseId)))
		return { result: { state: 'waiting' }, told: true };
	const guards = [...own, ...shared].filter(isOurs).map(({ name }) => name);
	const stop = runs.find(
		({ node, task }) => guards.includes(node) && !task.data?.main?.[0]?.length,
	);
	if (stop && wrote.length === 0)
		return { result: { state: 'not_run', node: stop.node }, told: true };

	const told = shared.filter(acts).some(({ name, parameters }) => {
		const run = ran(name);
		if (!run || failureOf(run.task, false) !== undefined) return false;
		const {
			previousNode = '',
			previousNodeRun = 0,
			previousNodeOutput = 0,
		} = run.task.source[0] ?? {};
		const [sent] =
			runsOf(context)[previousNode]?.[previousNodeRun]?.data?.main?.[previousNodeOutput] ?? [];
		return (
			typeof sent?.json.output === 'string' || !JSON.stringify(parameters).includes('$json.output')
		);
	});
	if (wrote.length === 0) return { told };
	const node = [...new Set(wrote.map((run) => run.node))].join(', ');
	// Where a branch was not taken, what ran may have been a lookup.
	return { result: { state: 'ran', node }, deed: writes.every(ran) ? 'done' : undefined, told };
}

async function concludeApproval(
	db: Store,
	awaited: Awaited,
	{ result, deed, told, free }: Finding,
): Promise<Leaving | undefined> {
	if (free) await giveGrantBack(db, awaited.caseId);
	else if (free === false) await doubtGrant(db, awaited.caseId);
	const one = await findCase(db, awaited.caseId);
	if (!one?.decision) return undefined;
	const { decision } = one;
	if (decision.args)
		await recordResults(db, [...(awaited.after ?? []), one.id], result, Date.now());
	if (!decision.args || !hasCustomer(awaited.request)) return undefined;

	const words = closingWords(one, deed);
	const saysMore = decision.edited || decision.reply !== undefined;
	const isOver = result?.state !== 'waiting' && (result?.state !== 'not_run' || !told);
	if (!isOver) return undefined;
	// After a step, the approved item has carried its own sentence.
	if ((awaited.from.kind === 'step' || (told && !saysMore)) && awaited.writesLater) {
		await rememberWords(db, one, words, Date.now());
		return undefined;
	}
	const messageIds = await tell(db, awaited, one, words);
	const stamp = stampOf(awaited, judgeDeed(one, deed), words);
	return { awaited, stamp, messageIds, silent: awaited.from.kind === 'step' };
}

/** Where whoever may edit the workflow sees this execution. */
function editorUrlOf(context: IExecuteFunctions): string {
	const base = context.getInstanceBaseUrl().replace(/\/$/, '');
	return `${base}/workflow/${context.getWorkflow().id}/executions/${context.getExecutionId()}`;
}

export async function concludeFollowed(
	context: IExecuteFunctions,
	db: Store,
	wait: Wait,
	followed: Followed,
): Promise<void> {
	let leaving: Leaving | undefined;
	if (followed.approved) {
		const { awaited } = followed;
		const finding = awaited.call ? ofCall(followed) : await ofWrite(context, wait, followed);
		const failed = wait.failedWrites?.find((one) => one.awaited.caseId === awaited.caseId);
		if (failed && finding.result?.state === 'failed') finding.result.retryAt = editorUrlOf(context);
		leaving = await atomically(db, (own) => concludeApproval(own, awaited, finding));
		if (failed) failed.givenBack = finding.free;
		// What failed came after the write, which must not run again.
		if (finding.deed !== 'failed')
			wait.failedWrites = wait.failedWrites?.filter((one) => one !== failed);
	} else if (followed.messageIds?.length && followed.awaited.writesLater) {
		const [failure] = runsSince(context, followed).flatMap(({ node, task }) => {
			const error = failureOf(task, false);
			return error === undefined ? [] : `${node}: ${error}`;
		});
		const { awaited, messageIds } = followed;
		if (failure) await reportUnsent(db, awaited.caseId, messageIds, failure, Date.now());
	}
	delete wait.followed;
	if (leaving) queueLeaving(context, wait, leaving);
}
