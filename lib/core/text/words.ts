import { fold } from './fold';

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
/** Without its accent it would be "para", which says nothing and is in every passage. */
const STATE_OF_PARA = /\bpar(?:á|a\u0301)(?!\p{L})/giu;
/** A title's or a street's full stop ends nothing: "Dra. Paula", "Av. Brasil". */
const SENTENCE_END =
	/(?<=[.!?;…])(?<!\b(?:[Dd]ra?|[Ss]ra?|Mrs?|Ms|[Aa]v)\.)\s|\n|(?<=\?)(?=\p{L})/u;

/** The words of a text as they were written. */
export function writtenWords(text: string): string[] {
	return text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').match(WORD) ?? [];
}

/** The words of a text in lower case and without accents. */
export function foldedWords(text: string): string[] {
	return fold(text.replace(STATE_OF_PARA, 'paraa')).match(WORD) ?? [];
}

/** The same with each contraction as one word, since "don't" is as often typed "dont". */
export function chatWordsOf(text: string): string[] {
	return foldedWords(text.replace(/['’]/g, ''));
}

export function sentencesOf(text: string): string[] {
	return text
		.split(SENTENCE_END)
		.map((sentence) => sentence.trim())
		.filter(Boolean);
}

/** A set from words separated by spaces or lines, which is how lists of words read best. */
export function wordSet(list: string): ReadonlySet<string> {
	return new Set(foldedWords(list));
}
