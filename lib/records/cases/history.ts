import type { CompiledQuery } from 'kysely';
import { shorten } from '../../core/text/shorten';
import type { Store } from '../../store/store';

const MAX_ENTRY_LENGTH = 8000;

export type HistoryKind =
	| 'opened'
	| 'reopened'
	| 'repeated'
	| 'delivered'
	| 'undelivered'
	| 'queued'
	| 'reminded'
	| 'escalated'
	| 'message'
	| 'claimed'
	| 'unclaimed'
	| 'released'
	| 'stuck'
	| 'wrote'
	| 'unsent'
	| 'ran'
	| 'failed'
	| 'approved'
	| 'rejected'
	| 'replied'
	| 'expired';

export interface HistoryEntry {
	kind: HistoryKind;
	at: number;
	by?: string;
	text?: string;
}

export function historyInsert(db: Store, caseId: string, entry: HistoryEntry): CompiledQuery {
	const text = entry.text === undefined ? null : shorten(entry.text, MAX_ENTRY_LENGTH);
	return db
		.insertInto('caseHistory')
		.values({ caseId, at: entry.at, kind: entry.kind, by: entry.by ?? null, text })
		.compile();
}

export async function addHistory(db: Store, caseId: string, entry: HistoryEntry): Promise<void> {
	await db.executeQuery(historyInsert(db, caseId, entry));
}

export async function historyOf(db: Store, caseId: string): Promise<HistoryEntry[]> {
	const rows = await db
		.selectFrom('caseHistory')
		.selectAll()
		.where('caseId', '=', caseId)
		.orderBy('seq')
		.execute();
	return rows.map(({ kind, at, by, text }) => ({
		kind: kind as HistoryKind,
		at,
		by: by ?? undefined,
		text: text ?? undefined,
	}));
}

/** Adds a customer's message, or staff's, to the conversation's newest open case, and gives that case's ID. */
export async function joinOpenCase(
	db: Store,
	message: { scope: string; conversationId: string; text: string },
	now: number,
	staff?: { by?: string },
): Promise<string | undefined> {
	const open = await db
		.selectFrom('cases')
		.select('id')
		.where('conversationId', '=', message.conversationId)
		.where('scope', '=', message.scope)
		.where('status', '=', 'open')
		.where('deadline', '>', now)
		.orderBy('id', 'desc')
		.limit(1)
		.executeTakeFirst();
	const kind = staff ? 'wrote' : 'message';
	if (open) await addHistory(db, open.id, { kind, at: now, text: message.text, ...staff });
	return open?.id;
}
