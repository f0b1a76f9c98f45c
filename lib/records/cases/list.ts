import { fold } from '../../core/text/fold';
import type { Case, Delivery } from '../../core/types/case';
import type { Store } from '../../store/store';
import { caseOfRow } from './find';

const MAX_SEARCH_WORDS = 8;
/** The filters offer what the open cases and this many recent ones have. */
const RECENT_CASES = 500;

export interface CaseFilter {
	status: 'open' | 'settled';
	claimedBy?: string;
	undelivered?: boolean;
	scope?: string;
	signal?: string;
	segment?: string;
	conversationId?: string;
	/** Words that must all occur, whatever their case or accents. */
	search?: string;
}

export interface ListedCase extends Case {
	delivery: Delivery;
	/** Whether an execution waits for it. */
	waiting: boolean;
}

/** Open cases by deadline, or settled ones from the latest. */
export async function listCases(
	db: Store,
	filter: CaseFilter,
	range: { offset: number; limit: number },
	now: number,
): Promise<ListedCase[]> {
	let query = db
		.selectFrom('cases')
		.innerJoin('handoffs', 'handoffs.id', 'cases.handoffId')
		.selectAll('cases')
		.select(['delivery', 'resumeUrl']);
	query =
		filter.status === 'open'
			? query.where('status', '=', 'open').where('deadline', '>', now).orderBy('deadline')
			: query.where('settledAt', 'is not', null).orderBy('settledAt', 'desc');
	for (const column of ['claimedBy', 'scope', 'signal', 'segment', 'conversationId'] as const) {
		const wanted = filter[column];
		if (wanted) query = query.where(column, '=', wanted);
	}
	if (filter.undelivered) query = query.where('delivery', '!=', 'delivered');
	for (const word of fold(filter.search ?? '')
		.split(' ', MAX_SEARCH_WORDS)
		.filter(Boolean)) {
		// Unlike `like`, this has no wildcards to escape and is the same on both databases.
		query = query.where((where) =>
			where(
				where.fn('replace', ['searchText', where.val(word), where.val('')]),
				'!=',
				where.ref('searchText'),
			),
		);
	}
	const rows = await query.orderBy('cases.id').offset(range.offset).limit(range.limit).execute();
	return rows.map((row) => ({
		...caseOfRow(row),
		delivery: row.delivery,
		waiting: row.resumeUrl !== null,
	}));
}

export type Facet = 'scope' | 'signal' | 'segment';

/** The values worth filtering by. */
export async function facetsOf(db: Store): Promise<Record<Facet, string[]>> {
	const cases = db.selectFrom('cases').select(['scope', 'signal', 'segment']);
	const rows = [
		...(await cases.distinct().where('status', '=', 'open').execute()),
		...(await cases.orderBy('id', 'desc').limit(RECENT_CASES).execute()),
	];
	const valuesOf = (facet: Facet): string[] =>
		[...new Set(rows.flatMap((row) => row[facet] ?? []))].sort();
	return { scope: valuesOf('scope'), signal: valuesOf('signal'), segment: valuesOf('segment') };
}
