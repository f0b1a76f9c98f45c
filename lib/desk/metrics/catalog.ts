// Keeps what a case is found by in step with its history, away from the path of any message.
import { caseOfRow } from '../../records/cases/find';
import { keysOf } from '../../records/cases/finding/earlier';
import { searchTextOf } from '../../records/cases/finding/search';
import type { HistoryEntry } from '../../records/cases/history';
import { inOneTrip } from '../../store/batch';
import type { Store } from '../../store/store';
import { foldBatch, type Folder } from './watermark';

/** Each of these rewrites a case, so they come in smaller batches than what is only counted. */
const CATALOG_BATCH = 200;

const cataloguer: Folder<{ seq: number; caseId: string }> = {
	log: 'catalog',
	batch: CATALOG_BATCH,

	read: (db, ranges) =>
		db
			.selectFrom('caseHistory')
			.select(['seq', 'caseId'])
			.where((where) => where.or(ranges.map(({ from, to }) => where.between('seq', from, to))))
			.orderBy('seq')
			.limit(CATALOG_BATCH)
			.execute(),

	async prepare(db, rows) {
		const ids = [...new Set(rows.map(({ caseId }) => caseId))];
		if (ids.length === 0) return () => Promise.resolve();
		const cases = await db.selectFrom('cases').selectAll().where('id', 'in', ids).execute();
		const entries = await db
			.selectFrom('caseHistory')
			.selectAll()
			.where('caseId', 'in', ids)
			.execute();
		const histories = Map.groupBy(entries, ({ caseId }) => caseId);
		const updates = cases.map(caseOfRow).map((one) => {
			const history = (histories.get(one.id) ?? []) as HistoryEntry[];
			const change = { searchText: searchTextOf(one, history), ...keysOf(one) };
			return db.updateTable('cases').set(change).where('id', '=', one.id).compile();
		});
		return (transaction) => inOneTrip(transaction, updates);
	},
};

/** Says whether it reached the end of the history within `maxBatches`. */
export async function catalogCases(
	db: Store,
	now: number,
	maxBatches = Infinity,
): Promise<boolean> {
	for (let batch = 0; batch < maxBatches; batch++) {
		if (!(await foldBatch(db, cataloguer, now))) return true;
	}
	return false;
}
