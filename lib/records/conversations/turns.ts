// A conversation's turns. Whichever node sees one writes it, and every reader takes a bounded part.
import { masked } from '../../core/privacy/mask';
import { shorten } from '../../core/text/shorten';
import type { Entry, StoredEntry } from '../../core/types/turn';
import type { Request } from '../../core/types/verdict';
import { newId } from '../../core/values/new-id';
import { indexable } from '../../store/indexable';
import type { Store } from '../../store/store';
import { type ConversationKey, within } from './conversation';
import {
	MAX_CONVERSATION_ID_LENGTH,
	MAX_SCOPE_LENGTH,
	MAX_TURN_LENGTH,
	RECENT_ENTRIES,
	TURNS_PER_INSERT,
} from './limits';

/** Whose turn it is. A Request is one; a person's words need only the conversation's key. */
export type Speaker = Pick<Request, 'scope' | 'maskedFields'> &
	({ id: string; conversationId?: string } | { id?: undefined; conversationId: string });

export interface NewTurn {
	of: Speaker;
	entry: Entry;
	at: number;
	/** A later turn with this ID takes the earlier one's place: see `messageIdOf` and `replyIdOf`. */
	id?: string;
	/** A value that is masked there is masked in the turn too. */
	context?: unknown;
}

/** Without a conversation ID, a request is a conversation of its own. */
export function conversationOf({ scope, conversationId, id }: Speaker): ConversationKey {
	return {
		scope: indexable(scope, MAX_SCOPE_LENGTH),
		conversationId: indexable(conversationId ?? id ?? '', MAX_CONVERSATION_ID_LENGTH),
	};
}

/** A request has one message from the customer, however many nodes see it. */
export function messageIdOf(request: Pick<Request, 'id'>): string {
	return `${request.id}:message`;
}

/** And one reply: what the last node before the sending one let through, or said in its place. */
export function replyIdOf(request: Pick<Request, 'id'>): string {
	return `${request.id}:reply`;
}

function bounded(entry: Entry): Entry {
	return entry.role === 'tool'
		? { ...entry, result: shorten(entry.result, MAX_TURN_LENGTH) }
		: { ...entry, text: shorten(entry.text, MAX_TURN_LENGTH) };
}

export async function recordTurns(db: Store, turns: readonly NewTurn[]): Promise<void> {
	const all = turns.map(({ of, entry, at, id = newId(), context }) => {
		const { role, ...content } = bounded(masked(entry, of.maskedFields, context));
		const requestId = of.id ?? null;
		return { id, at, ...conversationOf(of), requestId, role, content: JSON.stringify(content) };
	});
	// PostgreSQL refuses a statement that changes one row twice.
	const rows = [...new Map(all.map((row) => [row.id, row])).values()];
	for (let from = 0; from < rows.length; from += TURNS_PER_INSERT) {
		await db
			.insertInto('turns')
			.values(rows.slice(from, from + TURNS_PER_INSERT))
			.onConflict((conflict) =>
				conflict.column('id').doUpdateSet((row) => ({ content: row.ref('excluded.content') })),
			)
			.execute();
	}
}

/** The newest entries, oldest first, in one trip whatever the conversation's length. */
export async function recentTurns(
	db: Store,
	of: Speaker,
	limit = RECENT_ENTRIES,
): Promise<StoredEntry[]> {
	const rows = await db
		.selectFrom('turns')
		.select(['id', 'at', 'requestId', 'role', 'content'])
		.where(within(conversationOf(of)))
		.orderBy('seq', 'desc')
		.limit(limit)
		.execute();
	return rows
		.reverse()
		.map(({ content, ...row }) => ({ ...(JSON.parse(content) as object), ...row }) as StoredEntry);
}
