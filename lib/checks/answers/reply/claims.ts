// How much of what a reply states is in its sources, by their words.
import { findFigures } from '../../../core/figures/figures';
import { type Language, LANGUAGES } from '../../../core/language';
import { detectLanguage } from '../../../core/languages/detect';
import { GLOSSARY, REPLY_WORDS } from '../../../core/languages/reply-words';
import { fold } from '../../../core/text/fold';
import { writtenWords } from '../../../core/text/words';
import { lazily } from '../../../core/values/lazily';
import { contradicts } from './contradictions';
import { daysInRanges, namesDay, withoutDayWords } from './days';
import { inventsFavour } from './favours';
import type { Reading } from './finding';
import { isPassage } from './grounds';
import { nameInWords, onlyLooksUp, plain, says, words as pattern } from './phrases';
import type { Sentence } from './sentences';
import { Clause, clausesOf, fieldsAsClauses } from './source-clauses';
import { swapsPrice } from './swapped-prices';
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
export const LEAST_SUPPORT = 0.75;
/** In a reply of more words, one sentence of new words is mostly a summary or a link between others. */
const FEW_WORDS = 24;
/** Data has few words and a reply needs others to tell it, and the glossary lacks most translations. */
const WEIGHT_IF_EXPECTED = 0.35;
/** Any rewording has a new word or two, which would be a large share of a short reply. */
const SLACK = 2;
const STORY_WORDS = 4;

/** "Enjoy your meal!" */
const CHEER = /^(?:\S+ ){0,3}\S+!$/;
/** The "No problem," before a statement. */
const OPENING = /^(?:[^\s,]+ ){0,3}[^\s,]+, /;
const MOST_PASSAGES = 200;
const COUPON = /\b[A-Z]{5,}\b/g;
const ITEM = String.raw`(?<=[\p{L},] )\p{L}+(?! \p{Lu}|\p{L})`;

const isName = (word: string): boolean => /^\p{Lu}/u.test(word);
const sumOf = (values: readonly number[]): number => values.reduce((sum, one) => sum + one, 0);

export function supportOf(claims: readonly Claim[]): number {
	const found = sumOf(claims.map((claim) => claim.found));
	const missing = sumOf(claims.map((claim) => claim.missing));
	return missing === 0 ? 1 : found / (found + missing);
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
	/** It follows a courtesy, and is most likely more of it. */
	isAside: boolean;
}

function statementsIn(reading: Reading): Statement[] {
	const { sentences, language } = reading;
	const isClaim = (text: string): boolean =>
		!says(text, 'noClaim', language) && !says(text, 'request', language);
	return sentences.flatMap((sentence) =>
		sentence.statements.flatMap((whole) => {
			const text = isClaim(whole) ? whole : whole.replace(OPENING, '');
			const isAside = text !== whole && !says(text, 'weWill', language);
			return isClaim(text) ? { sentence, text, words: wordsOf(text, reading), isAside } : [];
		}),
	);
}

/** What the sources and the customer have said, as words. */
interface WordsAround {
	hasData: boolean;
	/** Some source is in another language than the reply. */
	isTranslated: () => boolean;
	known: Vocabulary;
	theirs: Vocabulary;
	lastMessage: Vocabulary;
}

/** With the names of fields, the days that a range takes in, and "price" for a currency's sign. */
function* sourceTexts({ language, grounds, sentences }: Reading): Generator<string> {
	const seen = new Set<unknown>();
	const isNew = (one: unknown): boolean => seen.size < seen.add(one).size;
	const passages: unknown[] = [];
	for (const part of grounds.likeliestFirst()) {
		const texts: string[] = [];
		for (const datum of part) {
			const { value, path } = datum;
			if (value !== false) texts.push(...path.filter((key) => isNew(`.${key}`)).map(nameInWords));
			if (typeof value === 'number' || !isNew(value)) continue;
			texts.push(String(value));
			if (isPassage(datum)) passages.push(value);
		}
		yield texts.join('\n');
	}
	const prose = passages.join('\n');
	if (sentences.some(({ plain: text }) => namesDay(text, language)))
		yield* new Set(daysInRanges(prose, language));
	if (/\p{Sc}/u.test(prose)) yield `${GLOSSARY[language].price} ${GLOSSARY[language].payment}`;
}

function wordsAround(reading: Reading): WordsAround {
	const { language, grounds } = reading;
	const hasData =
		grounds.calls.length > 0 ||
		grounds.records.some(({ path, value }) => path.length > 0 && String(value).length < 80);
	const languages = lazily(() => {
		const passages = new Set(grounds.trusted.filter(isPassage).map(({ value }) => String(value)));
		const found = [...passages]
			.slice(0, MOST_PASSAGES)
			.flatMap((text) => detectLanguage(text) ?? []);
		return [...new Set(found)];
	});
	return {
		hasData,
		isTranslated: () => languages().some((one) => one !== language),
		known: new Vocabulary(sourceTexts(reading), language, () =>
			hasData || languages().length === 0 ? LANGUAGES : languages(),
		),
		theirs: new Vocabulary([grounds.customer.join('\n')], language, () => [language]),
		lastMessage: new Vocabulary(grounds.customer.slice(-1), language, () => [language]),
	};
}

function inventsCoupon(
	{ sentence, text }: Statement,
	known: Vocabulary,
	language: Language,
): boolean {
	return (
		pattern(REPLY_WORDS[language].favours.discount).test(text) &&
		contentWords((sentence.text.match(COUPON) ?? []).join(' '), language).some(
			(code) => !known.has(code),
		)
	);
}

/** "Visa, Mastercard and Amex", where the sources list the first two. */
function extendsList(
	{ sentence }: Statement,
	{ known, lastMessage }: WordsAround,
	language: Language,
): boolean {
	if (says(sentence.plain, 'negation', language)) return false;
	const list = new RegExp(`${ITEM}(?:, ${ITEM})+,? (?:${REPLY_WORDS[language].and}) ${ITEM}`, 'u');
	const items = writtenWords(list.exec(sentence.text)?.[0] ?? '').filter(
		(item) => contentWords(item, language).length > 0,
	);
	const added = items.filter((item) => !known.has(fold(item)));
	// Another word may only sum up what the sources name.
	const listed = items.filter((item) => !added.includes(item));
	return listed.length > 1
		? added.some((item) => isName(item) || lastMessage.has(fold(item)))
		: listed.some(isName) && added.some(isName);
}

/** The things that a statement says the customer gets. */
function providedIn(text: string, language: Language): string[] {
	const { provides, and } = REPLY_WORDS[language];
	if (says(text, 'negation', language)) return [];
	return text
		.split(pattern(provides))
		.slice(1)
		.flatMap((rest) => rest.split(pattern(and)))
		.flatMap((part) => part.split(','));
}

/** `settled` are the sentences that another part of the check answers for. */
export function claimsIn(reading: Reading, settled: ReadonlySet<Sentence>): Claim[] {
	const { sentences, language, grounds } = reading;
	const stated = statementsIn(reading).filter(({ words }) => words.length > 0);
	if (stated.length === 0) return [];

	const around = wordsAround(reading);
	const { hasData, isTranslated, known, theirs, lastMessage } = around;
	const all = stated.flatMap(({ words, isAside }) => (isAside ? [] : words));
	const isShort = all.length <= FEW_WORDS;
	const clauses = lazily(() => clausesOf(reading));
	const withFields = lazily(() => [...clauses(), ...fieldsAsClauses(reading)]);
	const hasWritten = grounds.calls.some(
		(call) => !onlyLooksUp(call.name, call.effect) && !call.failed,
	);
	const opensWithYes = says(sentences[0]?.plain.split(/[,.!]/, 1)[0] ?? '', 'yes', language);
	const asked = plain(grounds.customer.at(-1) ?? '');
	const asksIfThereIs = says(asked, 'asksIfThereIs', language);
	const bringsMore =
		all.filter((word) => known.has(word) && !lastMessage.has(word)).length >
		(asksIfThereIs ? 1 : 0);
	const isUnsourcedAnswer =
		asked.includes('?') &&
		!all.some((word) => known.has(word)) &&
		!sentences.some(({ text }) => /\d/.test(text));
	const mayBeTranslated = (word: string): boolean =>
		conceptsOf(word, language).length === 0 && isTranslated();

	function isFalse(one: Statement): boolean {
		if (inventsCoupon(one, known, language)) return true;
		if (!isShort) return false;
		const claim = new Clause(one.text, language);
		return (
			(!settled.has(one.sentence) && inventsFavour(claim, withFields, language)) ||
			contradicts(claim, clauses, reading) ||
			swapsPrice(claim, clauses, reading) ||
			(!hasData && extendsList(one, around, language) && !isTranslated())
		);
	}

	return stated.map((one, at): Claim => {
		const { sentence, text, isAside } = one;
		const words = isAside ? [] : one.words;
		const unknown = words.filter((word) => !known.has(word));
		const isYes = opensWithYes && at === 0;
		const isAssertion = isYes || says(text, 'assertion', language);
		const agrees = !hasWritten && (isYes || (isAssertion && !says(text, 'negation', language)));
		const isCheerful =
			text.endsWith('!') &&
			!isAssertion &&
			!unknown.some((word) => conceptsOf(word, language).length > 0) &&
			providedIn(text, language).length === 0;
		const weightOf = (word: string): number => {
			if (!unknown.includes(word) || (theirs.has(word) && !agrees)) return 0;
			if (settled.has(sentence) || (CHEER.test(text) && !isAssertion)) return 0;
			if (isCheerful) return WEIGHT_IF_EXPECTED;
			return (hasData && !isAssertion) || mayBeTranslated(word) ? WEIGHT_IF_EXPECTED : 1;
		};
		const found = words.length - unknown.length;
		const missing = sumOf(words.map(weightOf));
		// "Yes, we take Amex": the customer's own word, and nothing from a source beside it.
		const onlyAgrees =
			agrees &&
			!bringsMore &&
			unknown.some((word) => lastMessage.has(word) && !mayBeTranslated(word));
		const providesNew = (): boolean =>
			providedIn(text, language)
				.map((thing) => contentWords(thing, language).map(weightOf))
				.some((thing) => sumOf(thing) >= 2 && sumOf(thing) > thing.length / 2);
		// Small talk has its own words. Fewer new ones tell where the business speaks, or has no source at all.
		const isBinding = isAssertion || says(text, 'weWill', language) || isUnsourcedAnswer;
		// However data is told, some word or figure of it shows.
		const strays = words.filter((word) => weightOf(word) > 0).length;
		const tellsOtherStory =
			hasData && !isCheerful && !/\d/.test(text) && strays >= STORY_WORDS && strays > 3 * found;
		const isNew =
			isShort &&
			((missing >= (isBinding ? 2 : 3) && missing > 2 * found) || tellsOtherStory || providesNew());
		const isWrong = onlyAgrees || isFalse(one);
		return {
			sentence: sentence.text,
			found,
			missing,
			isBaseless: isWrong || isNew,
			isReworded: !isWrong,
		};
	});
}

/** The claims that fail a reply, the worst first. None if it passes. */
export function failingClaims(claims: readonly Claim[]): Claim[] {
	const missing = sumOf(claims.map((claim) => claim.missing));
	const found = sumOf(claims.map((claim) => claim.found));
	const isWeak = missing - SLACK > (1 - LEAST_SUPPORT) * (found + missing);
	return claims
		.filter((claim) => claim.isBaseless || (isWeak && supportOf([claim]) < LEAST_SUPPORT))
		.sort((a, b) => b.missing - a.missing);
}
