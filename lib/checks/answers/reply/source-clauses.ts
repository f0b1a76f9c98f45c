// The sources, clause by clause: for the faults that lie in how a reply joins words that they do hold.
import type { Language } from '../../../core/language';
import { stemOf } from '../../../core/languages/stems';
import { sentencesOf } from '../../../core/text/words';
import type { Reading } from './finding';
import { isPassage } from './grounds';
import { nameInWords, plain } from './phrases';
import { contentWords } from './vocabulary';

const MOST_SENTENCES = 2000;
const LONGEST_SENTENCE = 1000;

export function stemsOf(text: string, language: Language): string[] {
	return [...new Set(contentWords(text, language).map((word) => stemOf(word, language)))];
}

export class Clause {
	private read?: Set<string>;

	constructor(
		readonly text: string,
		private readonly language: Language,
	) {}

	get stems(): Set<string> {
		return (this.read ??= new Set(stemsOf(this.text, this.language)));
	}
}

function clausesIn(texts: readonly string[], language: Language): Clause[] {
	return [...new Set([...new Set(texts)].flatMap(sentencesOf))]
		.slice(-MOST_SENTENCES)
		.flatMap((one) => plain(one.slice(0, LONGEST_SENTENCE)).split(/,? (?:but|mas|pero) /))
		.map((text) => new Clause(text, language));
}

export function clausesOf({ grounds, language }: Reading): Clause[] {
	return clausesIn(
		grounds.trusted.filter(isPassage).map(({ value }) => String(value)),
		language,
	);
}

/** A field is read with its name, as "shipping cost 0". */
export function fieldsAsClauses({ grounds, language }: Reading): Clause[] {
	const texts = grounds.trusted.flatMap((datum) => {
		const { value, path } = datum;
		if (value === false) return [];
		const isTelling = value === 0 || (typeof value === 'string' && !isPassage(datum));
		return `${path.filter((key) => !/^\d+$/.test(key)).join(' ')} ${isTelling ? value : ''}`;
	});
	return clausesIn([...new Set(texts)].map(nameInWords), language);
}
