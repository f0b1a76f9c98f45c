import { SAY } from '../../core/languages';
import { type Figure, type FigureFormats, FigureSet, findFigures } from '../../core/values/figures';
import { readJson } from '../../core/values/json';
import { type CheckOptions, type CheckResult, listOf, quote } from './check';
import { MAX_ANSWER_LENGTH, MAX_DEPTH, MAX_LISTED_PROBLEMS } from './limits';
import { isTooLarge, readAnswer } from './read-answer';

export interface FigureDetails {
	figures: number;
	unsupported?: string[];
}

/** The texts in a value. JSON is read first, or [100,200] would be one number. Tools nest it in strings. */
function* textsIn(value: unknown, withKeys: boolean, depth = 0): Generator<string> {
	if (depth > MAX_DEPTH) return;
	if (typeof value === 'number') {
		// A fourth decimal keeps the number 1.234 from reading as a thousand.
		yield String(value).replace(/\.\d{3}$/, '$&0');
	} else if (typeof value === 'string') {
		const isJson = /^\s*[[{]/.test(value) && readJson(value) !== undefined;
		const search = isJson ? readAnswer(value) : undefined;
		if (search?.found) yield* textsIn(search.value, withKeys, depth + 1);
		else yield value.slice(0, MAX_ANSWER_LENGTH);
	} else if (value instanceof Date) {
		yield value.toJSON();
	} else if (typeof value === 'object' && value !== null) {
		if (withKeys && !Array.isArray(value)) yield* Object.keys(value);
		for (const inner of Object.values(value)) yield* textsIn(inner, withKeys, depth + 1);
	}
}

function figuresIn(value: unknown, withKeys: boolean, formats: FigureFormats): Figure[] {
	return findFigures([...textsIn(value, withKeys)].join('\n'), formats);
}

/** Whether every amount, date and identifier of an answer is in a source: a text or any JSON value. */
export function checkFigures(
	answer: unknown,
	sources: readonly unknown[],
	options: CheckOptions = {},
): CheckResult<FigureDetails> {
	const say = SAY[options.language ?? 'en'].answers;
	if (isTooLarge(answer)) {
		const reason = say.json.too_large;
		return { outcome: 'fail', signal: 'answer_too_large', reason, details: { figures: 0 } };
	}
	const stated = figuresIn(answer, false, options);
	const known = new FigureSet(stated.length > 0 ? figuresIn(sources, true, options) : []);
	const unsupported = [...new Set(stated.filter((one) => !known.has(one)).map(({ text }) => text))];
	const figures = stated.length;
	if (unsupported.length === 0) {
		const reason = say.figuresSupported(figures);
		return { outcome: 'pass', signal: 'figures_supported', reason, details: { figures } };
	}
	const reason = say.figuresUnsupported(listOf(unsupported.map(quote)));
	return {
		outcome: 'fail',
		signal: 'unsupported_figure',
		reason,
		details: {
			figures,
			unsupported: unsupported.slice(0, MAX_LISTED_PROBLEMS),
			feedback: `${reason} ${say.figureAdvice}`,
		},
	};
}
