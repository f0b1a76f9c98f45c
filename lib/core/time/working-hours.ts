// When a team works, and what time it is after so much of its working time.
import { LRUCache } from 'lru-cache';
import { SettingsError } from '../errors';
import { checkTimeZone, dayNumberOf, timeOfWallClock } from './day';
import { DAY_MS, MINUTE_MS } from './units';

/** No deadline is further off than this. */
const MAX_DAYS = 732;
const CLOCK = /^(\d{1,2})(?:[:h.](\d\d)?)?$/;
const DATE = /^(?:\d{4}-)?(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/;
/** 1 January 1970 was a Thursday. */
const FIRST_WEEKDAY = 4;

export interface WrittenHours {
	/** Monday is 1. A shift that ends before it begins runs into the next day. */
	shifts: readonly { days: readonly number[]; from: string; to: string }[];
	timeZone: string;
	/** Regions such as "BR-SP", and dates such as "2027-02-08" or "12-24", with commas between. */
	holidays?: string;
}

/** From and to. */
type Span = [number, number];

function msOfClock(text: string): number {
	const [, hours, minutes = '0'] = CLOCK.exec(text.trim()) ?? [];
	const ms = (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
	if (ms <= DAY_MS && Number(minutes) < 60) return ms;
	throw new SettingsError(`"${text}" is not a time of day. Write it like 09:00 or 18:30.`);
}

/** The public holidays of a region in a year, by the wall clock. Some take half a day. */
type Calendar = (year: number) => Span[];
const calendars = new LRUCache<string, Calendar>({ max: 50 });

async function calendarOf(region: string): Promise<Calendar> {
	const known = calendars.get(region);
	if (known) return known;
	const { default: Holidays } = await import('date-holidays');
	const [country = '', state, town] = region.split('-');
	const all = new Holidays();
	const exists =
		country in all.getCountries() &&
		(!state || state in (all.getStates(country) ?? {})) &&
		(!town || town in (all.getRegions(country, state ?? '') ?? {}));
	if (!exists) {
		throw new SettingsError(
			`"${region}" is no region or date for "Holidays". Write it like BR, BR-SP, 12-24 or 2027-02-08.`,
		);
	}
	const holidays = new Holidays({ country, state, region: town }, { types: ['public'] });
	holidays.setTimezone('UTC');
	const years = new Map<number, Span[]>();
	const calendar: Calendar = (year) => {
		const spans =
			years.get(year) ??
			holidays.getHolidays(year).map(({ start, end }): Span => [start.getTime(), end.getTime()]);
		years.set(year, spans);
		return spans;
	};
	calendars.set(region, calendar);
	return calendar;
}

function without(spans: Span[], [from, to]: Span): Span[] {
	return spans
		.flatMap(([start, end]): Span[] => [
			[start, Math.min(end, from)],
			[Math.max(start, to), end],
		])
		.filter(([start, end]) => start < end);
}

export class WorkingHours {
	private constructor(
		private readonly shifts: { days: readonly number[]; span: Span }[],
		readonly timeZone: string,
		private readonly dates: string[],
		private readonly calendars: Calendar[],
	) {}

	static async read({ shifts, timeZone, holidays = '' }: WrittenHours): Promise<WorkingHours> {
		checkTimeZone(timeZone);
		const read = shifts
			.filter(({ days }) => days.length > 0)
			.map(({ days, from, to }) => {
				const [start, end] = [msOfClock(from), msOfClock(to)];
				return { days, span: [start, end > start ? end : end + DAY_MS] satisfies Span };
			})
			.sort((a, b) => a.span[0] - b.span[0]);
		if (read.length === 0) throw new SettingsError('"Working Hours" names no day.');
		const entries = holidays.toUpperCase().match(/[^\s,;]+/g) ?? [];
		const regions = entries.filter((entry) => !DATE.test(entry));
		const dates = entries.filter((entry) => DATE.test(entry));
		return new WorkingHours(read, timeZone, dates, await Promise.all(regions.map(calendarOf)));
	}

	/** The length of an average working day. */
	get dayMs(): number {
		const week = this.shifts.reduce(
			(sum, { days, span }) => sum + days.length * (span[1] - span[0]),
			0,
		);
		return week / new Set(this.shifts.flatMap(({ days }) => days)).size;
	}

	/** `time` itself, if the team is at work then. */
	opensAt(time: number): number {
		return this.spansFrom(time).next().value?.[0] ?? time;
	}

	after(time: number, workingMs: number): number {
		let left = workingMs;
		for (const [start, end] of this.spansFrom(time)) {
			if (left <= end - start) return Math.round(start + left);
			left -= end - start;
		}
		return time + MAX_DAYS * DAY_MS;
	}

	private *spansFrom(time: number): Generator<Span, undefined> {
		const today = dayNumberOf(time, this.timeZone);
		let reached = time;
		for (let day = today - 1; day < today + MAX_DAYS; day++) {
			for (const span of this.spansOn(day)) {
				const start = Math.max(reached, timeOfWallClock(span[0], this.timeZone));
				const end = timeOfWallClock(span[1], this.timeZone);
				if (end <= start) continue;
				yield [start, end];
				reached = end;
			}
		}
	}

	/** By the wall clock. */
	private spansOn(day: number): Span[] {
		const midnight = new Date(day * DAY_MS);
		const date = midnight.toISOString().slice(0, 10);
		if (this.dates.some((holiday) => date.endsWith(holiday))) return [];
		const weekday = ((day + FIRST_WEEKDAY - 1) % 7) + 1;
		const spans = this.shifts
			.filter(({ days }) => days.includes(weekday))
			.map(({ span }): Span => [day * DAY_MS + span[0], day * DAY_MS + span[1]]);
		return this.calendars
			.flatMap((calendar) => calendar(midnight.getUTCFullYear()))
			.reduce(without, spans);
	}
}
