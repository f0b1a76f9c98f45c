// A customer's turn comes in: who has the conversation, and what must the agent be told?
import type { Store } from '../../store/store';
import { joinOpenCase } from '../cases/history';
import { noteMessage, settleMessage } from '../conversations/activity';
import {
	changeConversation,
	type ConversationChange,
	type ConversationKey,
	keyOf,
} from '../conversations/conversation';
import { NOTE_LIFE_MS } from '../conversations/limits';
import { type Hold, holdsOn } from '../conversations/ownership';
import { aliasFor, type Named } from '../conversations/stored-id';

export interface Message extends Named {
	/** As it should stand in a case's history. */
	text(): string;
	messageId?: string;
	state?: string;
	/** False if the message goes to a person anyway, so that the note is kept for the agent. */
	forAgent: boolean;
}

/** What a message found when it came. */
export type Arrival = { key: ConversationKey } & (
	| { kind: 'held'; hold: Hold; caseId?: string }
	| { kind: 'free'; state?: string; note?: string; noteBy?: string }
);

/** One statement, unless a person has or has just had the conversation. */
export async function receiveMessage(db: Store, message: Message, now: number): Promise<Arrival> {
	const conversation = await noteMessage(db, message, now);
	const key = keyOf(conversation);
	const { note, noteBy, noteUntil, heldUntil } = conversation;
	const change: ConversationChange = {};
	const alias = aliasFor(message, key.conversationId);
	if (alias && alias !== conversation.alias) change.alias = alias;

	const [hold] = (heldUntil ?? now) > now ? await holdsOn(db, key, now) : [];
	if (hold) {
		await changeConversation(db, key, change);
		const caseId = await joinOpenCase(db, { ...key, text: message.text() }, now);
		if (message.messageId !== undefined) await settleMessage(db, key, message.messageId);
		return { kind: 'held', key, hold, caseId };
	}

	const hasNote = message.forAgent && note !== null && (noteUntil ?? Infinity) > now;
	if (hasNote && noteUntil === null) change.noteUntil = now + NOTE_LIFE_MS;
	await changeConversation(db, key, change);
	const noted = hasNote ? { note, noteBy: noteBy ?? undefined } : {};
	return { kind: 'free', key, state: conversation.state ?? undefined, ...noted };
}
