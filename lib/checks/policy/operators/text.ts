import { fold } from '../../../core/text/fold';
import { phoneKey } from '../../../core/values/phone';
import { addressesAmid, decoded, isPresent, valuesIn } from './as-sent';
import { EQUALITY } from './equality';
import { MAX_LIST_LENGTH, MAX_TEXT_LENGTH } from './limits';
import { forEachValue, negated, type Operator, some, type Test } from './operator';

const NEEDS_FOLDING = /[^ -~]| {2}/;
const PART_OF_NUMBER = /^\(?\+?\d[\d ()./-]*$/;
const NUMBER_PUNCTUATION = /(?<=\d)[ ()./-]{1,2}(?=\d)|^[(+]+/g;
const LONG_NUMBER = /\d{8}/;
const DOMAIN = /^(?:@[\w.-]+|[\w.-]+\.[a-z]{2,})$/i;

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

function searching(holds: (text: string, part: string) => boolean, amid = addressesAmid): Operator {
	return {
		expects: 'text',
		prepare(expected, { partly }) {
			const part = typeof expected === 'string' ? fold(expected) : foldedText(expected);
			if (!part || part.length > MAX_TEXT_LENGTH) return undefined;
			const digits = PART_OF_NUMBER.test(part) ? part.replace(/[^+\d]/g, '') : undefined;
			const test: Test = (actual) => {
				const text = foldedText(actual);
				if (text === undefined) return undefined;
				if (holds(text, part)) return true;
				if (!digits) return false;
				if (digits.startsWith('+')) return holds(phoneKey(text) ?? '', digits);
				const bare = text.replace(NUMBER_PUNCTUATION, '');
				return LONG_NUMBER.test(bare) && holds(bare, digits) ? partly : false;
			};
			return forEachValue(test, partly, part.includes('@') ? amid : valuesIn);
		},
	};
}

const textContains = searching((text, part) => text.includes(part), valuesIn);

/** A text contains a part; a list contains an equal entry, and addresses contain their domain. */
const contains: Operator = {
	expects: 'text',
	prepare(expected, formats) {
		const inText = textContains.prepare(expected, formats);
		const isEqual = EQUALITY.equals.prepare(expected, formats);
		if (!inText || !isEqual) return undefined;
		const isDomain = typeof expected === 'string' && DOMAIN.test(expected);
		return (actual, clock) => {
			const list = decoded(actual);
			if (!Array.isArray(list)) return inText(actual, clock);
			if (list.length > MAX_LIST_LENGTH) return undefined;
			const found = some(list, (entry) => isEqual(entry, clock));
			if (found) return true;
			if (isDomain && valuesIn(list)) return inText(list, clock);
			// JSON text is still a text, in which a part may be meant.
			if (list !== actual && inText(actual, clock) !== false) return formats.partly;
			// So may a word of an entry, as "beer" in "2 beers".
			const isInWords = (entry: unknown): boolean =>
				typeof entry === 'string' && entry.includes(' ') && inText(entry, clock) === true;
			return list.some(isInWords) ? undefined : found;
		};
	},
};

export const TEXT = {
	contains,
	notContains: negated(contains),
	startsWith: searching((text, part) => text.startsWith(part)),
	endsWith: searching((text, part) => text.endsWith(part)),
};
