import type { Selectable } from 'kysely';
import type { GuardName } from '../../core/types/verdict';
import type { Store, Tables } from '../../store/store';

export type LoggedVerdict = Selectable<Tables['verdicts']>;

/** The guards whose pass lets an answer or an action go ahead. */
export const SAMPLED_GUARDS: readonly GuardName[] = [
	'actionGuard',
	'answerCheck',
	'coverageGate',
	'enforcedSelection',
	'toolGuard',
];

/** With no ID, only this many of the latest verdicts are looked through. */
const RECENT_VERDICTS = 2000;

export function findVerdict(db: Store, id: string): Promise<LoggedVerdict | undefined> {
	return db.selectFrom('verdicts').selectAll().where('id', '=', id).executeTakeFirst();
}

/** What an error can be reported against, the latest first: by conversation, request or verdict. */
export async function findPassedVerdicts(
	db: Store,
	id: string | undefined,
	{ offset, limit }: { offset: number; limit: number },
): Promise<LoggedVerdict[]> {
	const all = db.selectFrom('verdicts').select('seq');
	const among =
		id === undefined
			? all.orderBy('seq', 'desc').limit(RECENT_VERDICTS)
			: all.where((where) => where.or({ id, requestId: id, conversationId: id }));
	return await db
		.selectFrom('verdicts')
		.selectAll()
		.where('seq', 'in', among)
		.where('stopped', '=', 0)
		.$if(id === undefined, (query) => query.where('guard', 'in', SAMPLED_GUARDS))
		.orderBy('seq', 'desc')
		.offset(offset)
		.limit(limit)
		.execute();
}
