// Which of our languages a chat message is in, from its common words and its spelling.
import { type Language, LANGUAGES } from '../language';
import { fold } from '../text/fold';
import { perLanguage, SAY } from './index';

const READ_LENGTH = 600;
/** Links, addresses and codes are in no language. */
const NOT_PROSE = /[@/_\d]|\w\.\w{2}/;
/** The lead that it takes to change a conversation's language: more than one borrowed word. */
const LEAD_TO_SWITCH = 2;

const KNOWN = LANGUAGES.map((language) => {
	const { words, spelling } = SAY[language].recognition;
	return { language, spelling, words: new Set(words.trim().split(/\s+/)) };
});

function likeliest(text: string): { language: Language; lead: number } | undefined {
	const tokens = text.slice(0, READ_LENGTH).normalize().split(/\s+/);
	const prose = tokens.filter((token) => !NOT_PROSE.test(token)).join(' ');
	const scores = perLanguage(({ recognition }): number =>
		[...recognition.marks].some((mark) => prose.includes(mark)) ? 2 : 0,
	);
	const words = prose.replace(/['’]/g, '').match(/\p{L}+/gu) ?? [];
	for (const [place, written] of words.entries()) {
		const word = written.toLowerCase();
		const plain = fold(word);
		const listed = KNOWN.filter((one) => one.words.has(plain));
		const spelled = KNOWN.filter(({ spelling }) => spelling.test(word));
		// "João" and "Muñoz" say where a name is from, and nothing of the sentence.
		const isName = written !== word && place > 0 && written !== written.toUpperCase();
		for (const { language } of listed.length > 0 ? listed : isName ? [] : spelled) {
			scores[language] += listed.length > 0 || written === word ? 1 : 0.5;
		}
	}
	const [first, second] = LANGUAGES.toSorted((a, b) => scores[b] - scores[a]);
	const lead = first && second ? scores[first] - scores[second] : 0;
	return first && lead >= 1 ? { language: first, lead } : undefined;
}

/** Nothing for "ok", "48213" or "por favor", which could be in more than one. */
export function detectLanguage(text: string): Language | undefined {
	return likeliest(text)?.language;
}

/** Only where a message says enough to change a conversation's language. */
export function clearLanguageOf(text: string): Language | undefined {
	const found = likeliest(text);
	return found && found.lead >= LEAD_TO_SWITCH ? found.language : undefined;
}

/** The language of these messages, oldest first: that of the last clear one, or else of the first. */
export function conversationLanguage(messages: readonly string[]): Language | undefined {
	let first: Language | undefined;
	for (const text of messages.toReversed()) {
		const found = likeliest(text);
		if (found && found.lead >= LEAD_TO_SWITCH) return found.language;
		first = found?.language ?? first;
	}
	return first;
}
