// Deletes what is older than the retention, in short steps. Whatever is still in use stays.
import { pruneActionRecords } from '../../records/actions/prune';
import { pruneFiles } from '../../records/cases/files';
import { DEFAULT_CONVERSATION_DAYS } from '../../records/conversations/limits';
import { pruneConversations } from '../../records/conversations/prune';
import { LOOK_BACK_MS } from '../../records/conversations/stalls';
import { KEPT_FOR_ABSENT_MS } from '../../records/events/listeners';
import { CONVERSATION_WINDOW_MS } from '../../records/tool-calls/limits';
import { inScopes, type Scopes } from '../../store/scopes';
import { atomically, type Store } from '../../store/store';
import { foldLogs } from '../metrics/fold';
import { SPAN_MS } from '../metrics/period';
import { type OwnSettings, readReviewSettings } from '../metrics/settings';
import { ROWS_PER_STEP } from './limits';
import { addRemoved, removeCases, type Removed, removeEvents, removeVerdicts } from './remove';
import { pruneVerdictText } from './verdict-text';

/** Only the last 24 hours are read by the hour. */
const HOURS_KEPT_MS = 2 * SPAN_MS.day;
/** A daily or monthly budget that has not changed for this long belongs to a past period. */
const BUDGET_ENDED_MS = 32 * SPAN_MS.day;
/** An idempotency key is a hash, so a short retention gains nothing by letting an action run twice. */
const KEYS_KEPT_MS = 366 * SPAN_MS.day;

interface Walk<Row> {
	/** The rows after this one, from the oldest. */
	next(last: Row | undefined): Promise<Row[]>;
	/** Removes those that nothing needs, and says how many they were. */
	remove(old: Row[]): Promise<number>;
}

/** These tables have no index on time, but they grow at their end. So this stops at the first recent step. */
async function walk<Row extends { at: number }>(before: number, steps: Walk<Row>): Promise<number> {
	let removed = 0;
	for (let rows = await steps.next(undefined); ; rows = await steps.next(rows.at(-1))) {
		const old = rows.filter(({ at }) => at < before);
		if (old.length === 0) return removed;
		removed += await steps.remove(old);
	}
}

async function pruneCases(db: Store, scopes: Scopes, before: number, now: number): Promise<number> {
	const withPendingEvent = db
		.selectFrom('pendingEvents')
		.innerJoin('events', 'events.id', 'pendingEvents.eventId')
		.select('events.caseId')
		.where('events.caseId', 'is not', null);
	const unused = db
		.selectFrom('cases')
		.innerJoin('handoffs', 'handoffs.id', 'cases.handoffId')
		.select('cases.id')
		.where('cases.settledAt', '<', before)
		.where(inScopes(scopes, 'cases.scope'))
		// An execution reads all its cases when the last is settled, or at the deadline if it was not woken.
		.where((outer) =>
			outer.not(
				outer.exists(
					outer
						.selectFrom('handoffs as together')
						.innerJoin('cases as other', 'other.handoffId', 'together.id')
						.select('other.id')
						.whereRef('together.waitId', '=', 'handoffs.waitId')
						.where((where) =>
							where.or([
								where('other.status', '=', 'open'),
								where('other.settledAt', '>=', before),
								where('together.resumeUrl', 'is not', null).and('other.deadline', '>=', before),
							]),
						),
				),
			),
		)
		.where((outer) =>
			outer.not(
				outer.exists(
					outer
						.selectFrom('grants')
						.select('caseId')
						.whereRef('caseId', '=', 'cases.id')
						.where('spentAt', 'is', null)
						.where('expiresAt', '>', now),
				),
			),
		)
		.where('cases.id', 'not in', withPendingEvent)
		.orderBy('cases.settledAt')
		.limit(ROWS_PER_STEP);
	let removed = 0;
	for (let rows = await unused.execute(); rows.length > 0; rows = await unused.execute()) {
		const ids = rows.map(({ id }) => id);
		await atomically(db, (transaction) => removeCases(transaction, ids));
		removed += ids.length;
	}
	return removed;
}

/** A request's records stay for as long as it has a case or a confident error. */
async function unneeded(db: Store, rows: { id: string; requestId: string }[]): Promise<string[]> {
	const requestIds = rows.map(({ requestId }) => requestId);
	const needed = new Set<string>();
	for (const table of ['cases', 'confidentErrors'] as const) {
		const found = db.selectFrom(table).select('requestId').where('requestId', 'in', requestIds);
		for (const { requestId } of await found.execute()) needed.add(requestId);
	}
	return rows.filter(({ requestId }) => !needed.has(requestId)).map(({ id }) => id);
}

function pruneRequestRecords(
	db: Store,
	table: 'verdicts' | 'toolCalls',
	scopes: Scopes,
	before: number,
): Promise<number> {
	return walk<{ id: string; requestId: string; at: number }>(before, {
		next: (last) =>
			db
				.selectFrom(table)
				.select(['id', 'requestId', 'at'])
				.where('id', '>', last?.id ?? '')
				.where(inScopes(scopes))
				.orderBy('id')
				.limit(ROWS_PER_STEP)
				.execute(),
		remove: (old) =>
			atomically(db, async (transaction) => {
				const ids = await unneeded(transaction, old);
				if (ids.length === 0) return 0;
				if (table === 'verdicts') await removeVerdicts(transaction, ids);
				else await transaction.deleteFrom(table).where('id', 'in', ids).execute();
				return ids.length;
			}),
	});
}

type Numbered = { seq: number; at: number };

function bySeq(
	db: Store,
	table: 'events' | 'turns',
	scopes: Scopes,
): (last?: Numbered) => Promise<Numbered[]> {
	return (last) =>
		db
			.selectFrom(table)
			.select(['seq', 'at'])
			.where(inScopes(scopes))
			.where('seq', '>', last?.seq ?? 0)
			.orderBy('seq')
			.limit(ROWS_PER_STEP)
			.execute();
}

/** An event's row is what keeps it from being raised twice, so it outlives its cause. */
function pruneEvents(db: Store, scopes: Scopes, before: number): Promise<number> {
	return walk(before, {
		next: bySeq(db, 'events', scopes),
		async remove(old) {
			const done = await db
				.selectFrom('events')
				.leftJoin('cases', 'cases.id', 'events.caseId')
				.select('events.id')
				.where(
					'seq',
					'in',
					old.map(({ seq }) => seq),
				)
				.where('cases.id', 'is', null)
				.where('type', 'not in', ['queue_over_capacity', 'abstention_drift'])
				.where('events.id', 'not in', db.selectFrom('pendingEvents').select('eventId'))
				.execute();
			await removeEvents(db, done);
			return done.length;
		},
	});
}

function pruneTurns(db: Store, scopes: Scopes, before: number): Promise<number> {
	return walk(before, {
		next: bySeq(db, 'turns', scopes),
		async remove(old) {
			const places = old.map(({ seq }) => seq);
			await db.deleteFrom('turns').where('seq', 'in', places).execute();
			return places.length;
		},
	});
}

/** What has expired, whatever the retention. */
async function pruneExpired(db: Store, now: number): Promise<void> {
	await db
		.deleteFrom('toolCallCounts')
		.where('since', '<', now - CONVERSATION_WINDOW_MS)
		.execute();
	await db
		.deleteFrom('budgets')
		.where('period', '<>', '')
		.where('updatedAt', '<', now - BUDGET_ENDED_MS)
		.execute();
	for (const table of ['counts', 'ruleCounts'] as const) {
		await db
			.deleteFrom(table)
			.where('span', '=', 'hour')
			.where('start', '<', now - HOURS_KEPT_MS)
			.execute();
	}
}

async function pruneScopes(
	db: Store,
	scopes: Scopes,
	{ retentionDays, conversationDays }: OwnSettings,
	now: number,
): Promise<Removed> {
	const before = retentionDays === undefined ? 0 : now - retentionDays * SPAN_MS.day;
	const saidDays = conversationDays ?? DEFAULT_CONVERSATION_DAYS;
	const saidBefore = Math.max(before, now - saidDays * SPAN_MS.day);
	await pruneTurns(db, scopes, saidBefore);
	await pruneVerdictText(db, scopes, now - saidDays * SPAN_MS.day, conversationDays !== undefined);
	await pruneFiles(db, saidBefore, scopes);
	await pruneConversations(db, before, now, scopes);
	if (retentionDays === undefined) return { cases: 0, verdicts: 0, toolCalls: 0 };

	await foldLogs(db, now);
	const keeping = (leastMs: number): number => Math.min(before, now - leastMs);
	// Otherwise a trigger that was deleted would hold its events and their cases for ever.
	await db
		.deleteFrom('pendingEvents')
		.where('at', '<', keeping(KEPT_FOR_ABSENT_MS))
		.where('eventId', 'in', db.selectFrom('events').select('id').where(inScopes(scopes)))
		.execute();
	await db
		.deleteFrom('confidentErrors')
		.where('linkedAt', '<', before)
		.where(inScopes(scopes))
		.execute();
	const cases = await pruneCases(db, scopes, before, now);
	const verdicts = await pruneRequestRecords(db, 'verdicts', scopes, before);
	const toolCalls = await pruneRequestRecords(db, 'toolCalls', scopes, before);
	await pruneEvents(db, scopes, keeping(2 * LOOK_BACK_MS));
	return { cases, verdicts, toolCalls };
}

/** With no retention set it removes only old text and what has expired. Daily counts always stay. */
export async function pruneStore(
	db: Store,
	now: number,
	workspace?: readonly string[],
): Promise<Removed & { retentionDays: number | null }> {
	const settings = await readReviewSettings(db);
	const hasOwn = (scope: string): boolean =>
		(settings.own({ scope }).retentionDays ?? settings.own({ scope }).conversationDays) !==
		undefined;
	const apart = workspace ?? [...settings.scopes].filter(hasOwn);
	const groups = apart.map((scope): [Scopes, OwnSettings] => [
		[scope],
		settings.inEffect({ scope }),
	]);
	if (!workspace) groups.push([{ except: apart }, settings.own({})]);

	await pruneExpired(db, now);
	const removed = { cases: 0, verdicts: 0, toolCalls: 0 };
	for (const [scopes, own] of groups) addRemoved(removed, await pruneScopes(db, scopes, own, now));
	const longest = Math.max(...groups.map(([, own]) => own.retentionDays ?? Infinity));
	// Keys and budgets are hashes that name no scope, so the longest retention holds for them all.
	if (!workspace && longest < Infinity)
		await pruneActionRecords(db, now - Math.max(longest * SPAN_MS.day, KEYS_KEPT_MS));
	return { retentionDays: longest < Infinity ? longest : null, ...removed };
}
