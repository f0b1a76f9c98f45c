// Which words in front of an answer leave its meaning alone.
import { inAnyLanguage } from '../../core/languages';
import { keyOf } from './choice';

type List = 'nouns' | 'verbs' | 'fillers' | 'negations' | 'misgivings' | 'comments';

const known = (list: List): Set<string> =>
	new Set(inAnyLanguage(({ choiceWords }) => choiceWords[list]).map(keyOf));

const NOUNS = known('nouns');
const VERBS = known('verbs');
const FILLERS = known('fillers');
const NEGATIONS = known('negations');
const MISGIVINGS = known('misgivings');
const COMMENTS = known('comments');

function isHarmless(word: string): boolean {
	const isNoun = NOUNS.has(word) || NOUNS.has(word.replace(/s$/, ''));
	return isNoun || VERBS.has(word) || FILLERS.has(word);
}

/** "selectedModel", "selected_model" and "**Selected model**" have the same words. */
function labelWords(label: string): string[] {
	return keyOf(label.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
		.split(/[\s_*#"`:-]+/)
		.filter(Boolean);
}

/**
 * Whether "label:" only introduces an answer. Every word must be known, or one of the user's `own`:
 * no list of rejections could tell "Sluggish:" from "Warehouse:".
 */
export function isLabel(label: string, own: readonly string[] = []): boolean {
	const words = labelWords(label);
	const ownWords = new Set(own.flatMap((one) => [...labelWords(one), keyOf(one)]));
	return words.length > 0 && words.every((word) => isHarmless(word) || ownWords.has(word));
}

/** What follows "the best model is" or "escolho", if the text opens that way. */
export function afterLeadIn(text: string): string | undefined {
	const words = text.split(' ', 12);
	const harmless = words.findIndex((word) => !isHarmless(word));
	const lead = words.slice(0, harmless < 0 ? -1 : harmless);
	const verb = lead.findLastIndex((word) => VERBS.has(word));
	return verb < 0 ? undefined : text.slice(lead.slice(0, verb + 1).join(' ').length);
}

export function isComment(key: string): boolean {
	return COMMENTS.has(key);
}

export function hasNegation(text: string): boolean {
	return text.split(/[^\p{L}']+/u).some((word) => NEGATIONS.has(word));
}

/** Whether the words beside an answer may reject it. */
export function castsDoubt(text: string): boolean {
	return hasNegation(text) || text.split(/[^\p{L}']+/u).some((word) => MISGIVINGS.has(word));
}
