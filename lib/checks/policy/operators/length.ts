import { readAmount } from '../../../core/values/amount';
import { decoded } from './as-sent';
import type { Operator } from './operator';

function counting(holds: (length: number, expected: number) => boolean): Operator {
	return {
		expects: 'number',
		prepare(expected, { numberFormat }) {
			const limit = readAmount(expected, numberFormat);
			if (limit.kind !== 'number') return undefined;
			return (actual) => {
				const list = decoded(actual);
				return Array.isArray(list) ? holds(list.length, limit.value) : undefined;
			};
		},
	};
}

export const LENGTH = {
	moreItemsThan: counting((length, expected) => length > expected),
	fewerItemsThan: counting((length, expected) => length < expected),
};
