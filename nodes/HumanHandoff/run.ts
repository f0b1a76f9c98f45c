import type { IDataObject, IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import type { Case } from '../../lib/core/types/case';
import type { Stamp } from '../../lib/core/types/verdict';
import { parsePath, withValueAt } from '../../lib/core/values/field-path';
import type { Fields } from '../../lib/core/values/json';
import { newId } from '../../lib/core/values/new-id';
import { spendGrantOfCase } from '../../lib/records/actions/grants';
import {
	HANDOFF_OUTCOMES,
	type HandoffJudgement,
	judgeSettled,
	unresolved,
} from '../../lib/records/cases/outcome';
import { instanceStore } from '../../lib/store/instance';
import { parameterReader, quietly, rawParameter } from '../shared/parameters';
import { StampedOutputs } from '../shared/stamped-outputs';
import { afterWaking } from './after-waking';
import { type Entry, openCasesForItems } from './open-cases';
import { canPause, pauseAndRunAgain } from './pause';

interface Wait {
	id: string;
	entries: Entry[];
}

type Ending = Entry & { json?: Fields };

export async function runHandoff(context: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	const memory = context.getContext('node') as { wait?: Wait };
	const resumed = memory.wait;
	const wantsToWait = rawParameter(context, 'wait') !== false;
	const id = wantsToWait && canPause(context) ? newId() : undefined;
	const wait = resumed ?? { id: id ?? '', entries: await openCasesForItems(context, id) };
	delete memory.wait;

	const next = resumed
		? await collectDecisions(context, resumed)
		: (lastDeadline(wait) ?? wait.entries);
	if (typeof next === 'number') {
		memory.wait = wait;
		await pauseAndRunAgain(context, next);
		return [[]];
	}
	const warning =
		wantsToWait && !id
			? 'This version of n8n cannot be paused by Human Handoff, so it did not wait.'
			: undefined;
	return await putOut(context, next, warning);
}

function lastDeadline({ entries }: Wait): number | undefined {
	const last = entries.reduce((latest, entry) => Math.max(latest, entry.awaited?.deadline ?? 0), 0);
	return last || undefined;
}

/** How each item ends, or the time until which to go on waiting. Only the store says what was decided. */
async function collectDecisions(
	context: IExecuteFunctions,
	wait: Wait,
): Promise<Ending[] | number> {
	const woken = await afterWaking(wait.id, lastDeadline(wait) ?? 0);
	if (typeof woken === 'number') return woken;
	const { cases, failure } = woken;

	const endings: Ending[] = [];
	for (const [index, entry] of wait.entries.entries()) {
		const { awaited, trail } = entry;
		const { language } = trail.request;
		const storeDown = (error: unknown): Pick<Ending, 'judgement'> => ({
			judgement: unresolved('store_down', messageOf(error), { caseId: awaited?.caseId }, language),
		});
		const settled = awaited && cases.get(awaited.caseId);
		if (!awaited) endings.push(entry);
		else if (failure) endings.push({ trail, ...storeDown(failure) });
		else if (!settled)
			endings.push({
				trail,
				judgement: unresolved(
					'expired',
					SAY[language].outcomes.expired,
					{ caseId: awaited.caseId },
					language,
				),
			});
		else
			endings.push({
				trail,
				...(await carryOut(settled, context.getInputData()[index]?.json ?? {}).catch(storeDown)),
			});
	}
	return endings;
}

/** An approved action leaves with the approved arguments, and only if this run got its grant. */
async function carryOut(
	settled: Case,
	fields: IDataObject,
): Promise<{ judgement: HandoffJudgement; json?: Fields }> {
	const { id, decision, matter, language } = settled;
	if (!decision?.args || !matter.proposal) return { judgement: judgeSettled(settled) };
	if (!(await spendGrantOfCase(await instanceStore(), id, Date.now()))) {
		return {
			judgement: unresolved(
				'grant_gone',
				SAY[language].outcomes.grantGone,
				{ caseId: id },
				language,
			),
		};
	}
	const path = parsePath(matter.proposal.argsField);
	const json =
		path.length === 0
			? { ...fields, ...decision.args }
			: (withValueAt(fields, path, decision.args) as Fields);
	return { judgement: judgeSettled(settled), json };
}

async function putOut(
	context: IExecuteFunctions,
	endings: Ending[],
	generalWarning?: string,
): Promise<INodeExecutionData[][]> {
	const outputs = new StampedOutputs(context, HANDOFF_OUTCOMES.length);
	const node = context.getNode().name;
	const ownMessage = parameterReader(context, 'options.customerMessage');
	for (const [index, { trail, judgement, json }] of endings.entries()) {
		const { request, earlier } = trail;
		const stamp: Stamp = {
			id: newId(),
			guard: 'humanHandoff',
			node,
			...judgement,
			stopped: judgement.outcome !== 'approved',
			request,
			earlier,
			customerMessage:
				judgement.customerMessage ??
				quietly(ownMessage, index) ??
				trail.customerMessage ??
				SAY[request.language].verdicts.customerMessage,
			warning: judgement.warning ?? generalWarning,
		};
		outputs.add(index, HANDOFF_OUTCOMES.indexOf(judgement.outcome), stamp, Date.now(), json);
	}
	return await outputs.finish();
}
