// What the guards let go ahead. A request passes several of them, and is still one reply or one deed.
import type { Selectable } from 'kysely';
import { TEST_SCOPE_PREFIX } from '../../core/types/test-scope';
import type { GuardName } from '../../core/types/verdict';
import { inScopes, type Scopes } from '../../store/scopes';
import type { Store, Tables } from '../../store/store';

export type LoggedVerdict = Selectable<Tables['verdicts']>;

const ACTION_GUARDS: readonly GuardName[] = ['actionGuard', 'toolGuard'];
/** The guards whose pass lets an answer or an action go ahead. */
const SAMPLED_GUARDS: readonly GuardName[] = [
	...ACTION_GUARDS,
	'answerCheck',
	'coverageGate',
	'enforcedSelection',
];

/** With no ID, only this many of the latest verdicts are looked through. */
const RECENT_VERDICTS = 2000;

type Judged = Pick<LoggedVerdict, 'guard' | 'outcome' | 'stopped'>;

export function isPass({ guard, outcome, stopped }: Judged): boolean {
	return !stopped && outcome !== 'retry' && SAMPLED_GUARDS.includes(guard);
}

/**
 * The verdict that stands for a request's verdicts, given oldest first: the last to let it go on.
 * Where its answer was held back after all, only an action that ran before is left.
 */
export function standingPass<Row extends Judged>(verdicts: readonly Row[]): Row | undefined {
	const last = verdicts.findLast(({ guard }) => SAMPLED_GUARDS.includes(guard));
	if (last && isPass(last)) return last;
	// An agent whose action was stopped still answers.
	const answers = last?.guard === 'toolGuard';
	return verdicts.findLast((one) => isPass(one) && (answers || ACTION_GUARDS.includes(one.guard)));
}

export function findVerdict(
	db: Store,
	id: string,
	scopes?: Scopes,
): Promise<LoggedVerdict | undefined> {
	return db
		.selectFrom('verdicts')
		.selectAll()
		.where('id', '=', id)
		.where(inScopes(scopes))
		.executeTakeFirst();
}

/** What an error can be reported against, the latest first: by conversation, request or verdict. */
export async function findPassedVerdicts(
	db: Store,
	{ id, scopes }: { id?: string; scopes?: Scopes },
	{ offset, limit }: { offset: number; limit: number },
): Promise<LoggedVerdict[]> {
	const all = db.selectFrom('verdicts');
	const named = all
		.select('requestId')
		.where((where) => where.or({ id, requestId: id, conversationId: id }));
	const rows = await all
		.select(['id', 'requestId', 'guard', 'outcome', 'stopped'])
		.$if(id !== undefined, (query) => query.where('requestId', 'in', named))
		.where(inScopes(scopes))
		.where('scope', 'not like', `${TEST_SCOPE_PREFIX}%`)
		.orderBy('seq', 'desc')
		.limit(RECENT_VERDICTS)
		.execute();
	const ids = [...Map.groupBy(rows, (row) => row.requestId).values()]
		.flatMap((own) => standingPass(own.reverse())?.id ?? [])
		.slice(offset, offset + limit);
	if (ids.length === 0) return [];
	return await all.selectAll().where('id', 'in', ids).orderBy('seq', 'desc').execute();
}
