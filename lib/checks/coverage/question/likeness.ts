// How far a word of a passage stands for a word of the question.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { stemOf } from '../../../core/languages/stems';
import { oneSlipApart } from '../../../core/text/one-slip';
import { foldedWords } from '../../../core/text/words';
import type { Term } from './terms';

/** A synonym, a relative or a typo counts for a little less than the word itself. */
const NEAR = 0.9;
const SHORTEST_SHARED_ROOT = 5;
/** Endings that make nouns and adjectives, which the stemmers leave on a short root. */
const DERIVATION = /^(?:[aei](?:ca|cion|ment|mient|dor|nt|vel|bl|tiv)|ment|ation|ion|abl)$/;
/** Among shorter words, one letter too often makes another word: "gold" and "sold". */
const SHORTEST_MISTYPED = 5;

/** Two words that are one slip apart are so in their first letters too, or equal there. */
const INDEXED_LETTERS = 12;
/** Trying so few costs less than looking them up. */
const FEW_TERMS = 16;

/** For each stem, the groups of synonyms that it is in. */
export type Thesaurus = ReadonlyMap<string, readonly number[]>;

const builtIn = new Map<Language, Thesaurus>();

function compile(groups: readonly string[], language: Language): Thesaurus {
	const thesaurus = new Map<string, number[]>();
	for (const [group, words] of groups.entries()) {
		for (const stem of new Set(foldedWords(words).map((word) => stemOf(word, language)))) {
			thesaurus.set(stem, [...(thesaurus.get(stem) ?? []), group]);
		}
	}
	return thesaurus;
}

export function thesaurusOf(language: Language, own: readonly string[] = []): Thesaurus {
	const groups = (): string[] => [...SAY[language].chatWords.synonyms.split('\n'), ...own];
	if (own.length > 0) return compile(groups(), language);
	const thesaurus = builtIn.get(language) ?? compile(groups(), language);
	builtIn.set(language, thesaurus);
	return thesaurus;
}

/** "devolv" and "devolu" do, and "pag" and "pagament"; "interest" and "internat" only start alike. */
function shareRoot(a: string, b: string): boolean {
	const [short, long] = a.length < b.length ? [a, b] : [b, a];
	let shared = 0;
	while (shared < short.length && short[shared] === long[shared]) shared++;
	if (shared >= SHORTEST_SHARED_ROOT) return short.length - shared <= 1;
	return shared >= 3 && shared === short.length && DERIVATION.test(long.slice(shared));
}

const bySound = (word: string): string => word.replace(/ss|[zc]/g, 's').replaceAll('v', 'b');

function isMistyped(term: Pick<Term, 'word' | 'stem'>, word: string, stem: string): boolean {
	if (Math.max(term.word.length, word.length) < SHORTEST_MISTYPED) return false;
	if (!oneSlipApart(term.word, word)) {
		return stem.length > SHORTEST_MISTYPED && oneSlipApart(term.stem, stem);
	}
	if (term.word.length !== word.length || word.length > SHORTEST_MISTYPED) return true;
	// In a short word, one changed letter is as likely another word: "price" and "pride".
	const changed = [...word].filter((letter, at) => letter !== term.word[at]).length;
	return changed === 2 || bySound(term.word) === bySound(word);
}

export function likeness(
	term: Pick<Term, 'word' | 'stem'>,
	word: string,
	stem: string,
	thesaurus: Thesaurus,
): number {
	if (term.stem === stem) return 1;
	const groups = thesaurus.get(term.stem);
	if (groups && thesaurus.get(stem)?.some((group) => groups.includes(group))) return NEAR;
	if (term.word[0] !== word[0] || /\d/.test(term.word)) return 0;
	return shareRoot(term.stem, stem) || isMistyped(term, word, stem) ? NEAR : 0;
}

function slipKeys(text: string): string[] {
	const start = text.slice(0, INDEXED_LETTERS);
	return [start, ...Array.from(start, (_, at) => start.slice(0, at) + start.slice(at + 1))];
}

/** Words that share a root or are one slip apart have one of these in common. */
function spellingKeys(word: string, stem: string): string[] {
	const shortRoots = [3, 4].filter((length) => DERIVATION.test(stem.slice(length)));
	const roots = [...shortRoots, SHORTEST_SHARED_ROOT].map((length) => stem.slice(0, length));
	return [...roots, ...slipKeys(word), ...slipKeys(stem)];
}

/** Gives the terms that a word may be like, with their positions, so that it is not tried against all. */
export function termIndex(
	terms: readonly Term[],
	thesaurus: Thesaurus,
): (word: string, stem: string) => [at: number, term: Term][] {
	const entries = [...terms.entries()];
	if (terms.length <= FEW_TERMS) return () => entries;
	const initials = new Set(terms.map(({ word }) => word[0]));
	const keysOf = (word: string, stem: string): (string | number)[] => [
		stem,
		...(thesaurus.get(stem) ?? []),
		...(initials.has(word[0]) ? spellingKeys(word, stem) : []),
	];
	const byKey = new Map<string | number, Set<[number, Term]>>();
	for (const entry of entries) {
		for (const key of keysOf(entry[1].word, entry[1].stem)) {
			byKey.set(key, (byKey.get(key) ?? new Set<[number, Term]>()).add(entry));
		}
	}
	return (word, stem) => {
		const found = keysOf(word, stem).flatMap((key) => [...(byKey.get(key) ?? [])]);
		return [...new Set(found)].sort(([a], [b]) => a - b);
	};
}
