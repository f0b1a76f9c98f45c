// Does what a button of a case's page asks.
import { SAY } from '../../../core/languages';
import { MAX_NAME_LENGTH } from '../../../core/limits';
import { type Case, CHOICES } from '../../../core/types/case';
import { fingerprint } from '../../../core/values/fingerprint';
import { canonicalJson } from '../../../core/values/json';
import { reasonInWords } from '../../../records/cases/account/wording';
import { setClaim } from '../../../records/cases/ending/claim';
import { type Answer, decideCase, type DecisionResult } from '../../../records/cases/ending/decide';
import { applyEdits } from '../../../records/cases/ending/edits';
import { writeToCustomer } from '../../../records/cases/ending/messages';
import { reopenCase } from '../../../records/cases/ending/reopen';
import { applyRepair, repairOf } from '../../../records/cases/ending/repair';
import { historyOf } from '../../../records/cases/history';
import type { Notice } from '../elements';
import { once } from '../once';
import { nameOf, type Sitting, typedIn, viaOf } from '../sitting';
import { neededIn, textFor } from './composer';
import { giveBack } from './give-back';
import { canTeach, saveTypedAnswer } from './teach';

/** What a visit did. */
export interface Acted {
	status?: number;
	notice?: Notice;
	/** Whether the text in the box has gone where it was meant to. */
	isSpent?: boolean;
	/** A waiting execution has something new to do. */
	wakes?: boolean;
	result?: DecisionResult;
	/** A fingerprint of edits that were warned of, and that a second press confirms. */
	warned?: string;
}

export function refusal(text: string): Acted {
	return { status: 422, notice: { tone: 'bad', text } };
}

function tooLate({ language }: Sitting): Acted {
	return { status: 409, notice: { tone: 'bad', text: SAY[language].casePage.tooLate } };
}

/** A reload or a second tap sends the very answer that settled the case. */
export function isRepeatOf({ decision, matter }: Case, answer: Answer): boolean {
	if (decision?.by !== answer.by.trim() || decision.via !== answer.via) return false;
	const reply = answer.reply?.trim() || undefined;
	const isCorrection = answer.choice === 'approved' && decision.choice === 'replied' && !!reply;
	const isDraft = decision.choice === 'approved' && reply === matter.draft?.trim();
	const isSame = (given: unknown, stored: unknown): boolean =>
		given === undefined || canonicalJson(given) === canonicalJson(stored);
	return (
		(decision.choice === answer.choice || isCorrection) &&
		(isDraft || isSame(reply, decision.reply)) &&
		isSame(answer.reason?.trim() || undefined, decision.reason) &&
		isSame(answer.repaired, decision.repaired) &&
		(isSame(answer.args, decision.args) ||
			(!decision.edited && isSame(answer.args, matter.proposal?.args)))
	);
}

async function editsIn(
	one: Case,
	sitting: Sitting,
): Promise<Pick<Answer, 'args' | 'repaired'> | { problem: string }> {
	const typedAt = (position: number): string | undefined => typedIn(sitting, `arg${position}`);
	const repair = await repairOf(sitting.db, one);
	if (repair) {
		const result = await applyRepair(repair, typedAt, sitting.language);
		return 'problem' in result
			? { problem: reasonInWords(result.problem, one, sitting.language) }
			: result;
	}
	return applyEdits({ matter: one.matter, language: sitting.language }, typedAt);
}

async function wordsIn(
	one: Case,
	choice: Answer['choice'],
	sitting: Sitting,
): Promise<Pick<Answer, 'choice' | 'reply' | 'reason' | 'note'>> {
	const own = (text: string | undefined): string | undefined =>
		text?.trim() === one.matter.draft?.trim() ? undefined : text;
	const [reply, note] = [textFor('customer', sitting), own(textFor('agent', sitting))];
	const isOnScreen = sitting.form?.get('to') === 'customer';
	// What the customer is told of a rejection is reason enough. The agent's draft is none.
	const reason = own(
		textFor('team', sitting) ?? (choice === 'rejected' && isOnScreen ? reply : undefined),
	);
	const isEmptied = isOnScreen && !reply?.trim();
	const sendsReply = choice === 'replied' || (choice === 'approved' && sendsDraft(one));
	if (!isEmptied || !sendsReply) return { choice, reply, reason, note };
	const hasWritten = (await historyOf(sitting.db, one.id)).some(({ kind }) => kind === 'wrote');
	return { choice: 'replied', reply: hasWritten ? undefined : '' };
}

export function sendsDraft({ matter }: Case): boolean {
	return matter.draft !== undefined && !matter.proposal && !matter.barred;
}

async function decide(one: Case, sitting: Sitting): Promise<Acted> {
	const { db, form, language, now } = sitting;
	const say = SAY[language].casePage;
	const choice = form?.has('confirmed')
		? 'approved'
		: CHOICES.find((it) => it === form?.get('choice'));
	if (!choice) return refusal(say.chooseOne);
	const edits: Awaited<ReturnType<typeof editsIn>> =
		choice === 'approved' ? await editsIn(one, sitting) : {};
	if ('problem' in edits) return one.status === 'open' ? refusal(edits.problem) : tooLate(sitting);
	const warned = fingerprint(edits);
	const answer: Answer = {
		...(await wordsIn(one, choice, sitting)),
		...edits,
		language,
		via: viaOf(sitting),
		by: nameOf(sitting),
		needed: neededIn(sitting),
		keepsConversation: form?.has('keep'),
		confirmed: form?.has('confirmed') && (form.get('warned') ?? warned) === warned,
	};
	if (edits.repaired) answer.choice = 'approved';
	const result = await decideCase(db, one.id, answer, now);
	if (result.kind === 'unknown') return { result, status: 404 };
	if (result.kind === 'refused') {
		if (!result.confirmable) return { ...refusal(result.problem), result };
		return { result, warned, status: 422, notice: { tone: 'plain', text: result.problem } };
	}
	if (result.kind === 'too_late' && !isRepeatOf(result.case, answer))
		return { ...tooLate(sitting), result };
	const wakes = result.kind === 'decided';
	return { result, wakes, isSpent: true, notice: { tone: 'good', text: say.saved } };
}

async function write(one: Case, sitting: Sitting): Promise<Acted> {
	const { language, now } = sitting;
	const words = { text: textFor('customer', sitting) ?? '', by: nameOf(sitting) };
	if (!words.text.trim()) return refusal(SAY[language].cases.problems.noReply);
	const result = await once(
		sitting,
		(transaction) => writeToCustomer(transaction, one.id, words, now),
		({ kind }) => kind === 'written',
	);
	if (result === 'repeat') return { isSpent: true };
	if (result.kind === 'refused') return refusal(result.problem);
	return result.kind === 'written' ? { isSpent: true, wakes: true } : tooLate(sitting);
}

export async function actOn(one: Case, sitting: Sitting): Promise<Acted> {
	const { form, language, now } = sitting;
	const task = form?.get('do');
	if (!form || task === 'refresh' || form.has('open')) return {};
	const by = nameOf(sitting);
	const { problems } = SAY[language].cases;
	if (!by) return refusal(problems.noName);
	if (by.length > MAX_NAME_LENGTH) return refusal(problems.tooLong(MAX_NAME_LENGTH));
	switch (task) {
		case 'claim':
		case 'unclaim': {
			const claim = { by, claimed: task === 'claim', seen: typedIn(sitting, 'claimedBy') };
			await once(sitting, (transaction) => setClaim(transaction, one.id, claim, now));
			return {};
		}
		case 'release': {
			const { scope, conversationId } = one;
			if (conversationId) await giveBack({ scope, conversationId }, sitting);
			return { isSpent: true };
		}
		case 'reopen': {
			const say = SAY[language].casePage.again;
			if (sitting.reviewer === undefined) return refusal(say.inInbox);
			const isOpen = one.status === 'open' || (await reopenCase(sitting.db, one, by, now));
			return isOpen ? {} : refusal(say.notYet);
		}
		case 'write':
			return await write(one, sitting);
		case 'save': {
			if (!canTeach(one, sitting)) return refusal(SAY[language].learning.notHere);
			const notice = await saveTypedAnswer(sitting, { id: one.id, scope: one.scope, about: one });
			return { notice, status: notice.tone === 'bad' ? 422 : 200 };
		}
		default:
			return await decide(one, sitting);
	}
}
