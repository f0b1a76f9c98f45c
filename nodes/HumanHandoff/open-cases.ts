// Opens and sends cases for a step, a guard or an agent, and has the run wait for them last.
import type { IExecuteFunctions } from 'n8n-workflow';
import type { NewCase } from '../../lib/core/types/case';
import type { ReplyTo } from '../../lib/core/types/message';
import { newId } from '../../lib/core/values/new-id';
import { canBeAwaited, handOff, type HandoffPlan } from '../../lib/records/cases/handoff/hand-off';
import { type HandoffJudgement, judgeSending } from '../../lib/records/cases/handoff/outcome';
import { MAX_CASES_PER_HANDOFF } from '../../lib/records/cases/limits';
import { instanceStore } from '../../lib/store/instance';
import { rawParameter } from '../shared/engine/parameters';
import { type Awaited, flowOf, type Wait } from '../shared/person/wait';
import { isGone, pageOf, resumeUrlOf } from './addresses';
import { routeReader, sendersFor } from './channels/channels';
import { readSchedule } from './channels/schedule';
import { keepItemFiles } from './item-files';
import { standBy } from './send-later';
import { outlastFailures } from './waiting/outlast';
import { engineOf, queueWaiter } from './waiting/queue';

export interface Draft {
	index: number;
	newCase: NewCase;
	replyTo?: ReplyTo;
	warning?: string;
	/** Absent where nothing could be done with a decision in this run. */
	awaited?: Omit<Awaited, 'caseId' | 'deadline' | 'handoff'>;
}

export interface Sent {
	judgement: HandoffJudgement;
	waits: boolean;
}

export function waitOf(context: IExecuteFunctions, id = newId()): Wait {
	const executionId = context.getExecutionId();
	return (flowOf(context).holdpointWait ??= { id, executionId, awaited: [], relayed: [] });
}

function planOfWait(context: IExecuteFunctions, drafts: Draft[]): HandoffPlan['wait'] {
	const wanted = rawParameter(context, 'wait') !== false && drafts.some(({ awaited }) => awaited);
	if (!wanted || !engineOf(context)) return undefined;
	return {
		id: waitOf(context).id,
		resumeUrl: (handoff) => resumeUrlOf(context, handoff),
		isGone: (resumeUrl) => isGone(context, resumeUrl),
	};
}

/** One result for each draft. Items that go to the same places share a message. */
export async function sendCases(context: IExecuteFunctions, drafts: Draft[]): Promise<Sent[]> {
	const readRoute = routeReader(context);
	const wait = planOfWait(context, drafts);
	const page = pageOf(context);
	const sent: Sent[] = [];
	const schedule = await readSchedule(context);
	if (page) standBy(context, page);
	const routed = drafts.map((draft, at) => ({
		...draft,
		at,
		newCase: schedule.inWorkingTime(draft.newCase),
		route: readRoute(draft.index, draft.replyTo),
	}));
	const groups = Map.groupBy(routed, ({ route, newCase }) =>
		JSON.stringify([route, newCase.language, newCase.scope]),
	);
	for (const group of groups.values()) {
		while (group[0]) {
			const { route } = group[0];
			const batch = group.splice(0, MAX_CASES_PER_HANDOFF);
			const cases = batch.map((draft) => draft.newCase) as [NewCase, ...NewCase[]];
			const indexes = batch.map((draft) => draft.index);
			const senders = sendersFor(context, route, indexes);
			const followUps = schedule.followUpsFor(route, cases);
			const plan = { store: instanceStore, clock: Date.now, cases, senders, page, followUps, wait };
			const result = await handOff(plan);
			for (const [position, { at, index, newCase, warning, awaited }] of batch.entries()) {
				const needsDecision =
					newCase.matter.proposal !== undefined || awaited?.from.kind === 'step';
				const judgement = judgeSending(result, position, !!wait && needsDecision, newCase.language);
				judgement.warning ??= warning ?? schedule.warning;
				const whenBack = judgement.outcome === 'handed_off' && schedule.whenBack(newCase);
				if (whenBack) judgement.details.whenBack = whenBack;
				const caseId = result.opened[position]?.caseId;
				if (caseId === newCase.id) await keepItemFiles(context, index, caseId);
				const waits = !!(wait && awaited && caseId && canBeAwaited(result, position));
				sent[at] = { judgement, waits };
				const handoff = context.getNode().name;
				if (waits) addToWait(context, { ...awaited, caseId, deadline: newCase.deadline, handoff });
			}
		}
	}
	if (sent.some(({ waits }) => waits)) {
		queueWaiter(context);
		outlastFailures(context);
	}
	return sent;
}

function addToWait(context: IExecuteFunctions, awaited: Awaited): void {
	const wait = waitOf(context);
	const approved = wait.followed?.approved ? wait.followed.awaited : undefined;
	const isSameRequest = approved?.request.id === awaited.request.id;
	if (approved && isSameRequest && approved.from.name !== awaited.from.name)
		awaited.after = [...(approved.after ?? []), approved.caseId];
	wait.awaited.push(awaited);
}
