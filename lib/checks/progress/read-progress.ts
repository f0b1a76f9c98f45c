// Whether a turn got anywhere, by what both sides said and what the tools did. No model is asked.
import { SAY } from '../../core/languages';
import { chatWordsOf, sentencesOf, wordSet } from '../../core/text/words';
import type { Setback } from '../../core/types/attempts-verdict';
import type { ToolTurn } from '../../core/types/turn';
import { callFailed } from '../../core/values/call-result';
import type { Exchange } from './exchanges';

export type Progress =
	| { result: 'progress' | 'neutral' }
	/** `echoes`: it repeats the exchange just before, which therefore got nowhere either. */
	| { result: 'failure'; setback?: Setback; echoes?: boolean };

/** Asking again after more exchanges than this is coming back to a subject. */
const COMPARED_EXCHANGES = 3;
const READ_LENGTH = 2000;
/** A longer reply that admits a gap has also said something else. */
const LONGEST_NON_ANSWER = 45;
/** The share of their words that two texts need in common, where one only adds to the other. */
const NEARLY_THE_SAME = 0.75;
/** And where words were exchanged, as "the red shirt" for "the blue shirt". */
const REWORDED = 0.92;

/** Customers mix languages, so every language's signs are tried. */
const SIGNS = Object.values(SAY).map(({ progressSigns }) => progressSigns);
const COURTESIES = wordSet(SIGNS.map(({ courtesies }) => courtesies).join(' '));

function wordsOf(text: string): string[] {
	return chatWordsOf(text.slice(0, READ_LENGTH));
}

function shows(
	sign: 'complaint' | 'noAnswer' | 'assent' | 'anythingElse',
	words: string[],
): boolean {
	const text = words.join(' ');
	return SIGNS.some((signs) => [signs[sign]].flat().some((pattern) => pattern.test(text)));
}

function saysTheSame(words: string[], earlier: string): boolean {
	const [now, before] = [new Set(words), new Set(wordsOf(earlier))];
	const added = [...now].filter((word) => !before.has(word));
	const shared = now.size - added.length;
	if (shared === 0 || added.some((word) => /\d/.test(word))) return false;
	const isReworded = added.length > 0 && shared < before.size;
	return (2 * shared) / (now.size + before.size) >= (isReworded ? REWORDED : NEARLY_THE_SAME);
}

function keyOf({ name, args }: ToolTurn): string {
	return JSON.stringify([name, args]);
}

function setbackOf(exchange: Exchange, recent: Exchange[]): Progress | undefined {
	const [message, reply] = [wordsOf(exchange.message), wordsOf(exchange.reply)];
	const known = new Set(recent.flatMap(({ calls }) => calls.map(keyOf)));
	const worked = exchange.calls.filter(({ result, effect }) => !callFailed(result, effect));
	const fresh = worked.filter((call) => !known.has(keyOf(call)));
	if (fresh.some(({ effect }) => effect === 'write')) return { result: 'progress' };

	const failure = (setback: Setback, like?: Exchange): Progress => ({
		result: 'failure',
		setback,
		echoes: like !== undefined && like === recent.at(-1),
	});
	// "Yes, I confirm" may be said many times, and "Noted. Anything else?" to many things.
	const asked = message.length > 2 && !shows('assent', message) ? message : [];
	const sameMessage = recent.findLast((one) => saysTheSame(asked, one.message));
	const sameReply = recent.findLast((one) => saysTheSame(reply, one.reply));
	const isReceipt =
		shows('assent', reply) && (!exchange.reply.includes('?') || shows('anythingElse', reply));
	const complains = recent.length > 0 && shows('complaint', message);

	if (exchange.stopped || (reply.length <= LONGEST_NON_ANSWER && shows('noAnswer', reply))) {
		return failure('no_answer');
	}
	if (fresh.length > 0 && !sameReply) return { result: 'progress' };
	if (sameReply && (!isReceipt || sameMessage || complains))
		return failure('same_reply', sameReply);
	if (sameMessage) return failure('same_message', sameMessage);
	if (complains) return failure('complaint');
	return exchange.calls.length > 0 && worked.length === 0 ? failure('tools_failed') : undefined;
}

/** A turn is progress unless something shows otherwise: a good conversation must not be interrupted. */
export function readProgress(exchange: Exchange, before: readonly Exchange[]): Progress {
	const message = wordsOf(exchange.message);
	const isCourtesy = message.length > 0 && message.every((word) => COURTESIES.has(word));
	if (isCourtesy && exchange.calls.length === 0) return { result: 'neutral' };
	const found = setbackOf(exchange, before.slice(-COMPARED_EXCHANGES));
	if (found) return found;
	// After a setback, a bare question has not mended it yet.
	const last = before.at(-1);
	const sentences = sentencesOf(exchange.reply.slice(0, READ_LENGTH));
	const onlyAsks = sentences.length > 0 && sentences.every((sentence) => sentence.endsWith('?'));
	const previous = onlyAsks && last && setbackOf(last, before.slice(-COMPARED_EXCHANGES - 1, -1));
	return { result: previous && previous.result === 'failure' ? 'neutral' : 'progress' };
}

/** When the last of these exchanges that got somewhere began. */
export function lastProgressAt(exchanges: readonly Exchange[]): number | undefined {
	return exchanges.findLast(
		(exchange, at) => readProgress(exchange, exchanges.slice(0, at)).result === 'progress',
	)?.at;
}
