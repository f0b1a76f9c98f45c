import type { FigureFormats } from '../../core/figures/figures';
import { fold } from '../../core/text/fold';
import { readAmount } from '../../core/values/amount';
import { currenciesOf } from '../../core/values/currency';
import { readDate } from '../../core/values/date';

function currenciesIn(value: unknown): readonly string[] | undefined {
	if (typeof value !== 'string') return undefined;
	return currenciesOf(value.replace(/[\d\s.,'’()+−-]/g, ''));
}

function sameAmount(a: unknown, b: unknown, { numberFormat }: FigureFormats): boolean {
	// Leading zeros make a code: "007" is not 7.
	if ([a, b].some((value) => typeof value === 'string' && /^\s*0\d+\s*$/.test(value))) return false;
	const [first, second] = [readAmount(a, numberFormat), readAmount(b, numberFormat)];
	if (first.kind !== 'number' || second.kind !== 'number') return false;
	const [ofA, ofB] = [currenciesIn(a), currenciesIn(b)];
	return first.value === second.value && (!ofA || !ofB || ofA.some((code) => ofB.includes(code)));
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
