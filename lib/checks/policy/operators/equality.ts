import { MAX_LIST_LENGTH } from '../limits';
import { forEachValue, negated, type Operator } from './operator';
import { ValueSet } from './value-set';

const equals: Operator = {
	expects: 'value',
	prepare(expected, formats) {
		const set = new ValueSet([expected], formats);
		return set.incomplete
			? undefined
			: forEachValue((actual, clock) => set.has(actual, clock), formats.partly);
	},
};

const isIn: Operator = {
	expects: 'list',
	takesList: true,
	prepare(expected, formats) {
		if (!Array.isArray(expected) || expected.length > MAX_LIST_LENGTH) return undefined;
		const set = new ValueSet(expected, formats);
		return forEachValue((actual, clock) => set.has(actual, clock), formats.partly);
	},
};

export const EQUALITY = { equals, notEquals: negated(equals), in: isIn, notIn: negated(isIn) };
