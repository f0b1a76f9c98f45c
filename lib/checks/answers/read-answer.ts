import { afterThinking } from '../../core/text/after-thinking';
import { findJson, type JsonSearch } from './find-json';
import { MAX_ANSWER_LENGTH, MAX_DEPTH, MAX_VALUES } from './limits';

/** What n8n's AI Agent puts out, as if it were an answer, when it runs out of turns. */
const GAVE_UP = /^Agent stopped due to (?:max iterations|iteration limit)/;

/** What a broken expression leaves in a text. */
const LOST_VALUE = /^(?:undefined|null|NaN)$|\[object Object\]/;

export function isNoAnswer(answer: unknown): boolean {
	if (typeof answer !== 'string') return answer === undefined || answer === null;
	const text = afterThinking(answer);
	return !text || GAVE_UP.test(text) || LOST_VALUE.test(text);
}

export function isTooLarge(root: unknown): boolean {
	let [values, characters] = [0, 0];
	const exceeds = (value: unknown, depth: number): boolean => {
		if (typeof value === 'string') characters += value.length;
		if (++values > MAX_VALUES || characters > MAX_ANSWER_LENGTH) return true;
		if (typeof value !== 'object' || value === null) return false;
		return depth >= MAX_DEPTH || Object.values(value).some((inner) => exceeds(inner, depth + 1));
	};
	return exceeds(root, 0);
}

/** The data in an answer, which is a model's text or a value that an output parser has read. */
export function readAnswer(answer: unknown): JsonSearch {
	if (answer === undefined) return { found: false, problem: 'none' };
	const search: JsonSearch =
		typeof answer === 'string' ? findJson(answer) : { found: true, value: answer };
	return search.found && isTooLarge(search.value) ? { found: false, problem: 'too_large' } : search;
}
