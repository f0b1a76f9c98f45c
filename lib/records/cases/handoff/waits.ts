// A wait is one execution's interest in its cases. It takes each piece of news once, as it comes.
import type { SelectQueryBuilder } from 'kysely';
import type { Case, CaseMessage } from '../../../core/types/case';
import { atomically, type Store, type Tables } from '../../../store/store';
import { spendGrantOfCase } from '../../actions/grants';
import { closeWithoutRun } from '../ending/closing';
import { expireCases } from '../ending/expire';
import type { Words } from '../ending/messages';
import { recordResult } from '../ending/result';
import { reportStuck } from '../ending/stuck';
import { caseOfRow } from '../find';

/** A person's words on a case that stays open, or the case's end. */
export type News =
	{ kind: 'words'; case: Case; words: Words; messageId: string } | { kind: 'settled'; case: Case };

type CaseQuery = SelectQueryBuilder<Tables, 'handoffs' | 'cases', object>;

function awaitedCases(db: Store): CaseQuery {
	return db
		.selectFrom('handoffs')
		.innerJoin('cases', 'cases.handoffId', 'handoffs.id')
		.where('handoffs.resumeUrl', 'is not', null)
		.where('cases.takenAt', 'is', null);
}

/** The cases that one execution still waits for. */
export async function casesOfWait(db: Store, waitId: string): Promise<Case[]> {
	const rows = await awaitedCases(db)
		.selectAll('cases')
		.where('handoffs.waitId', '=', waitId)
		.execute();
	return rows.map(caseOfRow);
}

function withNews(db: Store, waitId: string, now: number): CaseQuery {
	return awaitedCases(db)
		.where('handoffs.waitId', '=', waitId)
		.where((row) =>
			row.or([
				row('cases.status', '!=', 'open'),
				row('cases.deadline', '<=', now),
				row.exists(
					row
						.selectFrom('caseMessages')
						.select('caseMessages.id')
						.whereRef('caseMessages.caseId', '=', 'cases.id')
						.where('caseMessages.state', '=', 'new'),
				),
			]),
		);
}

/** Whether a waiting execution has something to act on. */
export async function isReadyToResume(
	db: Store,
	waitId: string | null,
	now: number,
): Promise<boolean> {
	if (waitId === null) return false;
	return !!(await withNews(db, waitId, now).select('cases.id').limit(1).executeTakeFirst());
}

/**
 * Takes the next piece of news. `stateOf` says whether the run sends that case's messages, or
 * leaves them for the next reply.
 */
export function takeNews(
	db: Store,
	waitId: string,
	stateOf: (caseId: string) => CaseMessage['state'] | undefined,
	now: number,
): Promise<News | undefined> {
	return atomically(db, async (transaction) => {
		const ready = await withNews(transaction, waitId, now)
			.select('cases.id')
			.orderBy('cases.id')
			.execute();
		for (const { id } of ready) {
			const state = stateOf(id);
			const news = await takeNewsOf(transaction, id, state, now);
			if (state && news) return news;
		}
		return undefined;
	});
}

/** With no `state` the run does not know the case, as after n8n's Retry from an earlier point. */
async function takeNewsOf(
	db: Store,
	caseId: string,
	state: CaseMessage['state'] | undefined,
	now: number,
): Promise<News | undefined> {
	await expireCases(db, now, [caseId]);
	const message = await db
		.selectFrom('caseMessages')
		.select(['id', 'text', 'by'])
		.where('caseId', '=', caseId)
		.where('state', '=', 'new')
		.orderBy('seq')
		.executeTakeFirst();
	const row = await db
		.updateTable('cases')
		.set({ takenAt: message ? null : now })
		.where('id', '=', caseId)
		.where('takenAt', 'is', null)
		.returningAll()
		.executeTakeFirst();
	if (!row) return undefined;
	const one = caseOfRow(row);
	if (message) {
		const { id, text, by } = message;
		await db
			.updateTable('caseMessages')
			.set({ state: state ?? 'kept' })
			.where('id', '=', id)
			.execute();
		return { kind: 'words', case: one, words: { text, by: by ?? undefined }, messageId: id };
	}
	if (!state) await leaveToOthers(db, one, now);
	return { kind: 'settled', case: one };
}

async function wasSpent(db: Store, caseId: string): Promise<boolean> {
	const grants = db.selectFrom('grants').select('spentAt').where('caseId', '=', caseId);
	return typeof (await grants.executeTakeFirst())?.spentAt === 'number';
}

/**
 * Whether this run may run an approved action: not if another route was first, as when the customer
 * asked again. Call it in `takeNews`'s transaction, so that a failure loses neither.
 */
export async function takeApproval(
	db: Store,
	one: Case,
	now: number,
	executionId?: string,
): Promise<'granted' | 'spent' | 'refused'> {
	const spent = await wasSpent(db, one.id);
	if (!spent && (await spendGrantOfCase(db, one.id, now, executionId))) return 'granted';
	await recordResult(db, one, spent ? undefined : { state: 'not_run' }, now);
	if (!spent) await reportStuck(db, one, now);
	return spent ? 'spent' : 'refused';
}

async function leaveToOthers(db: Store, settled: Case, now: number): Promise<void> {
	if (settled.decision?.args) {
		const spent = await wasSpent(db, settled.id);
		await recordResult(db, settled, spent ? undefined : { state: 'not_run' }, now);
		if (spent) return;
	}
	await closeWithoutRun(db, settled, now);
	if (settled.decision) await reportStuck(db, settled, now);
}

/** What the run has not taken is from now on handled as if no run had waited. */
export function endWait(db: Store, waitId: string, now: number): Promise<void> {
	return stopAwaiting(db, 'waitId', waitId, now);
}

/** The same for one handoff of a wait. */
export function dropFromWait(db: Store, handoffId: string, now: number): Promise<void> {
	return stopAwaiting(db, 'id', handoffId, now);
}

function stopAwaiting(db: Store, by: 'waitId' | 'id', id: string, now: number): Promise<void> {
	return atomically(db, async (transaction) => {
		const handoffs = await transaction
			.updateTable('handoffs')
			.set({ resumeUrl: null })
			.where(by, '=', id)
			.where('resumeUrl', 'is not', null)
			.returning('id')
			.execute();
		if (handoffs.length === 0) return;
		// An update locks the cases. A decision made at this moment would else be left to a run that is gone.
		const left = await transaction
			.updateTable('cases')
			.set((row) => ({
				takenAt: row
					.case()
					.when('status', '!=', 'open')
					.then(row.cast<number>(row.val(now), 'bigint'))
					.end(),
			}))
			.where(
				'handoffId',
				'in',
				handoffs.map((one) => one.id),
			)
			.where('takenAt', 'is', null)
			.returningAll()
			.execute();
		for (const one of left.map(caseOfRow)) {
			await transaction
				.updateTable('caseMessages')
				.set({ state: 'kept' })
				.where('caseId', '=', one.id)
				.where('state', '=', 'new')
				.execute();
			if (one.status !== 'open') await leaveToOthers(transaction, one, now);
		}
	});
}

/** For an execution that n8n's Retry has given a new ID. */
export async function moveWait(
	db: Store,
	waitId: string,
	resumeUrlOf: (handoff: { id: string; secret: string }) => string,
): Promise<void> {
	const handoffs = await db
		.selectFrom('handoffs')
		.select(['id', 'secret'])
		.where('waitId', '=', waitId)
		.where('delivery', 'in', ['delivered', 'queued'])
		.execute();
	for (const handoff of handoffs) {
		await db
			.updateTable('handoffs')
			.set({ resumeUrl: resumeUrlOf(handoff) })
			.where('id', '=', handoff.id)
			.execute();
	}
}

/** Waits that got news in this span of time, yet whose execution has not taken it. */
export async function sleepingWaits(
	db: Store,
	from: number,
	to: number,
): Promise<{ waitId: string; resumeUrl: string }[]> {
	const waits = awaitedCases(db).select(['waitId', 'resumeUrl']).distinct();
	const settled = await waits.where('settledAt', '>=', from).where('settledAt', '<=', to).execute();
	const written = await waits
		.innerJoin('caseMessages', 'caseMessages.caseId', 'cases.id')
		.where('caseMessages.state', '=', 'new')
		.where('caseMessages.at', '>=', from)
		.where('caseMessages.at', '<=', to)
		.execute();
	const found = new Map<string, string>();
	for (const { waitId, resumeUrl } of [...settled, ...written])
		if (waitId && resumeUrl) found.set(waitId, resumeUrl);
	return [...found].map(([waitId, resumeUrl]) => ({ waitId, resumeUrl }));
}
