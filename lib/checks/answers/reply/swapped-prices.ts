// A price list supports each of its prices, but not for the item beside it.
import type { Language } from '../../../core/language';
import { findFigures } from '../../../core/figures/figures';
import type { Reading } from './finding';
import { says } from './phrases';
import { type Clause, stemsOf } from './source-clauses';

interface Priced {
	value: number;
	/** The stems that lead up to the price, in its own part of the sentence. */
	label: string[];
	clause: Clause;
}

const PART = /[,;:|] |[()]/;

/** The "Plans:" of "Plans: Basic $10". */
const HEADING = /^[^:\d]*: (?=\p{L}{3})/u;

function pricesIn(clause: Clause, language: Language): Priced[] {
	if (!/\d/.test(clause.text)) return [];
	let from = 0;
	return findFigures(clause.text)
		.filter(({ unit }) => unit === 'money')
		.sort((a, b) => a.index - b.index)
		.map(({ index, text, values: [value = 0] = [] }) => {
			const parts = clause.text.slice(from, index).split(PART);
			from = index + text.length;
			const labels = parts.map((part) => stemsOf(part, language));
			return { value, label: labels.findLast(({ length }) => length > 0) ?? [], clause };
		});
}

export function swapsPrice(
	claim: Clause,
	clauses: () => readonly Clause[],
	reading: Reading,
): boolean {
	const { language, sentences, grounds } = reading;
	const [stated, ...others] = pricesIn(claim, language);
	// Data has prices without such labels, and a sum may equal any price.
	if (!stated || others.length > 0 || grounds.calls.length + grounds.records.length > 0)
		return false;
	if (says(claim.text, 'total', language) || says(claim.text, 'less', language)) return false;
	const listed = clauses().flatMap((clause) => pricesIn(clause, language));
	const own = listed.filter(({ value }) => value === stated.value);
	const named = listed.filter(
		({ value, label }) =>
			value !== stated.value &&
			label.length > 0 &&
			label.every((stem) => stated.label.includes(stem)),
	);
	const inReply = sentences
		.flatMap(({ text }) => findFigures(text))
		.flatMap(({ values }) => values);
	if (own.length === 0 || named.some(({ value }) => inReply.includes(value))) return false;
	// What the two items' names share, and what heads a list, tells neither from the other.
	return named.some((other) =>
		own.every(({ label, clause }) => {
			const telling =
				clause === other.clause
					? label.slice(-1)
					: stemsOf(clause.text.replace(HEADING, ''), language).filter(
							(stem) => !other.clause.stems.has(stem),
						);
			return (
				label.length > 0 &&
				!other.label.every((stem) => label.includes(stem)) &&
				!telling.some((stem) => claim.stems.has(stem) && !other.label.includes(stem))
			);
		}),
	);
}
