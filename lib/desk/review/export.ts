// Settled cases as a test set. n8n's Evaluation nodes read a Data table or a sheet, so each value is
// plain, each name is a valid column name, and none is id, createdAt or updatedAt, which are taken.
import { masked } from '../../core/privacy/mask';
import type { Case, Matter } from '../../core/types/case';
import { inChunks } from '../../core/values/chunks';
import { readPath } from '../../core/values/field-path';
import { maskedArguments, maskedText } from '../../records/cases/account/masking';
import { caseOfRow } from '../../records/cases/find';
import { inScopes, type Scopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { MAX_LISTED_ROWS, ROWS_PER_STEP } from './limits';

export const EXPORT_COLUMNS = [
	'caseId',
	'scope',
	'segment',
	'language',
	'openedAt',
	'guard',
	'signal',
	'guardOutcome',
	'question',
	'draft',
	'action',
	'args',
	'facts',
	'mandatory',
	'decision',
	'comparison',
	'expectedAnswer',
	'approvedArgs',
	'reason',
	'decidedBy',
	'decidedAt',
	'executionId',
	'policyVersion',
	'decidedVia',
	'nameSource',
	'result',
	'resultNode',
	'resultError',
] as const;
export type ExportRow = Record<(typeof EXPORT_COLUMNS)[number], string | boolean | null>;

export interface ExportFilter {
	scopes?: Scopes;
	scope?: string;
	segment?: string;
	signal?: string;
	/** Settled at or after this time. */
	since?: number;
	limit?: number;
}

/** The log masked these while the item's other fields were at hand. A case keeps them unmasked. */
function maskedFacts({ proposal, maskedFields }: Matter, details: string | null): unknown {
	const logged = readPath(JSON.parse(details ?? '{}'), ['proposal', 'facts']);
	return (
		proposal && masked(logged ?? proposal.facts, maskedFields, [proposal.args, proposal.facts])
	);
}

/** How the name in a decision was come by. Any other route is given it by a workflow. */
const NAME_SOURCES: Record<string, string> = {
	inbox: 'signed_in',
	slack: 'signed_in',
	link: 'typed',
};

/** An approval that no run reported on may or may not have been used. */
function resultOf({ matter, status, result }: Case): string | null {
	if (!matter.proposal) return null;
	return result?.state ?? (status === 'approved' ? 'unknown' : 'not_run');
}

function rowOf(one: Case, verdictDetails: string | null, executionId: string | null): ExportRow {
	const { matter, decision } = one;
	const { proposal, draft } = matter;
	const json = (value: unknown): string | null => (value ? JSON.stringify(value) : null);
	return {
		caseId: one.id,
		scope: one.scope,
		segment: one.segment ?? null,
		language: one.language,
		openedAt: new Date(one.at).toISOString(),
		guard: one.guard ?? null,
		signal: one.signal,
		guardOutcome: matter.barred === 'denied' ? 'deny' : 'ask',
		question: one.brief.asked ?? null,
		draft: draft ?? null,
		action: proposal?.action ?? null,
		args: json(proposal && maskedArguments(matter)),
		facts: json(maskedFacts(matter, verdictDetails)),
		mandatory: proposal?.mandatory ?? false,
		decision: one.status,
		comparison: decision?.comparison ?? null,
		expectedAnswer:
			(one.status === 'approved' ? draft : maskedText(matter, decision?.reply)) ?? null,
		approvedArgs: json(decision?.args && maskedArguments(matter, decision.args)),
		reason: maskedText(matter, decision?.reason) ?? null,
		decidedBy: decision?.by ?? null,
		decidedAt: decision ? new Date(decision.at).toISOString() : null,
		executionId,
		policyVersion: proposal?.policyVersion ?? null,
		decidedVia: decision?.via ?? null,
		nameSource: decision ? (NAME_SOURCES[decision.via] ?? 'workflow') : null,
		result: resultOf(one),
		resultNode: one.result?.node ?? null,
		resultError: one.result?.error ?? null,
	};
}

/** The latest first. */
export async function exportCases(db: Store, filter: ExportFilter = {}): Promise<ExportRow[]> {
	const { since = 0, limit = MAX_LISTED_ROWS } = filter;
	// Only the IDs are sorted, and the cases are read a few at a time.
	let query = db
		.selectFrom('cases')
		.select('id')
		.where('settledAt', '>=', since)
		.where(inScopes(filter.scopes));
	for (const column of ['scope', 'segment', 'signal'] as const) {
		const wanted = filter[column];
		if (wanted) query = query.where(column, '=', wanted);
	}
	const found = await query.orderBy('settledAt', 'desc').orderBy('id').limit(limit).execute();
	const rows: ExportRow[] = [];
	for (const some of inChunks(found, ROWS_PER_STEP)) {
		const cases = await db
			.selectFrom('cases')
			.leftJoin('verdicts', 'verdicts.id', 'cases.verdictId')
			.selectAll('cases')
			.select(['verdicts.details', 'verdicts.executionId'])
			// A case that no guard stopped has only its handoff's verdict.
			.select((row) =>
				row
					.selectFrom('verdicts as first')
					.select('first.executionId')
					.whereRef('first.requestId', '=', 'cases.requestId')
					.orderBy('first.seq')
					.limit(1)
					.as('firstExecutionId'),
			)
			.where(
				'cases.id',
				'in',
				some.map(({ id }) => id),
			)
			.orderBy('settledAt', 'desc')
			.orderBy('cases.id')
			.execute();
		rows.push(
			...cases.map((row) =>
				rowOf(caseOfRow(row), row.details, row.executionId ?? row.firstExecutionId),
			),
		);
	}
	return rows;
}
