// The one list of currencies: their codes, signs and names.
import { LANGUAGES } from '../language';
import { fold } from '../text/fold';
import { lazily } from './lazily';

const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));
const DOLLARS = 'USD CAD AUD NZD HKD SGD';
const PESOS = 'MXN ARS CLP COP UYU DOP';

/** Each with every currency that it can stand for. */
const SIGNS = {
	R$: 'BRL',
	US$: 'USD',
	U$: 'USD',
	U$S: 'USD',
	AR$: 'ARS',
	MX$: 'MXN',
	CA$: 'CAD',
	C$: 'CAD NIO',
	AU$: 'AUD',
	A$: 'AUD',
	NZ$: 'NZD',
	HK$: 'HKD',
	RD$: 'DOP',
	CO$: 'COP',
	COL$: 'COP',
	CL$: 'CLP',
	$: `${DOLLARS} ${PESOS}`,
	'€': 'EUR',
	'£': 'GBP',
	'¥': 'JPY CNY',
	'₹': 'INR',
	'₩': 'KRW',
	'₽': 'RUB',
	'₺': 'TRY',
	'₪': 'ILS',
	'₦': 'NGN',
	'₱': 'PHP',
	'₲': 'PYG',
	'₡': 'CRC',
	'S/': 'PEN',
	'S/.': 'PEN',
};
const NAMES = {
	'real reais reales': 'BRL',
	'euro euros': 'EUR',
	'dollar dollars dolar dolares': DOLLARS,
	'peso pesos': PESOS,
	'sol soles': 'PEN',
};

const MEANINGS = new Map(
	Object.entries({ ...SIGNS, ...NAMES }).flatMap(([marks, codes]) =>
		marks.split(' ').map((mark) => [mark.toLowerCase(), codes.split(' ')] as const),
	),
);

/** "¢" is left out: 50¢ is not 50. */
const OTHER_SIGN = /^(?![¢￠])\p{Sc}$/u;

/** For patterns over running text, where most codes are also words: ALL, TOP, TRY. */
export const COMMON_CURRENCY_CODES = `BRL EUR GBP PEN CHF JPY INR ${DOLLARS} ${PESOS}`.split(' ');
export const CURRENCY_NAMES = [...Object.keys(NAMES).join(' ').split(' '), 'dólar', 'dólares'];

/**
 * Every currency that a code, sign or name can stand for: "R$" gives BRL, and "$" a dozen. A rare
 * sign stands for itself. Nothing for what is no currency.
 */
export function currenciesOf(mark: string): readonly string[] | undefined {
	const code = mark.toUpperCase();
	if (ISO_CODES.has(code)) return [code];
	return (
		MEANINGS.get(fold(mark).replace(' $', '$')) ?? (OTHER_SIGN.test(mark) ? [mark] : undefined)
	);
}

function codesByFullName(): Map<string, string[]> {
	return new Map(
		LANGUAGES.flatMap((language) => {
			const names = new Intl.DisplayNames(language, { type: 'currency' });
			return [...ISO_CODES].map((code) => [fold(names.of(code) ?? code), [code]]);
		}),
	);
}

const fullNames = lazily(codesByFullName);

/** `currenciesOf` for a field's whole text, which may also be "Real brasileiro" or "BRL (R$)". */
export function currenciesNamed(text: string): readonly string[] | undefined {
	const [first, ...others] = text
		.split(/[()]| - /)
		.map((part) => part.trim())
		.filter(Boolean)
		.map((part) => currenciesOf(part) ?? fullNames().get(fold(part)));
	return first?.filter((code) => others.every((codes) => codes?.includes(code)));
}

/** The ISO code of a mark that can stand for one currency only. */
export function currencyCodeOf(mark: string): string | undefined {
	const [code, ...others] = currenciesOf(mark.trim()) ?? [];
	return code && others.length === 0 && ISO_CODES.has(code) ? code : undefined;
}
