import type { FigureFormats } from '../../core/figures/figures';
import type { Language } from '../../core/language';
import { shorten } from '../../core/text/shorten';
import type { AnswerSignal, CheckDetails } from '../../core/types/answer-verdict';
import type { Judgement } from '../../core/types/verdict';
import { MAX_LISTED_PROBLEMS, MAX_QUOTED_LENGTH } from './limits';

export interface CheckOptions extends FigureFormats {
	language?: Language;
}

/** What every check answers. A failure has `feedback` for the agent only if trying again could mend it. */
export type CheckResult<Details extends object = CheckDetails> = Judgement<
	'fail' | 'pass',
	Details & { feedback?: string },
	AnswerSignal
>;

/** A value as a sentence quotes it. */
export function quote(value: unknown): string {
	return shorten(JSON.stringify(value) ?? 'null', MAX_QUOTED_LENGTH);
}

/** The first few, and how many more there are. */
export function listOf(entries: readonly string[], separator = ', ', leftOut = 0): string {
	const shown = entries.slice(0, MAX_LISTED_PROBLEMS).join(separator);
	const more = Math.max(0, entries.length - MAX_LISTED_PROBLEMS) + leftOut;
	return more > 0 ? `${shown} (+${more})` : shown;
}

/** Writes the steps to a value as `lines[0].price`. */
export function pathText(steps: readonly string[]): string {
	const text = steps.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `.${step}`)).join('');
	return shorten(text.replace(/^\./, ''), MAX_QUOTED_LENGTH);
}
