// A message from the business's side: an echo, staff stepping in, or staff giving the conversation back.
import { SAY } from '../../core/languages';
import { maskedText } from '../../core/privacy/free-text';
import { masked } from '../../core/privacy/mask';
import type { Request } from '../../core/types/verdict';
import { newId } from '../../core/values/new-id';
import { atomically, type Store } from '../../store/store';
import { joinOpenCase } from '../cases/history';
import { onReply } from '../conversations/activity';
import {
	changeConversation,
	type Conversation,
	type ConversationKey,
	lockConversation,
	within,
} from '../conversations/conversation';
import { holdsOn, release, takeOver } from '../conversations/ownership';
import { type NewTurn, recentTurns, recordTurns } from '../conversations/turns';
import { takeWaiting } from './burst';
import { isEcho, STAFF_TURN } from './echo';
import { ECHO_MS } from './limits';
import { claimIfNew } from './redelivery';

/** Where replies are not stored, one that is cut into parts may take this long to send. */
const NEXT_PART_MS = 15_000;

export interface BusinessSide extends ConversationKey, Pick<Request, 'language' | 'maskedFields'> {
	alias?: string;
	messageId?: string;
	executionId: string;
	isTest?: boolean;
	text?: string;
	by?: string;
	mayBeOwn?: boolean;
}

export interface StaffSettings {
	command: string;
	quietMs: number;
	/** A guard after the agent stores its replies, so an echo can be told by its text. */
	repliesAreStored: boolean;
}

export type Heard =
	| { kind: 'echo' | 'redelivered' }
	| { kind: 'handedBack'; note?: string; wasHeld: boolean }
	| { kind: 'tookOver'; until: number };

/** What follows the command, or nothing if the text does not start with it. */
export function afterCommand(text: string | undefined, command: string): string | undefined {
	if (text?.slice(0, command.length).toLowerCase() !== command.toLowerCase()) return undefined;
	const rest = text.slice(command.length);
	return /^[\p{L}\p{N}]/u.test(rest) ? undefined : rest.replace(/^[\s:,.!-]+/, '');
}

function isAgentsTurn(
	{ unansweredSince, lastMessageAt, lastReplyAt }: Conversation,
	now: number,
): boolean {
	const owesReply = unansweredSince !== null && now - (lastMessageAt ?? 0) < ECHO_MS;
	return owesReply || (lastReplyAt !== null && now - lastReplyAt < NEXT_PART_MS);
}

async function stepIn(
	db: Store,
	message: BusinessSide,
	atLeastMs: number,
	now: number,
): Promise<Heard> {
	const { scope, conversationId, by, language, maskedFields } = message;
	const of = { scope, conversationId, maskedFields };
	const { withoutText } = SAY[language].conversations;
	const turns: NewTurn[] = [];
	const waiting = await takeWaiting(db, message);
	if (waiting) {
		const text = maskedText(masked(waiting.text ?? withoutText, maskedFields));
		await joinOpenCase(db, { scope, conversationId, text }, now);
		if (waiting.text) turns.push({ of, entry: { role: 'customer', text, unheard: true }, at: now });
	}
	const text = maskedText(masked(message.text ?? withoutText, maskedFields));
	await joinOpenCase(db, { scope, conversationId, text }, now, { by });
	turns.push({ of, entry: { role: 'person', text, by }, at: now, id: STAFF_TURN + newId() });
	await recordTurns(db, turns);
	await takeOver(db, { scope, conversationId, by, atLeastMs }, now);
	// The person that a case was waiting for has come, so their quiet time counts and not its deadline.
	await db
		.deleteFrom('conversationHolds')
		.where(within(message))
		.where('caseId', '!=', '')
		.execute();
	const [hold] = await holdsOn(db, message, now);
	return { kind: 'tookOver', until: hold?.until ?? now + atLeastMs };
}

export async function hearBusiness(
	db: Store,
	message: BusinessSide,
	{ command, quietMs, repliesAreStored }: StaffSettings,
	now: number,
): Promise<Heard> {
	const { scope, conversationId, alias, messageId, text, by, maskedFields } = message;
	const key = { scope, conversationId };
	const note = afterCommand(text, command);
	if (note === undefined && isEcho(message, await recentTurns(db, key), now)) {
		return { kind: 'echo' };
	}
	return await atomically(db, async (transaction): Promise<Heard> => {
		const conversation = await lockConversation(transaction, key, now);
		if (alias) await changeConversation(transaction, key, { alias });
		const delivery = { ...message, alias: undefined, messageId: `${STAFF_TURN}${messageId}` };
		if (messageId !== undefined && !(await claimIfNew(transaction, delivery, now))) {
			return { kind: 'redelivered' };
		}
		if (note !== undefined) {
			const given = maskedText(note) || undefined;
			const wasHeld = await release(transaction, { ...key, by, note: given }, now);
			return { kind: 'handedBack', note: given, wasHeld };
		}
		const mayBeReply = message.mayBeOwn && !repliesAreStored && isAgentsTurn(conversation, now);
		if (!mayBeReply || (await holdsOn(transaction, key, now)).length > 0) {
			return await stepIn(transaction, message, quietMs, now);
		}
		await changeConversation(transaction, key, onReply(now));
		if (text !== undefined) {
			const of = { ...key, maskedFields };
			await recordTurns(transaction, [{ of, entry: { role: 'agent', text }, at: now }]);
		}
		return { kind: 'echo' };
	});
}
