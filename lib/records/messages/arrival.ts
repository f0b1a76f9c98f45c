// A customer's turn comes in: who has the conversation, and what must the agent be told?
import { shorten } from '../../core/text/shorten';
import type { Store } from '../../store/store';
import { joinOpenCase } from '../cases/history';
import { settleMessage } from '../conversations/activity';
import {
	changeConversation,
	type Conversation,
	type ConversationChange,
	type ConversationKey,
	keyOf,
} from '../conversations/conversation';
import { ABSENCE_MS, MAX_LABEL_LENGTH, NOTE_LIFE_MS, PAUSE_MS } from '../conversations/limits';
import { type Hold, holdsOn } from '../conversations/ownership';
import { aliasFor, type Named, storedIdOf } from '../conversations/stored-id';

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

/** A message reopens a finished conversation, and after a pause it starts afresh. */
function noteMessage(
	db: Store,
	message: Message,
	now: number,
): Promise<Conversation & { heldUntil: number | null }> {
	const state = message.state && shorten(message.state, MAX_LABEL_LENGTH);
	const times = { stateChangedAt: now, lastMessageAt: now, unansweredSince: now, updatedAt: now };
	const { scope, alias } = message;
	const last = 'conversations.lastMessageAt';
	return db
		.insertInto('conversations')
		.values({ scope, conversationId: storedIdOf(db, message, now), alias, state, ...times })
		.onConflict((conflict) =>
			conflict.columns(['conversationId', 'scope']).doUpdateSet((row) => {
				const isAfresh = row.or([
					row('conversations.finishedAt', 'is not', null),
					row(last, 'is', null),
					row(last, '<', now - PAUSE_MS),
					...(state ? [row('conversations.state', 'is distinct from', state)] : []),
				]);
				// A wait from before the absence has had its alert, and must not hide the new one.
				const waitsAnew = row.or([
					row('conversations.unansweredSince', 'is', null),
					row(last, '<', now - ABSENCE_MS),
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
		.returning(({ selectFrom }) =>
			selectFrom('conversationHolds as holds')
				.select(({ fn }) => fn.max('holds.until').as('until'))
				.whereRef('holds.conversationId', '=', 'conversations.conversationId')
				.where('holds.scope', '=', scope)
				.as('heldUntil'),
		)
		.executeTakeFirstOrThrow();
}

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
