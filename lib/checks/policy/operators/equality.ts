import { MAX_LIST_LENGTH } from './limits';
import {
	forEachValue,
	type Formats,
	negated,
	type Operator,
	type Test,
	type Truth,
} from './operator';
import { ValueSet } from './value-set';

const MAX_REMEMBERED_WORDS = 100;
/** With no digit it is no date, so its answer does not depend on the clock. */
const WORD = /^\D{1,30}$/;

/** The same few words come call after call: a status, a country, a reason. */
function membership(set: ValueSet, { partly }: Formats): Test {
	const inParts = forEachValue((actual, clock) => set.has(actual, clock), partly);
	const test: Test = (actual, clock) => set.hasExactly(actual) || inParts(actual, clock);
	const words = new Map<unknown, Truth>();
	return (actual, clock) => {
		const known = words.get(actual);
		if (known !== undefined) return known;
		const truth = test(actual, clock);
		const isWord = typeof actual === 'boolean' || (typeof actual === 'string' && WORD.test(actual));
		if (isWord && words.size < MAX_REMEMBERED_WORDS) words.set(actual, truth);
		return truth;
	};
}

const equals: Operator = {
	expects: 'value',
	prepare(expected, formats) {
		const set = new ValueSet([expected], formats);
		return set.incomplete ? undefined : membership(set, formats);
	},
};

const isIn: Operator = {
	expects: 'list',
	takesList: true,
	prepare(expected, formats) {
		if (!Array.isArray(expected) || expected.length > MAX_LIST_LENGTH) return undefined;
		const set = new ValueSet(expected, formats);
		return membership(set, formats);
	},
};

export const EQUALITY = { equals, notEquals: negated(equals), in: isIn, notIn: negated(isIn) };
