import type { Progress } from '../../../checks/progress/read-progress';
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { shorten } from '../../../core/text/shorten';
import type {
	AttemptDetails,
	AttemptOutcome,
	AttemptRules,
	AttemptSignal,
	Tally,
} from '../../../core/types/attempts-verdict';
import type { Judgement } from '../../../core/types/verdict';
import { MAX_LABEL_LENGTH } from '../limits';

export function judgeAttempts(
	tally: Tally,
	{ escalateAt: limit, ...rules }: AttemptRules,
	about: { intent?: string; progress?: Progress; language: Language },
): Judgement<AttemptOutcome, AttemptDetails, AttemptSignal> {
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
