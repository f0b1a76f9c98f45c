// Cuts a reply into its sentences, and those into what they state.
import { type Language, LANGUAGES } from '../../../core/language';
import { REPLY_WORDS } from '../../../core/languages/reply-words';
import { plain, says, words } from './phrases';

export interface Sentence {
	/** As it was written. */
	text: string;
	plain: string;
	/** Its parts that ask nothing. */
	statements: string[];
	asks: boolean;
}

/** Not after a list's number, an initial or a title, and not within "p. m.". */
const END =
	/\n|(?<=[.!?…][*_"”)]{0,3})(?<!(?:^|[\s*(])(?:\d\d?|\p{L}|[DS]ra?|Mrs?|Ms|St|Av|vs|e\.g|i\.e)\.\*{0,2})\s|(?<=\s\d\d?\.)(?<!(?:^|\n|[:.])[\s*]{0,8}\d\d?\.)\s(?=[\p{Lu}¿¡])|(?<=[ap]\. ?m\.)\s(?=[\p{Lu}¿¡])|(?<=\p{Emoji_Presentation}|\ufe0f)\s(?=[\p{Lu}¿¡])/u;
/** The names and numbers in a program are examples. */
const PROGRAM =
	/```(?:bash|sh|shell|console|[cjt]s|javascript|python|sql|ya?ml|html|xml)\n[^`]*```/g;
const LIST_POINT = /^(?:[-•*–]\s|\d|\p{Extended_Pictographic})/u;
/** A longer one is a dump of data, and is read in pieces. */
const PIECE = /\S[^]{0,1499}(?=\s|$)|\S{1,1500}/g;

function statementsOf(text: string, asks: boolean, language: Language): string[] {
	const { contrast, assertion, opensQuestion } = REPLY_WORDS[language];
	let stated = text;
	if (asks) {
		// "It has no gluten, would you like one?"
		const question = words(`(?:${opensQuestion})(?<=(?:[,;:–—-] |¿)\\S+)`).exec(text);
		stated = text.slice(0, question?.index ?? 0);
		if (says(stated, 'condition', language)) return [];
	}
	return stated
		.split(words(`(?:${contrast})\\b|(?<=; )|(?<=, )(?=(?:${assertion})\\b)`, ''))
		.map((part) => part.replace(/^[ ,]+/, '').trim())
		.filter(Boolean);
}

export function sentencesIn(reply: string, language: Language): Sentence[] {
	let isListOfRequests = false;
	const pieces = reply
		.replace(PROGRAM, '')
		.split(END)
		.flatMap((line) => line.match(PIECE) ?? []);
	return pieces.map((written) => {
		const text = plain(written);
		isListOfRequests &&= LIST_POINT.test(written);
		const asks = isListOfRequests || /\?[^\p{L}\d]{0,8}$/u.test(text);
		const statements = isListOfRequests ? [] : statementsOf(text, asks, language);
		isListOfRequests ||= text.endsWith(':') && says(text, 'request', language);
		return { text: written.trim(), plain: text, statements, asks };
	});
}

/** Whether a statement says this outright: in any language, and not after a "not" or an "if". */
export function affirms(
	statement: string,
	patternIn: (language: Language) => RegExp,
	replyLanguage: Language,
): boolean {
	return LANGUAGES.some((language) => {
		const match = patternIn(language).exec(statement);
		if (!match) return false;
		const clause = statement.slice(0, match.index).split(/[,:] /).at(-1) ?? '';
		// An "if" reaches over an "and", and a "not" does not.
		const part = clause.split(/ (?:and|e|y|so|então) /).at(-1) ?? '';
		return [language, replyLanguage].every(
			(one) => !says(part, 'negation', one) && !says(clause, 'condition', one),
		);
	});
}
