// Which sentences of a message ask for something, and which only give its background.
import { foldedWords } from '../../core/text/words';
import { withoutGreetings } from './small-talk';
import { COURTESIES } from './vocabulary';

/** A wish is asked for as much as a question is. */
const REQUEST =
	/\b(?:want|need|would like|tell me|quero|queria|gostaria|preciso|quiero|quisiera|necesito)\b/i;

/** An order, which may end in a full stop. This and the next are tested on folded text. */
const ORDER =
	/^(?:(?:and|also|please|e|y|tambem|tambien|por favor),? ){0,2}(?:cancel[ae]?|send|give|let me know|me (?:pass|mand|envi|inform|fal|dig)[ae]|me diz|dime|enviame|mandame)\b/;
/** The writer tells of themselves, as in "comprei ontem". */
const ACCOUNT =
	/^(?:i|im|we|my|our|eu|meu|minha|sou|estou|to|tenho|fiz|recebi|fico|aguardo|\w{3,}ei|yo|mi|soy|estoy|tengo|hice|recibi|compre)\b/;

export function plainlyAsks(sentence: string): boolean {
	return sentence.includes('?') || REQUEST.test(sentence);
}

/** Chat leaves question marks out, so beside a question, a line left open may be another. */
export function mayAsk(sentence: string): boolean {
	const words = foldedWords(withoutGreetings(sentence));
	const opening = words.findIndex((word) => !COURTESIES.has(word));
	const [whole, rest] = [words.join(' '), words.slice(opening).join(' ')];
	if (ORDER.test(whole) || ORDER.test(rest)) return true;
	return !/[.!;…]$/.test(sentence) && !ACCOUNT.test(rest) && !isSignature(words, opening);
}

/** "Thanks, John" */
function isSignature(words: string[], opening: number): boolean {
	return opening > 0 && opening === words.length - 1;
}
