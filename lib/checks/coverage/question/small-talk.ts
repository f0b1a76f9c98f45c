// Messages that ask for no fact.
import { fold } from '../../../core/text/fold';
import { foldedWords } from '../../../core/text/words';
import { ACKNOWLEDGEMENTS, anyLanguage, COURTESIES } from './vocabulary';

const GREETING = new RegExp(String.raw`\b${anyLanguage('greeting')}(?!\p{L})`, 'giu');
const TEXT_TASK = new RegExp(anyLanguage('textTask'));
const FRIENDLY_EMOJI = /^[👍👋🙏😊🙂😀😄❤👌✅\p{Emoji_Modifier}\s!.]+$/u;
const LAUGHTER = /^(?:k{2,}|(?:rs){1,9}|(?:[hj][ae]){2,9}|lol)$/;

export function withoutGreetings(text: string): string {
	return text.replace(GREETING, ' ');
}

export function isSmallTalk(text: string): boolean {
	const folded = fold(text).replace(/^[¿¡]/, '');
	if (TEXT_TASK.test(folded) || FRIENDLY_EMOJI.test(folded)) return true;
	const rest = withoutGreetings(folded);
	// "oiii" and "thanksss" are stretched, not new words.
	const words = foldedWords(rest)
		.filter((word) => !LAUGHTER.test(word))
		.map((word) => word.replace(/(.)\1{2,}/g, '$1'));
	if (words.length === 0) return rest !== folded || foldedWords(rest).length > 0;
	// "Is it fine?" asks something, though each word alone would not.
	const asks = text.includes('?');
	return words.every((word) => COURTESIES.has(word) || (!asks && ACKNOWLEDGEMENTS.has(word)));
}
