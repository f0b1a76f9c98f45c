import type { Store } from '../../store/store';
import { type ConversationKey, within } from './conversation';

/** Forgets the turns and replies, and the failed attempts at `intent` or else at every intent. */
export async function resetAttempts(
	transaction: Store,
	key: ConversationKey,
	intent?: string,
): Promise<void> {
	const counts = transaction.deleteFrom('attempts').where(within(key));
	await (intent ? counts.where('intent', '=', intent) : counts).execute();
	await transaction.deleteFrom('attemptStreaks').where(within(key)).execute();
}
