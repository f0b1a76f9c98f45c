import type { NumberFormat } from '../../../core/values/amount';
import type { DateOrder } from '../../../core/values/date';

/** `undefined` is "cannot be evaluated", which is never permission. */
export type Truth = boolean | undefined;

export type Test = (actual: unknown, now: number) => Truth;

export interface Formats {
	numberFormat: NumberFormat;
	dateOrder: DateOrder;
}

export interface Operator {
	/** What it compares with, for the error that refuses anything else. None for a test of presence. */
	expects?: string;
	/** Whether a form or a sheet should split its value into a list. */
	takesList?: boolean;
	/** Runs once for a fixed value and once per call for another field. No test: `expected` is unfit. */
	prepare(expected: unknown, formats: Formats): Test | undefined;
}

export function negated(operator: Operator): Operator {
	return {
		...operator,
		prepare(expected, formats) {
			const test = operator.prepare(expected, formats);
			return test && ((actual, now) => not(test(actual, now)));
		},
	};
}

export function not(truth: Truth): Truth {
	return truth === undefined ? undefined : !truth;
}

/** One false makes it false, even where another cannot be evaluated. */
export function every<Entry>(entries: readonly Entry[], test: (entry: Entry) => Truth): Truth {
	let result: Truth = true;
	for (const entry of entries) {
		const truth = test(entry);
		if (truth === false) return false;
		if (truth === undefined) result = undefined;
	}
	return result;
}

export function some<Entry>(entries: readonly Entry[], test: (entry: Entry) => Truth): Truth {
	return not(every(entries, (entry) => not(test(entry))));
}
