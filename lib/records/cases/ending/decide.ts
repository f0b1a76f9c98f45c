import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { MAX_NAME_LENGTH } from '../../../core/limits';
import { fold } from '../../../core/text/fold';
import {
	canBeApproved,
	type Case,
	type Choice,
	type Comparison,
	type Decision,
} from '../../../core/types/case';
import type { EventType } from '../../../core/types/event';
import { canonicalJson, type Fields } from '../../../core/values/json';
import { inOneTrip } from '../../../store/batch';
import { atomically, type Store } from '../../../store/store';
import { checkApproval } from '../../actions/approval';
import { grantInsert } from '../../actions/grants';
import { release, takeOver } from '../../conversations/ownership';
import { eventInserts } from '../../events/event';
import { findCase, isAwaited } from '../find';
import { historyInsert } from '../history';
import { MAX_ANSWER_LENGTH } from '../limits';
import { closeWithoutRun } from './closing';
import { fixedArgumentChanged } from './edits';
import { expireCases } from './expire';
import { resultUpdate } from './result';

/** A person's answer, before it is checked. */
export interface Answer extends Pick<
	Decision,
	'choice' | 'by' | 'via' | 'reason' | 'reply' | 'repaired' | 'needed'
> {
	/** In which to say what is wrong with it. By default the case's. */
	language?: Language;
	/** All the arguments, if any were edited. */
	args?: Fields;
	/** The person has read the warning about these edits, and stands by them. */
	confirmed?: boolean;
	/** What the agent is told when it gets the conversation back. By default the reply. */
	note?: string;
	/** Keeps the agent silent after the decision, until someone releases the conversation. */
	keepsConversation?: boolean;
}

export type DecisionResult =
	| { kind: 'decided'; case: Case }
	/** Someone else was first, or the deadline was. */
	| { kind: 'too_late'; case: Case }
	/** The case is still open, and the person can mend the answer, or send it again as confirmed. */
	| { kind: 'refused'; case: Case; problem: string; confirmable?: true }
	| { kind: 'unknown' };

function problemWith(answer: Answer, open: Case): string | undefined {
	const { problems, barred } = SAY[answer.language ?? open.language].cases;
	if (!answer.by.trim()) return problems.noName;
	if (answer.by.length > MAX_NAME_LENGTH) return problems.tooLong(MAX_NAME_LENGTH);
	if (
		[answer.reason, answer.reply, answer.note].some(
			(text) => text && text.length > MAX_ANSWER_LENGTH,
		)
	) {
		return problems.tooLong(MAX_ANSWER_LENGTH);
	}
	switch (answer.choice) {
		case 'approved':
			if (canBeApproved(open)) return undefined;
			return open.matter.barred ? barred[open.matter.barred] : problems.nothingToApprove;
		case 'rejected':
			return answer.reason?.trim() ? undefined : problems.noReason;
		case 'replied':
			// With no reply at all, the person only gives the conversation back.
			return answer.reply?.trim() === '' ? problems.noReply : undefined;
	}
}

function compare({ matter }: Case, choice: Choice, edited: boolean, reply = ''): Comparison {
	if (matter.barred || (!matter.proposal && matter.draft === undefined))
		return 'nothing_to_compare';
	if (choice === 'approved') return edited ? 'different' : 'same';
	const sentTheDraft =
		choice === 'replied' && !matter.proposal && fold(reply) === fold(matter.draft ?? '');
	return sentTheDraft ? 'same' : 'different';
}

async function currentCase(db: Store, caseId: string, now: number): Promise<Case | undefined> {
	const found = await findCase(db, caseId);
	if (found?.status !== 'open' || found.deadline > now) return found;
	await expireCases(db, now, [caseId]);
	return findCase(db, caseId);
}

/** What is on the screen is sent: a corrected draft is a reply, and a rejected one is not. */
function asMeant(answer: Answer, { matter }: Case): Answer {
	const { draft, proposal } = matter;
	const reply = answer.reply?.trim();
	if (answer.choice === 'replied' || draft === undefined || !reply) return answer;
	if (reply === draft.trim()) return { ...answer, reply: undefined };
	return answer.choice === 'approved' && !proposal && !answer.repaired
		? { ...answer, choice: 'replied' }
		: answer;
}

/** The one way in which a case is decided, from any page, button or node. The first answer wins. */
export async function decideCase(
	db: Store,
	caseId: string,
	given: Answer,
	now: number,
): Promise<DecisionResult> {
	const open = await currentCase(db, caseId, now);
	if (!open) return { kind: 'unknown' };
	if (open.status !== 'open') return { kind: 'too_late', case: open };
	const answer = asMeant(given, open);
	const problem = problemWith(answer, open);
	if (problem) return { kind: 'refused', case: open, problem };

	const { choice, via } = answer;
	const { matter } = open;
	const { proposal } = matter;
	let approved: Pick<Decision, 'args' | 'edited' | 'repaired'> = {};
	if (choice === 'approved' && proposal) {
		const args = answer.args ?? proposal.args;
		if (matter.fixed && fixedArgumentChanged(matter, args)) {
			const unseen = SAY[answer.language ?? open.language].cases.editUnseen(matter.fixed.node);
			return { kind: 'refused', case: open, problem: unseen };
		}
		const checked = await checkApproval(db, proposal, args, {
			language: answer.language ?? open.language,
			now,
			scope: open.scope,
			timeZone: open.matter.timeZone,
			confirmed: answer.confirmed,
		});
		if (!checked.ok)
			return {
				kind: 'refused',
				case: open,
				problem: checked.reason,
				confirmable: checked.confirmable,
			};
		if (checked.charge) open.matter.proposal = { ...proposal, charge: checked.charge };
		const edited = [args, checked.args].every(
			(one) => canonicalJson(one) !== canonicalJson(proposal.args),
		);
		approved = { args: checked.args, edited };
	} else if (choice === 'approved' && answer.repaired && open.guard === 'answerCheck') {
		approved = { repaired: answer.repaired, edited: true };
	}
	const reply = answer.reply?.trim() || undefined;
	const decision: Decision = {
		choice,
		by: answer.by.trim(),
		at: now,
		via,
		comparison: compare(open, choice, approved.edited ?? false, reply),
		reason: answer.reason?.trim() || undefined,
		reply,
		needed: answer.needed,
		...approved,
	};
	if (await atomically(db, (transaction) => record(transaction, open, decision, answer))) {
		return { kind: 'decided', case: { ...open, status: choice, decision } };
	}
	return { kind: 'too_late', case: (await findCase(db, caseId)) ?? open };
}

async function record(db: Store, open: Case, decision: Decision, answer: Answer): Promise<boolean> {
	const { id: caseId, scope, conversationId, matter } = open;
	const { choice, by, at, comparison, args } = decision;
	const { numUpdatedRows } = await db
		.updateTable('cases')
		.set({
			status: choice,
			settledAt: at,
			decidedBy: by,
			comparison,
			decision: JSON.stringify(decision),
			repeatKey: null,
		})
		.where('id', '=', caseId)
		.where('status', '=', 'open')
		.executeTakeFirst();
	if (numUpdatedRows === 0n) return false;

	const decided = { ...open, status: choice, decision };
	const awaited = await isAwaited(db, open);
	const text = choice === 'replied' ? decision.reply : decision.reason;
	const writes = [historyInsert(db, caseId, { kind: choice, at, by, text })];
	const types: EventType[] = ['case_decided'];
	if (matter.proposal && args) {
		const expiresAt = at + matter.approvalLifeMs;
		const grant = { caseId, scope, conversationId, proposal: matter.proposal, args, expiresAt };
		writes.push(grantInsert(db, grant, at));
		if (awaited) writes.push(resultUpdate(db, caseId, { state: 'waiting' }));
		else types.unshift('action_approved');
	}
	const events = types.map((type) => ({ type, key: caseId, caseId, scope, conversationId }));
	await inOneTrip(db, [...writes, ...(await eventInserts(db, events, at))]);
	if (!awaited) await closeWithoutRun(db, decided, at);
	if (conversationId) {
		if (answer.keepsConversation) await takeOver(db, { scope, conversationId, by }, at);
		// A reason stays with the team: an agent would quote it.
		const note = answer.note?.trim();
		await release(db, { scope, conversationId, by, caseId, note }, at);
	}
	return true;
}
