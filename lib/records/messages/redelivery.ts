// Providers deliver a message again when they are unsure. It is answered once.
import type { ReplyTo } from '../../core/types/message';
import { fingerprint } from '../../core/values/fingerprint';
import { preparedRows } from '../../store/prepared';
import type { Store } from '../../store/store';
import { type ConversationKey, within } from '../conversations/conversation';
import { MESSAGE_MEMORY_MS, UNDER_WAY_MS } from '../conversations/limits';
import {
	findConversation,
	type Lookup,
	lookupOf,
	type Named,
	storedIdOf,
} from '../conversations/stored-id';

/** What became of an execution. One that is running, was killed or was not saved is unknown. */
export type Fate = 'succeeded' | 'failed' | 'unknown';

export interface Delivery extends Named {
	messageId: string;
	executionId: string;
	replyTo?: ReplyTo;
	/** A test in the editor plays the same message again and again. */
	isTest?: boolean;
}

export type Claim = { key: ConversationKey } & (
	{ isNew: true; retried: boolean } | { isNew: false; firstAt: number }
);

interface Claiming extends Lookup {
	messageKey: string;
	executionId: string;
	replyTo?: string;
	isTest?: boolean;
	forgottenAt: number;
}

const insertClaim = preparedRows((db, claiming: Claiming) => {
	const { scope, messageKey, executionId, replyTo } = claiming;
	const claim = { at: claiming.now, executionId, settled: 0, replyTo };
	return db
		.insertInto('conversationMessages')
		.values({ scope, conversationId: storedIdOf(db, claiming), messageKey, ...claim })
		.onConflict((conflict) => {
			const anew = conflict.columns(['conversationId', 'scope', 'messageKey']).doUpdateSet(claim);
			return claiming.isTest
				? anew.where('conversationMessages.executionId', '!=', executionId)
				: anew.where('conversationMessages.at', '<=', claiming.forgottenAt);
		})
		.returning(['scope', 'conversationId']);
});

/** Gives the conversation's key, unless the message has come before. One statement. */
export async function claimIfNew(
	db: Store,
	delivery: Delivery,
	now: number,
): Promise<ConversationKey | undefined> {
	const { messageId, executionId, replyTo, isTest } = delivery;
	const [key] = await insertClaim(db, {
		...lookupOf(delivery, now),
		messageKey: fingerprint(messageId),
		executionId,
		replyTo: replyTo && JSON.stringify(replyTo),
		isTest,
		forgottenAt: now - MESSAGE_MEMORY_MS,
	});
	return key;
}

/**
 * Of simultaneous deliveries, exactly one is new. So is one whose forerunner came to nothing, since
 * dropping it would lose the message.
 */
export async function claimMessage(
	db: Store,
	delivery: Delivery,
	fateOf: (executionId: string) => Promise<Fate>,
	now: number,
): Promise<Claim> {
	const claimed = await claimIfNew(db, delivery, now);
	if (claimed) return { key: claimed, isNew: true, retried: false };

	const key = await findConversation(db, delivery, now);
	const messageKey = fingerprint(delivery.messageId);
	const first = await db
		.selectFrom('conversationMessages')
		.select(['at', 'executionId', 'settled'])
		.select(db.selectFrom('conversations').select('lastReplyAt').where(within(key)).as('repliedAt'))
		.where(within(key))
		.where('messageKey', '=', messageKey)
		.executeTakeFirst();
	if (!first) return { key, isNew: true, retried: false };
	const fate = first.settled ? 'succeeded' : await fateOf(first.executionId);
	const isAbandoned = now - first.at > UNDER_WAY_MS && (first.repliedAt ?? -1) < first.at;
	const won =
		(fate === 'failed' || (fate === 'unknown' && isAbandoned)) &&
		(await db
			.updateTable('conversationMessages')
			.set({ at: now, executionId: delivery.executionId })
			.where(within(key))
			.where((where) => where.and({ messageKey, executionId: first.executionId, settled: 0 }))
			.returning('at')
			.executeTakeFirst());
	return won ? { key, isNew: true, retried: true } : { key, isNew: false, firstAt: first.at };
}

/** Where a customer's message came from, for an edit that gives only its ID. */
export async function originOf(
	db: Store,
	scope: string,
	messageId: string,
): Promise<{ conversationId: string; replyTo: ReplyTo } | undefined> {
	const row = await db
		.selectFrom('conversationMessages')
		.select(['conversationId', 'replyTo'])
		.where('messageKey', '=', fingerprint(messageId))
		.where('scope', '=', scope)
		.executeTakeFirst();
	return row?.replyTo ? { ...row, replyTo: JSON.parse(row.replyTo) as ReplyTo } : undefined;
}
