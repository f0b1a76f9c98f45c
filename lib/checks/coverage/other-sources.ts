// Passages that no search finds: the agent's system message, and the answers that a person saved.
import type { Language } from '../../core/language';
import { stemOf } from '../../core/languages/stems';
import { foldedWords } from '../../core/text/words';
import type { Passage } from '../../core/types/coverage-verdict';
import { languageOf } from './question/question';
import { termsOf } from './question/terms';

const PASSAGE_LENGTH = 800;
const MOST_SAVED_ANSWERS = 8;

/** Whole paragraphs, so that a reviewer is shown the part that mattered. */
export function systemMessagePassages(message: string): Passage[] {
	const texts: string[] = [];
	for (const paragraph of message.split(/\n\s*\n/).filter((one) => one.trim())) {
		const open = texts.at(-1);
		const fits = open !== undefined && open.length + paragraph.length <= PASSAGE_LENGTH;
		texts.push(fits ? `${texts.pop()}\n\n${paragraph}` : paragraph);
	}
	return texts.map((text) => ({ text, source: 'system message', known: true }));
}

interface Saved {
	id: string;
	/** One wording on each line. */
	question: string;
	answer: string;
}

/** Those that share most words with the message, each as an entry under its wordings, with its ID. */
export function savedPassages(
	saved: readonly Saved[],
	message: string,
	usual: Language,
): Map<Passage, string> {
	const language = languageOf(message, [], usual);
	const asked = new Set(termsOf(message, language).map(({ stem }) => stem));
	const shared = (text: string): number =>
		new Set(foldedWords(text).map((word) => stemOf(word, language))).intersection(asked).size;
	const nearest = saved
		.map((one) => ({ ...one, shared: shared(one.question) }))
		.sort((a, b) => b.shared - a.shared)
		.slice(0, MOST_SAVED_ANSWERS);
	return new Map(
		nearest.map(({ id, question, answer }) => {
			const wordings = question.split('\n').filter((line) => line.trim());
			const headings = wordings.map((line) => `${line.trim().replace(/[?.!]$/, '')}?`);
			return [{ text: [...headings, answer].join('\n'), source: 'saved answer' }, id];
		}),
	);
}
