// Settles the ticked cases of a list with one answer. Each is still decided by itself, with all its checks.
import { SAY } from '../../../core/languages';
import { canBeApproved, type Case, CHOICES } from '../../../core/types/case';
import { subjectOf } from '../../../records/cases/account/display';
import { type Answer, decideCase } from '../../../records/cases/ending/decide';
import { type Acted, isRepeatOf, refusal } from '../case/act';
import { neededIn, textFor } from '../case/composer';
import { nameOf, type Sitting, viaOf } from '../sitting';

const MAX_NAMED_PROBLEMS = 5;

/** A draft or an extraction has to be read before it goes on. */
export function canBeApprovedUnopened(one: Case): boolean {
	return (
		canBeApproved(one) && (one.matter.proposal !== undefined || one.matter.draft === undefined)
	);
}

export function tickedIn(cases: readonly Case[], { form }: Sitting): Case[] {
	const ticked = new Set(form?.getAll('case'));
	return cases.filter(({ id }) => ticked.has(id));
}

export type BatchActed = Acted & {
	/** To be approved once their count and total have been seen. */ toConfirm?: Case[];
	decided?: Case[];
};

export async function actOnBatch(cases: readonly Case[], sitting: Sitting): Promise<BatchActed> {
	const { db, form, language, now } = sitting;
	const say = SAY[language].batch;
	const { problems } = SAY[language].cases;
	const choice = CHOICES.find((one) => one === form?.get('together'));
	if (!choice) return {};
	const ticked = tickedIn(cases, sitting);
	const [by, reply, reason] = [
		nameOf(sitting),
		textFor('customer', sitting),
		textFor('team', sitting),
	];
	if (ticked.length === 0) return refusal(say.noneTicked);
	if (!by) return refusal(problems.noName);
	if (choice === 'replied' && !reply?.trim()) return refusal(problems.noReply);
	if (choice === 'rejected' && !reason?.trim()) return refusal(problems.noReason);
	if (choice === 'approved') {
		const open = ticked.filter(({ status }) => status === 'open');
		if (!open.every(canBeApprovedUnopened)) return refusal(say.mustBeOpened);
		if (!form?.has('reviewed') && open.length > 0) return { toConfirm: open };
	}

	const answer: Answer = {
		choice,
		by,
		reply,
		reason,
		language,
		via: viaOf(sitting),
		needed: neededIn(sitting),
	};
	const decided: Case[] = [];
	const left: string[] = [];
	for (const one of ticked) {
		const result = await decideCase(db, one.id, answer, now);
		if (result.kind === 'decided') decided.push(result.case);
		else if (result.kind !== 'too_late' || !isRepeatOf(result.case, answer)) {
			const problem = result.kind === 'refused' ? result.problem : SAY[language].casePage.tooLate;
			left.push(`${subjectOf(one, language) ?? one.id}: ${problem}`);
		}
	}
	const done = say.settled(ticked.length - left.length, ticked.length);
	const text = [done, ...left.slice(0, MAX_NAMED_PROBLEMS)].join(' ');
	return {
		decided,
		wakes: decided.length > 0,
		isSpent: left.length === 0,
		status: left.length === 0 ? 200 : 409,
		notice: { tone: left.length === 0 ? 'good' : 'bad', text },
	};
}
