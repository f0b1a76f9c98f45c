import { readAmount } from '../../../core/values/amount';
import type { Operator } from './operator';

function counting(holds: (length: number, expected: number) => boolean): Operator {
	return {
		expects: 'a number',
		prepare(expected, { numberFormat }) {
			const limit = readAmount(expected, numberFormat);
			if (limit.kind !== 'number') return undefined;
			return (actual) => (Array.isArray(actual) ? holds(actual.length, limit.value) : undefined);
		},
	};
}

export const LENGTH = {
	moreItemsThan: counting((length, expected) => length > expected),
	fewerItemsThan: counting((length, expected) => length < expected),
};
