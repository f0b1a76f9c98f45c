import { StoreError } from '../../../core/errors';
import { fold } from '../../../core/text/fold';
import { MINUTE_MS } from '../../../core/time/units';
import type { NewCase } from '../../../core/types/case';
import { newSecret } from '../../../core/values/secret';
import { atomically, type Store } from '../../../store/store';
import { raiseCaseEvent } from '../case-event';
import { expireCases } from '../ending/expire';
import { caseOfRow, wasGivenBack } from '../find';
import { addHistory } from '../history';

/** Sending takes less than this. A handoff that is still pending by then died on the way. */
export const SENDING_LIMIT_MS = 3 * MINUTE_MS;

export interface NewHandoff {
	id: string;
	secret?: string;
	page?: string;
	wait?: { id: string; resumeUrl: string };
}

export interface Opened {
	caseId: string;
	/** A person has been told of this case already, or is being told now. */
	repeat: boolean;
}

/** Stores a handoff and its cases. The secret is absent when all of them were repeats. */
export function openCases(
	db: Store,
	handoff: NewHandoff,
	cases: readonly NewCase[],
	now: number,
): Promise<{ opened: Opened[]; secret?: string }> {
	return atomically(db, async (transaction) => {
		const { secret = newSecret() } = handoff;
		await transaction
			.insertInto('handoffs')
			.values({
				id: handoff.id,
				at: now,
				secret,
				waitId: handoff.wait?.id ?? null,
				resumeUrl: handoff.wait?.resumeUrl ?? null,
				page: handoff.page ?? null,
				delivery: 'pending',
				receipts: '[]',
			})
			.execute();
		const opened: Opened[] = [];
		for (const one of cases) opened.push(await openCase(transaction, handoff, one, now));
		if (opened.some((one) => !one.repeat)) return { opened, secret };
		await transaction.deleteFrom('handoffs').where('id', '=', handoff.id).execute();
		return { opened };
	});
}

async function openCase(
	db: Store,
	{ id: handoffId, wait }: NewHandoff,
	newCase: NewCase,
	now: number,
): Promise<Opened> {
	// A second round is needed when the earlier case expires, or is decided, at this moment.
	for (let round = 0; round < 3; round++) {
		if (await insertCase(db, handoffId, newCase, now)) return { caseId: newCase.id, repeat: false };
		const earlier = await db
			.selectFrom('cases')
			.innerJoin('handoffs', 'handoffs.id', 'cases.handoffId')
			.selectAll('cases')
			.select(['delivery', 'handoffs.at as sentAt', 'waitId', 'resumeUrl'])
			.where('repeatKey', '=', newCase.repeatKey)
			.executeTakeFirst();
		if (!earlier) continue;
		if (earlier.deadline <= now) {
			await expireCases(db, now, [earlier.id]);
			continue;
		}
		if (await wasGivenBack(db, caseOfRow(earlier))) {
			await db.updateTable('cases').set({ repeatKey: null }).where('id', '=', earlier.id).execute();
			continue;
		}
		await addHistory(db, earlier.id, { kind: 'repeated', at: now, text: newCase.brief.asked });
		const neverSent =
			earlier.delivery === 'undelivered' ||
			(earlier.delivery === 'pending' && now - earlier.sentAt > SENDING_LIMIT_MS);
		const lostItsRun = wait !== undefined && earlier.waitId !== null && earlier.resumeUrl === null;
		const adopted =
			(neverSent || lostItsRun) && (await adopt(db, earlier, handoffId, newCase, now));
		return { caseId: earlier.id, repeat: !adopted };
	}
	throw new StoreError('The case could not be opened, as its twin kept changing.');
}

/** Moves a case that nobody has heard of, or whose run is gone, to this handoff, which sends it again. */
async function adopt(
	db: Store,
	earlier: { id: string; handoffId: string; firstHandoffId: string | null },
	handoffId: string,
	newCase: NewCase,
	now: number,
): Promise<boolean> {
	const { deadline, verb, brief, matter } = newCase;
	const { numUpdatedRows } = await db
		.updateTable('cases')
		.set({
			handoffId,
			firstHandoffId: earlier.firstHandoffId ?? earlier.handoffId,
			deadline,
			verb,
			brief: JSON.stringify(brief),
			matter: JSON.stringify(matter),
		})
		.where('id', '=', earlier.id)
		.where('handoffId', '=', earlier.handoffId)
		.where('status', '=', 'open')
		.executeTakeFirst();
	if (numUpdatedRows === 0n) return false;
	// For a Review Trigger, this event is the message.
	const key = `${earlier.id}:${handoffId}`;
	await raiseCaseEvent(db, 'case_opened', { ...newCase, id: earlier.id }, now, { key });
	return true;
}

async function insertCase(
	db: Store,
	handoffId: string,
	newCase: NewCase,
	now: number,
): Promise<boolean> {
	const { id, brief, matter } = newCase;
	const inserted = await db
		.insertInto('cases')
		.values({
			...newCase,
			handoffId,
			at: now,
			status: 'open',
			searchText: fold([id, ...Object.values(brief)].join(' ')),
			brief: JSON.stringify(brief),
			matter: JSON.stringify(matter),
		})
		.onConflict((conflict) => conflict.column('repeatKey').doNothing())
		.returning('id')
		.executeTakeFirst();
	if (!inserted) return false;
	await addHistory(db, id, { kind: 'opened', at: now });
	await raiseCaseEvent(db, 'case_opened', newCase, now);
	return true;
}
