// Messages that ask for no fact.
import { fold } from '../../../core/text/fold';
import { foldedWords } from '../../../core/text/words';
import { ACKNOWLEDGEMENTS, anyLanguage, COURTESIES, REACTIONS } from './vocabulary';

const GREETING = new RegExp(String.raw`\b${anyLanguage('greeting')}(?!\p{L})`, 'giu');
const TEXT_TASK = new RegExp(anyLanguage('textTask'));
const FRIENDLY_EMOJI = /^[👍👋🙏😊🙂😀😄❤👌✅\p{Emoji_Modifier}\s!.]+$/u;
const LAUGHTER = /^(?:k{2,}|(?:rs){1,9}|(?:[hj][ae]){2,9}|lol)$/;

/** "Oiii" and "thanksss" are no new words. */
export const unstretched = (word: string): string => word.replace(/(.)\1{2,}/g, '$1');

/** Laughter, or a courtesy that may be stretched: "kkk", "obrigadaa". */
export function isPleasantry(word: string): boolean {
	return (
		COURTESIES.has(word) || LAUGHTER.test(word) || COURTESIES.has(word.replace(/(.)\1+$/, '$1'))
	);
}

/** Laughter, an emoji or an exclamation mark. */
export function showsFeeling(text: string): boolean {
	return (
		/!$|\p{Extended_Pictographic}/u.test(text) ||
		foldedWords(text).some((word) => LAUGHTER.test(word))
	);
}

export function opensWithReaction(text: string): boolean {
	return REACTIONS.has(unstretched(foldedWords(text)[0] ?? ''));
}

export function withoutGreetings(text: string): string {
	return text.replace(GREETING, ' ');
}

export function isSmallTalk(text: string): boolean {
	const folded = fold(text).replace(/^[¿¡]/, '');
	if (TEXT_TASK.test(folded) || FRIENDLY_EMOJI.test(folded)) return true;
	const rest = withoutGreetings(folded);
	const words = foldedWords(rest)
		.filter((word) => !LAUGHTER.test(word))
		.map(unstretched);
	if (words.length === 0) return rest !== folded || foldedWords(rest).length > 0;
	// "Is it fine?" asks something, though each word alone would not.
	const asks = text.includes('?');
	return words.every((word) => isPleasantry(word) || (!asks && ACKNOWLEDGEMENTS.has(word)));
}
