import type { SavedAnswerRow } from '../../records/saved-answers/saved-answers';
import { asCsv } from './csv';

const COLUMNS = [
	'answerId',
	'scope',
	'question',
	'answer',
	'status',
	'changedBy',
	'changedAt',
	'caseId',
] as const;

/** A saved answer as other programs get it. */
export function publicAnswer(row: SavedAnswerRow): Record<(typeof COLUMNS)[number], string | null> {
	const { id, scope, question, answer, retiredAt, by, at, caseId } = row;
	const status = retiredAt === null ? 'active' : 'retired';
	return {
		answerId: id,
		scope,
		question,
		answer,
		status,
		changedBy: by,
		changedAt: new Date(at).toISOString(),
		caseId,
	};
}

export function answersAsCsv(rows: readonly SavedAnswerRow[]): string {
	return asCsv(COLUMNS, rows.map(publicAnswer));
}
