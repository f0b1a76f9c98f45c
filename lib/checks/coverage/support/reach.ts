// An agent with tools can answer more than its documents hold. What is still out of its reach?
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { stemOf } from '../../../core/languages/stems';
import { STOP_WORDS } from '../../../core/languages/stop-words';
import { foldedWords, sentencesOf } from '../../../core/text/words';
import type { Passage } from '../../../core/types/coverage-verdict';
import type { Turn } from '../../../core/types/turn';
import { shapeOf } from '../question/asking';
import { likeness, termIndex, type Thesaurus } from '../question/likeness';
import { ADVERB, type Part, type Term, weightOf } from '../question/terms';
import { COMMON_STEMS, IMPLIED_WORDS, RECORD_STEMS } from '../question/vocabulary';

/** With more than this share of its subject new to the documents and the conversation, a question has strayed. */
const NEW_SHARE = { anyQuestion: 0.45, onMatterInHand: 0.6 };
/** A shorter word is one slip from too many others. */
const SHORTEST_NEAR_MATCH = 6;
/** A new name is as likely an argument for a tool. */
const NAME_SHARE = 0.5;
const CODE = /\d{3}|\d\p{L}|\p{L}\d/u;

/** What is live, such as a customer's record or a free slot, is in no document. */
export type Reach = 'live' | 'within' | 'beyond';

/** The customer's own questions are left out: asking twice must not make a subject known. */
function saidIn(turn: Turn, language: Language): string[] {
	if (turn.role === 'tool') return [turn.name, turn.result];
	if (turn.role !== 'customer') return [turn.text];
	return sentencesOf(turn.text).filter((sentence) => {
		const has = shapeOf(sentence, language);
		return has('statement') && !sentence.includes('?') && !has('question', 'wishToKnow');
	});
}

export function reachMeter(
	passages: readonly Passage[],
	history: readonly Turn[],
	language: Language,
	thesaurus: Thesaurus,
): (part: Part) => Reach {
	const texts = [
		...passages.map(({ text }) => text),
		...history.flatMap((turn) => saidIn(turn, language)),
	];
	const known = new Set([
		...texts.flatMap(foldedWords),
		...passages.flatMap(({ text }) => IMPLIED_WORDS[language](text)),
	]);
	const told = history.flatMap((turn) => (turn.role === 'customer' ? saidIn(turn, language) : []));
	const inHand = new Set(told.flatMap(foldedWords).map((word) => stemOf(word, language)));
	const isRecord = ({ stem }: Term): boolean => RECORD_STEMS[language].has(stem);
	const isVague = ({ word, stem }: Term): boolean =>
		/\d/.test(word) || ADVERB.test(word) || COMMON_STEMS[language].has(stem);

	function newAmong(terms: Term[]): Term[] {
		const fresh = new Set(terms.filter((term) => !isRecord(term)));
		const candidatesFor = termIndex(terms, thesaurus);
		for (const word of known.difference(STOP_WORDS[language])) {
			const stem = stemOf(word, language);
			for (const [, term] of candidatesFor(word, stem)) {
				const mayBeNear = term.word.length >= SHORTEST_NEAR_MATCH || term.word[0] !== word[0];
				const like = likeness(term, word, stem, thesaurus);
				if (like === 1 || (like > 0 && mayBeNear)) fresh.delete(term);
			}
		}
		return [...fresh];
	}

	return ({ text, terms: all }) => {
		const own = all.filter(({ isBackground }) => !isBackground);
		const hasCode = own.some(({ word }) => CODE.test(word));
		if (hasCode && own.some((term) => isRecord(term) || term.isReference)) return 'live';

		const [words, has] = [foldedWords(text), shapeOf(text, language)];
		if (has('asksLive')) return 'live';

		const isDefinite = ({ word }: Term): boolean =>
			SAY[language].chatPatterns.definite.test(words[words.indexOf(word) - 1] ?? '');
		const isMine = has('own') || own.filter(isRecord).some(isDefinite);
		const terms = own
			.filter((term) => !isVague(term))
			.map((term) => ({ ...term, weight: term.isName ? NAME_SHARE : 1 }));
		const isInHand = isMine || terms.some(({ stem }) => inHand.has(stem));
		const limit = isInHand ? NEW_SHARE.onMatterInHand : NEW_SHARE.anyQuestion;
		const fresh = newAmong(terms);
		if (weightOf(fresh) > limit * weightOf(terms)) return 'beyond';
		if (!isMine && fresh.some(({ namesPlan }) => namesPlan)) return 'beyond';
		return isMine || hasCode ? 'live' : 'within';
	};
}
