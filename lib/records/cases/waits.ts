import type { Case } from '../../core/types/case';
import type { Store } from '../../store/store';
import { expireCases } from './expire';
import { caseOfRow } from './find';

/** The cases that one execution waits for. */
export async function casesOfWait(db: Store, waitId: string): Promise<Case[]> {
	const rows = await db
		.selectFrom('handoffs')
		.innerJoin('cases', 'cases.handoffId', 'handoffs.id')
		.selectAll('cases')
		.where('handoffs.waitId', '=', waitId)
		.where('handoffs.resumeUrl', 'is not', null)
		.execute();
	return rows.map(caseOfRow);
}

/** Whether an execution still waits, though nobody has anything left to decide for it. */
export async function isReadyToResume(
	db: Store,
	waitId: string | null,
	now: number,
): Promise<boolean> {
	const cases = waitId === null ? [] : await casesOfWait(db, waitId);
	return cases.length > 0 && cases.every((one) => one.status !== 'open' || one.deadline <= now);
}

/** A wait's cases by ID, after expiring those that are due. */
export async function settleWait(
	db: Store,
	waitId: string,
	now: number,
): Promise<Map<string, Case>> {
	for (const { id, status, deadline } of await casesOfWait(db, waitId)) {
		if (status === 'open' && deadline <= now) await expireCases(db, now, [id]);
	}
	return new Map((await casesOfWait(db, waitId)).map((one) => [one.id, one]));
}

export async function endWait(db: Store, waitId: string): Promise<void> {
	await db.updateTable('handoffs').set({ resumeUrl: null }).where('waitId', '=', waitId).execute();
}

/** Waits whose cases were all settled in this span of time, yet whose execution has not gone on. */
export async function sleepingWaits(
	db: Store,
	from: number,
	to: number,
): Promise<{ waitId: string; resumeUrl: string }[]> {
	const rows = await db
		.selectFrom('cases')
		.innerJoin('handoffs', 'handoffs.id', 'cases.handoffId')
		.select(['waitId', 'resumeUrl'])
		.distinct()
		.where('settledAt', '>=', from)
		.where('settledAt', '<=', to)
		.where('resumeUrl', 'is not', null)
		.execute();
	const waits = new Map<string, string>();
	for (const { waitId, resumeUrl } of rows) {
		if (waitId && resumeUrl && (await isReadyToResume(db, waitId, to)))
			waits.set(waitId, resumeUrl);
	}
	return [...waits].map(([waitId, resumeUrl]) => ({ waitId, resumeUrl }));
}
