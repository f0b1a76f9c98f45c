import type { Progress, Setback } from '../../../checks/progress/read-progress';
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { shorten } from '../../../core/text/shorten';
import type { Judgement } from '../../../core/types/verdict';
import { MAX_LABEL_LENGTH } from '../limits';
import type { AttemptRules } from './rules';
import type { Tally } from './tally';

export const ATTEMPT_OUTCOMES = ['escalate', 'changeApproach', 'continue'] as const;
export type AttemptOutcome = (typeof ATTEMPT_OUTCOMES)[number];

export interface AttemptDetails extends Tally, Omit<AttemptRules, 'escalateAt'> {
	intent?: string;
	limit: number;
	/** What showed that this turn got nowhere, where the counter read that itself. */
	setback?: Setback;
	/** What to tell the agent when it must change its approach, and otherwise empty. */
	prompt: string;
}

export function judgeAttempts(
	tally: Tally,
	{ escalateAt: limit, ...rules }: AttemptRules,
	about: { intent?: string; progress?: Progress; language: Language },
): Judgement<AttemptOutcome, AttemptDetails> {
	const say = SAY[about.language].attempts;
	const { count, turns, repeats } = tally;
	const intent = about.intent && shorten(about.intent, MAX_LABEL_LENGTH);
	const { progress } = about;
	const setback = progress?.result === 'failure' ? progress.setback : undefined;
	const details = { intent, setback, ...tally, limit, ...rules, prompt: '' };
	const counted = [setback && say.setbacks[setback], say.counted(count, limit, intent)]
		.filter(Boolean)
		.join(' ');
	const stop = { outcome: 'escalate', details } as const;

	if (progress?.result === 'progress') {
		return { outcome: 'continue', signal: 'progress', reason: say.progress, details };
	}
	const goOn = { outcome: 'continue', signal: 'within_limit', reason: counted, details } as const;
	if (progress?.result === 'neutral') return goOn;
	if (count >= limit) return { ...stop, signal: 'too_many_attempts', reason: counted };
	if (repeats >= rules.repeatLimit) {
		return { ...stop, signal: 'repeated_reply', reason: say.repeated(repeats, rules.repeatLimit) };
	}
	if (turns >= rules.turnLimit) {
		return { ...stop, signal: 'no_progress', reason: say.noProgress(turns, rules.turnLimit) };
	}
	if (count >= rules.changeApproachAt) {
		return {
			outcome: 'changeApproach',
			signal: 'approach_failed',
			reason: counted,
			details: { ...details, prompt: say.prompt },
		};
	}
	return goOn;
}
