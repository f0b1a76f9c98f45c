// Dates on the clock of the workflow's time zone.
import { wallClockAt } from '../../../core/time/day';
import { DAY_MS } from '../../../core/time/units';
import type { DateReading } from '../../../core/values/date';
import type { Clock } from './operator';

export type Moment = Extract<DateReading, { kind: 'date' }>;

function wallClockOf({ value, hasZone }: Moment, { timeZone }: Clock): number {
	return hasZone ? wallClockAt(value, timeZone) : value;
}

function dayOfMoment(moment: Moment, clock: Clock): number {
	return Math.floor(wallClockOf(moment, clock) / DAY_MS);
}

/** Above zero when `a` is later. By the day if either has no time: noon on the 15th is not after the 15th. */
export function compareMoments(a: Moment, b: Moment, clock: Clock): number {
	if (!a.hasTime || !b.hasTime) return dayOfMoment(a, clock) - dayOfMoment(b, clock);
	return a.hasZone && b.hasZone ? a.value - b.value : wallClockOf(a, clock) - wallClockOf(b, clock);
}
