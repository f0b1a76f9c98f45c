import { figureWord } from '../languages/figure-words';
import { wallClockAt } from '../time/day';
import { readDate } from '../values/date';
import { type FigureFormats, type FigureMeaning, type FigureReader, standalone } from './figure';
import { asDate } from './figure-dates';
import { readSpelledNumber, SPELLED_NUMBER } from './spelled-numbers';

const NIGHT = figureWord(({ night }) => night);
const LATE = String.raw`p\.? ?m\b|${figureWord(({ afternoon }) => afternoon)}|${NIGHT}`;
const HALF = String.raw`(?:[ \u00a0\u202f]?(a\.? ?m\b|${figureWord(({ morning }) => morning)}|${LATE}))`;
const IS_LATE = new RegExp(`^(?:${LATE})$`, 'iu');
const IS_NIGHT = new RegExp(`^${NIGHT}$`, 'iu');
const HALF_PAST = `( ${figureWord(({ halfPast }) => halfPast)})`;
const AT = String.raw`(?<=(?<!\p{L})${figureWord(({ atHour }) => atHour)} )`;

function keysAt(hour: number, minutes: string): string[] {
	return [`time:${hour}:${minutes}`, `any:${hour}`, `any:${hour % 12 || 12}`];
}

function asTime(hours = '', minutes = '00', half?: string): FigureMeaning | undefined {
	let hour = /\d/.test(hours) ? Number(hours) : readSpelledNumber(hours);
	if (hour > 23) return undefined;
	if (half && hour <= 12) {
		const isSmallHour = IS_NIGHT.test(half) && hour % 12 < 4;
		hour = (hour % 12) + (IS_LATE.test(half) && !isSmallHour ? 12 : 0);
	}
	// "At 4:30" is as often in the afternoon. "04:30" is not.
	const isOpen = !half && hour > 0 && hour < 8 && !hours.startsWith('0');
	const needs = (isOpen ? [hour, hour + 12] : [hour]).map((one) => `time:${one}:${minutes}`);
	return { kind: 'time', needs, offers: keysAt(hour, minutes) };
}

/** A moment as the clocks show it, each given as if it were UTC. It offers its day and its time. */
export function asMoment(wallClocks: number[]): FigureMeaning | undefined {
	const moments = wallClocks.map((time) => new Date(time).toISOString());
	const date = asDate(
		moments.map((moment) => moment.slice(0, 10)),
		'all',
	);
	const times = moments.flatMap((one) => keysAt(Number(one.slice(11, 13)), one.slice(14, 16)));
	const needs = moments.map((moment) => `moment:${moment.slice(0, 16)}`);
	return date && { ...date, needs, offers: [...needs, ...date.offers, ...times] };
}

function readTimestamp(
	[text, local = '', zone = '']: RegExpExecArray,
	{ timeZone }: FigureFormats,
): FigureMeaning | undefined {
	const [written, moment] = [readDate(local), readDate(text)];
	if (written.kind !== 'date' || moment.kind !== 'date') return undefined;
	if (!timeZone) return asMoment([written.value]);
	const here = wallClockAt(moment.value, timeZone);
	// Nobody's clocks show UTC, but midnight there is how databases write a plain date.
	if (/[1-9]/.test(zone)) return asMoment([here, written.value]);
	return asMoment(/00:00:00(?:\.0+)?$/.test(local) ? [written.value, here] : [here]);
}

export const TIMESTAMP_READER: FigureReader = {
	pattern:
		/(?<![\p{L}\d])(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z| ?UTC|[+-]\d\d(?::?\d\d)?)(?![\p{L}\d:])/giu,
	read: (match, formats) =>
		// "2027-03-10 09:00-12:00" is a span of hours.
		/ \d\d:\d\d-\d\d:/.test(match[0]) ? undefined : readTimestamp(match, formats),
};

export const TIME_READERS: FigureReader[] = [
	{
		// The start of "2-4 pm" takes its half of the day from the end.
		pattern: standalone(
			String.raw`(?<!:)(\d\d?)(?::([0-5]\d))?(?=(?: ?[-–] ?| (?:to|and|a|às) )(\d\d?)(?::[0-5]\d)?${HALF})`,
		),
		read: ([, hours, minutes, end, half = '']) =>
			asTime(hours, minutes, Number(hours) % 12 > Number(end) % 12 ? 'am' : half),
	},
	{
		pattern: new RegExp(
			String.raw`(?<![\p{L}\d]|\d:)(\d\d?):([0-5]\d)(?::\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?)?(?: ?(?:hr?s?|horas)\b)?${HALF}?(?!\d)`,
			'giu',
		),
		read: ([, hours, minutes, half]) => asTime(hours, minutes, half),
	},
	{
		pattern: standalone(String.raw`(\d\d?)(?:h|\.(?=\d\d ?[ap]\.?m))([0-5]\d)(?:min|hs?)?${HALF}?`),
		read: ([, hours, minutes, half]) => asTime(hours, minutes, half),
	},
	{
		pattern: standalone(
			String.raw`(\d\d?|${SPELLED_NUMBER})(?: ?hs?| horas?)?${HALF_PAST}?${HALF}`,
		),
		read: ([, hours, halfPast, half]) => asTime(hours, halfPast && '30', half),
	},
	{
		pattern: standalone(
			String.raw`${AT}(\d\d?)(?:${HALF_PAST}| ${figureWord(({ oClock }) => oClock)})`,
		),
		read: ([, hours, halfPast]) => asTime(hours, halfPast && '30'),
	},
	{
		pattern: standalone(String.raw`(?<=(?<!\p{L})(?:às|a las) )(\d\d?)(?: ?hs?| horas)`),
		read: ([, hours]) => asTime(hours),
	},
	{
		pattern: standalone(
			`(?:(${figureWord(({ noon }) => noon)})|${figureWord(({ midnight }) => midnight)})${HALF_PAST}?`,
		),
		read: ([, noon, halfPast]) => asTime(noon ? '12' : '00', halfPast && '30'),
	},
];
