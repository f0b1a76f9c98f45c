// Measures how much of a question a passage holds, and how close together.
import type { Language } from '../../../core/language';
import { stemOf } from '../../../core/languages/stems';
import { STOP_WORDS } from '../../../core/languages/stop-words';
import { foldedWords } from '../../../core/text/words';
import { likeness, termIndex, type Thesaurus } from '../question/likeness';
import { type Part, weightOf } from '../question/terms';

/** What a word is worth when it is in the passage, but away from its best sentence. */
const NEXT_SENTENCE = 0.7;
const ELSEWHERE = 0.5;
/** The share of the support that comes from neighbours in the question being neighbours in the passage. */
const PAIR_SHARE = 0.1;
/** The share that comes from the question's very wording, small words included. */
const WORDING_SHARE = 0.12;
/** One or two words match by chance more often than six, so a short question is marked down. */
const CHANCE_TERMS = 0.2;
/** In a passage with fewer content words than this, a chance match is less likely. */
const LONG_PASSAGE_WORDS = 80;

export interface PassageSupport {
	support: number;
	/** For each term, how well the passage holds it anywhere, from 0 to 1. */
	held: number[];
}

/** The folded words of each sentence. */
export type Sentences = string[][];

function wordPairs(words: readonly string[], language: Language): string[] {
	const stems = words.map((word) => stemOf(word, language));
	return stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`);
}

/** Gives the function that measures one passage after another against these terms. */
export function supportMeter(
	{ text, terms }: Part,
	language: Language,
	thesaurus: Thesaurus,
): (sentences: Sentences) => PassageSupport {
	const totalWeight = weightOf(terms);
	const pairs = terms.filter((term) => !term.isBackground).length - 1;
	const wording = new Set(wordPairs(foldedWords(text), language));
	const candidatesFor = termIndex(terms, thesaurus);
	const known = new Map<string, [term: number, likeness: number][]>();

	function matchesOf(word: string): [number, number][] {
		let matches = known.get(word);
		if (!matches) {
			const isStop = STOP_WORDS[language].has(word);
			const stem = isStop ? word : stemOf(word, language);
			matches = [];
			for (const [at, term] of candidatesFor(word, stem)) {
				const like = isStop ? Number(term.word === word) : likeness(term, word, stem, thesaurus);
				if (like > 0) matches.push([at, like]);
			}
			known.set(word, matches);
		}
		return matches;
	}

	function repeatedIn(sentences: Sentences): number {
		const all = sentences.flatMap((words) => wordPairs(words, language));
		return new Set(all.filter((pair) => wording.has(pair))).size;
	}

	return (sentences) => {
		const held = terms.map(() => 0);
		const lastSeen = terms.map(() => -Infinity);
		const paired = new Set<number>();
		let position = 0;
		const bySentence = sentences.map((words) => {
			const found = new Map<number, number>();
			for (const word of words) {
				if (!STOP_WORDS[language].has(word)) position++;
				for (const [at, like] of matchesOf(word)) {
					found.set(at, Math.max(like, found.get(at) ?? 0));
					held[at] = Math.max(like, held[at] ?? 0);
					for (const other of [at - 1, at + 1]) {
						const isNear = position - (lastSeen[other] ?? -Infinity) <= 1;
						if (isNear && Math.max(at, other) <= pairs) paired.add(Math.min(at, other));
					}
					lastSeen[at] = position;
				}
			}
			return found;
		});

		const anywhere = terms.reduce((sum, { weight }, at) => sum + weight * (held[at] ?? 0), 0);
		let bestGain = 0;
		for (const [index, own] of bySentence.entries()) {
			const [before, after] = [bySentence[index - 1], bySentence[index + 1]];
			let gain = 0;
			for (const at of new Set([
				...own.keys(),
				...(before?.keys() ?? []),
				...(after?.keys() ?? []),
			])) {
				const nextDoor = Math.max(before?.get(at) ?? 0, after?.get(at) ?? 0) * NEXT_SENTENCE;
				const worth = Math.max(own.get(at) ?? 0, nextDoor) - (held[at] ?? 0) * ELSEWHERE;
				gain += Math.max(0, worth) * (terms[at]?.weight ?? 0);
			}
			bestGain = Math.max(bestGain, gain);
		}
		const share = (anywhere * ELSEWHERE + bestGain) / totalWeight;
		const together = pairs > 0 ? paired.size / pairs : share;
		// Small words alone are no support.
		const sameWording =
			share === 0 || wording.size === 0 ? share : repeatedIn(sentences) / wording.size;
		const support =
			share * (1 - PAIR_SHARE - WORDING_SHARE) +
			together * PAIR_SHARE +
			sameWording * WORDING_SHARE;
		const chance = CHANCE_TERMS * Math.min(1, position / LONG_PASSAGE_WORDS);
		return { support: (support * terms.length) / (terms.length + chance), held };
	};
}
