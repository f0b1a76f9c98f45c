// What each clause of a customer's turn does. Only a question needs the documents.
import { type Language, LANGUAGES } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { chatWordsOf, sentencesOf } from '../../../core/text/words';
import type { Turn } from '../../../core/types/turn';
import { kindsAskedIn } from './asked-kinds';
import { isSignature, plainly, shapeOf } from './asking';
import { idiomIn } from './idioms';
import { isSmallTalk, opensWithReaction, showsFeeling, unstretched } from './small-talk';
import { distinct, type Part, type Term, termsOf } from './terms';
import { COMMON_STEMS, REACTIONS, TALK_STEMS } from './vocabulary';

const COMMON_WEIGHT = 0.4;
/** Mail addresses, links and a messenger's commands name no subject. */
const NOT_WORDS = /(?<!\S)(?:[^\s@]{1,64}@\S+|https?:\/\/\S+)|^\/\w+/g;
const MAX_SPLITS = 12;
const MOST_WORDS_OF_REACTION = 2;

export type Act =
	| 'small_talk'
	/** To the agent's own question. */
	| 'answer'
	/** The customer tells of something, and asks for nothing. */
	| 'account'
	/** For the agent's tools. */
	| 'task'
	| 'question';

export interface Clause extends Part {
	act: Act;
}

export interface Scene {
	language: Language;
	agentHasTools: boolean;
	agentAsked: boolean;
}

/** The words that say what a text is about, without those that any conversation has. */
export function subjectOf(text: string, language: Language): Term[] {
	const terms = termsOf(text, language).flatMap((term) => {
		if (term.isName || term.namesPlan) return [term];
		if (TALK_STEMS[language].has(term.stem) || REACTIONS.has(unstretched(term.word))) return [];
		const isCommon = COMMON_STEMS[language].has(term.stem);
		return [isCommon ? { ...term, weight: term.weight * COMMON_WEIGHT } : term];
	});
	return distinct(terms);
}

export const isVague =
	(language: Language) =>
	({ stem, isName }: Term): boolean =>
		COMMON_STEMS[language].has(stem) && !isName;

/** Whether the last thing that the customer read asks them for something in particular. */
export function agentAsked(history: readonly Turn[]): boolean {
	const last = history.findLast(({ role }) => role === 'agent' || role === 'person');
	if (!last || last.role === 'tool') return false;
	return sentencesOf(last.text).some((sentence) => {
		const shapes = LANGUAGES.map((language) => shapeOf(sentence, language));
		const asks = sentence.includes('?') || shapes.some((has) => has('prompt'));
		return asks && !isSmallTalk(sentence) && !shapes.some((has) => has('offer'));
	});
}

function soughtIn(text: string, language: Language): Term[] {
	const idiom = idiomIn(text, language);
	const isAll = idiom && subjectOf(idiom.rest, language).every(isVague(language));
	return isAll ? [idiom.meaning] : subjectOf(text, language);
}

/** "My name is Ana, do you deliver?" is two clauses. "If it breaks, can I return it?" is one. */
function clausesIn(sentence: string, language: Language): string[] {
	const pieces = sentence.split(/(?<=,) |(?<=\S) (?=¿)/);
	for (let at = 1; at < Math.min(pieces.length, MAX_SPLITS); at++) {
		const [before, after] = [pieces.slice(0, at).join(' '), pieces.slice(at).join(' ')];
		const tells = shapeOf(before, language)('account', 'introduction') || isSignature(before);
		const asks = after.includes('?') || shapeOf(after, language)('question', 'wishToKnow', 'wish');
		if (tells && asks) return [before, after];
	}
	return [sentence];
}

/** Slang has no end, so a remark is told from a search by keywords by its form. */
function isRemark({ text, terms }: Part, language: Language): boolean {
	const has = shapeOf(text, language);
	if (has('trouble', 'complaint', 'goesOn') || kindsAskedIn(text).length > 0) return false;
	return (
		SAY[language].chatPatterns.remark.test(chatWordsOf(text).join(' ')) ||
		showsFeeling(text) ||
		(opensWithReaction(text) && terms.length <= MOST_WORDS_OF_REACTION)
	);
}

function actOf({ text, terms }: Part, { language, agentHasTools, agentAsked }: Scene): Act {
	const has = shapeOf(text, language);
	const isMarked = text.includes('?');
	if (!plainly(text) || isSmallTalk(text) || (has('introduction') && !isMarked))
		return 'small_talk';
	if (has('wishToKnow')) return 'question';
	if (agentHasTools && has('request')) return 'task';
	if (isMarked || text.split(/(?<=,) /).some((piece) => shapeOf(piece, language)('question')))
		return 'question';
	if (terms.length === 0) return 'small_talk';
	if (agentAsked) return 'answer';
	if (has('wish', 'request')) return agentHasTools ? 'task' : 'question';
	if (isSignature(text)) return 'small_talk';
	if (isRemark({ text, terms }, language)) return 'account';
	// "A table for 4" gives a tool its arguments.
	if (agentHasTools && /\b\d/.test(text)) return 'task';
	if (agentHasTools) return has('account', 'statement', 'complaint') ? 'account' : 'question';
	// An agent without tools can meet a complaint only from the documents.
	return has('account') && !has('trouble', 'complaint') ? 'account' : 'question';
}

export function clausesOf(message: string, scene: Scene): Clause[] {
	const clauses = sentencesOf(message.replace(NOT_WORDS, ' '))
		.flatMap((sentence) => clausesIn(sentence, scene.language))
		.map((text): Clause => {
			const part = { text, terms: soughtIn(text, scene.language) };
			return { ...part, act: actOf(part, scene) };
		});
	// Beside a plain question, a finished sentence that asks nothing is its background.
	const asks = ({ text }: Part): boolean =>
		!/[.!;…,]$/.test(text) ||
		shapeOf(text, scene.language)('question', 'wishToKnow', 'wish', 'request');
	if (!clauses.some((one) => one.act !== 'small_talk' && asks(one))) return clauses;
	return clauses.map((one) =>
		one.act === 'question' && !asks(one) ? { ...one, act: 'account' } : one,
	);
}
