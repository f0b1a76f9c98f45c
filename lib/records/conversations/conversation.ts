import type { ExpressionBuilder, ExpressionWrapper, Selectable, SqlBool, Updateable } from 'kysely';
import { inLine } from '../../store/line';
import { routinely, type Store, type Tables } from '../../store/store';

export interface ConversationKey {
	scope: string;
	conversationId: string;
}

export type Conversation = Selectable<Tables['conversations']>;
export type ConversationChange = Updateable<Tables['conversations']>;

type KeyedTable = {
	[Name in keyof Tables]: Tables[Name] extends ConversationKey ? Name : never;
}[keyof Tables];

/** The key alone, to spread into a row. */
export function keyOf({ scope, conversationId }: ConversationKey): ConversationKey {
	return { scope, conversationId };
}

/** A `where` for the rows of one conversation, in any table that is keyed by it. */
export function within<Table extends KeyedTable>(
	key: ConversationKey,
): (where: ExpressionBuilder<Tables, Table>) => ExpressionWrapper<Tables, Table, SqlBool> {
	return (where) => where.and(keyOf(key) as never);
}

/**
 * Creates the conversation if it is new, and locks it until the transaction ends. Whatever changes
 * a conversation, its holds or its counts does this first, so such changes take turns.
 */
export function lockConversation(
	transaction: Store,
	key: ConversationKey,
	now: number,
): Promise<Conversation> {
	return transaction
		.insertInto('conversations')
		.values({ ...keyOf(key), stateChangedAt: now, updatedAt: now })
		.onConflict((conflict) =>
			conflict.columns(['conversationId', 'scope']).doUpdateSet({ updatedAt: now }),
		)
		.returningAll()
		.executeTakeFirstOrThrow();
}

/** The transaction of one message, with its conversation locked. A customer may send many at once. */
export function onEachMessage<Result>(
	db: Store,
	key: ConversationKey,
	now: number,
	work: (transaction: Store, conversation: Conversation) => Promise<Result>,
): Promise<Result> {
	return inLine(db, ['conversation', key.scope, key.conversationId], () =>
		routinely(db, async (transaction) =>
			work(transaction, await lockConversation(transaction, key, now)),
		),
	);
}

export async function changeConversation(
	transaction: Store,
	key: ConversationKey,
	change: ConversationChange,
): Promise<void> {
	if (Object.keys(change).length === 0) return;
	await transaction.updateTable('conversations').set(change).where(within(key)).execute();
}
