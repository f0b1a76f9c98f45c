import type { NumberFormat } from '../../../core/values/amount';
import type { DateOrder } from '../../../core/values/date';
import { valuesIn } from './as-sent';

/** `undefined` is "cannot be evaluated", which is never permission. */
export type Truth = boolean | undefined;

export interface Clock {
	now: number;
	/** Where days begin, and where a time lies that names no zone. */
	timeZone?: string;
}

export type Test = (actual: unknown, clock: Clock) => Truth;

export interface Formats {
	numberFormat: NumberFormat;
	dateOrder: DateOrder;
	/**
	 * The answer for a value that fits in part or nearly, such as one address of two: true in a rule
	 * that stops, false in one that allows.
	 */
	partly: Truth;
}

export interface Operator {
	/** What it compares with, for the error that refuses anything else. None for a test of presence. */
	expects?: 'value' | 'list' | 'number' | 'ordered' | 'text' | 'pattern' | 'duration';
	/** Whether a form or a sheet should split its value into a list. */
	takesList?: boolean;
	/** Runs once for a fixed value and once per call for another field. No test: `expected` is unfit. */
	prepare(expected: unknown, formats: Formats): Test | undefined;
}

export function negated(operator: Operator): Operator {
	return {
		...operator,
		prepare(expected, formats) {
			const test = operator.prepare(expected, { ...formats, partly: not(formats.partly) });
			return test && ((actual, clock) => not(test(actual, clock)));
		},
	};
}

/** Also tests each value of a field that lists several, or wraps one in a display name. */
export function forEachValue(test: Test, partly: Truth, split = valuesIn): Test {
	return (actual, clock) => {
		const whole = test(actual, clock);
		const values = split(actual);
		if (!values) return whole;
		const truths = new Set(values.map((value) => test(value, clock)));
		if (!truths.has(true)) return whole ? partly : truths.has(undefined) ? undefined : false;
		return truths.size === 1 ? true : partly;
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
