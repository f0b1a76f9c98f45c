// A random sample of passed verdicts, which people check for errors that gave no signal.
import { hash } from 'node:crypto';
import { verdictOfRow } from '../../records/verdicts/log';
import { atomically, type Store, type Tables } from '../../store/store';
import { Tally } from './counts';
import { readingOf } from './levels';
import { MAX_WAITING_SAMPLES } from './limits';
import { findVerdict, type LoggedVerdict, SAMPLED_GUARDS } from './passed';
import { readReviewSettings } from './settings';

/** From 0 to 100. It depends on the ID alone, so every process draws the same verdicts. */
function lotOf(id: string): number {
	return (100 * hash('sha256', id, 'buffer').readUInt32BE()) / 2 ** 32;
}

async function countWaitingSamples(db: Store): Promise<number> {
	const { count } = await db
		.selectFrom('samples')
		.select(({ fn }) => fn.countAll<number>().as('count'))
		.executeTakeFirstOrThrow();
	return count;
}

export async function drawSamples(
	db: Store,
	verdicts: readonly Pick<
		LoggedVerdict,
		'id' | 'at' | 'scope' | 'segment' | 'guard' | 'outcome' | 'stopped'
	>[],
): Promise<Tables['samples'][]> {
	const settings = await readReviewSettings(db);
	if (!settings.samplesAny) return [];
	const drawn = verdicts.filter((one) => {
		if (one.stopped || one.outcome === 'retry' || !SAMPLED_GUARDS.includes(one.guard)) return false;
		return lotOf(one.id) < settings.inEffect(one).samplePercent;
	});
	if (drawn.length === 0) return [];
	const room = Math.max(0, MAX_WAITING_SAMPLES - (await countWaitingSamples(db)));
	return drawn.slice(0, room).map(({ id, at }) => ({ verdictId: id, at }));
}

/** The oldest first. */
export function listSamples(
	db: Store,
	{ offset, limit }: { offset: number; limit: number },
): Promise<LoggedVerdict[]> {
	return db
		.selectFrom('verdicts')
		.selectAll()
		.where('id', 'in', db.selectFrom('samples').select('verdictId'))
		.orderBy('id')
		.offset(offset)
		.limit(limit)
		.execute();
}

/** Records a finding on a waiting sample. False if it is none, as when someone else was first. */
export function settleSample(
	db: Store,
	verdictId: string,
	finding: 'sampleRight' | 'sampleWrong',
	now: number,
): Promise<boolean> {
	return atomically(db, async (transaction) => {
		const { numDeletedRows } = await transaction
			.deleteFrom('samples')
			.where('verdictId', '=', verdictId)
			.executeTakeFirst();
		const row = numDeletedRows > 0n ? await findVerdict(transaction, verdictId) : undefined;
		if (!row) return false;
		const tally = new Tally();
		tally.count(finding, { ...row, at: now });
		tally.countLevel(finding, row, readingOf(verdictOfRow(row)));
		await tally.write(transaction);
		return true;
	});
}
