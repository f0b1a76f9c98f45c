import { MAX_LIST_LENGTH } from '../limits';
import { negated, type Operator } from './operator';
import { ValueSet } from './value-set';

const equals: Operator = {
	expects: 'a text, a number, true or false',
	prepare(expected, { numberFormat }) {
		const set = new ValueSet([expected], numberFormat);
		return set.incomplete ? undefined : (actual) => set.has(actual);
	},
};

const isIn: Operator = {
	expects: 'a list',
	takesList: true,
	prepare(expected, { numberFormat }) {
		if (!Array.isArray(expected) || expected.length > MAX_LIST_LENGTH) return undefined;
		const set = new ValueSet(expected, numberFormat);
		return (actual) => set.has(actual);
	},
};

export const EQUALITY = { equals, notEquals: negated(equals), in: isIn, notIn: negated(isIn) };
