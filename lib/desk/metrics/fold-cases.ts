import { canBeApproved, type Case, CHOICES, type Decision } from '../../core/types/case';
import type { Measure } from '../../core/types/metrics';
import { inChunks } from '../../core/values/chunks';
import { caseOfRow } from '../../records/cases/find';
import { verdictOfRow } from '../../records/verdicts/log';
import type { Store } from '../../store/store';
import { Tally } from './counts';
import { readingOf, ruleOf } from './levels';
import { FOLD_BATCH } from './limits';
import type { Folder } from './watermark';

/** Too short to have read a case: since it opened, or since the same person's last decision. */
const QUICK_MS = 10_000;

const COUNTED_KINDS = new Set<string>(['opened', 'expired', ...CHOICES]);

interface Row {
	seq: number;
	caseId: string;
	at: number;
	kind: string;
}

type FoldedCase = Case & { followsClosely: boolean };

async function casesById(db: Store, ids: string[]): Promise<Map<string, FoldedCase>> {
	const found = new Map<string, FoldedCase>();
	for (const some of inChunks([...new Set(ids)])) {
		const rows = await db
			.selectFrom('cases')
			.selectAll()
			.select((select) =>
				select
					.selectFrom('cases as previous')
					.select('previous.id')
					.whereRef('previous.decidedBy', '=', 'cases.decidedBy')
					.whereRef('previous.id', '!=', 'cases.id')
					.whereRef('previous.settledAt', '<=', 'cases.settledAt')
					.where('previous.settledAt', '>=', select('cases.settledAt', '-', QUICK_MS))
					.limit(1)
					.as('previousId'),
			)
			.where('id', 'in', some)
			.execute();
		for (const row of rows)
			found.set(row.id, { ...caseOfRow(row), followsClosely: row.previousId !== null });
	}
	return found;
}

function measuresOf(one: FoldedCase, { choice, at, comparison, needed }: Decision): Measure[] {
	const compared = comparison === 'nothing_to_compare' ? 'incomparable' : comparison;
	// What the person says of the stop counts for more than what their decision suggests.
	const judged = needed === undefined ? compared : needed ? 'different' : 'same';
	const measures: Measure[] = [one.matter.proposal?.mandatory ? 'mandatory' : judged];
	if (canBeApproved(one) && compared !== 'incomparable') {
		measures.push('approvable');
		if (choice === 'approved') measures.push('approved');
		if (choice === 'approved' && (one.followsClosely || at - one.at <= QUICK_MS))
			measures.push('quick');
	}
	return measures;
}

/** Counts cases as they open and settle, by their history. */
export const caseFolder: Folder<Row> = {
	log: 'caseHistory',

	read: (db, ranges) =>
		db
			.selectFrom('caseHistory')
			.select(['seq', 'caseId', 'at', 'kind'])
			.where((where) => where.or(ranges.map(({ from, to }) => where.between('seq', from, to))))
			.orderBy('seq')
			.limit(FOLD_BATCH)
			.execute(),

	async prepare(db, rows) {
		const entries = rows.filter(({ kind }) => COUNTED_KINDS.has(kind));
		const cases = await casesById(
			db,
			entries.map(({ caseId }) => caseId),
		);
		const tally = await Tally.for(db);
		const findings = new Map<string, { at: number; measures: Measure[] }>();
		for (const { caseId, at, kind } of entries) {
			const one = cases.get(caseId);
			if (!one) continue;
			const { scope, segment = null, signal, decision, verdictId } = one;
			let measures: Measure[] = [];
			if (kind === 'opened' || kind === 'expired') measures = [kind];
			else if (decision) measures = measuresOf(one, decision);
			for (const measure of measures) tally.count(measure, { at, scope, segment }, signal);
			if (verdictId && (measures.includes('different') || measures.includes('same')))
				findings.set(verdictId, { at, measures });
		}
		for (const ids of inChunks([...findings.keys()])) {
			const verdicts = await db.selectFrom('verdicts').selectAll().where('id', 'in', ids).execute();
			for (const row of verdicts) {
				const { at = row.at, measures = [] } = findings.get(row.id) ?? {};
				const verdict = verdictOfRow(row);
				const wasNeeded = measures.includes('different');
				tally.countRule(wasNeeded ? 'needed' : 'needless', { ...row, at }, ruleOf(verdict));
				// An approval that nobody had time to read is no reason to loosen a guard.
				if (wasNeeded || !measures.includes('quick'))
					tally.countLevel(wasNeeded ? 'caseWrong' : 'caseRight', row, readingOf(verdict));
			}
		}
		return (transaction) => tally.write(transaction);
	},
};
