// Measures a question against its passages, and picks those that bear on it.
import { FigureSet } from '../../../core/figures/figures';
import { SAY } from '../../../core/languages';
import { foldedWords, sentencesOf } from '../../../core/text/words';
import type { Passage } from '../../../core/types/coverage-verdict';
import { type AskedKind, kindsAskedIn, states } from '../question/asked-kinds';
import type { Thesaurus } from '../question/likeness';
import type { Question } from '../question/question';
import { type Part, partsOf } from '../question/terms';
import { IMPLIED_WORDS, TIERS } from '../question/vocabulary';
import { figuresIn, remembered } from '../question/remembered';
import { type PassageSupport, supportMeter } from './support';

const MAX_RESPELLED_FIGURES = 20;
const OWN_WORDS = 2;
const SHARED_WORDS_DISCOUNT = 0.08;

export interface Measured {
	passage: Passage;
	/** For each part of the question. */
	parts: PassageSupport[];
	/** Of the kinds that the question asks for, those that the passage states. */
	stated: Set<AskedKind>;
}

const sentencesIn = remembered((text) =>
	sentencesOf(text).map((sentence) => ({ sentence, words: foldedWords(sentence) })),
);

/** A passage with only the words that others have too is on the subject, and less likely the answer. */
function markDownShared(passages: PassageSupport[]): void {
	const holders = new Map<number, number>();
	for (const { held } of passages) {
		for (const [at, like] of held.entries()) if (like) holders.set(at, (holders.get(at) ?? 0) + 1);
	}
	for (const passage of passages) {
		const found = passage.held.filter(Boolean).length;
		const own = passage.held.filter((like, at) => like && holders.get(at) === 1).length;
		const needed = Math.min(found, OWN_WORDS);
		if (own < needed) passage.support *= 1 - SHARED_WORDS_DISCOUNT * (1 - own / needed);
	}
}

function plansIn(parts: readonly Part[]): string[] {
	return parts.flatMap(({ terms }) =>
		terms.filter((term) => term.namesPlan).map(({ stem }) => stem),
	);
}

export function measure(
	question: Question,
	passages: readonly Passage[],
	thesaurus: Thesaurus,
): Measured[] {
	const { language } = question;
	const { standIns } = SAY[language].chatWords;
	const meters = question.parts.map((part) => supportMeter(part, language, thesaurus));
	const asked = kindsAskedIn(question.text);
	const plans = plansIn(question.parts);
	// In "Silver costs $19. Gold has priority support.", the price is not Gold's.
	const isOfAnotherPlan = (sentence: string): boolean => {
		if (plans.length === 0) return false;
		const parts = partsOf(sentence, language);
		const stems = parts.flatMap(({ terms }) => terms.map(({ stem }) => stem));
		const namesOne =
			plansIn(parts).length > 0 || foldedWords(sentence).some((word) => TIERS.has(word));
		return namesOne && !plans.some((plan) => stems.includes(plan));
	};
	const figures = figuresIn(question.text).slice(0, MAX_RESPELLED_FIGURES);
	// A sentence that says "$1,200.00" holds the question's "1200".
	const respelled = (sentence: string): string[] => {
		if (figures.length === 0) return [];
		const known = new FigureSet(figuresIn(sentence));
		return figures.filter((figure) => known.has(figure)).flatMap(({ text }) => foldedWords(text));
	};
	const seen = new Set<string>();
	const measured = passages.flatMap((passage) => {
		if (seen.has(passage.text)) return [];
		seen.add(passage.text);
		const stated = new Set<AskedKind>();
		const sentences = sentencesIn(passage.text).map(({ sentence, words }) => {
			const found = asked.filter((kind) => states(sentence, kind));
			const kinds = found.length > 0 && isOfAnotherPlan(sentence) ? [] : found;
			for (const kind of kinds) stated.add(kind);
			const implied = [...respelled(sentence), ...kinds.map((kind) => standIns[kind])];
			return [...words, ...implied, ...IMPLIED_WORDS[language](sentence)];
		});
		return { passage, parts: meters.map((meter) => meter(sentences)), stated };
	});
	for (const part of question.parts.keys())
		markDownShared(measured.flatMap((one) => one.parts[part] ?? []));
	return measured;
}

export function supportFor(part: number, measured: Measured): number {
	return measured.parts[part]?.support ?? 0;
}

/** For each part of the question, the support of its best passage. */
export function bestSupports(question: Question, passages: readonly Measured[]): number[] {
	return question.parts.map((_, part) =>
		Math.max(0, ...passages.map((measured) => supportFor(part, measured))),
	);
}

/**
 * Each part's best passage, then the next best up to `limit`. One that shares no word stays only
 * if a score vouches for it, as it may say the same in other words.
 */
export function pickEvidence(
	question: Question,
	passages: readonly Measured[],
	limit: number,
	keepAll: boolean,
): Measured[] {
	const overall = ({ parts }: Measured): number => Math.max(0, ...parts.map((one) => one.support));
	const ranked = passages
		.filter((one) => keepAll || overall(one) > 0 || one.passage.score !== undefined)
		.sort((a, b) => overall(b) - overall(a));
	const best = bestSupports(question, ranked).flatMap(
		(support, part) => ranked.find((one) => supportFor(part, one) === support) ?? [],
	);
	const needed = new Set(best);
	return [...new Set([...needed, ...ranked])].slice(0, Math.max(limit, needed.size));
}

/** "Do you accept Unimed?", where one page has the verb and another the name. */
export function holdsShortQuestion({ parts }: Question, evidence: readonly Measured[]): boolean {
	return parts.some(({ terms }, part) => {
		const own = terms.filter((term) => !term.isBackground);
		return (
			own.length <= 2 && own.every((_, at) => evidence.some((one) => one.parts[part]?.held[at]))
		);
	});
}

/** The question's words that no passage of the evidence holds. */
export function missingWords(question: Question, evidence: readonly Measured[]): string[] {
	return question.parts.flatMap(({ terms }, part) =>
		terms
			.filter(
				(term, at) =>
					!term.isBackground &&
					!term.isReference &&
					!evidence.some((one) => one.parts[part]?.held[at]),
			)
			.map(({ written }) => written),
	);
}
