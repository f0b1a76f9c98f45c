// What came of an approval.
import type { CompiledQuery } from 'kysely';
import type { Case, CaseResult } from '../../../core/types/case';
import { atomically, type Store } from '../../../store/store';
import { maskedText } from '../account/masking';
import { raiseCaseEvent } from '../case-event';
import { caseOfRow, findCase } from '../find';
import { addHistory } from '../history';
import { reportStuck } from './stuck';

export function resultUpdate(
	db: Store,
	caseId: string,
	result: CaseResult | undefined,
): CompiledQuery {
	return db
		.updateTable('cases')
		.set({ result: result ? JSON.stringify(result) : null })
		.where('id', '=', caseId)
		.compile();
}

/** Without a result, the item went on and nothing here shows whether it acted. */
export function recordResult(
	db: Store,
	one: Case,
	given: CaseResult | undefined,
	now: number,
): Promise<void> {
	const result = given && { ...given, error: maskedText(one.matter, given.error) };
	return atomically(db, async (transaction) => {
		await transaction.executeQuery(resultUpdate(transaction, one.id, result));
		if (result?.state !== 'ran' && result?.state !== 'failed') return;
		const { state, node, error } = result;
		const text = [node, error].filter(Boolean).join(': ') || undefined;
		await addHistory(transaction, one.id, { kind: state, at: now, text });
		if (state === 'failed')
			await raiseCaseEvent(transaction, 'action_failed', one, now, { payload: { node, error } });
	});
}

/** For an action that several guards asked about. */
export async function recordResults(
	db: Store,
	caseIds: readonly string[],
	result: CaseResult | undefined,
	now: number,
): Promise<void> {
	for (const id of caseIds) {
		const one = await findCase(db, id);
		if (one?.decision?.args) await recordResult(db, one, result, now);
	}
}

/** Reports approvals that a run took in this span of time and never reported on, as after a crash. */
export async function reportCutOff(
	db: Store,
	from: number,
	to: number,
	now: number,
): Promise<void> {
	const rows = await db
		.selectFrom('cases')
		.selectAll()
		.where('settledAt', '>=', from)
		.where('takenAt', '<=', to)
		.where('result', '=', JSON.stringify({ state: 'waiting' }))
		.execute();
	for (const one of rows.map(caseOfRow)) {
		// A later guard may still be asking about the same action.
		const open = db.selectFrom('cases').select('id').where('status', '=', 'open');
		if (await open.where('requestId', '=', one.requestId).executeTakeFirst()) continue;
		await reportStuck(db, one, now);
		await recordResult(db, one, undefined, now);
	}
}
