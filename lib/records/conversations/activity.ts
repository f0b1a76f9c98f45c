import { shorten } from '../../core/text/shorten';
import { fingerprint } from '../../core/values/fingerprint';
import { atomically, type Store } from '../../store/store';
import { resetAttempts } from './attempts/reset';
import {
	changeConversation,
	type Conversation,
	type ConversationChange,
	type ConversationKey,
	lockConversation,
	within,
} from './conversation';
import { ABSENCE_MS, MAX_LABEL_LENGTH, PAUSE_MS } from './limits';

/** A customer's message reopens a finished conversation, and after a pause it starts afresh. */
export function onMessage(conversation: Conversation, now: number): ConversationChange {
	const { finishedAt, lastMessageAt, stateChangedAt, unansweredSince } = conversation;
	const afresh = finishedAt !== null || lastMessageAt === null || now - lastMessageAt > PAUSE_MS;
	// A wait from before the absence has had its alert, and must not hide the new one.
	const returning = lastMessageAt !== null && now - lastMessageAt > ABSENCE_MS;
	return {
		lastMessageAt: Math.max(now, lastMessageAt ?? now),
		unansweredSince: returning ? now : (unansweredSince ?? now),
		finishedAt: null,
		stateChangedAt: afresh ? now : stateChangedAt,
	};
}

export function onReply(now: number): ConversationChange {
	return { lastReplyAt: now, unansweredSince: null };
}

/** Only a label that differs from the last is a change of state. */
export function onState(
	conversation: Conversation,
	label: string | undefined,
	now: number,
): ConversationChange {
	const state = label && shorten(label, MAX_LABEL_LENGTH);
	return !state || state === conversation.state ? {} : { state, stateChangedAt: now };
}

export function setState(
	db: Store,
	given: ConversationKey & { state?: string },
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		const conversation = await lockConversation(transaction, given, now);
		await changeConversation(transaction, given, onState(conversation, given.state, now));
	});
}

/** The reply has been sent, so that message is not answered again even if its execution fails. */
export function recordReply(
	db: Store,
	given: ConversationKey & { messageId?: string; state?: string },
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		const conversation = await lockConversation(transaction, given, now);
		const change = { ...onReply(now), ...onState(conversation, given.state, now) };
		await changeConversation(transaction, given, change);
		if (given.messageId !== undefined) await settleMessage(transaction, given, given.messageId);
	});
}

export async function settleMessage(
	transaction: Store,
	key: ConversationKey,
	messageId: string,
): Promise<void> {
	await transaction
		.updateTable('conversationMessages')
		.set({ settled: 1 })
		.where(within(key))
		.where('messageKey', '=', fingerprint(messageId))
		.execute();
}

/** Ends the alarms, the counts and the note. Whoever holds the conversation still does. */
export function finish(db: Store, key: ConversationKey, now: number): Promise<void> {
	return atomically(db, async (transaction) => {
		await lockConversation(transaction, key, now);
		await changeConversation(transaction, key, {
			finishedAt: now,
			stateChangedAt: now,
			state: null,
			unansweredSince: null,
			note: null,
			noteBy: null,
			noteUntil: null,
		});
		await resetAttempts(transaction, key);
	});
}
