import type { Language } from '../../../core/language';
import { guessLanguage } from '../../../core/languages/stop-words';
import { foldedWords } from '../../../core/text/words';
import type { Passage } from '../../../core/types/coverage-verdict';
import type { Act } from './acts';
import { type Part, partsOf } from './terms';

const LANGUAGE_SAMPLE_LENGTH = 600;
const TOPIC_WORDS = 3;

export interface Question {
	/** What is asked, without the rest of the message. */
	text: string;
	/** The one that it is written in, whatever the language of the reasons. */
	language: Language;
	parts: Part[];
	/** The earlier message that it leans on. */
	refersTo?: string;
	/** Why it may go on uncovered. Its parts then only choose passages for the agent. */
	excuse?: Exclude<Act, 'question'>;
	/** A rule of the workflow demands sources for it, whatever the agent's tools could do. */
	isRequired?: true;
}

/** A question of two words seldom shows its language. Then that of the texts around it is taken. */
export function languageOf(text: string, around: readonly Passage[], usual: Language): Language {
	const sample = around.slice(0, 3).map((one) => one.text.slice(0, LANGUAGE_SAMPLE_LENGTH));
	return guessLanguage(foldedWords(text), guessLanguage(foldedWords(sample.join(' ')), usual));
}

export function readQuestion(
	text: string,
	passages: readonly Passage[],
	usual: Language,
): Question {
	const language = languageOf(text, passages, usual);
	return { text, language, parts: partsOf(text, language) };
}

/** The question as someone who has not read the conversation needs it. */
export function spelledOut({ text, refersTo }: Question): string {
	return refersTo ? `${refersTo} ${text}` : text;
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
