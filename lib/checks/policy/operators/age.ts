import { fold } from '../../../core/text/fold';
import { MINUTE_MS } from '../../../core/time/units';
import { readDate } from '../../../core/values/date';
import type { Operator } from './operator';

const DURATION = /^(\d{1,6}(?:[.,]\d\d?)?) ?([a-z]*)$/;
const UNITS: [names: RegExp, minutes: number][] = [
	[/^(?:min|minutes?|minutos?)$/, 1],
	[/^(?:h|hours?|horas?)$/, 60],
	[/^(?:d|days?|dias?|)$/, 24 * 60],
	[/^(?:weeks?|semanas?)$/, 7 * 24 * 60],
];

/** In milliseconds. A bare number counts days. */
function readDuration(value: unknown): number | undefined {
	if (typeof value !== 'string' && typeof value !== 'number') return undefined;
	const [, count, unit = ''] = DURATION.exec(fold(String(value))) ?? [];
	const minutes = UNITS.find(([names]) => names.test(unit))?.[1];
	return count && minutes ? Number(count.replace(',', '.')) * minutes * MINUTE_MS : undefined;
}

function aging(holds: (age: number, expected: number) => boolean): Operator {
	return {
		expects: 'a time in minutes, hours, days or weeks, such as "30 days"',
		prepare(expected, { dateOrder }) {
			const duration = readDuration(expected);
			if (duration === undefined) return undefined;
			return (actual, now) => {
				const date = readDate(actual, dateOrder);
				return date.kind === 'date' ? holds(now - date.value, duration) : undefined;
			};
		},
	};
}

export const AGE = {
	olderThan: aging((age, expected) => age > expected),
	newerThan: aging((age, expected) => age < expected),
};
