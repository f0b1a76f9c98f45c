import type { Selectable } from 'kysely';
import type { Brief, Case, CaseResult, Decision, Matter, Receipt } from '../../core/types/case';
import type { Store, Tables } from '../../store/store';
import { within } from '../conversations/conversation';

export type Handoff = Omit<Selectable<Tables['handoffs']>, 'receipts'> & { receipts: Receipt[] };

export function caseOfRow(row: Selectable<Tables['cases']>): Case {
	return {
		id: row.id,
		handoffId: row.handoffId,
		at: row.at,
		deadline: row.deadline,
		scope: row.scope,
		segment: row.segment ?? undefined,
		language: row.language,
		requestId: row.requestId,
		conversationId: row.conversationId ?? undefined,
		verdictId: row.verdictId ?? undefined,
		guard: row.guard ?? undefined,
		signal: row.signal,
		verb: row.verb,
		status: row.status,
		claimedBy: row.claimedBy ?? undefined,
		brief: JSON.parse(row.brief) as Brief,
		matter: JSON.parse(row.matter) as Matter,
		decision: row.decision === null ? undefined : (JSON.parse(row.decision) as Decision),
		result: row.result === null ? undefined : (JSON.parse(row.result) as CaseResult),
	};
}

export async function findCase(db: Store, id: string): Promise<Case | undefined> {
	const row = await db.selectFrom('cases').selectAll().where('id', '=', id).executeTakeFirst();
	return row && caseOfRow(row);
}

export async function findHandoff(db: Store, id: string): Promise<Handoff | undefined> {
	const row = await db.selectFrom('handoffs').selectAll().where('id', '=', id).executeTakeFirst();
	return row && { ...row, receipts: JSON.parse(row.receipts) as Receipt[] };
}

export async function casesOfHandoff(db: Store, handoffId: string): Promise<Case[]> {
	const rows = await db
		.selectFrom('cases')
		.selectAll()
		.where((row) =>
			row.or([row('handoffId', '=', handoffId), row('firstHandoffId', '=', handoffId)]),
		)
		.orderBy('id')
		.execute();
	return rows.length > 0 ? rows.map(caseOfRow) : await casesOfDigest(db, handoffId);
}

async function casesOfDigest(db: Store, digestId: string): Promise<Case[]> {
	const gathered = db.selectFrom('notices').select('handoffId').where('digestId', '=', digestId);
	const cases = db.selectFrom('cases').selectAll().where('handoffId', 'in', gathered);
	return (await cases.orderBy('id').execute()).map(caseOfRow);
}

/** Whether an execution waits for this case. */
export async function isAwaited(db: Store, { handoffId, matter }: Case): Promise<boolean> {
	return !matter.wasReopened && !!(await findHandoff(db, handoffId))?.resumeUrl;
}

/** The same, but false once the execution has taken the case's end, though it may wait for others. */
export async function isStillAwaited(db: Store, { id }: Case): Promise<boolean> {
	const waiting = db
		.selectFrom('cases')
		.innerJoin('handoffs', 'handoffs.id', 'cases.handoffId')
		.select('cases.id')
		.where('cases.id', '=', id)
		.where('takenAt', 'is', null)
		.where('resumeUrl', 'is not', null);
	return !!(await waiting.executeTakeFirst());
}

/** Whether the case had silenced the agent, and someone has since given the conversation back. */
export async function wasGivenBack(db: Store, one: Case): Promise<boolean> {
	const { id, handoffId, matter, scope, conversationId } = one;
	if (!matter.holdsConversation || !conversationId) return false;
	const holds = db
		.selectFrom('conversationHolds')
		.select('caseId')
		.where(within({ scope, conversationId }))
		.where('caseId', '=', id);
	if (await holds.executeTakeFirst()) return false;
	const delivery = (await findHandoff(db, handoffId))?.delivery;
	return delivery === 'delivered' || delivery === 'queued';
}
