// Reads dates strictly. Date.parse takes "1" for a date and 30 February for 2 March.
import { anyPattern, SAY } from '../languages';
import { fold } from '../text/fold';
import { MINUTE_MS } from '../time/units';

/** Only settles what could be read both ways, such as 01/02/2026. */
export const DATE_ORDERS = ['auto', 'dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Times are epoch milliseconds. One that names no zone is given as if it were UTC. */
export type DateReading =
	| { kind: 'date'; value: number; hasTime: boolean; hasZone?: true }
	| { kind: 'ambiguous'; readings: [dayFirst: number, monthFirst: number] }
	| { kind: 'unreadable' };

const UNREADABLE: DateReading = { kind: 'unreadable' };
const MAX_DATE_LENGTH = 64;

export const OF_MONTH = anyPattern(({ valueWords }) => valueWords.ofMonth);
export const OF_YEAR = anyPattern(({ valueWords }) => valueWords.ofYear);
const AT = anyPattern(({ valueWords }) => valueWords.atTime);
const WEEKDAY = anyPattern(({ valueWords }) => valueWords.weekday);

const TIME = new RegExp(
	String.raw`(?:t|,? (?:${AT} )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?(am|pm)? ?(?<zone>z|utc|gmt|([+-])(\d\d)(?::?([0-5]\d))?)?$`,
);
/** "14h", "14h30" and "2pm", which lack the colon. */
const SHORT_TIME = / (\d\d?)(?:h(\d\d)?s?| ?([ap]m))$/;
/** A weekday, or the zone's name after an offset. */
const REMARK = new RegExp(String.raw`^${WEEKDAY},? |(?<=[+-]\d\d:\d\d)\[[\w/+-]+\]$`, 'g');
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/;
const DAY_THEN_NAME = new RegExp(
	String.raw`^(\d\d?)(?:st|nd|rd|th|o|°)?(?: ${OF_MONTH} |[ /-])([a-z]+)\.?(?: ${OF_YEAR} |,? |[/-])(\d{4})$`,
);
const NAME_THEN_DAY = /^([a-z]+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/;

const MONTHS = new Map(
	Object.values(SAY).flatMap(({ valueWords }) =>
		valueWords.months.flatMap((names, index) =>
			names
				.split(', ')
				.flatMap((name) => [[name, index + 1] as const, [name.slice(0, 3), index + 1] as const]),
		),
	),
);

/** Takes text, a Date, or the Luxon value of an n8n expression. A bare number is not a date. */
export function readDate(value: unknown, dateOrder: DateOrder = 'auto'): DateReading {
	if (typeof value === 'object' && value !== null) return readDateObject(value);
	if (typeof value !== 'string' || value.length > MAX_DATE_LENGTH) return UNREADABLE;

	const text = fold(value)
		.replace(REMARK, '')
		.replace(SHORT_TIME, (_, hours, minutes = '00', half = '') => ` ${hours}:${minutes}${half}`);
	const time = TIME.exec(text);
	const sinceMidnight = time ? readTime(time) : 0;
	if (sinceMidnight === undefined) return UNREADABLE;

	const [first, second] = readDays(text.slice(0, time?.index)).map((day) => day + sinceMidnight);
	if (first === undefined) return UNREADABLE;
	const form = { hasTime: time !== null, ...(time?.groups?.zone && { hasZone: true as const }) };
	if (second === undefined || second === first || dateOrder === 'dayFirst') {
		return { kind: 'date', value: first, ...form };
	}
	if (dateOrder === 'monthFirst') return { kind: 'date', value: second, ...form };
	return { kind: 'ambiguous', readings: [first, second] };
}

function readDateObject(value: { toMillis?: unknown }): DateReading {
	let time: unknown;
	if (value instanceof Date) time = value.getTime();
	else if (typeof value.toMillis === 'function' && 'toJSDate' in value) {
		time = (value as { toMillis(): unknown }).toMillis();
	}
	return typeof time === 'number' && Number.isFinite(time)
		? { kind: 'date', value: time, hasTime: true, hasZone: true }
		: UNREADABLE;
}

/** Every real day that the text can mean, the day-first one first. */
function readDays(text: string): number[] {
	let parts;
	if ((parts = YEAR_FIRST.exec(text))) return realDay(parts[1], parts[3], parts[4]);
	if ((parts = YEAR_LAST.exec(text))) {
		return [...realDay(parts[4], parts[3], parts[1]), ...realDay(parts[4], parts[1], parts[3])];
	}
	if ((parts = DAY_THEN_NAME.exec(text))) {
		return realDay(parts[3], MONTHS.get(parts[2] ?? ''), parts[1]);
	}
	if ((parts = NAME_THEN_DAY.exec(text))) {
		return realDay(parts[3], MONTHS.get(parts[1] ?? ''), parts[2]);
	}
	return [];
}

function realDay(year?: string, month?: string | number, day?: string): number[] {
	const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
	const isReal = date.getUTCFullYear() === Number(year) && date.getUTCMonth() === Number(month) - 1;
	return isReal ? [date.getTime()] : [];
}

function readTime(parts: RegExpExecArray): number | undefined {
	const [
		,
		hours,
		minutes,
		seconds = 0,
		fraction = '',
		half,
		,
		sign,
		zoneHours = 0,
		zoneMinutes = 0,
	] = parts;
	let hour = Number(hours);
	if (half ? hour < 1 || hour > 12 : hour > 23) return undefined;
	if (Number(minutes) > 59 || Number(seconds) > 59 || Number(zoneHours) > 14) return undefined;
	if (half) hour = (hour % 12) + (half === 'pm' ? 12 : 0);
	const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
	const milliseconds = Number(seconds) * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3));
	return (hour * 60 + Number(minutes) - zone) * MINUTE_MS + milliseconds;
}
