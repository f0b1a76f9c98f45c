// Reads amounts as people write them, and refuses to guess.
import { currenciesOf } from './currency';

/** Which mark is the decimal one. It only settles what could be read both ways, such as "1.234". */
export const NUMBER_FORMATS = ['auto', 'decimalPoint', 'decimalComma'] as const;
export type NumberFormat = (typeof NUMBER_FORMATS)[number];

export type AmountReading =
	| { kind: 'number'; value: number }
	| { kind: 'ambiguous'; readings: [asDecimal: number, asThousands: number] }
	| { kind: 'unreadable' };

const UNREADABLE: AmountReading = { kind: 'unreadable' };
const MAX_AMOUNT_LENGTH = 64;
/** A double holds every decimal of up to 15 digits; a longer one may silently change. */
const MAX_DIGITS = 15;

const PLAIN = /^\d{1,13}(?:\.\d\d?)?$/;
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,' ]*\d)?)(\D*)$/;
const AMBIGUOUS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const UNGROUPED = /^(\d*)(?:[.,](\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** A negative amount is a number like any other: whether it is acceptable is the caller's rule. */
export function readAmount(value: unknown, numberFormat: NumberFormat = 'auto'): AmountReading {
	if (typeof value === 'number') return Number.isFinite(value) ? number(value) : UNREADABLE;
	if (typeof value !== 'string' || value.length > MAX_AMOUNT_LENGTH) return UNREADABLE;
	if (PLAIN.test(value)) return number(Number(value));

	const text = value.replace(/\s+/g, ' ').replaceAll('−', '-').replaceAll('’', "'").trim();
	const bracketed = text.startsWith('(') && text.endsWith(')');
	const [, before = '', digits, after = ''] =
		PARTS.exec(bracketed ? text.slice(1, -1) : text) ?? [];
	const signs = before.match(/[+-]/g) ?? [];
	if (digits === undefined || signs.length + Number(bracketed) > 1) return UNREADABLE;
	if (!isCurrency(before.replace(/[+-]/, '').trim()) || !isCurrency(after.trim()))
		return UNREADABLE;

	return readDigits(digits, bracketed || signs[0] === '-' ? -1 : 1, numberFormat);
}

function readDigits(digits: string, sign: number, numberFormat: NumberFormat): AmountReading {
	const mark = AMBIGUOUS.exec(digits)?.[1];
	if (mark !== undefined) {
		const asDecimal = sign * Number(digits.replace(mark, '.'));
		const asThousands = sign * Number(digits.replace(mark, ''));
		if (numberFormat === 'decimalPoint') return number(mark === '.' ? asDecimal : asThousands);
		if (numberFormat === 'decimalComma') return number(mark === ',' ? asDecimal : asThousands);
		return { kind: 'ambiguous', readings: [asDecimal, asThousands] };
	}

	const grouped = GROUPED.exec(digits);
	const [, whole, fraction = ''] = grouped
		? [undefined, grouped[1]?.replace(/\D/g, ''), grouped[3]]
		: (UNGROUPED.exec(digits) ?? []);
	if (whole === undefined) return UNREADABLE;
	const significant = (whole + fraction.replace(/0+$/, '')).replace(/^0+/, '');
	if (significant.length > MAX_DIGITS) return UNREADABLE;
	return number(sign * Number(`0${whole}.${fraction}`));
}

/** The currency signs, codes or names around a readable amount: two for "$5 USD". */
export function currencyMarksIn(amount: unknown): string[] {
	if (typeof amount !== 'string' || PLAIN.test(amount)) return [];
	const [, before = '', , after = ''] = PARTS.exec(amount.replace(/\s+/g, ' ')) ?? [];
	return [before, after].map((side) => side.replace(/[()+−-]/g, '').trim()).filter(Boolean);
}

/** Whether readable amounts can all be in one currency. One that names none goes with any. */
export function shareCurrency(amounts: readonly unknown[]): boolean {
	const [first, ...others] = [...new Set(amounts.flatMap(currencyMarksIn))].map(currenciesOf);
	return !first || first.some((code) => others.every((codes) => codes?.includes(code)));
}

function isCurrency(text: string): boolean {
	return text === '' || currenciesOf(text) !== undefined;
}

function number(value: number): AmountReading {
	// Adding zero turns -0 into 0.
	return { kind: 'number', value: value + 0 };
}
