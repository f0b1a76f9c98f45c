// The numbers and codes that pick out one record: "order 1042", "INV-20931".
import type { Language } from '../../../core/language';
import { foldedWords } from '../../../core/text/words';
import { figuresIn } from './remembered';
import { isVague } from './acts';
import type { Part } from './terms';
import { anyLanguage } from './vocabulary';

const NUMBERED_THING = new RegExp(
	String.raw`\b${anyLanguage('numberedThing')}(?: (?:number|n[uú]mero|n[oº°]\.?))?[ :]{1,2}$`,
	'i',
);
/** Enough to prefer a passage that has the reference, and too little to miss it. */
const REFERENCE_WEIGHT = 0.05;

export interface Reference {
	text: string;
	/** The words before it that say what it numbers. */
	label: string;
}

export function referencesIn(message: string): Reference[] {
	return figuresIn(message).flatMap(({ kind, unit, text, index }) => {
		const [label = ''] = NUMBERED_THING.exec(message.slice(Math.max(0, index - 24), index)) ?? [];
		const isNumbered = kind === 'amount' && !unit && text.length > 2 && label;
		return kind === 'identifier' || isNumbered ? { text, label } : [];
	});
}

/** Whether two references could be of one series. */
export function lookAlike(one: Reference, other: Reference): boolean {
	const formOf = ({ text }: Reference): string =>
		text
			.replace(/^#/, '')
			.replace(/\p{L}+/gu, 'a')
			.replace(/\d+/g, '0');
	return formOf(one) === formOf(other);
}

/** "How long does the refund of order 1042 take?" is a question on refunds. */
export function withReferencesAside({ text, terms }: Part, language: Language): Part {
	const words = new Set(
		referencesIn(text).flatMap((one) => foldedWords(`${one.label} ${one.text}`)),
	);
	if (terms.every((term) => words.has(term.word) || isVague(language)(term)))
		return { text, terms };
	return {
		text,
		terms: terms.map((term) =>
			words.has(term.word) ? { ...term, weight: REFERENCE_WEIGHT, isReference: true } : term,
		),
	};
}
