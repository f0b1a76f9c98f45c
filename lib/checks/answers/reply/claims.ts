// How much of what a reply states is in its sources, by their words.

import { findFigures } from '../../../core/figures/figures';
import { type Language, LANGUAGES } from '../../../core/language';
import { detectLanguage } from '../../../core/languages/detect';
import { type Concept, GLOSSARY } from '../../../core/languages/reply-words';
import { fold } from '../../../core/text/fold';
import { foldedWords } from '../../../core/text/words';
import { contradictionFinder } from './contradictions';
import { daysInRanges, withoutDayWords } from './days';
import type { Reading } from './finding';
import { nameInWords, onlyLooksUp, plain, says } from './phrases';
import type { Sentence } from './sentences';
import { conceptsOf, contentWords, Vocabulary } from './vocabulary';

export interface Claim {
	sentence: string;
	/** How many of its words a source has, and the weight of those that none has. */
	found: number;
	missing: number;
	/** It fails on its own, whatever the rest of the reply is like. */
	isBaseless: boolean;
	/** It may be a source's statement in other words. Embeddings cannot tell a denial or a gift from one. */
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
/** One new word is no ground to stop a short reply. */
const SLACK = 1;

/** "Enjoy your meal!" */
const CHEER = /^(?:\S+ ){0,3}\S+!$/;
const MOST_PASSAGES = 200;
const COUPON = /\b[A-Z]{5,}\b/g;

export function supportOf(claims: readonly Claim[]): number {
	const found = claims.reduce((sum, claim) => sum + claim.found, 0);
	const missing = claims.reduce((sum, claim) => sum + claim.missing, 0);
	return missing === 0 ? 1 : found / (found + missing);
}

function passagesOf({ grounds }: Reading): string[] {
	return grounds.trusted.flatMap(({ value }) =>
		typeof value === 'string' && value.includes(' ') ? value : [],
	);
}

/** "March" is checked as part of its figure, and so is "Thursday" beside a date or a tool's result. */
function wordsOf(statement: string, { language, grounds }: Reading): string[] {
	const figures = findFigures(statement);
	const rest = figures.reduce((left, { text }) => left.replace(text, ' '), statement);
	const isDated = grounds.calls.length > 0 || figures.some(({ kind }) => kind === 'date');
	return [...new Set(contentWords(isDated ? withoutDayWords(rest) : rest, language))];
}

interface Statement {
	sentence: Sentence;
	text: string;
	words: string[];
	/** Those that no source has. */
	unknown: string[];
}

/** What the sources and the customer have said, as words. */
interface WordsAround {
	hasData: boolean;
	/** Some source is in another language than the reply. */
	isTranslated: boolean;
	known: Vocabulary;
	theirs: Vocabulary;
	lastMessage: Vocabulary;
	contradicts: (statement: string) => boolean;
}

function wordsAround(reading: Reading): WordsAround {
	const { language, grounds } = reading;
	const { trusted, calls, customer } = grounds;
	const passages = passagesOf(reading);
	const prose = passages.join('\n');
	const hasData =
		calls.length > 0 ||
		trusted.some(({ path, value }) => path.length > 0 && String(value).length < 80);
	const languages = [
		...new Set(passages.slice(0, MOST_PASSAGES).flatMap((text) => detectLanguage(text) ?? [])),
	];
	const fields = new Set(trusted.flatMap(({ path, value }) => (value === false ? [] : path)));
	const isFree = LANGUAGES.some((one) => says(prose.toLowerCase(), 'atNoCost', one));
	const texts = [
		...trusted.map(({ value }) => String(value)),
		...[...fields].map(nameInWords),
		...new Set(daysInRanges(prose, language)),
		...(isFree ? [GLOSSARY[language].free] : []),
	];
	return {
		hasData,
		isTranslated: languages.some((one) => one !== language),
		known: new Vocabulary(
			texts,
			language,
			hasData || languages.length === 0 ? LANGUAGES : languages,
		),
		theirs: new Vocabulary(customer, language, [language]),
		lastMessage: new Vocabulary(customer.slice(-1), language, [language]),
		contradicts: contradictionFinder(passages, language),
	};
}

/** Something free, a discount or a warranty that no source knows of. */
function commits({ text, unknown }: Statement, known: Vocabulary, language: Language): boolean {
	if (says(text, 'denial', language)) return false;
	const [free = ''] = foldedWords(GLOSSARY[language].free);
	if (says(text, 'atNoCost', language)) return !known.has(free);
	const isCommitment = (word: string): boolean =>
		conceptsOf(word, language).some((one) => COMMITMENTS.includes(one));
	return !/-free|free (?:to|of)/.test(text) && unknown.some(isCommitment);
}

function inventsCoupon({ sentence, words, unknown }: Statement, language: Language): boolean {
	return (
		words.some((word) => conceptsOf(word, language).includes('discount')) &&
		(sentence.text.match(COUPON) ?? []).some((code) => unknown.includes(fold(code)))
	);
}

/** `settled` are the sentences that another part of the check answers for. */
export function claimsIn(reading: Reading, settled: ReadonlySet<Sentence>): Claim[] {
	const { sentences, language, grounds } = reading;
	const stated = sentences.flatMap((sentence) =>
		sentence.statements
			.filter((text) => !says(text, 'noClaim', language) && !says(text, 'request', language))
			.map((text) => ({ sentence, text, words: wordsOf(text, reading) }))
			.filter(({ words }) => words.length > 0),
	);
	if (stated.length === 0) return [];

	const { hasData, isTranslated, known, theirs, lastMessage, contradicts } = wordsAround(reading);
	const all = stated.flatMap(({ words }) => words);
	const isShort = all.length <= FEW_WORDS;
	const hasWritten = grounds.calls.some(
		({ name, effect, failed }) => !failed && !onlyLooksUp(name, effect),
	);
	const opensWithYes = says(sentences[0]?.plain.split(/[,.!]/, 1)[0] ?? '', 'yes', language);
	const asksIfThereIs = says(plain(grounds.customer.at(-1) ?? ''), 'asksIfThereIs', language);
	const bringsMore =
		all.filter((word) => known.has(word) && !lastMessage.has(word)).length >
		(asksIfThereIs ? 1 : 0);
	const mayBeTranslated = (word: string): boolean =>
		isTranslated && conceptsOf(word, language).length === 0;

	return stated.map((one, at): Claim => {
		const { sentence, text, words } = one;
		const unknown = words.filter((word) => !known.has(word));
		const isYes = opensWithYes && at === 0;
		const isAssertion = isYes || says(text, 'assertion', language);
		const agrees = !hasWritten && (isYes || (isAssertion && !says(text, 'negation', language)));
		const weightOf = (word: string): number => {
			if (theirs.has(word) && !agrees) return 0;
			if (settled.has(sentence) || (CHEER.test(text) && !isAssertion)) return 0;
			if (mayBeTranslated(word)) return WEIGHT_UNTRANSLATED;
			return hasData && !isAssertion ? WEIGHT_BESIDE_DATA : 1;
		};
		const found = words.length - unknown.length;
		const missing = unknown.reduce((sum, word) => sum + weightOf(word), 0);
		// "Yes, we take Amex": the customer's own word, and nothing from a source beside it.
		const onlyAgrees =
			agrees &&
			!bringsMore &&
			unknown.some((word) => lastMessage.has(word) && !mayBeTranslated(word));
		const isNew = isShort && missing >= 2 && missing > 2 * found;
		const isFalse =
			inventsCoupon({ ...one, unknown }, language) ||
			(isShort && (commits({ ...one, unknown }, known, language) || contradicts(text)));
		const isBaseless = isFalse || onlyAgrees || isNew;
		return {
			sentence: sentence.text,
			found,
			missing,
			isBaseless,
			isReworded: !isFalse && !onlyAgrees,
		};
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
