// Which notices are to be sent now, and who can send them.
import type { Expression, Nullable, SelectQueryBuilder, SqlBool } from 'kysely';
import { DAY_MS } from '../../../core/time/units';
import type { Store, Tables } from '../../../store/store';
import { inboxLink } from '../inbox-link';
import { showOnCases } from './attempts';
import { LONGEST_GATHERING_MS, LULL_MS, OVERDUE_MS } from './limits';

/** A Human Handoff that is called with this in a case's link sends what is due. */
export const SEND_PARAMETER = 'send';

type WithLaneIfAny = Omit<Tables, 'noticeLanes'> & { noticeLanes: Nullable<Tables['noticeLanes']> };

export function dueNotices(
	db: Store,
	now: number,
): SelectQueryBuilder<WithLaneIfAny, 'notices' | 'noticeLanes', object> {
	return db
		.selectFrom('notices')
		.leftJoin('noticeLanes', 'noticeLanes.lane', 'notices.lane')
		.where('dueAt', '<=', now + LONGEST_GATHERING_MS)
		.where('notBefore', '<=', now)
		.where((row) => row.or([row('pausedUntil', 'is', null), row('pausedUntil', '<=', now)]))
		.where((row) =>
			row.or([
				row('dueAt', '<=', now),
				row.and([row('kind', '=', 'opened'), row('lastAt', '<=', now - LULL_MS)]),
			]),
		);
}

/** The open cases that a notice is still about. A follow-up is only for those that nobody has taken. */
export function casesOfNotices(db: Store): SelectQueryBuilder<Tables, 'notices' | 'cases', object> {
	return db
		.selectFrom('notices')
		.innerJoin('cases', 'cases.handoffId', 'notices.handoffId')
		.where('cases.status', '=', 'open')
		.where((row): Expression<SqlBool> => {
			const written = row
				.selectFrom('caseHistory')
				.select('caseHistory.seq')
				.whereRef('caseHistory.caseId', '=', 'cases.id')
				.where('caseHistory.kind', 'in', ['wrote', 'released']);
			const isUntaken = row.and([row('cases.claimedBy', 'is', null), row.not(row.exists(written))]);
			return row.or([row('notices.kind', '=', 'opened'), isUntaken]);
		});
}

async function dropPointless(db: Store, now: number): Promise<void> {
	const horizon = now + LONGEST_GATHERING_MS;
	const wanted = casesOfNotices(db).select('notices.id').where('dueAt', '<=', horizon);
	await db
		.deleteFrom('notices')
		.where('dueAt', '<=', horizon)
		.where('notBefore', '<=', now)
		.where('id', 'not in', wanted)
		.execute();
	await db
		.deleteFrom('noticeLanes')
		.where('lastAt', '<', now - DAY_MS)
		.where('pausedUntil', '<', now)
		.execute();
}

async function reportOverdue(db: Store, page: string, now: number): Promise<void> {
	const error = 'Its workflow is not published, or n8n cannot reach its own webhook address.';
	const overdue = await db
		.updateTable('notices')
		.set({ error })
		.where('page', '=', page)
		.where('dueAt', '<', now - OVERDUE_MS)
		.where('error', 'is', null)
		.returningAll()
		.execute();
	for (const notice of overdue)
		await showOnCases(db, notice, { channel: notice.channel, ok: false, error }, now);
}

/**
 * Only a Human Handoff has its credentials, so each one with something due is called at its page.
 * `call` says whether it answered.
 */
export async function callSenders(
	db: Store,
	call: (page: string, url: string) => Promise<boolean>,
	now: number,
): Promise<void> {
	if (!(await dueNotices(db, now).select('id').limit(1).executeTakeFirst())) return;
	await dropPointless(db, now);
	const oneEach = dueNotices(db, now)
		.select((row) => row.fn.min('handoffId').as('id'))
		.groupBy('notices.page');
	const handoffs = await db
		.selectFrom('handoffs')
		.select(['id', 'secret', 'page'])
		.where('id', 'in', oneEach)
		.execute();
	await Promise.all(
		handoffs.map(async ({ page, ...handoff }) => {
			if (!page || (await call(page, `${inboxLink({ url: page }, handoff)}&${SEND_PARAMETER}=1`)))
				return;
			await reportOverdue(db, page, now);
		}),
	);
}
