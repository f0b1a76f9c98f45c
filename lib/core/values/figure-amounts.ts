import { readAmount } from './amount';
import {
	type FigureFormats,
	type FigureMeaning,
	type FigureReader,
	type FigureUnit,
	standalone,
} from './figure';
import { readSpelledNumber, SPELLED_NUMBER } from './spelled-numbers';

const CODES = 'USD|BRL|EUR|GBP|MXN|ARS|CLP|COP|PEN|UYU|CAD|AUD|CHF|JPY|INR';
const UNITS = Object.entries({
	money: String.raw`\p{Sc}(?! ?\d)|${CODES}|rea(?:l|is|les)|euros?|d[oó]lar(?:es)?|dollars?|pesos?`,
	percent: '%|per ?cent|por ci?ento',
	minute: 'min(?:ut[eo])?s?',
	hour: 'h|hr?s?|hours?|horas?',
	day: '(?:business |working |calendar )?days?|d[ií]as?',
	week: 'weeks?|semanas?',
	month: 'months?|m[eê]s|meses',
	year: 'years?|a[nñ]os?',
} satisfies Record<FigureUnit, string>) as [FigureUnit, string][];
const UNIT_TESTS = UNITS.map(
	([unit, words]) => [unit, new RegExp(`^(?:${words})$`, 'iu')] as const,
);
/** Models put figures in bold: "R$ **30**", "**30** dias". */
const GAP = '[ \u00a0\u202f*]{0,4}';
const UNIT = `(?:-|${GAP})(${UNITS.map(([, words]) => words).join('|')})`;

const SIGN = String.raw`((?:[A-Z]{1,2})?\p{Sc}|${CODES})${GAP}-?`;
const DIGITS = String.raw`(\d{1,3}(?:[ \u00a0\u202f']\d{3}){1,4}(?:[.,]\d{1,2})?|\d(?:[\d.,]{0,24}\d)?)`;
const SCALE =
	'(k| mil| ?mi| ?bi|bn| thousand| millions?| milh(?:ão|ões|ao|oes)| mill(?:[oó]n|ones)| billions?| bilh(?:ão|ões))';
/** What may be joined to a number without making a code of it. */
const SUFFIX = '(?:st|nd|rd|th|[ºª]|x|[kmgt]b|[km]?g|[kcm]?m|m?l|lbs?|oz|[mg]bps)';

/** The start of "3 a 5 dias", "entre 3 e 5 dias" and "30 (trinta) dias" has the unit at their end. */
const LATER_UNIT = new RegExp(
	String.raw`^(?:(?: ?[-–] ?| (?:a|to|até|ou|or) |( (?:e|y|and) ))\d[\d.,]{0,12}| \([\p{L} -]{3,40}\)|\))${UNIT}(?![\p{L}\d])`,
	'iu',
);
const LATER_UNIT_REACH = 70;

const unitOf = (word = ''): FigureUnit | undefined =>
	UNIT_TESTS.find(([, test]) => test.test(word))?.[0];

function scaleOf(word = ''): number {
	if (/^ ?b/i.test(word)) return 1e9;
	if (/mil[lh]|^ ?mi?$/i.test(word)) return 1e6;
	return word ? 1e3 : 1;
}

/** A bare number goes with any unit, as a tool's result has none; "30 days" is not "$30". */
export function asAmount(values: (number | string)[], unit?: FigureUnit): FigureMeaning {
	const keys = (...prefixes: string[]): string[] =>
		values.flatMap((value) => prefixes.map((prefix) => `${prefix}:${value}`));
	if (!unit) return { kind: 'amount', needs: keys('any'), offers: keys('any', 'bare') };
	// "9h" and "9 horas" are also times of day.
	const times = unit === 'hour' ? values.map((value) => `time:${value}:00`) : [];
	return {
		kind: 'amount',
		unit,
		needs: [...keys(unit, 'bare'), ...times],
		offers: [...keys(unit, 'any'), ...times],
	};
}

function laterUnit({ input, index, 0: text }: RegExpExecArray): FigureUnit | undefined {
	// In "order 88231 - 5 days", the long number opens no range.
	if (/\d{4}/.test(text)) return undefined;
	const end = index + text.length;
	const [, conjunction, word] = LATER_UNIT.exec(input.slice(end, end + LATER_UNIT_REACH)) ?? [];
	const opensRange = /(?:entre|between) $/i.test(input.slice(Math.max(0, index - 8), index));
	return word && (!conjunction || opensRange) ? unitOf(word) : undefined;
}

function readQuantity(
	match: RegExpExecArray,
	{ numberFormat }: FigureFormats,
): FigureMeaning | undefined {
	const [text, sign, digits = '', scaleWord, unitWord] = match;
	// After a currency sign, "M" is millions and not metres.
	const scale = sign && /\dm$/i.test(text) ? 'm' : scaleWord;
	const unit = sign ? 'money' : unitWord ? unitOf(unitWord) : laterUnit(match);
	if (!unit && !scale && /^(?:\d{5,}|0\d{2,})$/.test(digits)) return undefined;
	const amount = readAmount(digits, numberFormat);
	if (amount.kind === 'unreadable') return undefined;
	let values = amount.kind === 'number' ? [amount.value] : amount.readings;
	// Prices have two decimals, so "$1,500" must not vouch for "$1.50".
	if (unit === 'money' && !scale) values = values.slice(-1);
	return asAmount(
		values.map((value) => Number((value * scaleOf(scale)).toPrecision(15))),
		unit,
	);
}

export const AMOUNT_READERS: FigureReader[] = [
	{
		pattern: standalone(`(?:${SIGN})?${DIGITS}${SCALE}?(?:(?: de)?${UNIT}|${SUFFIX})?`),
		read: readQuantity,
	},
	{
		pattern: standalone(`(${SPELLED_NUMBER})(?=[^\\p{L}])${UNIT}`),
		read: ([, words = '', unitWord = '']) => {
			const value = readSpelledNumber(words);
			// "One" is mostly an article, and "two real people" are no money.
			return value === 1 || /^real$/i.test(unitWord)
				? undefined
				: asAmount([value], unitOf(unitWord));
		},
	},
];

const QUANTITY = String.raw`(?:${CODES})?[\d.,]+k?(?:${UNIT}|${SUFFIX})?`;
const ONLY_QUANTITIES = new RegExp(
	String.raw`^${QUANTITY}(?:[-/]${QUANTITY})?(?:[-/]\p{L}{2,}){0,3}$`,
	'iu',
);

/** "10kg", "3-5", "30-day" and "9.90/month" look like codes, and are not. */
export function readsAsQuantities(token: string): boolean {
	const longRun = /\d{4}[-/]\d|\d[-/]\d{4}|^0\d+[-/]/.test(token);
	const roundRange =
		/^\d+0-\d+0$|^(?:19|20)\d\d[-/](?:19|20)\d\d$/.test(token) && token.length < 10;
	return ONLY_QUANTITIES.test(token) && (!longRun || roundRange) && !/\.\d{3}-\d\d?$/.test(token);
}
