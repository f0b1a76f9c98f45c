// Hands each row of a log to its folder exactly once, with any number of processes at work.
import { HOUR_MS } from '../../core/time/units';
import { inChunks } from '../../core/values/chunks';
import type { Store, Tables } from '../../store/store';
import { FOLD_BATCH } from './limits';

/** The store cuts off a statement or an idle transaction within a minute. This is ample. */
const HOLE_LIFE_MS = HOUR_MS;
const HOLES_PER_QUERY = 100;
const UNREAD = { seq: 0, holes: '[]', version: 0 };

export type Log = Tables['watermarks']['log'];

/**
 * Sequence numbers that were passed over. PostgreSQL gives a number before the commit, so their
 * rows may yet appear.
 */
interface Hole {
	from: number;
	to: number;
	seenAt: number;
}

export interface Folder<Row extends { seq: number }> {
	log: Log;
	/** By default FOLD_BATCH. */
	batch?: number;
	/** The rows in these ranges, in order, and at most a batch of them. */
	read(db: Store, ranges: { from: number; to: number }[]): Promise<Row[]>;
	/** Works out what new rows change, and gives the function that writes it. */
	prepare(
		db: Store,
		rows: Row[],
		wasFolded: (seq: number) => boolean,
	): Promise<(transaction: Store) => Promise<void>>;
}

/** What is left of a hole, given the rows that were found, in order. */
function unfilled(hole: Hole, found: readonly { seq: number }[]): Hole[] {
	const left: Hole[] = [];
	let { from } = hole;
	for (const { seq } of found) {
		if (seq < from || seq > hole.to) continue;
		if (seq > from) left.push({ ...hole, from, to: seq - 1 });
		from = seq + 1;
	}
	return from <= hole.to ? [...left, { ...hole, from }] : left;
}

/** Folds one batch, and says whether there may be more. */
export async function foldBatch<Row extends { seq: number }>(
	db: Store,
	folder: Folder<Row>,
	now: number,
): Promise<boolean> {
	const { log, batch = FOLD_BATCH } = folder;
	const stored = db.selectFrom('watermarks').selectAll().where('log', '=', log);
	const mark = (await stored.executeTakeFirst()) ?? UNREAD;
	const holes = JSON.parse(mark.holes) as Hole[];
	const rows: Row[] = [];
	const beyond = { from: mark.seq + 1, to: Number.MAX_SAFE_INTEGER };
	for (const ranges of [...inChunks(holes, HOLES_PER_QUERY), [beyond]]) {
		if (rows.length < batch) rows.push(...(await folder.read(db, ranges)));
	}
	const full = rows.length >= batch;
	const seq = Math.max(mark.seq, rows.at(-1)?.seq ?? 0);
	const left = [...holes, { ...beyond, to: seq, seenAt: now }]
		.flatMap((hole) => unfilled(hole, rows))
		// A full batch may have ended before some holes were looked at.
		.filter(({ seenAt }) => full || now - seenAt < HOLE_LIFE_MS);
	if (rows.length === 0 && left.length === holes.length) return false;

	const write = await folder.prepare(
		db,
		rows,
		(one) => one <= mark.seq && !holes.some(({ from, to }) => from <= one && one <= to),
	);
	// The reading was done outside, so that no guard waits for it. Whoever comes second drops its work.
	return await db.transaction().execute(async (transaction) => {
		const next = { seq, holes: JSON.stringify(left), version: mark.version + 1 };
		const moved = await transaction
			.insertInto('watermarks')
			.values({ log, ...next })
			.onConflict((conflict) =>
				conflict.column('log').doUpdateSet(next).where('watermarks.version', '=', mark.version),
			)
			.returning('log')
			.executeTakeFirst();
		if (!moved) return true;
		await write(transaction);
		return full;
	});
}

/** Makes any fold that has read verdicts, but not yet written, start again after this transaction. */
export async function interruptFolding(transaction: Store): Promise<void> {
	await transaction
		.insertInto('watermarks')
		.values({ log: 'verdicts', ...UNREAD, version: 1 })
		.onConflict((conflict) =>
			conflict.column('log').doUpdateSet((set) => ({ version: set('watermarks.version', '+', 1) })),
		)
		.execute();
}
