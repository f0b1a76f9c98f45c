// Messages that ask for no fact.
import { fold } from '../../core/text/fold';
import { foldedWords } from '../../core/text/words';
import { ACKNOWLEDGEMENTS, COURTESIES } from './vocabulary';

const TIME_OF_DAY_GREETING =
	/\b(?:good (?:morning|afternoon|evening|night|day)|bom dia{1,9}|boa (?:tarde|noite)e{0,9}|buen[oa]?s? (?:d[ií]as?|tardes|noches)|(?:tudo|td) (?:bem|bom|certo)(?: (?:com|c) (?:voc[eê]s?|vcs?)| por a[ií])?|qu[eé] tal|how are you(?: guys| all)?(?: doing)?(?: today)?|c[oó]mo (?:est[aá]s|vai voc[eê]))(?!\p{L})/giu;
/** Work on a text that the person supplies. "Summarize your refund policy" is not that. */
const TEXT_TASK = new RegExp(
	'^(?:(?:please|can you|could you|por favor|pode|voce pode|puedes),? ){0,2}' +
		'(?:summari[sz]e|translate|rewrite|rephrase|proofread|shorten|resum(?:a|e|ir)|tradu(?:za|z|zir|ce|cir)|reescrev(?:a|e|er)|reescrib(?:e|ir)|corri(?:ja|ge|gir)) ' +
		'(?:this|that|it|the following|the above|isso|isto|esto|eso|(?:this|the|o|este|esse|esta|essa|el) (?:text|message|email|texto|mensagem|mensaje))' +
		'(?: (?:for me|p(?:a?ra) mim))?(?: (?:to|into|in|para o|para|em|al|en) (?:english|portuguese|spanish|ingles|portugues|espanhol|espanol))?' +
		'(?:,? (?:please|por favor))?(?:[.!?]{0,3}$|:[^?]*$)',
);
const FRIENDLY_EMOJI = /^[👍👋🙏😊🙂😀😄❤👌✅\p{Emoji_Modifier}\s!.]+$/u;
const LAUGHTER = /^(?:k{2,}|(?:rs){1,9}|(?:[hj][ae]){2,9}|lol)$/;

export function withoutGreetings(text: string): string {
	return text.replace(TIME_OF_DAY_GREETING, ' ');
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
