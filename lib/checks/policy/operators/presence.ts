import { isFields } from '../../../core/values/json';
import { decoded, isPlaceholder, isPresent, UNREADABLE } from './as-sent';
import { negated, type Operator, some, type Truth } from './operator';

/** "[customer's email]" is a blank left in a template, but "[urgent]" is a value. */
const BRACKETED = /^(?:<[\p{L} '_-]{1,40}>|\[[\p{L} '_-]{1,40}\])$/u;

function isFilled(value: unknown): Truth {
	if (value === UNREADABLE) return undefined;
	if (!isPresent(value) || isPlaceholder(value)) return false;
	return typeof value === 'string' && BRACKETED.test(value) ? undefined : true;
}

/** A list or a record of blanks, such as `[""]`, is a blank. */
const present: Operator = {
	prepare: () => (actual) => {
		const value = decoded(actual);
		const hasEntries = Array.isArray(value) || (isFields(value) && !(value instanceof Date));
		return hasEntries ? some(Object.values(value), isFilled) : isFilled(value);
	},
};

export const PRESENCE = { present, missing: negated(present) };
