import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import type { Case } from '../../../core/types/case';
import type { HandoffDetails, HandoffOutcome } from '../../../core/types/handoff-verdict';
import type { Judgement, SignalOf } from '../../../core/types/verdict';
import type { Deed } from '../ending/closing';
import type { Words } from '../ending/messages';
import { receiptsInWords } from '../notices/notice';
import type { HandoffResult } from './hand-off';

export interface HandoffJudgement extends Judgement<
	HandoffOutcome,
	HandoffDetails,
	SignalOf<'humanHandoff'>
> {
	warning?: string;
}

export function unresolved(
	signal: HandoffJudgement['signal'],
	reason: string,
	details: HandoffJudgement['details'],
): HandoffJudgement {
	return { outcome: 'unresolved', signal, reason, details };
}

/** What became of one case of a handoff, right after sending. */
export function judgeSending(
	result: HandoffResult,
	position: number,
	wantsDecision: boolean,
	language: Language,
): HandoffJudgement {
	const say = SAY[language].outcomes;
	const opened = result.opened[position];
	if (opened?.repeat) {
		return {
			outcome: 'handed_off',
			signal: 'repeat',
			reason: say.repeat,
			details: { caseId: opened.caseId },
		};
	}
	const channels = receiptsInWords(result.receipts, language);
	const details = {
		caseId: opened?.caseId,
		delivered: result.delivered,
		channels: result.receipts,
	};
	if (!result.delivered) {
		const reason = say.undelivered(channels || say.noChannel);
		return { ...unresolved('undelivered', reason, details), warning: reason };
	}
	if (!opened && wantsDecision) {
		const reason = say.notStored(result.storeFailure ?? '');
		return { ...unresolved('store_down', reason, details), warning: reason };
	}
	const failed = result.receipts.filter((receipt) => !receipt.ok);
	const warnings = [
		result.storeFailure ?? receiptsInWords(failed, language),
		result.unclearScope && SAY[language].workspaces.inNoInbox(result.unclearScope),
	];
	const warning = warnings.filter(Boolean).join(' ') || undefined;
	return {
		outcome: 'handed_off',
		signal: 'handed_off',
		reason: say.handedOff(channels),
		details,
		warning,
	};
}

/** What became of a case that an execution waited for. */
export function judgeSettled({ id, decision, language }: Case): HandoffJudgement {
	const say = SAY[language].outcomes;
	if (!decision) return unresolved('expired', say.expired, { caseId: id });
	const { choice, by, at, args, ...rest } = decision;
	return {
		outcome: choice,
		signal: choice,
		reason: say.decided[choice](by) + (decision.reason ? ` ${decision.reason}` : ''),
		details: { caseId: id, decidedBy: by, decidedAt: new Date(at).toISOString(), ...rest, args },
	};
}

/** A person's message on a case that stays open. */
export function judgeWords({ id, language }: Case, { text, by = '' }: Words): HandoffJudgement {
	const reason = SAY[language].outcomes.decided.replied(by);
	return {
		outcome: 'replied',
		signal: 'message',
		reason,
		details: { caseId: id, by, reply: text },
	};
}

/** The message that follows an approved action. */
export function judgeDeed(one: Case, deed: Deed): HandoffJudgement {
	const signal = deed === 'done' && one.decision?.edited ? 'changed' : (deed ?? 'approved');
	return { ...judgeSettled(one), signal };
}
