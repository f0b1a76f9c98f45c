// A confident error is something that went wrong though every guard let it pass.
import type { Selectable } from 'kysely';
import type { Sentences } from '../../core/languages';
import { MAX_DESCRIPTION_LENGTH, MAX_LINK_LENGTH, MAX_NAME_LENGTH } from '../../core/limits';
import { shorten } from '../../core/text/shorten';
import { verdictOfRow } from '../../records/verdicts/log';
import { inScopes, type Scopes } from '../../store/scopes';
import { atomically, type Store, type Tables } from '../../store/store';
import { labelOf, placeOf, Tally } from './counts';
import { readingOf } from './levels';
import { MAX_JOINED_DESCRIPTIONS } from './limits';
import { findVerdict, type LoggedVerdict } from './passed';
import { settleSample } from './samples';

export type ConfidentError = Selectable<Tables['confidentErrors']>;
export type ErrorResult =
	{ error: ConfidentError } | { problem: keyof Sentences['reviewProblems'] };

interface Report {
	verdictId: string;
	by: string;
	scopes?: Scopes;
}

function fits(text: string, limit: number): boolean {
	return text.trim() !== '' && text.length <= limit;
}

/** Where the verdict has no dial, as Answer Check has none, it counts against the gate before it. */
async function countError(db: Store, verdict: LoggedVerdict, now: number): Promise<void> {
	const tally = await Tally.for(db);
	tally.count('errors', { ...verdict, at: now });
	const own = readingOf(verdictOfRow(verdict));
	const gate = own
		? verdict
		: await db
				.selectFrom('verdicts')
				.selectAll()
				.where('requestId', '=', verdict.requestId)
				.where('guard', '=', 'coverageGate')
				.where('stopped', '=', 0)
				.where('seq', '<', verdict.seq)
				.orderBy('seq', 'desc')
				.limit(1)
				.executeTakeFirst();
	if (gate) tally.countLevel('errors', gate, readingOf(verdictOfRow(gate)));
	await tally.write(db);
}

/** A request has one error, whichever of its verdicts is named. A later report adds its words to the first. */
export async function reportError(
	db: Store,
	{ verdictId, by, description, scopes }: Report & { description: string },
	now: number,
): Promise<ErrorResult> {
	if (!fits(by, MAX_NAME_LENGTH)) return { problem: 'name' };
	if (!fits(description, MAX_DESCRIPTION_LENGTH)) return { problem: 'description' };
	const words = description.trim();
	return await atomically(db, async (transaction) => {
		const verdict = await findVerdict(transaction, verdictId, scopes);
		if (!verdict) return { problem: 'unknownVerdict' };
		if (verdict.stopped || verdict.outcome === 'retry') return { problem: 'stoppedVerdict' };
		const { requestId } = verdict;
		const errors = transaction.selectFrom('confidentErrors').select('verdictId');
		const first = await errors.where('requestId', '=', requestId).executeTakeFirst();
		if (first) return { error: await addWords(transaction, first.verdictId, by.trim(), words) };
		const error = await transaction
			.insertInto('confidentErrors')
			.values({
				verdictId,
				requestId,
				at: now,
				...placeOf(verdict),
				by: by.trim(),
				description: words,
			})
			.onConflict((conflict) => conflict.column('verdictId').doNothing())
			.returningAll()
			.executeTakeFirst();
		if (error) await countError(transaction, verdict, now);
		await settleSample(transaction, verdictId, 'sampleWrong', now);
		return { error: error ?? (await addWords(transaction, verdictId, by.trim(), words)) };
	});
}

async function addWords(
	transaction: Store,
	verdictId: string,
	by: string,
	words: string,
): Promise<ConfidentError> {
	const row = transaction
		.updateTable('confidentErrors')
		.where('verdictId', '=', verdictId)
		.returningAll();
	// This changes nothing but locks the row, so that two later reports do not overwrite each other.
	const first = await row.set({ verdictId }).executeTakeFirstOrThrow();
	if (first.description.includes(words)) return first;
	const description = shorten(`${first.description}\n${by}: ${words}`, MAX_JOINED_DESCRIPTIONS);
	return await row.set({ description }).executeTakeFirstOrThrow();
}

/** The only way to close an error: naming the rule or signal that now catches it. The first link stands. */
export async function linkError(
	db: Store,
	{ verdictId, by, linkedTo, scopes }: Report & { linkedTo: string },
	now: number,
): Promise<ErrorResult> {
	if (!fits(by, MAX_NAME_LENGTH)) return { problem: 'name' };
	if (!fits(linkedTo, MAX_LINK_LENGTH)) return { problem: 'link' };
	const ofRequest = db.selectFrom('verdicts').select('requestId').where('id', '=', verdictId);
	const found = db
		.selectFrom('confidentErrors')
		.selectAll()
		.where((where) => where('verdictId', '=', verdictId).or('requestId', 'in', ofRequest))
		.where(inScopes(scopes));
	const all = await found.execute();
	const error = all.find((one) => one.verdictId === verdictId) ?? all[0];
	if (!error) return { problem: 'unknownError' };
	const linked = await db
		.updateTable('confidentErrors')
		.set({ linkedAt: now, linkedBy: by.trim(), linkedTo: linkedTo.trim() })
		.where('verdictId', '=', error.verdictId)
		.where('linkedAt', 'is', null)
		.returningAll()
		.executeTakeFirst();
	return {
		error:
			linked ?? (await found.where('verdictId', '=', error.verdictId).executeTakeFirstOrThrow()),
	};
}

interface ErrorFilter {
	scope?: string;
	segment?: string;
	scopes?: Scopes;
}

function labelsOf({ scope, segment }: ErrorFilter): Omit<ErrorFilter, 'scopes'> {
	return {
		...(scope === undefined ? {} : { scope: labelOf(scope) }),
		...(segment === undefined ? {} : { segment: labelOf(segment) }),
	};
}

export async function countOpenErrors(db: Store, filter: ErrorFilter): Promise<number> {
	const { count } = await db
		.selectFrom('confidentErrors')
		.select(({ fn }) => fn.countAll<number>().as('count'))
		.where('linkedAt', 'is', null)
		.where((where) => where.and(labelsOf(filter)))
		.where(inScopes(filter.scopes))
		.executeTakeFirstOrThrow();
	return count;
}

/** The latest first, each with its verdict. */
export async function listErrors(
	db: Store,
	filter: ErrorFilter & { status: 'open' | 'linked' },
	{ offset, limit }: { offset: number; limit: number },
): Promise<(ConfidentError & { verdict?: LoggedVerdict })[]> {
	const errors = await db
		.selectFrom('confidentErrors')
		.selectAll()
		.where('linkedAt', filter.status === 'open' ? 'is' : 'is not', null)
		.where((where) => where.and(labelsOf(filter)))
		.where(inScopes(filter.scopes))
		.orderBy('at', 'desc')
		.orderBy('verdictId')
		.offset(offset)
		.limit(limit)
		.execute();
	if (errors.length === 0) return [];
	const ids = errors.map(({ verdictId }) => verdictId);
	const verdicts = await db.selectFrom('verdicts').selectAll().where('id', 'in', ids).execute();
	return errors.map((one) => ({
		...one,
		verdict: verdicts.find(({ id }) => id === one.verdictId),
	}));
}
