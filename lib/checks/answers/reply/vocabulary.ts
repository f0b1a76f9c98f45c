// The words of some texts, to be looked up in any of their forms and in any of our languages.
import { type Language, LANGUAGES } from '../../../core/language';
import { FIGURE_WORDS } from '../../../core/languages/figure-words';
import { type Concept, GLOSSARY, REPLY_WORDS } from '../../../core/languages/reply-words';
import { stemOf } from '../../../core/languages/stems';
import { STOP_WORDS } from '../../../core/languages/stop-words';
import { foldedWords } from '../../../core/text/words';
import { lazily } from '../../../core/values/lazily';
import { LazySet } from './lazy-set';

const SHARED_START = 5;
const NUMBER_WORDS = new Set(foldedWords(FIGURE_WORDS.map(({ numbers }) => numbers).join(' ')));

interface Lexicon {
	talk: Set<string>;
	spareEnding: RegExp;
	concepts: Map<string, Concept[]>;
}

const lexicons = new Map<Language, Lexicon>();

function lexiconOf(language: Language): Lexicon {
	let lexicon = lexicons.get(language);
	if (lexicon) return lexicon;
	const stemsOf = (list: string): string[] =>
		foldedWords(list).map((word) => stemOf(word, language));
	const { talk, spareEnding } = REPLY_WORDS[language];
	lexicon = {
		talk: new Set(stemsOf(talk)),
		spareEnding: new RegExp(`(?<=...)(?:${spareEnding})$`),
		concepts: new Map(),
	};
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

/** The word, and what it may be made from: "gatinho" from "gato", "probarlo" from "probar". */
function formsOf(word: string, language: Language): string[] {
	const root = word.replace(lexiconOf(language).spareEnding, '');
	if (root === word) return [word];
	return [word, root, ...(/[aeiour]$/.test(root) ? [] : [`${root}o`, `${root}a`])];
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
			!formsOf(word, language).some((form) => talk.has(stemOf(form, language))),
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
	private readonly words = new Set<string>();
	private readonly spellings: LazySet;
	private readonly concepts: () => Set<Concept>;

	/** `language` is that of the words that will be looked up. */
	constructor(
		texts: Iterable<string>,
		private readonly language: Language,
		textLanguages: () => readonly Language[] = () => LANGUAGES,
	) {
		this.spellings = new LazySet(this.spellingsIn(texts));
		this.concepts = lazily(() => {
			const conceptsIn = (own: Language): Concept[] =>
				[...this.words].flatMap((word) => (STOP_WORDS[own].has(word) ? [] : conceptsOf(word, own)));
			return new Set(textLanguages().flatMap(conceptsIn));
		});
	}

	has(word: string): boolean {
		const forms = formsOf(word, this.language);
		const spellings = forms.flatMap((form) => [
			stemOf(form, this.language),
			...(form.length >= SHARED_START ? [`~${cognateOf(form)}`] : []),
		]);
		// Where no spelling is found, every text has been read.
		if (this.spellings.hasAny(spellings)) return true;
		return forms.some((form) => {
			const concepts = conceptsOf(form, this.language);
			// Saturday is at the weekend, but is no Sunday.
			return concepts.some(
				(one) => (one !== 'weekend' || !concepts[1]) && this.concepts().has(one),
			);
		});
	}

	private *spellingsIn(texts: Iterable<string>): Generator<string[]> {
		for (const text of texts) {
			const spellings: string[] = [];
			for (const word of foldedWords(text)) {
				if (this.words.has(word)) continue;
				this.words.add(word);
				if (!/^\d/.test(word)) spellings.push(stemOf(word, this.language), `~${cognateOf(word)}`);
			}
			yield spellings;
		}
	}
}
