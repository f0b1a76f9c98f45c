import { eachInAnyLanguage } from '../../../core/languages';
import { fold } from '../../../core/text/fold';
import { dayNumberOf, timeOfWallClock } from '../../../core/time/day';
import { DAY_MS, MINUTE_MS } from '../../../core/time/units';
import { readDate } from '../../../core/values/date';
import type { Operator } from './operator';

const DURATION = /^(\d{1,6}(?:[.,]\d\d?)?) ?([a-z]*)$/;
const NAMES = eachInAnyLanguage(({ valueWords }) => valueWords.durations);
const UNITS: [names: string[], minutes: number][] = [
	[NAMES.minutes, 1],
	[NAMES.hours, 60],
	[[...NAMES.days, ''], 24 * 60],
	[NAMES.weeks, 7 * 24 * 60],
];

/** A bare number counts days. */
function readDuration(value: unknown): { ms: number; inDays: boolean } | undefined {
	if (typeof value !== 'string' && typeof value !== 'number') return undefined;
	const [, count, unit = ''] = DURATION.exec(fold(String(value))) ?? [];
	const minutes = UNITS.find(([names]) => names.includes(unit))?.[1];
	if (!count || !minutes) return undefined;
	const ms = Number(count.replace(',', '.')) * minutes * MINUTE_MS;
	return { ms, inDays: ms === 0 || minutes * MINUTE_MS >= DAY_MS };
}

function aging(holds: (age: number, expected: number) => boolean): Operator {
	return {
		expects: 'duration',
		prepare(expected, { dateOrder }) {
			const duration = readDuration(expected);
			if (!duration) return undefined;
			return (actual, { now, timeZone }) => {
				const date = readDate(actual, dateOrder);
				if (date.kind !== 'date') return undefined;
				const age = now - (date.hasZone ? date.value : timeOfWallClock(date.value, timeZone));
				if (date.hasTime) return holds(age, duration.ms);
				// Today is no day old. In hours, a day's first and last moments must agree.
				if (duration.inDays)
					return holds(dayNumberOf(now, timeZone) * DAY_MS - date.value, duration.ms);
				const atFirst = holds(age, duration.ms);
				return atFirst === holds(age - DAY_MS, duration.ms) ? atFirst : undefined;
			};
		},
	};
}

export const AGE = {
	olderThan: aging((age, expected) => age > expected),
	newerThan: aging((age, expected) => age < expected),
};
