import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { Case } from '../../core/types/case';
import type { Judgement } from '../../core/types/verdict';
import type { Fields } from '../../core/values/json';
import type { HandoffResult } from './hand-off';
import { describeReceipts } from './notice';

/** In the order of Human Handoff's outputs. */
export const HANDOFF_OUTCOMES = [
	'unresolved',
	'handed_off',
	'replied',
	'rejected',
	'approved',
] as const;
export type HandoffOutcome = (typeof HANDOFF_OUTCOMES)[number];

export interface HandoffJudgement extends Judgement<HandoffOutcome> {
	/** Absent where the sentence of the guard that stopped still fits. */
	customerMessage?: string;
	warning?: string;
}

export function unresolved(
	signal: string,
	reason: string,
	details: Fields,
	language: Language,
): HandoffJudgement {
	return {
		outcome: 'unresolved',
		signal,
		reason,
		details,
		customerMessage: SAY[language].outcomes.customer.unresolved,
	};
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
	const channels = describeReceipts(result.receipts);
	const details = {
		caseId: opened?.caseId,
		delivered: result.delivered,
		channels: result.receipts,
	};
	if (!result.delivered) {
		const reason = say.undelivered(channels || say.noChannel);
		return { ...unresolved('undelivered', reason, details, language), warning: reason };
	}
	if (!opened && wantsDecision) {
		const reason = say.notStored(result.storeFailure ?? '');
		return { ...unresolved('store_down', reason, details, language), warning: reason };
	}
	const failed = result.receipts.filter((receipt) => !receipt.ok);
	const warning = result.storeFailure ?? (describeReceipts(failed) || undefined);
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
	if (!decision) return unresolved('expired', say.expired, { caseId: id }, language);
	const { choice, by, at, args, ...rest } = decision;
	return {
		outcome: choice,
		signal: choice,
		reason: say.decided[choice](by) + (decision.reason ? ` ${decision.reason}` : ''),
		details: { caseId: id, decidedBy: by, decidedAt: new Date(at).toISOString(), ...rest, args },
		customerMessage: choice === 'replied' ? decision.reply : say.customer[choice],
	};
}
