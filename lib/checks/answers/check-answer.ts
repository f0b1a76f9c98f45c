import { SettingsError } from '../../core/errors';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type {
	AnswerDetails,
	AnswerOutcome,
	AnswerSignal,
	CheckDetails,
} from '../../core/types/answer-verdict';
import type { Judgement } from '../../core/types/verdict';
import { type CheckResult, listOf } from './check';
import { isNoAnswer, isTooLarge } from './read-answer';

export interface Check {
	name: string;
	/** It calls a model, so it runs only when the checks before it have passed. */
	costly?: boolean;
	run(answer: unknown): CheckResult | Promise<CheckResult>;
}

export interface RetryBudget {
	used: number;
	allowed: number;
	/** The tools that may have written. Asked again, the agent could repeat them. */
	writes?: readonly string[];
}

type NamedResult = CheckResult & { check: string };

async function resultsOf(
	answer: unknown,
	checks: readonly Check[],
	language: Language,
): Promise<NamedResult[]> {
	const say = SAY[language].answers;
	const unusable = (signal: AnswerSignal, reason: string): NamedResult[] => [
		{ check: 'answer', outcome: 'fail', signal, reason, details: { feedback: reason } },
	];
	// A wrong field name is not something that the agent can mend.
	if (answer === undefined || answer === null) {
		return [
			{
				check: 'answer',
				outcome: 'fail',
				signal: 'no_answer',
				reason: say.answerMissing,
				details: {},
			},
		];
	}
	if (isTooLarge(answer)) return unusable('answer_too_large', say.json.too_large);
	const results = isNoAnswer(answer) ? unusable('no_answer', say.noAnswer) : [];
	for (const check of checks) {
		if (check.costly && results.some(({ outcome }) => outcome === 'fail')) continue;
		results.push({ ...(await check.run(answer)), check: check.name });
	}
	return results;
}

/** Runs the checks. It is Retry only if a retry is left and every failure is one that it could mend. */
export async function checkAnswer(
	answer: unknown,
	checks: readonly Check[],
	{ used, allowed, writes = [] }: RetryBudget,
	language: Language = 'en',
): Promise<Judgement<AnswerOutcome, AnswerDetails, AnswerSignal>> {
	if (checks.length === 0) throw new SettingsError('Choose at least one of the Checks.');
	const say = SAY[language].answers;
	const results = await resultsOf(answer, checks, language);
	const {
		feedback: ofLastCheck,
		value,
		...found
	} = results.reduce<CheckDetails>((all, one) => ({ ...all, ...one.details }), {});
	const details = {
		...found,
		checks: results.map(({ check, outcome, signal }) => ({ check, outcome, signal })),
		retries: used,
	};
	const reasonOf = (some: NamedResult[]): string =>
		[...new Set(some.map(({ reason }) => reason))].join(' ');

	const failures = results.filter(({ outcome }) => outcome === 'fail');
	const hopeless = failures.find((failure) => failure.details.feedback === undefined);
	const signal = (hopeless ?? failures[0])?.signal;
	if (signal === undefined) {
		const passed = value === undefined ? details : { value, ...details };
		return { outcome: 'pass', signal: 'checks_passed', reason: reasonOf(results), details: passed };
	}
	const reason = reasonOf(failures);
	if (hopeless || !(used < allowed)) {
		const tried = used > 0 ? ` ${say.retriesUsed(used, allowed)}` : '';
		return { outcome: 'fail', signal, reason: reason + tried, details };
	}
	if (writes.length > 0) {
		const why = say.notRetried(listOf([...new Set(writes)]));
		return { outcome: 'fail', signal, reason: `${reason} ${why}`, details };
	}
	const feedback = [
		say.feedbackOpening,
		...new Set(failures.map((one) => `- ${one.details.feedback}`)),
	].join('\n');
	return { outcome: 'retry', signal, reason, details: { ...details, retries: used + 1, feedback } };
}
