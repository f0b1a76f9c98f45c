import { fold } from '../../core/text/fold';
import { readAmount } from '../../core/values/amount';
import { readDate } from '../../core/values/date';
import type { FigureFormats } from '../../core/values/figures';

const CURRENCY_NAMES = Object.entries({
	brl: /^(?:r\$|real|reais|reales)$/,
	eur: /^(?:€|euros?)$/,
	gbp: /^£$/,
	usd: /^(?:\$|us?\$|dolar|dolares|dollars?)$/,
});

function currencyOf(value: unknown): string {
	const mark = typeof value === 'string' ? fold(value).replace(/[\d\s.,'’()+−-]/g, '') : '';
	return CURRENCY_NAMES.find(([, names]) => names.test(mark))?.[0] ?? mark;
}

function sameAmount(a: unknown, b: unknown, { numberFormat }: FigureFormats): boolean {
	// Leading zeros make a code: "007" is not 7.
	if ([a, b].some((value) => typeof value === 'string' && /^\s*0\d+\s*$/.test(value))) return false;
	const [first, second] = [readAmount(a, numberFormat), readAmount(b, numberFormat)];
	if (first.kind !== 'number' || second.kind !== 'number') return false;
	const currencies = new Set([currencyOf(a), currencyOf(b)].filter(Boolean));
	return first.value === second.value && currencies.size < 2;
}

function sameDate(a: unknown, b: unknown, { dateOrder }: FigureFormats): boolean {
	const [first, second] = [readDate(a, dateOrder), readDate(b, dateOrder)];
	return first.kind === 'date' && second.kind === 'date' && first.value === second.value;
}

const isPlain = (value: unknown): value is string | number | boolean =>
	['string', 'number', 'boolean'].includes(typeof value);

/** Whether two plain values say the same. One that reads two ways equals only its own spelling. */
export function sameValue(a: unknown, b: unknown, formats: FigureFormats): boolean {
	if (!isPlain(a) || !isPlain(b)) return (a ?? null) === (b ?? null);
	if (sameAmount(a, b, formats) || sameDate(a, b, formats)) return true;
	// The number 1.234 is sure, and the text "1.234" is not.
	if (typeof a === 'number' || typeof b === 'number') return false;
	return fold(String(a)) === fold(String(b));
}
