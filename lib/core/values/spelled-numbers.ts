// Whole numbers in words, in English, Portuguese and Spanish, with or without accents.
import { fold } from '../text/fold';

const BY_VALUE = {
	1: 'one um uma un uno una',
	2: 'two dois duas dos',
	3: 'three três',
	4: 'four quatro cuatro',
	5: 'five cinco',
	6: 'six seis',
	7: 'seven sete siete',
	8: 'eight oito ocho',
	9: 'nine nove nueve',
	10: 'ten dez diez',
	11: 'eleven onze once',
	12: 'twelve doze doce',
	13: 'thirteen treze trece',
	14: 'fourteen catorze quatorze catorce',
	15: 'fifteen quinze quince',
	16: 'sixteen dezesseis dezasseis dieciséis',
	17: 'seventeen dezessete dezassete diecisiete',
	18: 'eighteen dezoito dieciocho',
	19: 'nineteen dezenove dezanove diecinueve',
	20: 'twenty vinte veinte',
	21: 'veintiún veintiuno veintiuna',
	22: 'veintidós',
	23: 'veintitrés',
	24: 'veinticuatro',
	25: 'veinticinco',
	26: 'veintiséis',
	27: 'veintisiete',
	28: 'veintiocho',
	29: 'veintinueve',
	30: 'thirty trinta treinta',
	40: 'forty quarenta cuarenta',
	50: 'fifty cinquenta cincuenta',
	60: 'sixty sessenta sesenta',
	70: 'seventy setenta',
	80: 'eighty oitenta ochenta',
	90: 'ninety noventa',
	100: 'hundred cem cento cien ciento',
	200: 'duzentos duzentas doscientos doscientas',
	300: 'trezentos trezentas trescientos trescientas',
	400: 'quatrocentos quatrocentas cuatrocientos cuatrocientas',
	500: 'quinhentos quinhentas quinientos quinientas',
	600: 'seiscentos seiscentas seiscientos seiscientas',
	700: 'setecentos setecentas setecientos setecientas',
	800: 'oitocentos oitocentas ochocientos ochocientas',
	900: 'novecentos novecentas novecientos novecientas',
	1000: 'thousand mil',
};

const VALUES = new Map(
	Object.entries(BY_VALUE).flatMap(([value, words]) =>
		words
			.split(' ')
			.flatMap((word) => [word, fold(word)].map((one) => [one, Number(value)] as const)),
	),
);
const WORD = `(?:${[...VALUES.keys()].join('|')})`;

/** The source of a pattern for number words in a row. */
export const SPELLED_NUMBER = `${WORD}(?:(?: (?:and|e|y) |[ -])${WORD}){0,7}`;

/** Of "entre vinte e trinta", the last number: a word that cannot go on with one begins another. */
export function readSpelledNumber(text: string): number {
	let [thousands, rest] = [0, 0];
	for (const word of fold(text).split(/[ -]/)) {
		const value = VALUES.get(word);
		if (value === undefined) continue;
		const room = rest % 100 === 0 ? 100 : rest % 10 === 0 && rest % 100 > 10 ? 10 : 0;
		if (value === 1000) [thousands, rest] = [(rest || 1) * 1000, 0];
		else if (word === 'hundred') rest = (rest % 100 || 1) * 100;
		else if (rest === 0 || value < room) rest += value;
		else [thousands, rest] = [0, value];
	}
	return thousands + rest;
}
