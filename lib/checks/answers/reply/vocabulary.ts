// The words of some texts, to be looked up in any of their forms and in any of our languages.
import { type Language, LANGUAGES } from '../../../core/language';
import { FIGURE_WORDS } from '../../../core/languages/figure-words';
import { type Concept, GLOSSARY, REPLY_WORDS } from '../../../core/languages/reply-words';
import { stemOf } from '../../../core/languages/stems';
import { STOP_WORDS } from '../../../core/languages/stop-words';
import { foldedWords } from '../../../core/text/words';

const SHARED_START = 5;
const NUMBER_WORDS = new Set(foldedWords(FIGURE_WORDS.map(({ numbers }) => numbers).join(' ')));

interface Lexicon {
	talk: Set<string>;
	concepts: Map<string, Concept[]>;
}

const lexicons = new Map<Language, Lexicon>();

function lexiconOf(language: Language): Lexicon {
	let lexicon = lexicons.get(language);
	if (lexicon) return lexicon;
	const stemsOf = (list: string): string[] =>
		foldedWords(list).map((word) => stemOf(word, language));
	lexicon = { talk: new Set(stemsOf(REPLY_WORDS[language].talk)), concepts: new Map() };
	for (const [concept, list] of Object.entries(GLOSSARY[language]) as [Concept, string][]) {
		for (const stem of stemsOf(list)) {
			lexicon.concepts.set(stem, [...(lexicon.concepts.get(stem) ?? []), concept]);
		}
	}
	lexicons.set(language, lexicon);
	return lexicon;
}

export function conceptsOf(word: string, language: Language): Concept[] {
	return lexiconOf(language).concepts.get(stemOf(word, language)) ?? [];
}

/** The words that say something of the world. Figures are checked apart. */
export function contentWords(text: string, language: Language): string[] {
	const { talk } = lexiconOf(language);
	return foldedWords(text.replace(/\S*(?:@|:\/\/)\S*/g, '')).filter(
		(word) =>
			word.length > 2 &&
			!/\d/.test(word) &&
			!NUMBER_WORDS.has(word) &&
			!STOP_WORDS[language].has(word) &&
			!talk.has(stemOf(word, language)),
	);
}

/** How a word starts, spelled alike in our languages: "pharmacy" and "farmácia". */
function cognateOf(word: string): string {
	return word
		.replace(/^es(?=[cpt])/, 's')
		.replaceAll('ph', 'f')
		.replace(/(?<=[tc])h/g, '')
		.replaceAll('y', 'i')
		.replace(/qu|k|z/g, 'c')
		.replace(/(.)\1/g, '$1')
		.slice(0, SHARED_START);
}

export class Vocabulary {
	private readonly keys = new Set<string>();

	/** `language` is that of the words that will be looked up. */
	constructor(
		texts: readonly string[],
		private readonly language: Language,
		textLanguages: readonly Language[] = LANGUAGES,
	) {
		for (const word of new Set(foldedWords(texts.join('\n')))) {
			this.keys.add(stemOf(word, language)).add(`~${cognateOf(word)}`);
			for (const own of textLanguages) {
				if (STOP_WORDS[own].has(word)) continue;
				for (const concept of conceptsOf(word, own)) this.keys.add(`=${concept}`);
			}
		}
	}

	has(word: string): boolean {
		return (
			this.keys.has(stemOf(word, this.language)) ||
			(word.length >= SHARED_START && this.keys.has(`~${cognateOf(word)}`)) ||
			conceptsOf(word, this.language).some((concept) => this.keys.has(`=${concept}`))
		);
	}
}
