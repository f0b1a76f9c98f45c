import { inChunks } from '../../core/values/chunks';
import { spellingsOf } from '../../core/values/whatsapp-id';
import { eraseConversation } from '../../records/conversations/erase';
import { MAX_CONVERSATION_ID_LENGTH } from '../../records/conversations/limits';
import { indexable } from '../../store/indexable';
import type { Store } from '../../store/store';
import { foldLogs } from '../metrics/fold';
import { interruptFolding } from '../metrics/watermark';
import { removeCases, type Removed, removeEvents, removeVerdicts } from './remove';

interface Target {
	conversationId: string;
	/** By default, every scope. */
	scope?: string;
}

/** A number is written in many ways. Some tables keep a long ID as it came, and others shorten it. */
async function namesOf(db: Store, { conversationId }: Target): Promise<string[]> {
	const names = [
		...spellingsOf(conversationId),
		indexable(conversationId, MAX_CONVERSATION_ID_LENGTH),
	];
	const aliased = db
		.selectFrom('conversations')
		.select('conversationId')
		.where('alias', 'in', names);
	return [...new Set([...names, ...(await aliased.execute()).map((row) => row.conversationId)])];
}

/** Its own rows, and those that its requests logged before the conversation was named. */
async function idsIn(
	db: Store,
	table: 'verdicts' | 'cases' | 'toolCalls',
	{ spellings, scope }: { spellings: string[]; scope?: string },
	knownRequests: Set<string>,
): Promise<string[]> {
	const own = await db
		.selectFrom(table)
		.select(['id', 'requestId'])
		.where('conversationId', 'in', spellings)
		.$if(scope !== undefined, (query) => query.where('scope', '=', scope ?? ''))
		.execute();
	for (const { requestId } of own) knownRequests.add(requestId);
	const ids = new Set(own.map(({ id }) => id));
	for (const requestIds of inChunks([...knownRequests])) {
		const unnamed = await db
			.selectFrom(table)
			.select('id')
			.where('requestId', 'in', requestIds)
			.where('conversationId', 'is', null)
			.execute();
		for (const { id } of unnamed) ids.add(id);
	}
	return [...ids];
}

/** SQLite's write-ahead log keeps old pages until it is emptied. */
async function emptyWriteAheadLog(db: Store): Promise<void> {
	const { sql, SqliteAdapter } = await import('kysely');
	if (db.getExecutor().adapter instanceof SqliteAdapter)
		await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Removes all that the store holds of a conversation, open cases included. Counts stay as they were. */
export async function eraseConversationData(
	db: Store,
	target: Target,
	now: number,
): Promise<Removed> {
	const { scope } = target;
	const spellings = await namesOf(db, target);
	const named = { spellings, scope };
	await foldLogs(db, now);
	const removed = await db.transaction().execute(async (transaction) => {
		await interruptFolding(transaction);
		const requests = new Set<string>();
		// Any of the three may be the only one to name the conversation, so all are asked first.
		for (const table of ['cases', 'toolCalls'] as const)
			await idsIn(transaction, table, named, requests);
		const verdicts = await idsIn(transaction, 'verdicts', named, requests);
		const cases = await idsIn(transaction, 'cases', named, requests);
		const calls = await idsIn(transaction, 'toolCalls', named, requests);
		const events = await transaction
			.selectFrom('events')
			.select('id')
			.where('conversationId', 'in', spellings)
			.$if(scope !== undefined, (query) => query.where('scope', '=', scope ?? ''))
			.execute();

		for (const ids of inChunks(verdicts)) await removeVerdicts(transaction, ids);
		for (const ids of inChunks(cases)) {
			await removeCases(transaction, ids);
			const ofCases = transaction.selectFrom('events').select('id');
			await removeEvents(transaction, await ofCases.where('caseId', 'in', ids).execute());
		}
		for (const ids of inChunks(calls))
			await transaction.deleteFrom('toolCalls').where('id', 'in', ids).execute();
		await removeEvents(transaction, events);
		for (const conversationId of spellings)
			await eraseConversation(transaction, { conversationId, scope });
		return { verdicts: verdicts.length, cases: cases.length, toolCalls: calls.length };
	});
	await emptyWriteAheadLog(db);
	return removed;
}
