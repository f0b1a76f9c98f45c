// The words around figures, in every language at once: a source need not be in the reply's.
import { anyPattern, SAY, type Sentences } from './index';

export const FIGURE_WORDS = Object.values(SAY).map(({ figureWords }) => figureWords);

export function figureWord(pick: (words: Sentences['figureWords']) => string | undefined): string {
	return anyPattern(({ figureWords }) => pick(figureWords));
}
