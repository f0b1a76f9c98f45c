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
