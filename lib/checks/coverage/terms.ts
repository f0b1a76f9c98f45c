// The words of a question that an answer would have to hold.
import type { Language, Translated } from '../../core/language';
import { stemOf } from '../../core/languages/stems';
import { STOP_WORDS } from '../../core/languages/stop-words';
import { fold } from '../../core/text/fold';
import { foldedWords, sentencesOf, writtenWords } from '../../core/text/words';
import { mayAsk, plainlyAsks } from './asking';
import { MAX_QUESTION_PARTS } from './limits';
import { withoutGreetings } from './small-talk';
import { COURTESIES, FRAMING, PLAN_WORDS, TIERS } from './vocabulary';

/** Longer words are rarer, up to a point, and so say more about the subject. */
const FULL_WEIGHT_LENGTH = 6;
const NAME_WEIGHT = 1.3;
/** "Usually" and "normalmente" shade a question without changing its subject. */
const ADVERB = /.{4}mente$|(?:al|ent|ous|ive|ful|te)ly$/;
const ADVERB_WEIGHT = 0.4;
/** The most that its surroundings weigh beside a question: "I bought it on Monday. How do I return it?" */
const BACKGROUND_SHARE = 0.08;

/** These ask for a kind of answer, which the datum check looks for. No passage repeats them. */
const MEASURE_QUESTION =
	/\b(?:how (?:long|soon|often|far|old|fast)|(?:quanto|qto|qnto?) tempo|cu[aá]nto tiempo)\b/giu;

const QUESTION_WORD: Translated<string> = { en: 'how', pt: 'quanto', es: 'cuánto' };

export interface Term {
	written: string;
	word: string;
	stem: string;
	weight: number;
	/** Capitalised inside a sentence, as a place, a brand or a plan is. */
	isName: boolean;
	/** Stands where the name of a plan would: "the Gold plan", "plano ouro". */
	namesPlan: boolean;
	isBackground: boolean;
}

/** One of the questions in a message. */
export interface Part {
	text: string;
	terms: Term[];
}

function termsOf(sentence: string, language: Language, keepFraming: boolean): Term[] {
	const words = writtenWords(
		withoutGreetings(sentence).replace(MEASURE_QUESTION, QUESTION_WORD[language]),
	);
	const capitalsTell = words.some((written) => /^\p{Ll}/u.test(written));
	const opening = words.findIndex((written) => !COURTESIES.has(fold(written)));
	return words.flatMap((written, at): Term[] => {
		const word = foldedWords(written).join('');
		const isName = capitalsTell && at > opening && /^\p{Lu}/u.test(written);
		const isAcronym = isName && /^\p{Lu}{2,}$/u.test(written);
		if (!word || COURTESIES.has(word)) return [];
		const [before = '', after = ''] = [words[at - 1], words[at + 1]].map((one) => fold(one ?? ''));
		const besidePlan = PLAN_WORDS.has(before) || (language === 'en' && PLAN_WORDS.has(after));
		const namesPlan = besidePlan && (isName || TIERS.has(word));
		if (STOP_WORDS[language].has(word) && !isAcronym && !namesPlan) return [];
		if (FRAMING[language].has(word) && !keepFraming && !isName) return [];
		const length = isName || /\d/.test(word) ? FULL_WEIGHT_LENGTH : word.length;
		const emphasis = isName ? NAME_WEIGHT : ADVERB.test(word) ? ADVERB_WEIGHT : 1;
		const weight = Math.min(1, length / FULL_WEIGHT_LENGTH) * emphasis;
		const stem = stemOf(word, language);
		return [{ written, word, stem, weight, isName, namesPlan, isBackground: false }];
	});
}

export function weightOf(terms: readonly Term[]): number {
	return terms.reduce((sum, { weight }) => sum + weight, 0);
}

function distinct(terms: Term[]): Term[] {
	const seen = new Set<string>();
	return terms.filter(({ stem }) => !seen.has(stem) && seen.add(stem));
}

/** None when the message names no subject at all. */
export function partsOf(question: string, language: Language, keepFraming = false): Part[] {
	const sentences = sentencesOf(question)
		.map((text) => ({ text, terms: termsOf(text, language, keepFraming) }))
		.filter(({ terms }) => terms.length > 0);
	// In "How does it work?", the frame is all there is to look for.
	if (sentences.length === 0) return keepFraming ? [] : partsOf(question, language, true);

	const { asked = [], told = [] } = Object.groupBy(sentences, ({ text }) =>
		plainlyAsks(text) || mayAsk(text) ? 'asked' : 'told',
	);
	if (!asked.some(({ text }) => plainlyAsks(text)) || asked.length > MAX_QUESTION_PARTS) {
		return [{ text: question, terms: distinct(sentences.flatMap(({ terms }) => terms)) }];
	}
	const background = distinct(told.flatMap(({ terms }) => terms));
	return asked.map(({ text, terms }) => {
		const scale = Math.min(1, (BACKGROUND_SHARE * weightOf(terms)) / weightOf(background));
		const faint = background.map((term) => ({
			...term,
			weight: term.weight * scale,
			isBackground: true,
		}));
		return { text, terms: distinct([...terms, ...faint]) };
	});
}
