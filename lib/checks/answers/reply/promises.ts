// Finds where a reply promises that a person has the matter, or that somebody will write again.
import type { Language } from '../../../core/language';
import { REPLY_WORDS } from '../../../core/languages/reply-words';
import type { Reading } from './finding';
import { isNamedFor, says, words } from './phrases';
import { affirms, type Sentence } from './sentences';

export function handsOver(statement: string, language: Language): boolean {
	return affirms(statement, (one) => words(REPLY_WORDS[one].handedOver), language);
}

export function promisesIn({ sentences, language }: Reading): Sentence[] {
	const promises = (statement: string): boolean =>
		// "If you like, I will ask a colleague" is an offer.
		!says(statement, 'offer', language) &&
		affirms(statement, (one) => words(REPLY_WORDS[one].promise), language);
	const asksAnything = sentences.some(
		({ asks, plain }) => asks || says(plain, 'request', language),
	);
	const lastAnswer = sentences.findLastIndex(
		({ plain }) =>
			/\p{L}/u.test(plain) &&
			!says(plain, 'noClaim', language) &&
			!says(plain, 'stalling', language),
	);
	// The agent's turn ends with its reply, so "let me check" is kept only if the answer follows.
	const stalls = (statement: string, at: number): boolean =>
		!says(statement, 'condition', language) &&
		affirms(statement, (one) => words(REPLY_WORDS[one].stalling), language) &&
		!asksAnything &&
		at >= lastAnswer;
	return sentences.filter(({ statements }, at) =>
		statements.some((one) => handsOver(one, language) || promises(one) || stalls(one, at)),
	);
}

/** Whether a tool reached a person. */
export function toolReachedPerson(
	{ grounds, language }: Reading,
	promises: readonly Sentence[],
): boolean {
	const handoffs = grounds.calls.filter(
		(call) => isNamedFor(call.name, 'handoff') && !isNamedFor(call.name, 'lookUp') && !call.failed,
	);
	if (handoffs.some(({ isRecent }) => isRecent)) return true;
	// An earlier handoff bears out "I have passed it on", and no new promise to check.
	return handoffs.length > 0 && promises.every(({ plain }) => !says(plain, 'stalling', language));
}
