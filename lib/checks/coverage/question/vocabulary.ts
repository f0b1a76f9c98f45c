// The languages' word lists and patterns, ready for use.
import { LANGUAGES } from '../../../core/language';
import { perLanguage, SAY, type Sentences } from '../../../core/languages';
import { stemOf } from '../../../core/languages/stems';
import { fold } from '../../../core/text/fold';
import { foldedWords, wordSet } from '../../../core/text/words';
import { remembered } from './remembered';

type Words = Sentences['chatWords'];
type List = { [Name in keyof Words]: Words[Name] extends string ? Name : never }[keyof Words];
type Pattern = keyof Sentences['chatPatterns'];

const inAnyLanguage = (list: List): ReadonlySet<string> =>
	wordSet(LANGUAGES.map((language) => SAY[language].chatWords[list]).join(' '));

const stemsOf = (list: List): Record<keyof typeof SAY, ReadonlySet<string>> =>
	perLanguage(
		({ chatWords }, language) =>
			new Set(foldedWords(chatWords[list]).map((word) => stemOf(word, language))),
	);

export const COURTESIES = inAnyLanguage('courtesies');
export const ACKNOWLEDGEMENTS = inAnyLanguage('acknowledgements');
export const REACTIONS = inAnyLanguage('reactions');
export const OPENINGS = inAnyLanguage('openings');
export const PLAN_WORDS = inAnyLanguage('planWords');
export const TIERS = inAnyLanguage('tiers');
export const FRAMING = perLanguage(({ chatWords }) => wordSet(chatWords.framing));
export const TALK_STEMS = stemsOf('talk');
export const COMMON_STEMS = stemsOf('common');
export const RECORD_STEMS = stemsOf('records');

/** The words that a text answers for without using them: "6x sem juros" is on instalments. */
export const IMPLIED_WORDS = perLanguage(({ chatWords }) =>
	remembered((text): readonly string[] => {
		const folded = fold(text);
		return chatWords.implied.flatMap(([sign, words]) =>
			sign.test(folded) ? words.split(' ') : [],
		);
	}),
);

/** The source of a pattern that matches wherever one of the languages' does. */
export function anyLanguage(pattern: Pattern): string {
	return `(?:${LANGUAGES.map((language) => SAY[language].chatPatterns[pattern].source).join('|')})`;
}
