import type { CompiledQuery, Insertable, Selectable } from 'kysely';
import { maskedText } from '../../core/privacy/free-text';
import { MASK, masked } from '../../core/privacy/mask';
import { shorten } from '../../core/text/shorten';
import { isOfAction, type Request, type Stamp, type Verdict } from '../../core/types/verdict';
import { inChunks } from '../../core/values/chunks';
import type { Fields } from '../../core/values/json';
import { inOneTrip } from '../../store/batch';
import { indexable } from '../../store/indexable';
import type { Store, Tables } from '../../store/store';
import { MAX_CONVERSATION_ID_LENGTH } from '../conversations/limits';
import { type NewTurn, storingTurns } from '../conversations/turns';

export const ROWS_PER_INSERT = 250;
const MAX_LOGGED_QUESTION = 2000;

export interface LogEntry {
	verdict: Verdict;
	request: Request;
	at: number;
	executionId?: string;
	/** The item's fields: a value that is masked there is masked in the log's text too. */
	context?: unknown;
}

type VerdictRow = Insertable<Tables['verdicts']>;

function toRow({ verdict, request, at, executionId, context }: LogEntry): VerdictRow {
	const { reason, details, question } = masked(
		{ reason: verdict.reason, details: verdict.details, question: request.question },
		request.maskedFields,
		context,
	);
	const { conversationId } = request;
	return {
		id: verdict.id,
		at,
		scope: request.scope,
		segment: request.segment ?? null,
		requestId: request.id,
		conversationId:
			conversationId === undefined ? null : indexable(conversationId, MAX_CONVERSATION_ID_LENGTH),
		executionId: executionId ?? null,
		language: request.language,
		question: question === undefined ? null : shorten(maskedText(question), MAX_LOGGED_QUESTION),
		node: verdict.node,
		guard: verdict.guard,
		outcome: verdict.outcome,
		signal: verdict.signal,
		stopped: verdict.stopped ? 1 : 0,
		reason,
		details: JSON.stringify(details),
	};
}

/** Kysely takes about as long to write out an insert as SQLite to run it, so the usual two are kept. */
const inserts = new WeakMap<Store, Map<number, CompiledQuery>>();

/** Every row has the same keys in the same order, so only the values change. */
function insertOf(db: Store, rows: VerdictRow[]): CompiledQuery {
	const compile = (some: VerdictRow[]): CompiledQuery =>
		db.insertInto('verdicts').values(some).compile();
	if (rows.length !== 1 && rows.length !== ROWS_PER_INSERT) return compile(rows);
	const known = inserts.get(db) ?? new Map<number, CompiledQuery>();
	const kept = known.get(rows.length) ?? compile(rows.map(blank));
	inserts.set(db, known.set(rows.length, kept));
	const parameters: unknown[] = [];
	for (const row of rows) {
		for (const column in row) parameters.push(row[column as keyof VerdictRow]);
	}
	return { ...kept, parameters };
}

/** A kept statement must not keep a customer's words. */
function blank(row: VerdictRow): VerdictRow {
	return { ...row, ...Object.fromEntries(Object.keys(row).map((column) => [column, null])) };
}

/** With the turns that they add to their conversations, in one trip to the store. */
export async function logVerdicts(
	db: Store,
	entries: readonly LogEntry[],
	turns: readonly NewTurn[] = [],
): Promise<void> {
	const statements = inChunks(entries.map(toRow), ROWS_PER_INSERT).map((rows) =>
		insertOf(db, rows),
	);
	await storingTurns(db, turns, (inserts) => inOneTrip(db, [...statements, ...inserts]));
}

/** A masked detail is left out, since the mask is text and the detail may have been a number. */
export function verdictOfRow(row: Pick<Selectable<Tables['verdicts']>, keyof Verdict>): Verdict {
	const { id, guard, node, outcome, signal, reason } = row;
	const logged = Object.entries(JSON.parse(row.details) as Fields);
	const details = Object.fromEntries(logged.filter(([, value]) => value !== MASK));
	return {
		id,
		guard,
		node,
		outcome,
		signal,
		reason,
		details,
		stopped: row.stopped === 1,
	} as Verdict;
}

/** A proposal that was masked is no longer what would run. Without it, its case cannot be approved. */
function verdictToActOn(row: Selectable<Tables['verdicts']>): Verdict {
	const verdict = verdictOfRow(row);
	if (isOfAction(verdict) && JSON.stringify(verdict.details.proposal)?.includes(MASK)) {
		delete verdict.details.proposal;
	}
	return verdict;
}

/** A verdict with its request, but only if that very execution gave it. */
export async function findStamp(
	db: Store,
	id: string,
	executionId: string,
): Promise<Stamp | undefined> {
	const row = await db
		.selectFrom('verdicts')
		.selectAll()
		.where('id', '=', id)
		.where('executionId', '=', executionId)
		.executeTakeFirst();
	if (!row) return undefined;
	const earlier = await db
		.selectFrom('verdicts')
		.selectAll()
		.where('requestId', '=', row.requestId)
		.where('seq', '<', row.seq)
		.orderBy('seq')
		.execute();
	const request: Request = {
		id: row.requestId,
		scope: row.scope,
		language: row.language,
		conversationId: row.conversationId ?? undefined,
		question: row.question ?? undefined,
		segment: row.segment ?? undefined,
	};
	return { ...verdictToActOn(row), request, earlier: earlier.map(verdictToActOn) };
}
