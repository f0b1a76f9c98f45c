import { atomically, type Store } from '../../store/store';

const TABLES = [
	'conversations',
	'turns',
	'conversationHolds',
	'conversationMessages',
	'waitingMessages',
	'attempts',
	'attemptStreaks',
	'attemptMessages',
] as const;

/** Forgets a conversation, its holds and its counts, in one scope or else in all. */
export function eraseConversation(
	db: Store,
	{ conversationId, scope }: { conversationId: string; scope?: string },
): Promise<void> {
	return atomically(db, async (transaction) => {
		for (const table of TABLES) {
			const rows = transaction.deleteFrom(table).where('conversationId', '=', conversationId);
			await (scope === undefined ? rows : rows.where('scope', '=', scope)).execute();
		}
	});
}
