// Calendar days in a time zone. Times are epoch milliseconds, and zones are IANA names.
import { DateTime, Info, type Zone } from 'luxon';
import { SettingsError } from '../errors';
import { DAY_MS, MINUTE_MS } from './units';

function zoneOf(timeZone: string): Zone {
	const zone = Info.normalizeZone(timeZone);
	if (zone.isValid) return zone;
	throw new SettingsError(`"${timeZone}" is not a time zone. Write it like America/Sao_Paulo.`);
}

/** Throws for a name that is no time zone, before anything depends on it. */
export function checkTimeZone(timeZone = 'UTC'): void {
	zoneOf(timeZone);
}

/** What the zone's clocks show at that time, written as if it were UTC. */
export function wallClockAt(time: number, timeZone = 'UTC'): number {
	return timeZone === 'UTC' ? time : time + zoneOf(timeZone).offset(time) * MINUTE_MS;
}

/** The time at which the zone's clocks show this. */
export function timeOfWallClock(wallClock: number, timeZone = 'UTC'): number {
	if (timeZone === 'UTC') return wallClock;
	return DateTime.fromMillis(wallClock, { zone: 'utc' })
		.setZone(zoneOf(timeZone), { keepLocalTime: true })
		.toMillis();
}

/** Days since 1970-01-01, by the zone's calendar. */
export function dayNumberOf(time: number, timeZone?: string): number {
	return Math.floor(wallClockAt(time, timeZone) / DAY_MS);
}

/** Such as "2027-04-21". */
export function dayOf(time: number, timeZone?: string): string {
	return new Date(wallClockAt(time, timeZone)).toISOString().slice(0, 10);
}
