// The words of a question that an answer would have to hold.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { stemOf } from '../../../core/languages/stems';
import { STOP_WORDS } from '../../../core/languages/stop-words';
import { fold } from '../../../core/text/fold';
import { foldedWords, sentencesOf, writtenWords } from '../../../core/text/words';
import { MAX_QUESTION_PARTS } from '../passages/limits';
import { mayAsk, plainlyAsks } from './asking';
import { isPleasantry, withoutGreetings } from './small-talk';
import { anyLanguage, COURTESIES, FRAMING, PLAN_WORDS, TIERS } from './vocabulary';

/** Longer words are rarer, up to a point, and so say more about the subject. */
const FULL_WEIGHT_LENGTH = 6;
const NAME_WEIGHT = 1.3;
/** "Usually" and "normalmente" shade a question without changing its subject. */
export const ADVERB = /.{4}mente$|(?:al|ent|ous|ive|ful|te)ly$/;
const ADVERB_WEIGHT = 0.4;
/** The most that its surroundings weigh beside a question: "I bought it on Monday. How do I return it?" */
const BACKGROUND_SHARE = 0.08;

const MEASURE_QUESTION = new RegExp(String.raw`\b${anyLanguage('measure')}\b`, 'giu');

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
	/** Part of the customer's own "order 1042", in a question that has another subject. */
	isReference?: true;
}

/** One of the questions in a message. */
export interface Part {
	text: string;
	terms: Term[];
}

export function termsOf(sentence: string, language: Language, keepFraming = false): Term[] {
	const { measure } = SAY[language].chatWords.standIns;
	const words = writtenWords(withoutGreetings(sentence).replace(MEASURE_QUESTION, measure));
	const capitalsTell = words.some((written) => /^\p{Ll}/u.test(written));
	const opening = words.findIndex((written) => !COURTESIES.has(fold(written)));
	return words.flatMap((written, at): Term[] => {
		const word = foldedWords(written).join('');
		const isName = capitalsTell && at > opening && /^\p{Lu}/u.test(written);
		const isAcronym = isName && /^\p{Lu}{2,}$/u.test(written);
		if (!word || isPleasantry(word)) return [];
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

export function distinct(terms: Term[]): Term[] {
	const seen = new Set<string>();
	return terms.filter(({ stem }) => !seen.has(stem) && seen.add(stem));
}

export function withBackground(
	{ text, terms }: Part,
	around: Term[],
	share = BACKGROUND_SHARE,
): Part {
	const background = distinct(around);
	const scale = Math.min(1, (share * weightOf(terms)) / weightOf(background));
	const faint = background.map((term) => ({
		...term,
		weight: term.weight * scale,
		isBackground: true,
	}));
	return { text, terms: distinct([...terms, ...faint]) };
}

/** Of a message that stands alone. None when it names no subject at all. */
export function partsOf(question: string, language: Language, keepFraming = false): Part[] {
	const sentences = sentencesOf(question)
		.map((text) => ({ text, terms: termsOf(text, language, keepFraming) }))
		.filter(({ terms }) => terms.length > 0);
	// In "How does it work?", the frame is all there is to look for.
	if (sentences.length === 0) return keepFraming ? [] : partsOf(question, language, true);

	const { asked = [], told = [] } = Object.groupBy(sentences, ({ text }) =>
		plainlyAsks(text, language) || mayAsk(text, language) ? 'asked' : 'told',
	);
	if (!asked.some(({ text }) => plainlyAsks(text, language)) || asked.length > MAX_QUESTION_PARTS) {
		return [{ text: question, terms: distinct(sentences.flatMap(({ terms }) => terms)) }];
	}
	const background = told.flatMap(({ terms }) => terms);
	return asked.map((part) => withBackground(part, background));
}
