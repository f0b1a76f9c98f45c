import { inScopes, type Scopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { MESSAGE_MEMORY_MS } from './limits';

/** Drops expired counts and message IDs, and the conversations and holds that ended by `before`. */
export async function pruneConversations(
	db: Store,
	before: number,
	now: number,
	scopes?: Scopes,
): Promise<void> {
	await db
		.deleteFrom('conversationHolds')
		.where('until', '<=', before)
		.where(inScopes(scopes))
		.execute();
	await db
		.deleteFrom('conversations')
		.where('updatedAt', '<', before)
		.where(inScopes(scopes))
		.execute();
	for (const table of ['attempts', 'attemptStreaks'] as const) {
		await db.deleteFrom(table).where('expiresAt', '<=', now).execute();
	}
	for (const table of ['conversationMessages', 'waitingMessages', 'attemptMessages'] as const) {
		await db
			.deleteFrom(table)
			.where('at', '<=', now - MESSAGE_MEMORY_MS)
			.execute();
	}
}
