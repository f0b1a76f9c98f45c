import type { Language } from '../../../core/language';
import { stemOf } from '../../../core/languages/stems';
import { sentencesOf } from '../../../core/text/words';
import { plain, says } from './phrases';
import { contentWords } from './vocabulary';

const MOST_SENTENCES = 2000;

/** Whether the sources say this very thing only with a "not", or only without. */
export function contradictionFinder(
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
			.slice(0, MOST_SENTENCES)
			.flatMap((one) => plain(one).split(/; |,? (?:but|mas|pero) /))
			.map(read);
		const alike = clauses.filter(({ stems }) => claim.stems.isSubsetOf(stems));
		return (
			alike.some(({ stems, isPlain }) => isPlain && stems.size <= claim.stems.size + 2) &&
			alike.every(({ isNegative }) => isNegative !== claim.isNegative)
		);
	};
}
