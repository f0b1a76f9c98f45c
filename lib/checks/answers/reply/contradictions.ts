// Whether a statement has a source's words with the "not" put in or taken out.
import type { Language } from '../../../core/language';
import { REPLY_WORDS } from '../../../core/languages/reply-words';
import type { Reading } from './finding';
import { says, words } from './phrases';
import { type Clause, stemsOf } from './source-clauses';

const MOST_WORDS = 5;

const denies = (text: string, language: Language): boolean =>
	says(text.replace(/^n[aã]?o, /, ''), 'denial', language);

const isOutright = (text: string, language: Language): boolean =>
	!says(text, 'condition', language) && !says(text, 'exception', language) && !text.endsWith('?');

/** The sources say this very thing only with a "not", or only without. */
function turnsRound(claim: Clause, clauses: readonly Clause[], language: Language): boolean {
	const { size } = claim.stems;
	if (size < 2 || size > MOST_WORDS || /\d/.test(claim.text)) return false;
	const isDenial = denies(claim.text, language);
	const differs = ({ text }: Clause): boolean => denies(text, language) !== isDenial;
	const isAlike = ({ stems }: Clause): boolean => claim.stems.isSubsetOf(stems);
	return (
		clauses.some(
			(one) =>
				differs(one) &&
				isAlike(one) &&
				one.stems.size <= size + 2 &&
				isOutright(one.text, language),
		) && clauses.every((one) => differs(one) || !isAlike(one))
	);
}

/** It holds what the business denies, on a subject of which the sources speak in denials alone. */
function grantsRefused(claim: Clause, clauses: readonly Clause[], language: Language): boolean {
	const { refusal, and } = REPLY_WORDS[language];
	const isOnlyDenied = (stem: string): boolean =>
		clauses.every(({ text, stems }) => denies(text, language) || !stems.has(stem));
	return clauses.some((clause) => {
		const match = words(refusal).exec(clause.text);
		if (!match || !isOutright(clause.text, language)) return false;
		const rest = clause.text.slice(match.index + match[0].length);
		const denied = stemsOf(rest.split(/[,;:(]/, 1)[0]?.split(words(and), 1)[0] ?? '', language);
		const repeated = denied.filter((stem) => claim.stems.has(stem));
		return (
			repeated.length > 0 &&
			repeated.at(-1) === denied.at(-1) &&
			repeated.length * 2 >= denied.length &&
			[...clause.stems.intersection(claim.stems)].some(isOnlyDenied)
		);
	});
}

export function contradicts(
	claim: Clause,
	clauses: () => readonly Clause[],
	reading: Reading,
): boolean {
	const { language, grounds, sentences } = reading;
	// A rule says nothing of what became of this customer's order.
	const isOfTheirs = grounds.calls.length > 0 && says(claim.text, 'yours', language);
	if (isOfTheirs || !isOutright(claim.text, language)) return false;
	const saysNo = sentences.some(({ plain }) =>
		(['negation', 'exception', 'softNo'] as const).some((one) => says(plain, one, language)),
	);
	return (
		turnsRound(claim, clauses(), language) || (!saysNo && grantsRefused(claim, clauses(), language))
	);
}
