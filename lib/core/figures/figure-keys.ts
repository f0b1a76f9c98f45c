// What an amount needs of a source, and what it offers as one.
import type { FigureMeaning, FigureUnit } from './figure';

/** A span that is said in two ways: 48 hours are 2 days. */
const SAME_SPAN: Partial<Record<FigureUnit, [FigureUnit, number][]>> = {
	minute: [['hour', 1 / 60]],
	hour: [
		['minute', 60],
		['day', 1 / 24],
	],
	day: [
		['hour', 24],
		['week', 1 / 7],
		['month', 1 / 30],
	],
	week: [['day', 7]],
	month: [
		['day', 30],
		['year', 1 / 12],
	],
	year: [['month', 12]],
};

const keysOf = (values: readonly number[], ...prefixes: string[]): string[] =>
	values.flatMap((value) => prefixes.map((prefix) => `${prefix}:${Number(value.toPrecision(15))}`));

/** Any number supports a bare one. A bare one supports no other, and "30 days" are not "30%". */
export function asAmount(values: number[], unit?: Exclude<FigureUnit, 'money'>): FigureMeaning {
	const any = keysOf(values, 'any');
	if (!unit) return { kind: 'amount', values, needs: any, offers: any };
	// "9h" and "9 horas" are also times of day.
	const times = unit === 'hour' ? values.map((value) => `time:${value}:00`) : [];
	const converted = (SAME_SPAN[unit] ?? []).flatMap(([other, factor]) =>
		keysOf(
			values.map((value) => value * factor),
			other,
		),
	);
	return {
		kind: 'amount',
		unit,
		values,
		needs: [...keysOf(values, unit, ...(unit === 'percent' ? [] : ['field'])), ...times],
		offers: [...keysOf(values, unit), ...any, ...times, ...converted],
	};
}

/** A number under a label that names no unit, such as "prazo: 3". It may be a span of any length. */
export function asField(values: number[]): FigureMeaning {
	return { ...asAmount(values), offers: keysOf(values, 'any', 'field') };
}

/** A sum that names no currency goes with any. */
export function asMoney(values: number[], currencies?: readonly string[]): FigureMeaning {
	const own = currencies ? keysOf(values, ...currencies) : keysOf(values, 'money');
	return {
		kind: 'amount',
		unit: 'money',
		values,
		currencies,
		needs: currencies ? [...own, ...keysOf(values, 'money')] : keysOf(values, 'price'),
		offers: [...own, ...keysOf(values, 'price', 'any')],
	};
}
