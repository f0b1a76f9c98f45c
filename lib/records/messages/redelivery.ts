import { fingerprint } from '../../core/values/fingerprint';
import type { Store } from '../../store/store';
import {
	type Conversation,
	type ConversationKey,
	keyOf,
	within,
} from '../conversations/conversation';
import { MESSAGE_MEMORY_MS, UNDER_WAY_MS } from '../conversations/limits';

/** What became of an execution. One that is running, was killed or was not saved is unknown. */
export type Fate = 'succeeded' | 'failed' | 'unknown';

export interface Delivery extends ConversationKey {
	messageId: string;
	executionId: string;
}

/** An earlier delivery of the same message. */
export interface Claim {
	at: number;
	executionId: string;
	settled: number;
}

export function findClaim(db: Store, delivery: Delivery, now: number): Promise<Claim | undefined> {
	return db
		.selectFrom('conversationMessages')
		.select(['at', 'executionId', 'settled'])
		.where(within(delivery))
		.where('messageKey', '=', fingerprint(delivery.messageId))
		.where('at', '>', now - MESSAGE_MEMORY_MS)
		.executeTakeFirst();
}

/** Whether an earlier delivery came to nothing, so that dropping this one would lose the message. */
export function cameToNothing(
	claim: Claim,
	fate: Fate,
	{ lastReplyAt }: Pick<Conversation, 'lastReplyAt'>,
	now: number,
): boolean {
	if (claim.settled) return false;
	if (fate !== 'unknown') return fate === 'failed';
	return now - claim.at > UNDER_WAY_MS && (lastReplyAt === null || lastReplyAt < claim.at);
}

/** Says whether this delivery got the claim. */
export async function claimMessage(
	transaction: Store,
	delivery: Delivery,
	now: number,
	when: 'ifNew' | 'always',
): Promise<boolean> {
	const claim = { at: now, executionId: delivery.executionId, settled: 0 };
	const { numInsertedOrUpdatedRows } = await transaction
		.insertInto('conversationMessages')
		.values({ ...keyOf(delivery), messageKey: fingerprint(delivery.messageId), ...claim })
		.onConflict((conflict) => {
			const known = conflict.columns(['conversationId', 'scope', 'messageKey']);
			return when === 'ifNew' ? known.doNothing() : known.doUpdateSet(claim);
		})
		.executeTakeFirstOrThrow();
	return numInsertedOrUpdatedRows === 1n;
}
