// The words around figures, in every language at once: a source need not be in the reply's.
import { figureWords as en } from './en/figure-words';
import { figureWords as es } from './es/figure-words';
import { figureWords as pt } from './pt/figure-words';

export const FIGURE_WORDS = [en, pt, es];

/** The source of a pattern for one entry, in any language. */
export function figureWord(pick: (words: typeof en) => string | undefined): string {
	return `(?:${FIGURE_WORDS.map(pick).join('|')})`;
}
