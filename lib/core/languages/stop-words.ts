import { type Language, LANGUAGES } from '../language';
import { wordSet } from '../text/words';
import { perLanguage } from './index';

export const STOP_WORDS = perLanguage(({ grammar }) => wordSet(grammar.stopWords));

/** The language whose stop words are commonest among these folded words. */
export function guessLanguage(words: readonly string[], fallback: Language): Language {
	const count = (language: Language): number =>
		words.filter((word) => STOP_WORDS[language].has(word)).length;
	return LANGUAGES.reduce((best, next) => (count(next) > count(best) ? next : best), fallback);
}
