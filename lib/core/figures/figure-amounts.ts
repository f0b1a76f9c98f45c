import { figureWord } from '../languages/figure-words';
import { readAmount } from '../values/amount';
import { COMMON_CURRENCY_CODES, currenciesOf, CURRENCY_NAMES } from '../values/currency';
import {
	type FigureFormats,
	type FigureMeaning,
	type FigureReader,
	type FigureUnit,
	standalone,
} from './figure';
import { asAmount, asField, asMoney } from './figure-keys';
import { readSpelledNumber, SPELLED_NUMBER } from './spelled-numbers';

const CODES = COMMON_CURRENCY_CODES.join('|');
const CENTS = figureWord(({ cents }) => cents);
const IS_CENTS = new RegExp(`^${CENTS}$`, 'iu');
const UNITS: [FigureUnit, string][] = [
	['money', String.raw`\p{Sc}(?! ?\d)|${CODES}|${CURRENCY_NAMES.join('|')}|${CENTS}`],
	['percent', '%'],
	...(['percent', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const).map(
		(unit): [FigureUnit, string] => [unit, figureWord(({ units }) => units[unit])],
	),
];
const UNIT_TESTS = UNITS.map(
	([unit, words]) => [unit, new RegExp(`^(?:${words})$`, 'iu')] as const,
);
/** Models put figures in bold: "R$ **30**", "**30** dias". */
const GAP = '[ \u00a0\u202f*]{0,4}';
const UNIT = `(?:-|\\+?${GAP})(${UNITS.map(([, words]) => words).join('|')})`;

const SIGN = String.raw`((?:[A-Z]{1,2})?\p{Sc}|S/\.?|${CODES})${GAP}-?`;
const DIGITS = String.raw`(\d{1,3}(?:[ \u00a0\u202f']\d{3}){1,4}(?:[.,]\d{1,2})?|\d(?:[\d.,]{0,24}\d)?)`;
const BILLION = figureWord(({ scales }) => scales.billion);
const MILLION = figureWord(({ scales }) => scales.million);
const SCALE = `(${BILLION}|${figureWord(({ scales }) => scales.thousand)}|${MILLION})`;
const IS_BILLION = new RegExp(`^${BILLION}$`, 'iu');
const IS_MILLION = new RegExp(`^(?:m|${MILLION})$`, 'iu');
/** What may be joined to a number without making a code of it. */
const SUFFIX = '(?:st|nd|rd|th|[ºª]|x|[kmgt]b|[km]?g|[kcm]?m|m?l|lbs?|oz|[mg]bps)';

/** The start of "3 a 5 dias", "entre 3 e 5 dias" and "30 (trinta) dias" has the unit at their end. */
const LATER_UNIT = new RegExp(
	String.raw`^(?:(?: ?[-–] ?| ${figureWord(({ to }) => to)} |( ${figureWord(({ and }) => and)} ))\d[\d.,]{0,12}| \([\p{L} -]{3,40}\)|\))${UNIT}(?![\p{L}\d])`,
	'iu',
);
const LATER_UNIT_REACH = 70;
const BETWEEN = new RegExp(`${figureWord(({ between }) => between)} $`, 'i');

const unitOf = (word = ''): FigureUnit | undefined =>
	UNIT_TESTS.find(([, test]) => test.test(word))?.[0];

function scaleOf(word = ''): number {
	if (IS_BILLION.test(word)) return 1e9;
	if (IS_MILLION.test(word)) return 1e6;
	return word ? 1e3 : 1;
}

const MONEY_WORD = figureWord(({ money }) => money);
/** "Total: 50", "custa 50" and "the fee is 50", but not "a total of 3 bags". */
const MONEY_BEFORE = new RegExp(
	String.raw`(?<!\p{L})${MONEY_WORD}(?: ${figureWord(({ beforePrice }) => beforePrice)}){0,2}[ :=*"]{1,5}$`,
	'iu',
);
const THING_AFTER = new RegExp(
	String.raw`^(?:x| (?!${figureWord(({ afterPrice }) => afterPrice)}\s)\p{L})`,
	'iu',
);
const NAMES_MONEY = new RegExp(String.raw`(?<!\p{L})${MONEY_WORD}(?!\p{L})`, 'iu');
const COUNT_BEFORE = new RegExp(
	String.raw`(?<!\p{L})${figureWord(({ counts }) => counts)}[ :=*"-]{1,5}$`,
	'iu',
);
const HEADING_REACH = 600;

/** A number with no unit, which the words around it may make a price. */
function readBare({ input, index, 0: text }: RegExpExecArray, values: number[]): FigureMeaning {
	const before = input.slice(Math.max(0, index - 40), index);
	const after = input.slice(index + text.length, index + text.length + 8);
	const bare = asAmount(values);
	if (/\p{L}/u.test(text) || COUNT_BEFORE.test(before)) return bare;
	const price = asMoney(values.slice(-1));
	if (MONEY_BEFORE.test(before) && !THING_AFTER.test(after)) {
		return { ...price, offers: [...price.offers, ...bare.offers] };
	}
	if (/[.,]\d\d$/.test(text)) return { ...price, needs: [...price.needs, ...bare.needs] };
	// In a table or a list of labels, the unit stands in a heading.
	if (!/[|:;\t–=-] {0,4}$/.test(before) || !/^ {0,4}(?:[|;,.\t\r\n]|$)/.test(after)) return bare;
	const isPriceList = NAMES_MONEY.test(input.slice(Math.max(0, index - HEADING_REACH), index));
	const offers = [...asField(values).offers, ...(isPriceList ? price.offers : [])];
	return { ...bare, offers };
}

function withUnit(
	values: number[],
	unit: FigureUnit,
	marks: (string | undefined)[],
): FigureMeaning {
	if (unit !== 'money') return asAmount(values, unit);
	if (marks.some((mark) => mark && IS_CENTS.test(mark)))
		return asMoney(values.map((one) => one / 100));
	// "$20 MXN" is in pesos.
	const named = marks.map((mark) => (mark ? currenciesOf(mark) : undefined));
	return asMoney(values, named.findLast(Boolean));
}

function laterUnitWord({ input, index, 0: text }: RegExpExecArray): string | undefined {
	// In "order 88231 - 5 days", the long number opens no range.
	if (/\d{4}/.test(text)) return undefined;
	const end = index + text.length;
	const [, conjunction, word] = LATER_UNIT.exec(input.slice(end, end + LATER_UNIT_REACH)) ?? [];
	const opensRange = BETWEEN.test(input.slice(Math.max(0, index - 16), index));
	return word && (!conjunction || opensRange) ? word : undefined;
}

function readQuantity(
	match: RegExpExecArray,
	{ numberFormat }: FigureFormats,
): FigureMeaning | undefined {
	const [text, sign, digits = '', scaleWord, unitWord] = match;
	// After a currency sign, "M" is millions and not metres.
	const scale = sign && /\dm$/i.test(text) ? 'm' : scaleWord;
	const word = unitWord ?? (sign ? undefined : laterUnitWord(match));
	const unit = sign ? 'money' : unitOf(word);
	const amount = readAmount(digits, numberFormat);
	if (amount.kind === 'unreadable') return undefined;
	let values = amount.kind === 'number' ? [amount.value] : amount.readings;
	// Prices have two decimals, so "$1,500" must not vouch for "$1.50".
	if (unit === 'money' && !scale) values = values.slice(-1);
	values = values.map((value) => Number((value * scaleOf(scale)).toPrecision(15)));
	if (unit) return withUnit(values, unit, [sign, word]);
	const bare = readBare(match, values);
	// "401k" may be a name, which others write "401(k)".
	if (scale === 'k') return { ...bare, offers: [...bare.offers, `any:${digits}`] };
	return !bare.unit && !scale && /^(?:\d{5,}|0\d{2,})$/.test(digits) ? undefined : bare;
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
			// "Two real people" are no money. "One" is mostly an article, so it needs no source.
			const unit = unitOf(unitWord);
			if (!unit || /^(?:real|sol)$/i.test(unitWord)) return undefined;
			const meaning = withUnit([value], unit, [unitWord]);
			return value === 1 ? { ...meaning, needs: [] } : meaning;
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
