import { fold } from '../../../core/text/fold';
import { phoneKey } from '../../../core/values/phone';
import { decoded, isPresent } from './as-sent';
import { EQUALITY } from './equality';
import { MAX_LIST_LENGTH, MAX_TEXT_LENGTH } from './limits';
import { forEachValue, negated, type Operator, some } from './operator';

const NEEDS_FOLDING = /[^ -~]| {2}/;
const PART_OF_NUMBER = /^\(?\+?\d[\d ()./-]*$/;
const NUMBER_PUNCTUATION = /(?<=\d)[ ()./-]{1,2}(?=\d)|^[(+]+/g;
const LONG_NUMBER = /\d{8}/;

/** The text to search in, unless the value has none. */
export function searchableText(value: unknown): string | undefined {
	if (Number.isFinite(value)) return String(value);
	if (typeof value !== 'string' || value.length > MAX_TEXT_LENGTH) return undefined;
	return isPresent(value) ? value.trim() : undefined;
}

function foldedText(value: unknown): string | undefined {
	const text = searchableText(value);
	return text && (NEEDS_FOLDING.test(text) ? fold(text) || undefined : text.toLowerCase());
}

function searching(holds: (text: string, part: string) => boolean): Operator {
	return {
		expects: 'text',
		prepare(expected, { partly }) {
			const part = typeof expected === 'string' ? fold(expected) : foldedText(expected);
			if (!part || part.length > MAX_TEXT_LENGTH) return undefined;
			const digits = PART_OF_NUMBER.test(part) ? part.replace(/[^+\d]/g, '') : undefined;
			return forEachValue((actual) => {
				const text = foldedText(actual);
				if (text === undefined) return undefined;
				if (holds(text, part)) return true;
				if (!digits) return false;
				if (digits.startsWith('+')) return holds(phoneKey(text) ?? '', digits);
				const bare = text.replace(NUMBER_PUNCTUATION, '');
				return LONG_NUMBER.test(bare) && holds(bare, digits) ? partly : false;
			}, partly);
		},
	};
}

const textContains = searching((text, part) => text.includes(part));

/** A text contains a part; a list contains an equal entry. */
const contains: Operator = {
	expects: 'text',
	prepare(expected, formats) {
		const inText = textContains.prepare(expected, formats);
		const isEqual = EQUALITY.equals.prepare(expected, formats);
		if (!inText || !isEqual) return undefined;
		return (actual, clock) => {
			const list = decoded(actual);
			if (!Array.isArray(list)) return inText(actual, clock);
			if (list.length > MAX_LIST_LENGTH) return undefined;
			const found = some(list, (entry) => isEqual(entry, clock));
			// JSON text is still a text, in which a part may be meant.
			return !found && list !== actual && inText(actual, clock) !== false ? formats.partly : found;
		};
	},
};

export const TEXT = {
	contains,
	notContains: negated(contains),
	startsWith: searching((text, part) => text.startsWith(part)),
	endsWith: searching((text, part) => text.endsWith(part)),
};
