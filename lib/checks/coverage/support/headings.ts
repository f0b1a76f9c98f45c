// A page of common questions says what each entry answers, which tells more than the entry's words.
import type { Language } from '../../../core/language';
import { foldedWords } from '../../../core/text/words';
import type { Passage } from '../../../core/types/coverage-verdict';
import { subjectOf } from '../question/acts';
import { kindsAskedIn } from '../question/asked-kinds';
import { shapeOf } from '../question/asking';
import type { Thesaurus } from '../question/likeness';
import { type Part, weightOf } from '../question/terms';
import { supportMeter } from './support';

const MAX_HEADINGS = 20;
/** A line that ends in a question, or a short question that opens one. */
const HEADING = /^.{1,400}\?(?=(?: \(.{0,200}\))?$)|^[^.!?]{1,120}\?/;
/** A word that every heading has gives the page's subject, and picks no entry. */
const SHARED_WORD_DISCOUNT = 0.6;
/** The share of a match that comes from the question holding the heading's words. */
const REVERSE_SHARE = 1 / 3;
/** "Who may apply?" is not "How do I apply?". Half of it, where only one says what it asks for. */
const OTHER_KIND_DISCOUNT = 0.2;

/** The questions that open its lines, if it begins with one. */
export function headingsOf({ text }: Passage): string[] {
	const lines = text.trim().split('\n');
	const headings = lines.map((line) => HEADING.exec(line.trim())?.[0] ?? '');
	return headings[0] ? headings.filter(Boolean).slice(0, MAX_HEADINGS) : [];
}

function kindsOf(text: string, language: Language): string[] {
	const has = shapeOf(text, language);
	const kinds = (['asksWho', 'asksWhen', 'asksWhere', 'asksHow', 'asksMeaning'] as const).filter(
		(kind) => has(kind),
	);
	return [...kinds, ...kindsAskedIn(text).map((kind) => (kind === 'deadline' ? 'asksWhen' : kind))];
}

function kindsApart(one: string[], other: string[]): number {
	if (one.some((kind) => other.includes(kind))) return 0;
	return (Math.sign(one.length) + Math.sign(other.length)) / 2;
}

/** Up to 1: how far the question and the nearest heading hold each other's words, and ask alike. */
export function headingMatch(
	part: Part,
	headings: readonly string[],
	language: Language,
	thesaurus: Thesaurus,
): number {
	const inHeading = supportMeter(part, language, thesaurus);
	const held = headings.map((heading) => inHeading([foldedWords(heading)]).held);
	const terms = part.terms.map((term, at) => {
		const others = Math.max(0, held.filter((one) => one[at]).length - 1);
		const shared = others / Math.max(1, headings.length - 1);
		return { ...term, weight: term.weight * (1 - SHARED_WORD_DISCOUNT * shared) };
	});
	const [asked, kinds] = [[foldedWords(part.text)], kindsOf(part.text, language)];
	const matches = headings.map((text, index) => {
		const found = terms.reduce((sum, { weight }, at) => sum + weight * (held[index]?.[at] ?? 0), 0);
		if (found === 0) return 0;
		const own = subjectOf(text, language);
		const reverse =
			own.length > 0 ? supportMeter({ text, terms: own }, language, thesaurus)(asked).support : 0;
		const words = (found / weightOf(terms)) * (1 - REVERSE_SHARE) + reverse * REVERSE_SHARE;
		return words - OTHER_KIND_DISCOUNT * kindsApart(kinds, kindsOf(text, language));
	});
	return Math.max(0, ...matches);
}
