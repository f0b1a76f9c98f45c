import { readAmount, shareCurrency } from '../../../core/values/amount';
import { readDate } from '../../../core/values/date';
import { compareMoments } from './moments';
import type { Operator } from './operator';

function ordering(holds: (actual: number, expected: number) => boolean): Operator {
	return {
		expects: 'ordered',
		prepare(expected, { numberFormat, dateOrder }) {
			const limit = readAmount(expected, numberFormat);
			if (limit.kind === 'number') {
				return (actual) => {
					if (Number.isFinite(actual)) return holds(actual as number, limit.value);
					const amount = readAmount(actual, numberFormat);
					const isComparable = amount.kind === 'number' && shareCurrency([actual, expected]);
					return isComparable ? holds(amount.value, limit.value) : undefined;
				};
			}
			const moment = readDate(expected, dateOrder);
			if (moment.kind !== 'date') return undefined;
			return (actual, clock) => {
				const date = readDate(actual, dateOrder);
				if (date.kind !== 'date') return undefined;
				return holds(compareMoments(date, moment, clock), 0);
			};
		},
	};
}

export const ORDER = {
	greaterThan: ordering((actual, expected) => actual > expected),
	atLeast: ordering((actual, expected) => actual >= expected),
	lessThan: ordering((actual, expected) => actual < expected),
	atMost: ordering((actual, expected) => actual <= expected),
};
