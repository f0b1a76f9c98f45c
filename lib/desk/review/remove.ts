// Deletes records with all that hangs on them, for erasing and for retention alike.
import { inChunks } from '../../core/values/chunks';
import { removeFiles } from '../../records/cases/files';
import { dropUnusedDigests } from '../../records/cases/notices/send-due';
import type { Store } from '../../store/store';

export interface Removed {
	verdicts: number;
	cases: number;
	toolCalls: number;
}

export async function removeVerdicts(transaction: Store, ids: string[]): Promise<void> {
	for (const table of ['knowledgeGaps', 'samples', 'confidentErrors'] as const) {
		await transaction.deleteFrom(table).where('verdictId', 'in', ids).execute();
	}
	await transaction.deleteFrom('verdicts').where('id', 'in', ids).execute();
}

export async function removeCases(transaction: Store, ids: string[]): Promise<void> {
	const removed = await transaction
		.deleteFrom('cases')
		.where('id', 'in', ids)
		.returning('handoffId')
		.execute();
	if (removed.length === 0) return;
	await removeFiles(transaction, ids);
	for (const table of ['caseHistory', 'caseMessages', 'grants'] as const) {
		await transaction.deleteFrom(table).where('caseId', 'in', ids).execute();
	}
	const handoffIds = removed.map(({ handoffId }) => handoffId);
	const inUse = transaction.selectFrom('cases').select('handoffId');
	await transaction
		.deleteFrom('handoffs')
		.where('id', 'in', handoffIds)
		.where('id', 'not in', inUse.where('handoffId', 'in', handoffIds))
		.execute();
	const notices = await transaction
		.deleteFrom('notices')
		.where('handoffId', 'in', handoffIds)
		.where('handoffId', 'not in', inUse.where('handoffId', 'in', handoffIds))
		.returning('digestId')
		.execute();
	const digests = new Set(notices.flatMap(({ digestId }) => digestId ?? []));
	if (digests.size > 0) await dropUnusedDigests(transaction, [...digests]);
}

export async function removeEvents(transaction: Store, events: { id: string }[]): Promise<void> {
	for (const ids of inChunks(events.map(({ id }) => id))) {
		await transaction.deleteFrom('pendingEvents').where('eventId', 'in', ids).execute();
		await transaction.deleteFrom('events').where('id', 'in', ids).execute();
	}
}

export function addRemoved(total: Removed, more: Removed): void {
	for (const kind of ['verdicts', 'cases', 'toolCalls'] as const) total[kind] += more[kind];
}
