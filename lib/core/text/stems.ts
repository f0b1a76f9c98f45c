import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as portuguese } from '@orama/stemmers/portuguese';
import { stemmer as spanish } from '@orama/stemmers/spanish';
import type { Language, Translated } from '../language';
import { fold } from './fold';
import { IRREGULAR_FORMS } from './irregular-forms';

const MAX_STEMMED_LENGTH = 40;
const MAX_REMEMBERED_STEMS = 50_000;

const STEMMERS: Translated<(word: string) => string> = { en: english, pt: portuguese, es: spanish };

/** People leave accents out, and the stemmers know some endings only with them. */
const ENDINGS: Translated<[RegExp, string][]> = {
	en: [],
	pt: [
		[/c(?:ao|oes)$/, 'ção'],
		[/(?<=..)(?:ao|oes)$/, 'ão'],
		[/encias?$/, 'ência'],
		[/ave(?:l|is)$/, 'ável'],
		[/ive(?:l|is)$/, 'ível'],
		[/(?<=...)ais$/, 'al'],
		[/ns$/, 'm'],
	],
	es: [[/cion$/, 'ción']],
};

const remembered = new Map<string, string>();

/** The stem of a folded word. A word with a digit in it is its own stem. */
export function stemOf(form: string, language: Language): string {
	const word = IRREGULAR_FORMS[language].get(form) ?? form;
	if (word.length <= 3 || word.length > MAX_STEMMED_LENGTH || /\d/.test(word)) return word;
	const key = language + word;
	let stem = remembered.get(key);
	if (stem === undefined) {
		const ending = ENDINGS[language].find(([pattern]) => pattern.test(word));
		stem = fold(STEMMERS[language](ending ? word.replace(...ending) : word));
		if (remembered.size >= MAX_REMEMBERED_STEMS) remembered.clear();
		remembered.set(key, stem);
	}
	return stem;
}
