// A conversation's turns. Whichever node sees one writes it, and every reader takes a bounded part.
import type { Compilable, CompiledQuery, Insertable } from 'kysely';
import { LRUCache } from 'lru-cache';
import { maskedText } from '../../core/privacy/free-text';
import { masked } from '../../core/privacy/mask';
import { shorten } from '../../core/text/shorten';
import type { Entry, StoredEntry } from '../../core/types/turn';
import type { Request } from '../../core/types/verdict';
import { inChunks } from '../../core/values/chunks';
import { newId } from '../../core/values/new-id';
import { inOneTrip } from '../../store/batch';
import { indexable } from '../../store/indexable';
import { prepared, preparedRows } from '../../store/prepared';
import type { Store, Tables } from '../../store/store';
import { type ConversationKey, within } from './conversation';
import {
	MAX_CONVERSATION_ID_LENGTH,
	MAX_SCOPE_LENGTH,
	MAX_TURN_LENGTH,
	READ_KEPT_MS,
	READS_KEPT,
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

/** Only what was said is masked: a field that is named "text" or "name" must not take a turn apart. */
function safeToKeep({ of, entry, context }: NewTurn): Entry {
	const said = entry.role === 'tool' ? [entry.result, entry.args] : [entry.text];
	const [whole, args] = masked(said, of.maskedFields, context) as [string, object];
	// It is cut twice: first to bound the work, but not through a number that is still to be masked.
	const text = shorten(maskedText(whole.slice(0, 2 * MAX_TURN_LENGTH)), MAX_TURN_LENGTH);
	if (entry.role !== 'tool') return { ...entry, text };
	const inText = (_key: string, value: unknown): unknown =>
		typeof value === 'string' ? maskedText(shorten(value, MAX_TURN_LENGTH)) : value;
	return { ...entry, result: text, args: JSON.parse(JSON.stringify(args, inText)) as object };
}

/** What each conversation's reader has read, kept in step with what this process writes. */
const reads = new LRUCache<string, { reader: object; entries: Promise<StoredEntry[]> }>({
	max: READS_KEPT,
	ttl: READ_KEPT_MS,
	ttlAutopurge: true,
});

function readKeyOf(of: Speaker): string {
	return JSON.stringify(conversationOf(of));
}

function withEntry(entries: StoredEntry[], entry: StoredEntry): StoredEntry[] {
	const at = entries.findIndex(({ id }) => id === entry.id);
	return at < 0 ? [...entries, entry].slice(-RECENT_ENTRIES) : entries.with(at, entry);
}

type TurnRow = Insertable<Tables['turns']>;

function upsertTurns(db: Store, rows: TurnRow[]): Compilable {
	return db
		.insertInto('turns')
		.values(rows)
		.onConflict((conflict) =>
			conflict.column('id').doUpdateSet((row) => ({
				role: row.ref('excluded.role'),
				content: row.ref('excluded.content'),
			})),
		);
}

/** As many as one guard adds for one message. */
const FEW_TURNS = 3;
const upsertTurn = prepared((db, row: TurnRow) => upsertTurns(db, [row]));

/** Lets `run` send the turns' statements, with others of its own. */
export async function storingTurns(
	db: Store,
	turns: readonly NewTurn[],
	run: (inserts: CompiledQuery[]) => Promise<void>,
): Promise<void> {
	const all = turns.map((turn) => ({ ...turn, id: turn.id ?? newId(), entry: safeToKeep(turn) }));
	// PostgreSQL refuses a statement that changes one row twice.
	const kept = [...new Map(all.map((turn) => [turn.id, turn])).values()];
	const rows = kept.map(({ of, id, at, entry: { role, ...content } }) => {
		const requestId = of.id ?? null;
		return { id, at, ...conversationOf(of), requestId, role, content: JSON.stringify(content) };
	});
	await run(
		rows.length > FEW_TURNS
			? inChunks(rows, TURNS_PER_INSERT).map((some) => upsertTurns(db, some).compile())
			: rows.map((row) => upsertTurn(db, row)),
	);
	for (const { of, id, at, entry } of kept) {
		const read = reads.get(readKeyOf(of));
		if (!read) continue;
		const stored = { ...entry, id, at, requestId: of.id ?? null };
		read.entries = read.entries.then((entries) => withEntry(entries, stored));
		read.entries.catch(() => {});
	}
}

export function recordTurns(db: Store, turns: readonly NewTurn[]): Promise<void> {
	return storingTurns(db, turns, (inserts) => inOneTrip(db, inserts));
}

interface Wanted extends ConversationKey {
	limit: number;
	roles?: readonly Entry['role'][];
	until?: number;
}

const newestTurns = preparedRows((db, { limit, roles, until, ...key }: Wanted) =>
	db
		.selectFrom('turns')
		.select(['id', 'at', 'requestId', 'role', 'content'])
		.where(within(key))
		.$if(roles !== undefined, (query) => query.where('role', 'in', roles ?? []))
		.$if(until !== undefined, (query) => query.where('at', '<=', until ?? 0))
		.orderBy('seq', 'desc')
		.limit(limit),
);

/** The newest entries, oldest first, in one trip whatever the conversation's length. */
export async function recentTurns(
	db: Store,
	of: Speaker,
	limit = RECENT_ENTRIES,
	roles?: readonly Entry['role'][],
	until?: number,
): Promise<StoredEntry[]> {
	const rows = await newestTurns(db, { ...conversationOf(of), limit, roles, until });
	return rows
		.reverse()
		.map(({ content, ...row }) => ({ ...(JSON.parse(content) as object), ...row }) as StoredEntry);
}

/** The same, but one `reader`, such as a run of a workflow, goes to the store only once. */
export async function recentTurnsFor(
	reader: object,
	db: Store,
	of: Speaker,
): Promise<StoredEntry[]> {
	const key = readKeyOf(of);
	let read = reads.get(key);
	if (read?.reader !== reader) reads.set(key, (read = { reader, entries: recentTurns(db, of) }));
	try {
		return [...(await read.entries)];
	} catch (error) {
		reads.delete(key);
		throw error;
	}
}
