import { figureWord } from '../languages/figure-words';
import { OF_MONTH, OF_YEAR, readDate } from '../values/date';
import { type FigureFormats, type FigureMeaning, type FigureReader, standalone } from './figure';

/** A leap year, so that 29 February is a day. */
const ANY_YEAR = '2000';
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th|\.?[º°o]|ro|ero)?`;
const MONTH = String.raw`(\p{L}{3,10})`;
const ALSO_A_WORD = new RegExp(`^${figureWord(({ monthsOrWords }) => monthsOrWords)}$`);

function daysOf(text: string, { dateOrder }: FigureFormats): string[] {
	const date = readDate(text, dateOrder);
	if (date.kind === 'unreadable') return [];
	const times = date.kind === 'date' ? [date.value] : date.readings;
	return times.map((time) => new Date(time).toISOString().slice(0, 10));
}

export function asDate(days: string[], known: 'all' | 'day' | 'month'): FigureMeaning | undefined {
	if (days.length === 0) return undefined;
	const keys = {
		all: days.map((day) => `date:${day}`),
		day: days.map((day) => `day:${day.slice(5)}`),
		month: days.map((day) => `month:${day.slice(0, 7)}`),
	};
	const offers = [...keys[known]];
	if (known === 'all') offers.push(...keys.day, ...keys.month);
	if (known !== 'day') offers.push(...days.map((day) => `any:${day.slice(0, 4)}`));
	if (known !== 'month') offers.push(...days.map((day) => `any:${Number(day.slice(8))}`));
	const readings = { all: days, day: days.map((day) => day.slice(5)), month: [] }[known];
	return { kind: 'date', days: readings, needs: keys[known], offers };
}

function named(
	[day, month = '', year]: (string | undefined)[],
	formats: FigureFormats,
	surelyDate = false,
): FigureMeaning | undefined {
	if (!surelyDate && !(day && year) && ALSO_A_WORD.test(month)) return undefined;
	const days = daysOf(`${day ?? 1} ${month} ${year ?? ANY_YEAR}`, formats);
	return asDate(days, !day ? 'month' : year ? 'all' : 'day');
}

/** "1/2" and "24/7" are seldom dates, and never stand for one in a source. */
function asFraction(text: string, date?: FigureMeaning): FigureMeaning {
	const key = `fraction:${text}`;
	return {
		kind: 'amount',
		needs: [key, ...(text === '24/7' ? ['hour:24'] : []), ...(date?.needs ?? [])],
		offers: [key],
	};
}

export const DATE_READERS: FigureReader[] = [
	{
		pattern: /(?<![\p{L}\d][-/]?)(\d{4}([-/.])\d\d?\2\d\d?)(?:T(?=\d\d:)|(?![\p{L}\d]|[-/.]\d))/giu,
		read: ([, text = ''], formats) => asDate(daysOf(text, formats), 'all'),
	},
	{
		pattern: standalone(String.raw`(\d\d?([-/.])\d\d?\2)(\d{4}|(?<=/)\d\d)`),
		read: ([, start = '', , year = ''], formats) =>
			asDate(daysOf(start + year.padStart(4, '20'), formats), 'all'),
	},
	{
		pattern: standalone(
			String.raw`${DAY}( ${OF_MONTH} |[ /-])${MONTH}(?:\.?(?: ${OF_YEAR} |,? |[/-])(\d{4}))?`,
		),
		read: ([, day, link = '', month, year], formats) =>
			named([day, month, year], formats, link !== ' '),
	},
	{
		pattern: standalone(
			String.raw`${figureWord(({ first }) => first)} ${OF_MONTH} ${MONTH}(?:(?: ${OF_YEAR} |,? )(\d{4}))?`,
		),
		read: ([, month, year], formats) => named(['1', month, year], formats, true),
	},
	{
		pattern: standalone(String.raw`${MONTH}\.? ${DAY}(?:(?: ?,)? (\d{4}))?`),
		read: ([, month, day, year], formats) => named([day, month, year], formats),
	},
	{
		pattern: standalone(String.raw`${MONTH}( ${OF_YEAR} |[ /])((?:19|20)\d\d)`),
		read: ([, month, link, year], formats) =>
			named([undefined, month, year], formats, link !== ' '),
	},
	{
		pattern: standalone(String.raw`\d\d?/\d\d?`),
		read: ([text], formats) =>
			/^(?:24\/7|1\/[234]|3\/4)$/.test(text)
				? asFraction(text, asDate(daysOf(`${text}/${ANY_YEAR}`, formats), 'day'))
				: asDate(daysOf(`${text}/${ANY_YEAR}`, formats), 'day'),
	},
];
