// One customer has one conversation, under whichever of their names came first.
import type { Expression } from 'kysely';
import { hidesNumber, spellingsOf } from '../../core/values/whatsapp-id';
import type { Store } from '../../store/store';
import type { ConversationKey } from './conversation';

/** A conversation as a message names it, which may not be how the store does. */
export interface Named extends ConversationKey {
	alias?: string;
	/** The ID is known to be a WhatsApp number. Otherwise that is told from its look. */
	isPhone?: boolean;
}

/** The ID to store under, as part of a statement. Of two that are stored, the one that is held. */
export function storedIdOf(db: Store, named: Named, now: number): string | Expression<string> {
	const { scope, conversationId, alias, isPhone } = named;
	const names = [...spellingsOf(conversationId, isPhone), ...(alias ? [alias] : [])];
	if (names.length === 1 && !hidesNumber(conversationId)) return conversationId;
	const known = db
		.selectFrom('conversations as known')
		.select('known.conversationId')
		.where('known.scope', '=', scope)
		.where((where) =>
			where.or([where('known.conversationId', 'in', names), where('known.alias', 'in', names)]),
		)
		.orderBy(
			(row) =>
				row.exists(
					row
						.selectFrom('conversationHolds as holds')
						.select('holds.until')
						.whereRef('holds.conversationId', '=', 'known.conversationId')
						.where('holds.scope', '=', scope)
						.where('holds.until', '>', now),
				),
			'desc',
		)
		.orderBy('known.updatedAt', 'desc')
		.limit(1);
	return known.$call((found) =>
		db.fn<string>('coalesce', [found, (row) => row.val(conversationId)]),
	);
}

/** The same as a key. It takes a trip only for an ID that has other spellings. */
export async function findConversation(
	db: Store,
	named: Named,
	now: number,
): Promise<ConversationKey> {
	const id = storedIdOf(db, named, now);
	if (typeof id === 'string') return { scope: named.scope, conversationId: id };
	const { conversationId } = await db
		.selectNoFrom((row) => row.parens(id).as('conversationId'))
		.executeTakeFirstOrThrow();
	return { scope: named.scope, conversationId };
}

/** Of a number and its `@lid`, the one that the conversation is not stored under. */
export function aliasFor(named: Named, storedId: string): string | undefined {
	return named.alias === storedId ? named.conversationId : named.alias;
}
