import { fold } from '../../../core/text/fold';
import { MAX_LIST_LENGTH, MAX_TEXT_LENGTH } from '../limits';
import { EQUALITY } from './equality';
import { negated, type Operator, some } from './operator';

const NEEDS_FOLDING = /[^ -~]| {2}/;

/** The text to search in, unless the value has none. */
export function searchableText(value: unknown): string | undefined {
	if (Number.isFinite(value)) return String(value);
	if (typeof value !== 'string' || value.length > MAX_TEXT_LENGTH) return undefined;
	return value.trim() || undefined;
}

function foldedText(value: unknown): string | undefined {
	const text = searchableText(value);
	return text && (NEEDS_FOLDING.test(text) ? fold(text) || undefined : text.toLowerCase());
}

function searching(holds: (text: string, part: string) => boolean): Operator {
	return {
		expects: 'a text',
		prepare(expected) {
			const part = foldedText(expected);
			if (part === undefined) return undefined;
			return (actual) => {
				const text = foldedText(actual);
				return text === undefined ? undefined : holds(text, part);
			};
		},
	};
}

const textContains = searching((text, part) => text.includes(part));

/** A text contains a part; a list contains an equal entry. */
const contains: Operator = {
	expects: 'a text',
	prepare(expected, formats) {
		const inText = textContains.prepare(expected, formats);
		const isEqual = EQUALITY.equals.prepare(expected, formats);
		if (!inText || !isEqual) return undefined;
		return (actual, now) => {
			if (!Array.isArray(actual)) return inText(actual, now);
			return actual.length > MAX_LIST_LENGTH
				? undefined
				: some(actual, (entry) => isEqual(entry, now));
		};
	},
};

export const TEXT = {
	contains,
	notContains: negated(contains),
	startsWith: searching((text, part) => text.startsWith(part)),
	endsWith: searching((text, part) => text.endsWith(part)),
};
