// Something free, a discount, a warranty or a refund binds the business, so one word of it needs a source.
import { type Language, LANGUAGES } from '../../../core/language';
import { REPLY_WORDS, type ReplyWords } from '../../../core/languages/reply-words';
import { says, words } from './phrases';
import type { Clause } from './source-clauses';
import { contentWords, Vocabulary } from './vocabulary';

type Favour = keyof ReplyWords['favours'];

const FAVOURS = Object.keys(REPLY_WORDS.en.favours) as Favour[];

const patternOf = (favour: Favour, language: Language): RegExp =>
	words(REPLY_WORDS[language].favours[favour]);

function grants({ text }: Clause, favour: Favour): boolean {
	if (favour === 'discount' && /\d ?%/.test(text)) return true;
	if (favour === 'free' && /(?<![\d.,])0(?:[.,]00)?(?![.,]?\d)/.test(text)) return true;
	return LANGUAGES.some((language) => {
		if (favour === 'free' && says(text, 'noCharge', language)) return true;
		const match = patternOf(favour, language).exec(text);
		const before = text.slice(0, match?.index).split(/[,:] /).at(-1) ?? '';
		// The Portuguese "no" denies nothing, and "reembolso" is Spanish too.
		const isDenied = before.startsWith('no ') || /\b(?:not|never|n[ãa]o)\b|n't/.test(before);
		return !!match && !isDenied;
	});
}

export function inventsFavour(
	{ text }: Clause,
	clauses: () => readonly Clause[],
	language: Language,
): boolean {
	return FAVOURS.some((favour) => {
		const [before = '', ...after] = text.split(patternOf(favour, language));
		if (after.length === 0 || says(before, 'negation', language)) return false;
		const rest = [before, ...after].join(' ');
		if (says(rest, 'denial', language) || says(rest, 'attribution', language)) return false;
		const granting = clauses().filter((clause) => grants(clause, favour));
		if (granting.length === 0) return true;
		// Free parking makes nothing else free.
		const subject = contentWords(rest, language);
		if (favour !== 'free' || subject.length === 0 || says(rest, 'condition', language))
			return false;
		const free = new Vocabulary(
			granting.map((clause) => clause.text),
			language,
		);
		return !subject.some((word) => free.has(word));
	});
}
