import type { Store } from '../../store/store';
import { joinOpenCase } from '../cases/history';
import { onMessage, onState, settleMessage } from '../conversations/activity';
import {
	changeConversation,
	type Conversation,
	type ConversationKey,
	onEachMessage,
} from '../conversations/conversation';
import { NOTE_LIFE_MS } from '../conversations/limits';
import { type Hold, holdsOn } from '../conversations/ownership';
import { cameToNothing, claimMessage, type Delivery, type Fate, findClaim } from './redelivery';

export interface Message extends ConversationKey {
	/** As it should stand in a case's history. */
	text: string;
	messageId?: string;
	executionId: string;
	state?: string;
	/** False if the message goes to a person anyway, so that the note is kept for the agent. */
	forAgent: boolean;
}

/** What a message found when it came. */
export type Arrival =
	| { kind: 'redelivered'; firstAt: number }
	| { kind: 'held'; hold: Hold; caseId?: string }
	| { kind: 'free'; retried: boolean; state?: string; note?: string; noteBy?: string };

async function handOverNote(
	transaction: Store,
	conversation: Conversation,
	now: number,
): Promise<{ note?: string; noteBy?: string }> {
	const { note, noteBy, noteUntil } = conversation;
	if (note === null || (noteUntil !== null && noteUntil <= now)) return {};
	if (noteUntil === null) {
		await changeConversation(transaction, conversation, { noteUntil: now + NOTE_LIFE_MS });
	}
	return { note, noteBy: noteBy ?? undefined };
}

async function admit(
	transaction: Store,
	conversation: Conversation,
	message: Message,
	retried: boolean,
	now: number,
): Promise<Arrival> {
	const change = { ...onMessage(conversation, now), ...onState(conversation, message.state, now) };
	await changeConversation(transaction, message, change);

	const [hold] = await holdsOn(transaction, message, now);
	if (!hold) {
		const note = message.forAgent ? await handOverNote(transaction, conversation, now) : {};
		const state = change.state ?? conversation.state ?? undefined;
		return { kind: 'free', retried, state, ...note };
	}
	const caseId = await joinOpenCase(transaction, message, now);
	if (message.messageId !== undefined) await settleMessage(transaction, message, message.messageId);
	return { kind: 'held', hold, caseId };
}

async function receiveAgain(
	db: Store,
	message: Message & Delivery,
	fateOf: (executionId: string) => Promise<Fate>,
	now: number,
): Promise<Arrival> {
	// Asked before the transaction, which must not wait for another database.
	const seen = await findClaim(db, message, now);
	const fate = seen && !seen.settled ? await fateOf(seen.executionId) : 'unknown';

	return onEachMessage(db, message, now, async (transaction, conversation): Promise<Arrival> => {
		const claim = await findClaim(transaction, message, now);
		const known = claim?.executionId === seen?.executionId ? fate : 'unknown';
		if (claim && !cameToNothing(claim, known, conversation, now)) {
			return { kind: 'redelivered', firstAt: claim.at };
		}
		await claimMessage(transaction, message, now, 'always');
		return admit(transaction, conversation, message, !!claim, now);
	});
}

/** Records a customer's message. Of simultaneous deliveries of one message, exactly one is new. */
export async function receiveMessage(
	db: Store,
	message: Message,
	fateOf: (executionId: string) => Promise<Fate>,
	now: number,
): Promise<Arrival> {
	const { messageId } = message;
	const found = await onEachMessage(db, message, now, async (transaction, conversation) => {
		const delivery = messageId === undefined ? undefined : { ...message, messageId };
		if (delivery && !(await claimMessage(transaction, delivery, now, 'ifNew'))) return delivery;
		return admit(transaction, conversation, message, false, now);
	});
	return 'kind' in found ? found : receiveAgain(db, found, fateOf, now);
}
