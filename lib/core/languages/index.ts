// Every sentence of the product. English gives the type, so the compiler lists what another language lacks.
import type { Language, Translated } from '../language';
import * as en from './en';
import * as es from './es';
import * as pt from './pt';

export type Sentences = typeof en;

export const SAY: Translated<Sentences> = { en, pt, es };

/** Something made from each language's folder, such as a set of its words. */
export function perLanguage<Made>(
	make: (folder: Sentences, language: Language) => Made,
): Translated<Made> {
	return { en: make(en, 'en'), pt: make(pt, 'pt'), es: make(es, 'es') };
}

/** One list with commas between, from every language: people mix them. English comes first. */
export function inAnyLanguage(pick: (folder: Sentences) => string): string[] {
	const words = Object.values(SAY).flatMap((folder) => pick(folder).split(','));
	return [...new Set(words.map((word) => word.trim()).filter(Boolean))];
}

/** The same for each entry of a table of lists. */
export function eachInAnyLanguage<Key extends string>(
	pick: (folder: Sentences) => Record<Key, string>,
): Record<Key, string[]> {
	const keys = Object.keys(pick(en)) as Key[];
	const lists = keys.map((key) => [key, inAnyLanguage((folder) => pick(folder)[key])]);
	return Object.fromEntries(lists) as Record<Key, string[]>;
}

/** The source of a pattern for one entry, in any language. */
export function anyPattern(pick: (folder: Sentences) => string | undefined): string {
	return `(?:${[...new Set(Object.values(SAY).map(pick))].join('|')})`;
}

export function fieldWord(name: keyof Sentences['fieldWords']): string {
	return anyPattern(({ fieldWords }) => fieldWords[name]);
}
