// Takes one piece of news from the store, and queues the item that carries it.
import type { IExecuteFunctions } from 'n8n-workflow';
import { SAY } from '../../../lib/core/languages';
import type { Case } from '../../../lib/core/types/case';
import { customerLanguageOf, hasCustomer } from '../../../lib/core/types/request';
import type { Stamp } from '../../../lib/core/types/verdict';
import { parsePath, withValueAt } from '../../../lib/core/values/field-path';
import type { Fields } from '../../../lib/core/values/json';
import { newId } from '../../../lib/core/values/new-id';
import { causeOf, failedAnswer } from '../../../lib/records/cases/account/cause';
import { closingWords } from '../../../lib/records/cases/ending/closing';
import { addMessages, type Words } from '../../../lib/records/cases/ending/messages';
import { recordResults } from '../../../lib/records/cases/ending/result';
import { findCase } from '../../../lib/records/cases/find';
import {
	type HandoffJudgement,
	judgeSettled,
	judgeWords,
	unresolved,
} from '../../../lib/records/cases/handoff/outcome';
import { type News, takeApproval, takeNews } from '../../../lib/records/cases/handoff/waits';
import { logVerdicts } from '../../../lib/records/verdicts/log';
import { promptOf } from '../../../lib/records/verdicts/prompt';
import { atomically, type Store } from '../../../lib/store/store';
import type { Awaited, Wait } from '../../shared/person/wait';
import { OUTPUTS } from './outputs';
import { emptyEndedLoops, follow, putOut, runNext } from './queue';

/** What leaves for one case. With `fields` it is the approved item, and without them a message. */
export interface Leaving {
	awaited: Awaited;
	stamp: Stamp;
	fields?: Fields;
	messageIds?: string[];
	/** Nothing is left to say, as when a conversation is given back. */
	silent?: boolean;
}

function textOf(words: readonly Words[]): string | undefined {
	return words.map(({ text }) => text).join('\n\n') || undefined;
}

export function stampOf(
	{ handoff: node, request, earlier }: Awaited,
	judgement: HandoffJudgement,
	words: readonly Words[],
): Stamp {
	const stopped = judgement.outcome !== 'approved';
	const given = { id: newId(), guard: 'humanHandoff', node, ...judgement, stopped } as const;
	return { ...given, request, earlier, prompt: promptOf(earlier), customerMessage: textOf(words) };
}

/** Stores what the customer is told, before it leaves. */
export async function tell(
	db: Store,
	awaited: Awaited,
	one: Case,
	words: readonly Words[],
): Promise<string[]> {
	if (!hasCustomer(awaited.request)) return [];
	return await addMessages(db, one, words, awaited.writesLater ? 'sent' : 'kept', Date.now());
}

/** What was checked is what runs: the approved arguments take the place of the proposed ones. */
function approvedFields({ item, earlier, speaks }: Awaited, { decision, matter }: Case): Fields {
	const { heldBack, outputPath } = failedAnswer(causeOf(earlier));
	if (decision?.repaired) {
		const json = { ...item.json, output: decision.repaired };
		// It also goes where Answer Check puts the data of an item that passes.
		if (!outputPath) return json;
		return withValueAt(json, outputPath, decision.repaired) as Fields;
	}
	if (!decision?.args || !matter.proposal)
		return speaks && heldBack !== undefined ? { ...item.json, output: heldBack } : item.json;
	const path = parsePath(matter.proposal.argsField);
	if (path.length === 0) return { ...item.json, ...decision.args };
	return withValueAt(item.json, path, decision.args) as Fields;
}

async function approve(
	db: Store,
	awaited: Awaited,
	one: Case,
	executionId: string,
): Promise<Leaving> {
	const words = closingWords(one);
	const fields = approvedFields(awaited, one);
	if (!one.decision?.args) {
		// A case keeps its draft masked.
		const isDraft = one.matter.draft !== undefined && typeof fields.output === 'string';
		const said = isDraft ? [{ text: String(fields.output) }] : words;
		const stamp = stampOf(awaited, judgeSettled(one), said);
		const goesOn = awaited.from.kind !== 'agent' && !awaited.wentOn;
		const messageIds = isDraft || !goesOn ? await tell(db, awaited, one, said) : undefined;
		return { awaited, stamp, messageIds, fields: goesOn ? fields : undefined };
	}
	// Tool Guard spends the grant itself.
	const grant = awaited.call ? 'granted' : await takeApproval(db, one, Date.now(), executionId);
	if (grant === 'granted')
		return { awaited, stamp: stampOf(awaited, judgeSettled(one), words), fields };

	const gone = unresolved('grant_gone', SAY[one.language].outcomes.grantGone, { caseId: one.id });
	const { duplicateForCustomer } = SAY[customerLanguageOf(awaited.request)].actions;
	const said = grant === 'spent' ? [{ text: duplicateForCustomer }] : closingWords(one, 'failed');
	const stamp = stampOf(awaited, gone, said);
	// The run that spent it has told the customer.
	if (grant === 'spent' && awaited.speaks) return { awaited, stamp, silent: true };
	return { awaited, stamp, messageIds: await tell(db, awaited, one, said) };
}

async function leavingFor(
	db: Store,
	awaited: Awaited,
	news: News,
	executionId: string,
): Promise<Leaving> {
	const { case: one } = news;
	if (news.kind === 'words') {
		const stamp = stampOf(awaited, judgeWords(one, news.words), [news.words]);
		return { awaited, stamp, messageIds: [news.messageId] };
	}
	if (one.status === 'approved') return await approve(db, awaited, one, executionId);
	await recordResults(
		db,
		awaited.after ?? [],
		{ state: 'not_run', node: awaited.from.name },
		Date.now(),
	);
	const words = closingWords(one);
	const stamp = stampOf(awaited, judgeSettled(one), words);
	const silent = words.length === 0 && hasCustomer(awaited.request);
	return { awaited, stamp, silent, messageIds: await tell(db, awaited, one, words) };
}

export function queueLeaving(context: IExecuteFunctions, wait: Wait, leaving: Leaving): void {
	const { awaited, stamp, fields, messageIds, silent } = leaving;
	if (silent) return;
	const { from, item, speaks, call } = awaited;
	const outputs = OUTPUTS[from.kind];
	follow(context, wait, awaited, { messageIds, approved: !!fields && messageIds === undefined });
	emptyEndedLoops(context);
	if (fields && call) return runNext(context, call.entry);
	if (!fields && speaks) wait.relayed.push(stamp.id);
	const isEnd = stamp.outcome === 'rejected' || stamp.outcome === 'unresolved';
	const output = fields
		? outputs.approved
		: outputs[isEnd ? (stamp.outcome as 'rejected') : 'replied'];
	const json = fields ?? (speaks ? { ...item.json, output: stamp.customerMessage } : item.json);
	putOut(context, awaited, output, { ...json, holdpoint: stamp });
}

/** For a case whose end cannot be read. */
export function giveUpOn(
	context: IExecuteFunctions,
	wait: Wait,
	awaited: Awaited,
	signal: HandoffJudgement['signal'],
	reason: string,
): void {
	wait.awaited = wait.awaited.filter((one) => one !== awaited);
	const text = SAY[customerLanguageOf(awaited.request)].outcomes.customer.unresolved;
	const stamp = stampOf(awaited, unresolved(signal, reason, { caseId: awaited.caseId }), [
		{ text },
	]);
	queueLeaving(context, wait, { awaited, stamp });
}

/** False if there is none. The news, its grant, its message and its verdict are one transaction. */
export async function putNewsOut(
	context: IExecuteFunctions,
	db: Store,
	wait: Wait,
): Promise<boolean> {
	if (wait.awaited.length === 0) return false;
	const now = Date.now();
	const byCase = new Map(wait.awaited.map((one) => [one.caseId, one]));
	const stateOf = (caseId: string): 'sent' | 'kept' | undefined => {
		const awaited = byCase.get(caseId);
		return awaited && (awaited.writesLater ? 'sent' : 'kept');
	};
	const taken = await atomically(db, async (transaction) => {
		const news = await takeNews(transaction, wait.id, stateOf, now);
		const awaited = news && byCase.get(news.case.id);
		if (!awaited) return undefined;
		const leaving = await leavingFor(transaction, awaited, news, wait.executionId);
		const { request, item } = awaited;
		const entry = { verdict: leaving.stamp, request, at: now, context: item.json };
		await logVerdicts(transaction, [{ ...entry, executionId: context.getExecutionId() }]);
		return { leaving, ends: news.kind === 'settled' };
	});
	if (taken) {
		if (taken.ends) wait.awaited = wait.awaited.filter((one) => one !== taken.leaving.awaited);
		queueLeaving(context, wait, taken.leaving);
		return true;
	}

	// Past its deadline with no news: it was erased, or another run has taken it over.
	const overdue = wait.awaited.find(({ deadline }) => deadline <= now);
	if (!overdue) return false;
	if (await findCase(db, overdue.caseId))
		wait.awaited = wait.awaited.filter((one) => one !== overdue);
	else giveUpOn(context, wait, overdue, 'expired', SAY[overdue.request.language].outcomes.expired);
	return true;
}
