// Which sentences of a message ask for something, and which only give its background.
import type { Language } from '../../../core/language';
import { SAY, type Sentences } from '../../../core/languages';
import { chatWordsOf, foldedWords } from '../../../core/text/words';
import { remembered } from './remembered';
import { isPleasantry, withoutGreetings } from './small-talk';
import { COURTESIES, OPENINGS, REACTIONS } from './vocabulary';

/** A sentence as the patterns read it: folded words alone, from the first that is no courtesy. */
export const plainly = remembered((sentence): string => {
	const words = chatWordsOf(withoutGreetings(sentence));
	const opening = words.findIndex(
		(word) => !isPleasantry(word) && !OPENINGS.has(word) && !REACTIONS.has(word),
	);
	return opening < 0 ? '' : words.slice(opening).join(' ');
});

/** Gives the test of one sentence against its language's patterns. */
export function shapeOf(
	sentence: string,
	language: Language,
): (...patterns: (keyof Sentences['chatPatterns'])[]) => boolean {
	const plain = plainly(sentence);
	return (...patterns) => patterns.some((name) => SAY[language].chatPatterns[name].test(plain));
}

/** A wish is asked for as much as a question is. */
export function plainlyAsks(sentence: string, language: Language): boolean {
	return sentence.includes('?') || shapeOf(sentence, language)('wish', 'wishToKnow');
}

/** Chat leaves question marks out, so beside a question, a line left open may be another. */
export function mayAsk(sentence: string, language: Language): boolean {
	const has = shapeOf(sentence, language);
	return has('request') || (!/[.!;…]$/.test(sentence) && !has('account') && !isSignature(sentence));
}

/** "Thanks, John", and "hi Lia". */
export function isSignature(sentence: string): boolean {
	const words = foldedWords(sentence);
	const rest = foldedWords(withoutGreetings(sentence)).filter((word) => !COURTESIES.has(word));
	return words.length > 1 && rest.length === 1 && !sentence.includes('?');
}
