import type { Insertable } from 'kysely';
import { isTestScope } from '../../core/types/test-scope';
import { isOfAction, type Verdict } from '../../core/types/verdict';
import { inChunks } from '../../core/values/chunks';
import { verdictOfRow } from '../../records/verdicts/log';
import type { Store, Tables } from '../../store/store';
import { labelOf, placeOf, Tally } from './counts';
import { readingOf, ruleOf } from './levels';
import { FOLD_BATCH } from './limits';
import { countRequest, isBookkeeping, REQUEST_COLUMNS, type RequestVerdict } from './requests';
import { drawSamples } from './samples';
import type { Folder } from './watermark';

const GUARDS_WITH_DIALS = ['coverageGate', 'actionGuard', 'toolGuard'] as const;

type Row = RequestVerdict & { id: string; node: string; outcome: string; details: string | null };
type Dial = Insertable<Tables['dials']>;
type Gap = Insertable<Tables['knowledgeGaps']>;

/** A request that was counted before is taken back and counted anew, with its later verdicts. */
async function countRequests(
	db: Store,
	tally: Tally,
	rows: Row[],
	wasFolded: (seq: number) => boolean,
): Promise<void> {
	const fresh = Map.groupBy(rows, (row) => row.requestId);
	const isNew = new Set(rows.map((row) => row.seq));
	const folded: RequestVerdict[][] = [];
	for (const ids of inChunks([...fresh.keys()])) {
		const known = await db
			.selectFrom('verdicts')
			.select(REQUEST_COLUMNS)
			.where('requestId', 'in', ids)
			.execute();
		folded.push(known.filter(({ seq }) => !isNew.has(seq) && wasFolded(seq)));
	}
	const earlier = Map.groupBy(folded.flat(), (row) => row.requestId);
	for (const [requestId, later] of fresh) {
		const before = earlier.get(requestId) ?? [];
		countRequest(tally, before, -1);
		countRequest(tally, [...before, ...later], 1);
	}
}

async function writeDials(transaction: Store, dials: Dial[]): Promise<void> {
	for (const rows of inChunks(dials)) {
		await transaction
			.insertInto('dials')
			.values(rows)
			.onConflict((conflict) =>
				conflict
					.columns(['scope', 'segment', 'kind', 'subject'])
					.doUpdateSet((set) => ({
						setting: set.ref('excluded.setting'),
						at: set.ref('excluded.at'),
					}))
					.whereRef('excluded.at', '>=', 'dials.at'),
			)
			.execute();
	}
}

function countGuard(tally: Tally, row: Row, verdict: Verdict): void {
	if (row.guard === 'humanHandoff' || isBookkeeping(row)) return;
	if (!row.stopped) {
		tally.countRule('passes', row, { node: row.node, signal: '', rule: '', currency: '' });
		if (verdict.guard === 'coverageGate' && verdict.details.savedAnswerId !== undefined)
			tally.count('learned', row);
		return;
	}
	const rule = ruleOf(verdict);
	const amount = isOfAction(verdict) ? verdict.details.amount : undefined;
	tally.countRule('stops', row, rule);
	if (amount !== undefined && Math.abs(amount) < Number.MAX_SAFE_INTEGER)
		tally.countRule('amount', row, rule, amount);
}

export const verdictFolder: Folder<Row> = {
	log: 'verdicts',

	read: (db, ranges) =>
		db
			.selectFrom('verdicts')
			.select([...REQUEST_COLUMNS, 'id', 'node', 'outcome'])
			.select((select) =>
				select
					.case()
					.when('guard', 'in', GUARDS_WITH_DIALS)
					.then(select.ref('details'))
					.end()
					.as('details'),
			)
			.where((where) => where.or(ranges.map(({ from, to }) => where.between('seq', from, to))))
			.orderBy('seq')
			.limit(FOLD_BATCH)
			.execute(),

	async prepare(db, all, wasFolded) {
		const rows = all.filter(({ scope }) => !isTestScope(scope));
		const tally = await Tally.for(db);
		await countRequests(db, tally, rows, wasFolded);
		const dials = new Map<string, Dial>();
		const gaps: Gap[] = [];
		for (const row of rows) {
			const { id: verdictId, requestId, at } = row;
			const verdict = verdictOfRow({ ...row, reason: '', details: row.details ?? '{}' });
			const reading = readingOf(verdict);
			countGuard(tally, row, verdict);
			tally.countLevel('verdicts', row, reading);
			if (reading) {
				const dial = { ...placeOf(row), kind: reading.kind, subject: reading.subject };
				const key = JSON.stringify(dial);
				if (at >= (dials.get(key)?.at ?? 0))
					dials.set(key, { ...dial, setting: reading.setting, at });
			}
			const { gap, topic } = verdict.guard === 'coverageGate' ? verdict.details : {};
			if (gap && topic)
				gaps.push({ verdictId, requestId, at, ...placeOf(row), topic: labelOf(topic) });
		}
		const samples = await drawSamples(db, rows);
		return async (transaction) => {
			await tally.write(transaction);
			await writeDials(transaction, [...dials.values()]);
			for (const some of inChunks(gaps))
				await transaction.insertInto('knowledgeGaps').values(some).execute();
			if (samples.length > 0) await transaction.insertInto('samples').values(samples).execute();
		};
	},
};
