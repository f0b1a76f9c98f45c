import { DAY_MS } from '../../../core/time/units';
import { readAmount } from '../../../core/values/amount';
import { readDate } from '../../../core/values/date';
import type { Operator } from './operator';

function ordering(holds: (actual: number, expected: number) => boolean): Operator {
	return {
		expects:
			'a number or a date that can be read only one way, such as 1234.50 or 2026-12-31 (the Number Format and Date Order options settle other forms)',
		prepare(expected, { numberFormat, dateOrder }) {
			const limit = readAmount(expected, numberFormat);
			if (limit.kind === 'number') {
				return (actual) => {
					if (Number.isFinite(actual)) return holds(actual as number, limit.value);
					const amount = readAmount(actual, numberFormat);
					return amount.kind === 'number' ? holds(amount.value, limit.value) : undefined;
				};
			}
			const moment = readDate(expected, dateOrder);
			if (moment.kind !== 'date') return undefined;
			return (actual) => {
				const date = readDate(actual, dateOrder);
				if (date.kind !== 'date') return undefined;
				// Noon on the 15th is not after "the 15th".
				const unit = date.hasTime && moment.hasTime ? 1 : DAY_MS;
				return holds(Math.floor(date.value / unit), Math.floor(moment.value / unit));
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
