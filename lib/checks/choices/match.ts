import { SettingsError } from '../../core/errors';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { afterThinking } from '../../core/text/after-thinking';
import { shorten } from '../../core/text/shorten';
import type { SelectionSignal } from '../../core/types/selection-verdict';
import { type Choices, isOffered, keyOf, type Selection, toChoice } from './choice';
import { hasNegation, isLabel } from './labels';
import { MAX_ANSWER_LENGTH, MAX_FINAL_ANSWER_LENGTH, MAX_SELECTED } from './limits';
import { lookUp, refreshIndex } from './lookup';
import { readAnswer, type Reader } from './read-answer';

const QUOTED_LENGTH = 200;

export interface MatchOptions {
	/** How many different choices the answer must name. By default exactly one. */
	min?: number;
	max?: number;
	/** Choices that name segments are on offer to those alone. */
	segment?: string;
	/** Selected, and marked so, in place of an invalid answer. It must be on the list itself. */
	fallback?: string;
	/** Words of your own that may introduce a choice, as in "Warehouse: 007" or as its JSON key. */
	labels?: readonly string[];
	language?: Language;
}

export function countsOf({ min = 1, max = min }: MatchOptions): { min: number; max: number } {
	if (
		Number.isInteger(min) &&
		Number.isInteger(max) &&
		min >= 1 &&
		min <= max &&
		max <= MAX_SELECTED
	) {
		return { min, max };
	}
	throw new SettingsError(
		`Minimum Choices (${min}) and Maximum Choices (${max}) must be whole numbers from 1 to ${MAX_SELECTED}, the minimum not above the maximum.`,
	);
}

function asText(answer: unknown): string {
	if (typeof answer === 'string') return answer;
	try {
		return answer === null ? '' : (JSON.stringify(answer) ?? '');
	} catch {
		return '';
	}
}

/** The unknown label without which the answer would have named a choice, if there is one. */
function labelInTheWay(answer: unknown, reader: Reader): string | undefined {
	let unknown: string | undefined;
	const takeAny = (label: string): boolean => {
		if (!reader.isLabel(label)) unknown ??= shorten(label, QUOTED_LENGTH);
		return true;
	};
	return readAnswer(answer, { ...reader, isLabel: takeAny }) && unknown;
}

function judge(answer: unknown, choices: Choices, options: MatchOptions): Selection {
	const { min, max } = countsOf(options);
	const { segment, labels, language = 'en' } = options;
	const say = SAY[language].choices;
	const whole = asText(answer);
	const text = whole.length > MAX_ANSWER_LENGTH ? whole : (afterThinking(whole) ?? '');
	const quoted = shorten(text, QUOTED_LENGTH);
	const invalid = (signal: SelectionSignal, reason: string): Selection => ({
		outcome: 'invalid',
		signal,
		reason,
		details: { answer: quoted },
	});
	if (text.length > MAX_FINAL_ANSWER_LENGTH) {
		return invalid('answer_too_long', say.tooLong(text.length, MAX_FINAL_ANSWER_LENGTH));
	}

	let shared: string[] | undefined;
	const find: Reader['find'] = (key) => {
		const found = lookUp(choices, key, segment);
		if (found.length > 1) shared = found.map(({ value }) => value);
		return found[0];
	};
	const reader: Reader = { find, isLabel: (label) => isLabel(label, labels) };
	const given = typeof answer === 'string' ? text : answer;
	const read =
		readAnswer(given, reader) ?? (refreshIndex(choices) ? readAnswer(given, reader) : undefined);
	const named = [...new Map(read?.map((choice) => [choice.value, choice])).values()];
	const values = named.map(({ value }) => value);
	const [choice] = named;

	if (shared) return invalid('ambiguous_choice', say.ambiguous(quoted, shared));
	if (named.length > max) return invalid('too_many_choices', say.tooMany(named.length, max));
	if (choice && named.length < min)
		return invalid('too_few_choices', say.tooFew(named.length, min));
	if (choice) {
		const details = { choice, choices: named, answer: quoted, fallback: false };
		return { outcome: 'selected', signal: 'on_list', reason: say.selected(values), details };
	}
	if (!choices.some((entry) => isOffered(toChoice(entry), segment))) {
		return invalid('no_list', say.noChoices(segment));
	}
	if (!text || read) return invalid('no_answer', say.noAnswer());
	if (hasNegation(keyOf(text))) return invalid('not_on_list', say.negated(quoted));
	const label = labelInTheWay(given, reader);
	return invalid('not_on_list', label ? say.unknownLabel(quoted, label) : say.notOnList(quoted));
}

/** Puts the fallback, if there is one and it is on the list, in place of an invalid selection. */
export function withFallback(
	selection: Selection,
	choices: Choices,
	options: MatchOptions,
): Selection {
	const { fallback, language = 'en' } = options;
	if (!fallback || selection.outcome === 'selected' || selection.signal === 'no_list')
		return selection;
	const say = SAY[language].choices;
	const { outcome, details } = judge(fallback, choices, options);
	if (outcome === 'invalid') {
		return { ...selection, reason: `${selection.reason} ${say.badFallback(fallback)}` };
	}
	return {
		outcome,
		signal: 'fallback',
		reason: `${selection.reason} ${say.usedFallback(fallback)}`,
		details: {
			...selection.details,
			choice: details.choice,
			choices: details.choices,
			fallback: true,
		},
	};
}

/** Checks an answer (text, or parsed JSON) against a list. What it selects is always on that list. */
export function matchChoice(
	answer: unknown,
	choices: Choices,
	options: MatchOptions = {},
): Selection {
	return withFallback(judge(answer, choices, options), choices, options);
}
