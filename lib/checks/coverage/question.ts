import type { Language } from '../../core/language';
import { guessLanguage } from '../../core/languages/stop-words';
import { foldedWords } from '../../core/text/words';
import type { Passage } from './passages';
import { type Part, partsOf } from './terms';

const LANGUAGE_SAMPLE_LENGTH = 600;
const TOPIC_WORDS = 3;

export interface Question {
	text: string;
	/** The one that it is written in, whatever the language of the reasons. */
	language: Language;
	parts: Part[];
}

/** A question of two words seldom shows its language. Then the passages' is taken. */
export function readQuestion(
	text: string,
	passages: readonly Passage[],
	usual: Language,
): Question {
	const sample = passages.slice(0, 3).map((one) => one.text.slice(0, LANGUAGE_SAMPLE_LENGTH));
	const ofPassages = guessLanguage(foldedWords(sample.join(' ')), usual);
	const language = guessLanguage(foldedWords(text), ofPassages);
	return { text, language, parts: partsOf(text, language) };
}

/** The same for questions that differ only in order, inflection, courtesies and numbers. */
export function topicOf({ parts }: Question): string {
	const stems = parts
		.flatMap(({ terms }) => terms)
		.filter(({ isBackground, stem }) => !isBackground && !/\d/.test(stem))
		.map(({ stem }) => stem.slice(0, 20));
	const longestFirst = [...new Set(stems)].sort().sort((a, b) => b.length - a.length);
	return longestFirst.slice(0, TOPIC_WORDS).sort().join(' ');
}

/** The question without its small words, as a search for keywords. */
export function keywordsOf({ parts }: Question): string {
	const asked = parts.flatMap(({ terms }) => terms).filter((term) => !term.isBackground);
	return [...new Set(asked.map(({ written }) => written))].join(' ');
}
