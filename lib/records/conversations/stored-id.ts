// One customer has one conversation, under whichever of their names came first.
import type { Expression } from 'kysely';
import { hidesNumber, spellingsOf } from '../../core/values/whatsapp-id';
import { preparedRows } from '../../store/prepared';
import type { Store } from '../../store/store';
import type { ConversationKey } from './conversation';

/** A conversation as a message names it, which may not be how the store does. */
export interface Named extends ConversationKey {
	alias?: string;
	/** The ID is known to be a WhatsApp number. Otherwise that is told from its look. */
	isPhone?: boolean;
}

/** Where to look for a conversation. With no `names`, its ID has no other spelling. */
export interface Lookup extends ConversationKey {
	names: string[];
	now: number;
}

export function lookupOf({ scope, conversationId, alias, isPhone }: Named, now: number): Lookup {
	const names = [...spellingsOf(conversationId, isPhone), ...(alias ? [alias] : [])];
	const isPlain = names.length === 1 && !hidesNumber(conversationId);
	return { scope, conversationId, names: isPlain ? [] : names, now };
}

/** The ID to store under, as part of a statement. Of two that are stored, the one that is held. */
export function storedIdOf(db: Store, lookup: Lookup): string | Expression<string> {
	const { scope, conversationId, names, now } = lookup;
	if (names.length === 0) return conversationId;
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

const findStoredId = preparedRows((db, lookup: Lookup) =>
	db.selectNoFrom((row) => row.parens(storedIdOf(db, lookup) as Expression<string>).as('id')),
);

/** The same as a key. It takes a trip only for an ID that has other spellings. */
export async function findConversation(
	db: Store,
	named: Named,
	now: number,
): Promise<ConversationKey> {
	const lookup = lookupOf(named, now);
	const [found] = lookup.names.length > 0 ? await findStoredId(db, lookup) : [];
	return { scope: named.scope, conversationId: found?.id ?? named.conversationId };
}

/** Of a number and its `@lid`, the one that the conversation is not stored under. */
export function aliasFor(named: Named, storedId: string): string | undefined {
	return named.alias === storedId ? named.conversationId : named.alias;
}
