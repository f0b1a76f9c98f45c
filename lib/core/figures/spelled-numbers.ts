// Whole numbers in words, in any of the languages, with or without accents.
import { FIGURE_WORDS, figureWord } from '../languages/figure-words';
import { fold } from '../text/fold';

const VALUES = new Map(
	FIGURE_WORDS.flatMap(({ numbers }) => numbers.split(',')).flatMap((entry) => {
		const [value, ...words] = entry.trim().split(' ');
		return words.flatMap((word) => [word, fold(word)].map((one) => [one, Number(value)] as const));
	}),
);
const WORD = `(?:${[...VALUES.keys()].join('|')})`;

/** The source of a pattern for number words in a row. */
export const SPELLED_NUMBER = `${WORD}(?:(?: ${figureWord(({ and }) => and)} |[ -])${WORD}){0,7}`;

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
