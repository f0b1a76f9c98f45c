// A random sample of passed verdicts, which people check for errors that gave no signal.
import { hash } from 'node:crypto';
import { verdictOfRow } from '../../records/verdicts/log';
import { inScopes, type Scopes } from '../../store/scopes';
import { atomically, type Store, type Tables } from '../../store/store';
import { Tally } from './counts';
import { readingOf } from './levels';
import { MAX_WAITING_SAMPLES } from './limits';
import { findVerdict, isPass, type LoggedVerdict, standingPass } from './passed';
import { readReviewSettings } from './settings';

/** From 0 to 100. It depends on the ID alone, so every process draws the same requests. */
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
		'id' | 'requestId' | 'at' | 'scope' | 'segment' | 'guard' | 'outcome' | 'stopped'
	>[],
): Promise<Tables['samples'][]> {
	const settings = await readReviewSettings(db);
	if (!settings.samplesAny) return [];
	const drawn = verdicts.filter(
		(one) => isPass(one) && lotOf(one.requestId) < settings.inEffect(one).samplePercent,
	);
	if (drawn.length === 0) return [];
	const room = Math.max(0, MAX_WAITING_SAMPLES - (await countWaitingSamples(db)));
	return drawn.slice(0, room).map(({ id, at }) => ({ verdictId: id, at }));
}

/** The oldest first, and one for each request. */
export async function listSamples(
	db: Store,
	{ offset, limit }: { offset: number; limit: number },
	scopes?: Scopes,
): Promise<LoggedVerdict[]> {
	const verdicts = db.selectFrom('verdicts');
	const drawn = verdicts
		.select('requestId')
		.where('id', 'in', db.selectFrom('samples').select('verdictId'));
	const rows = await verdicts
		.selectAll()
		.where('requestId', 'in', drawn)
		.where(inScopes(scopes))
		.orderBy('seq')
		.execute();
	const byRequest = Map.groupBy(rows, (row) => row.requestId);
	const unsent = [...byRequest.values()].filter((own) => !standingPass(own)).flat();
	// An answer that a later guard held back leaves nothing to check, and must not keep its place.
	if (unsent.length > 0)
		await db
			.deleteFrom('samples')
			.where(
				'verdictId',
				'in',
				unsent.map(({ id }) => id),
			)
			.execute();
	return [...byRequest.values()]
		.flatMap((own) => standingPass(own) ?? [])
		.slice(offset, offset + limit);
}

/** Records a finding on a waiting sample. False if it is none, as when someone else was first. */
export function settleSample(
	db: Store,
	verdictId: string,
	finding: 'sampleRight' | 'sampleWrong',
	now: number,
	scopes?: Scopes,
): Promise<boolean> {
	return atomically(db, async (transaction) => {
		const row = await findVerdict(transaction, verdictId, scopes);
		if (!row) return false;
		const verdicts = transaction.selectFrom('verdicts').where('requestId', '=', row.requestId);
		const waiting = transaction
			.deleteFrom('samples')
			.where('verdictId', 'in', verdicts.select('id'));
		if ((await waiting.executeTakeFirst()).numDeletedRows === 0n) return false;
		const tally = await Tally.for(transaction);
		tally.count(finding, { ...row, at: now });
		for (const pass of (await verdicts.selectAll().execute()).filter(isPass))
			tally.countLevel(finding, pass, readingOf(verdictOfRow(pass)));
		await tally.write(transaction);
		return true;
	});
}
