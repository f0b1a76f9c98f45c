import { shorten } from '../../core/text/shorten';
import { fingerprint } from '../../core/values/fingerprint';
import { preparedRows } from '../../store/prepared';
import { atomically, type Store } from '../../store/store';
import {
	changeConversation,
	type Conversation,
	type ConversationChange,
	type ConversationKey,
	lockConversation,
	within,
} from './conversation';
import { ABSENCE_MS, MAX_LABEL_LENGTH, PAUSE_MS } from './limits';
import { resetAttempts } from './reset-attempts';
import { type Lookup, lookupOf, type Named, storedIdOf } from './stored-id';

interface Noted extends Lookup {
	alias?: string;
	state?: string;
	pausedBefore: number;
	absentBefore: number;
}

const upsertOnMessage = preparedRows((db, noted: Noted) => {
	const { scope, alias, state, now } = noted;
	const times = { stateChangedAt: now, lastMessageAt: now, unansweredSince: now, updatedAt: now };
	const last = 'conversations.lastMessageAt';
	return db
		.insertInto('conversations')
		.values({ scope, conversationId: storedIdOf(db, noted), alias, state, ...times })
		.onConflict((conflict) =>
			conflict.columns(['conversationId', 'scope']).doUpdateSet((row) => {
				const isAfresh = row.or([
					row('conversations.finishedAt', 'is not', null),
					row(last, 'is', null),
					row(last, '<', noted.pausedBefore),
					...(state ? [row('conversations.state', 'is distinct from', state)] : []),
				]);
				// A wait from before the absence has had its alert, and must not hide the new one.
				const waitsAnew = row.or([
					row('conversations.unansweredSince', 'is', null),
					row(last, '<', noted.absentBefore),
				]);
				const nowIf = (
					condition: typeof isAfresh,
					column: keyof typeof times,
				): ReturnType<typeof row.val<number>> =>
					row
						.case()
						.when(condition)
						.then(now)
						.else(row.ref(`conversations.${column}`))
						.end()
						.$castTo<number>();
				return {
					state,
					updatedAt: now,
					finishedAt: null,
					lastMessageAt: nowIf(
						row.or([row(last, 'is', null), row(last, '<', now)]),
						'lastMessageAt',
					),
					stateChangedAt: nowIf(isAfresh, 'stateChangedAt'),
					unansweredSince: nowIf(waitsAnew, 'unansweredSince'),
				};
			}),
		)
		.returningAll()
		.returning((row) =>
			row
				.selectFrom('conversationHolds as holds')
				.select(({ fn }) => fn.max('holds.until').as('until'))
				.whereRef('holds.conversationId', '=', 'conversations.conversationId')
				.where('holds.scope', '=', scope)
				.as('heldUntil'),
		);
});

/** A customer's message reopens a finished conversation, and after a pause it starts afresh. One statement. */
export async function noteMessage(
	db: Store,
	message: Named & { state?: string },
	now: number,
): Promise<Conversation & { heldUntil: number | null }> {
	const [conversation] = await upsertOnMessage(db, {
		...lookupOf(message, now),
		alias: message.alias,
		state: message.state ? shorten(message.state, MAX_LABEL_LENGTH) : undefined,
		pausedBefore: now - PAUSE_MS,
		absentBefore: now - ABSENCE_MS,
	});
	return conversation!;
}

export function onReply(now: number): ConversationChange {
	return { lastReplyAt: now, unansweredSince: null };
}

/** Only a label that differs from the last is a change of state. */
function onState(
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
