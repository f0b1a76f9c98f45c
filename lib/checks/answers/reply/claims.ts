// How much of what a reply states is in its sources, by their words.
import type { Language } from '../../../core/language';
import { detectLanguage } from '../../../core/languages/detect';
import type { Concept } from '../../../core/languages/reply-words';
import { stemOf } from '../../../core/languages/stems';
import { sentencesOf } from '../../../core/text/words';
import { findFigures } from '../../../core/values/figures';
import type { Reading } from './finding';
import { nameInWords, plain, says } from './phrases';
import type { Sentence } from './sentences';
import { conceptsOf, contentWords, Vocabulary } from './vocabulary';

export interface Claim {
	sentence: string;
	/** How many of its words a source has, and the weight of those that none has. */
	found: number;
	missing: number;
	/** It fails on its own, whatever the rest of the reply is like. */
	isBaseless: boolean;
	/** It may be a source's statement in other words. One that a source denies is not. */
	isReworded: boolean;
}

/** The share of a reply's words that its sources must hold. */
export const LEAST_SUPPORT = 0.73;
/** In a reply of more words, one sentence of new words is mostly a summary or a link between others. */
const FEW_WORDS = 24;
/** Data has few words, and a reply needs others to tell it. */
const WEIGHT_BESIDE_DATA = 0.35;
/** A word that the glossary lacks may well be the translation of one in the source. */
const WEIGHT_UNTRANSLATED = 0.35;
/** What a business is held to, once its agent has said it. */
const COMMITMENTS: readonly Concept[] = ['free', 'discount', 'warranty'];
/** Words with which a reply may be as right as it likes, and still have no word in a source. */
const SLACK = 1;

export function supportOf(claims: readonly Claim[]): number {
	const found = claims.reduce((sum, claim) => sum + claim.found, 0);
	const missing = claims.reduce((sum, claim) => sum + claim.missing, 0);
	return missing === 0 ? 1 : found / (found + missing);
}

export function passagesOf({ grounds }: Reading): string[] {
	return grounds.trusted.flatMap(({ value }) =>
		typeof value === 'string' && value.includes(' ') ? value : [],
	);
}

/** Whether the sources say this very thing only with a "not", or only without. */
function contradictionFinder(
	passages: readonly string[],
	language: Language,
): (statement: string) => boolean {
	const read = (text: string): { stems: Set<string>; isNegative: boolean; isPlain: boolean } => ({
		stems: new Set(contentWords(text, language).map((word) => stemOf(word, language))),
		isNegative: says(text.replace(/^n[aã]?o, /, ''), 'denial', language),
		isPlain:
			!says(text, 'condition', language) &&
			!says(text, 'exception', language) &&
			!text.endsWith('?'),
	});
	let clauses: ReturnType<typeof read>[] | undefined;
	return (statement) => {
		const claim = read(statement);
		if (
			claim.stems.size < 2 ||
			claim.stems.size > 5 ||
			!claim.isPlain ||
			/\d/.test(statement) ||
			says(statement, 'yours', language)
		)
			return false;
		clauses ??= passages
			.flatMap(sentencesOf)
			.flatMap((one) => plain(one).split(/; |,? (?:but|mas|pero) /))
			.map(read);
		const alike = clauses.filter(({ stems }) => claim.stems.isSubsetOf(stems));
		return (
			alike.some(({ stems, isPlain }) => isPlain && stems.size <= claim.stems.size + 2) &&
			alike.every(({ isNegative }) => isNegative !== claim.isNegative)
		);
	};
}

/** "March" and "in the afternoon" are checked as parts of their figures. */
function withoutFigures(statement: string): string {
	return findFigures(statement).reduce((rest, { text }) => rest.replace(text, ' '), statement);
}

/** `settled` are the sentences that another part of the check answers for. */
export function claimsIn(reading: Reading, settled: ReadonlySet<Sentence>): Claim[] {
	const { sentences, language, grounds } = reading;
	const stated = sentences.flatMap((sentence) =>
		sentence.statements
			.filter((one) => !says(one, 'noClaim', language) && !says(one, 'request', language))
			.map((statement) => ({
				sentence,
				statement,
				words: [...new Set(contentWords(withoutFigures(statement), language))],
			}))
			.filter(({ words }) => words.length > 0),
	);
	if (stated.length === 0) return [];

	const passages = passagesOf(reading);
	const fields = new Set(
		grounds.trusted.flatMap(({ path, value }) => (value === false ? [] : path)),
	);
	const hasData =
		grounds.trusted.some(({ path, value }) => path.length > 0 && String(value).length < 80) ||
		grounds.calls.length > 0;
	const languages = new Set(passages.flatMap((text) => detectLanguage(text) ?? []));
	const isTranslated = [...languages].some((one) => one !== language);
	const texts = [
		...grounds.trusted.map(({ value }) => String(value)),
		...[...fields].map(nameInWords),
	];
	const known = new Vocabulary(
		texts,
		language,
		hasData || languages.size === 0 ? undefined : [...languages],
	);
	const theirs = new Vocabulary(grounds.customer, language, [language]);
	const lastMessage = new Vocabulary(grounds.customer.slice(-1), language, [language]);
	const contradicts = contradictionFinder(passages, language);
	const opensWithYes = says(sentences[0]?.plain.split(/[,.!]/, 1)[0] ?? '', 'yes', language);

	const isShort = stated.flatMap(({ words }) => words).length <= FEW_WORDS;

	return stated.map(({ sentence, statement, words }, at): Claim => {
		const unknown = words.filter((word) => !known.has(word));
		const found = words.length - unknown.length;
		const isDenied = says(statement, 'negation', language);
		const isAssertion = says(statement, 'assertion', language) || (opensWithYes && at === 0);
		const weightOf = (word: string): number => {
			if (theirs.has(word)) return isAssertion ? 1 : 0;
			if (settled.has(sentence)) return 0;
			if (isTranslated && conceptsOf(word, language).length === 0) return WEIGHT_UNTRANSLATED;
			return hasData && !isAssertion ? WEIGHT_BESIDE_DATA : 1;
		};
		const missing = unknown.reduce((sum, word) => sum + weightOf(word), 0);
		const commits =
			!isDenied &&
			unknown.some(
				(word) =>
					conceptsOf(word, language).some((one) => COMMITMENTS.includes(one)) &&
					!/-free|free (?:to|of)/.test(statement),
			);
		// "Yes, we take Amex": the customer's own word, and nothing from a source beside it.
		const onlyAgrees =
			isAssertion &&
			!(isDenied && !opensWithYes) &&
			unknown.some(
				(word) => lastMessage.has(word) && (!isTranslated || conceptsOf(word, language).length > 0),
			) &&
			stated.every((other) =>
				other.words.every((word) => !known.has(word) || lastMessage.has(word)),
			);
		const isNew = isShort && missing >= 2 && missing > 2 * found;

		const isContrary = isShort && contradicts(statement);
		const isBaseless = (isShort && commits) || onlyAgrees || isNew || isContrary;
		return { sentence: sentence.text, found, missing, isBaseless, isReworded: !isContrary };
	});
}

/** The claims that fail a reply, the worst first. None if it passes. */
export function failingClaims(claims: readonly Claim[]): Claim[] {
	const missing = claims.reduce((sum, claim) => sum + claim.missing, 0);
	const found = claims.reduce((sum, claim) => sum + claim.found, 0);
	const isWeak = missing - SLACK > (1 - LEAST_SUPPORT) * (found + missing);
	return claims
		.filter((claim) => claim.isBaseless || (isWeak && supportOf([claim]) < LEAST_SUPPORT))
		.sort((a, b) => b.missing - a.missing);
}
