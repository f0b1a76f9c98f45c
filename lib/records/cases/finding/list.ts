import type { SelectQueryBuilder } from 'kysely';
import type { Case, Delivery } from '../../../core/types/case';
import { inScopes, type Scopes } from '../../../store/scopes';
import type { Store, Tables } from '../../../store/store';
import { caseOfRow } from '../find';
import { soughtIn } from './search';

/** The filters offer what the open cases and this many recent ones have. */
const RECENT_CASES = 500;
/** A search reads this many cases in one statement, so that no guard waits long for the store. */
export const CASES_PER_SEARCH_STEP = 1000;

export interface CaseFilter {
	/** Without one, the open cases come first. */
	status?: 'open' | 'settled';
	scopes?: Scopes;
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

interface Range {
	offset: number;
	limit: number;
}

/** Open cases are in the order of their deadlines, and settled ones from the latest. */
const ORDERS = {
	open: { column: 'deadline', direction: 'asc', onward: '>', upTo: '<=' },
	settled: { column: 'settledAt', direction: 'desc', onward: '<', upTo: '>=' },
} as const;
type Status = keyof typeof ORDERS;

interface Stretch {
	status: Status;
	after: number;
	last?: number;
}

function casesIn(
	db: Store,
	{ status, after, last }: Stretch,
): SelectQueryBuilder<Tables, 'cases', object> {
	const { column, direction, onward, upTo } = ORDERS[status];
	return db
		.selectFrom('cases')
		.$if(status === 'open', (query) => query.where('status', '=', 'open'))
		.where(column, onward, after)
		.$if(last !== undefined, (query) => query.where(column, upTo, last ?? 0))
		.orderBy(column, direction);
}

async function matching(
	db: Store,
	stretch: Stretch,
	filter: CaseFilter,
	{ offset, limit }: Range,
): Promise<string[]> {
	let query = casesIn(db, stretch).select('id').where(inScopes(filter.scopes));
	for (const column of ['claimedBy', 'scope', 'signal', 'segment', 'conversationId'] as const) {
		const wanted = filter[column];
		if (wanted) query = query.where(column, '=', wanted);
	}
	if (filter.undelivered) {
		const unsent = db
			.selectFrom('handoffs')
			.select('id')
			.where('delivery', 'in', ['pending', 'queued', 'undelivered']);
		query = query.where('handoffId', 'in', unsent);
	}
	for (const spellings of soughtIn(filter.search ?? '')) {
		// Unlike `like`, this has no wildcards to escape and is the same on both databases.
		query = query.where((row) =>
			row.or(
				spellings.map((word) =>
					row(
						row.fn('replace', ['searchText', row.val(word), row.val('')]),
						'!=',
						row.ref('searchText'),
					),
				),
			),
		);
	}
	return (await query.orderBy('id').offset(offset).limit(limit).execute()).map(({ id }) => id);
}

async function findIds(
	db: Store,
	filter: CaseFilter,
	range: Range,
	now: number,
): Promise<string[]> {
	const startOf = (status: Status): Stretch => ({
		status,
		after: status === 'open' ? now : Number.MAX_SAFE_INTEGER,
	});
	if (filter.status && !filter.search)
		return await matching(db, startOf(filter.status), filter, range);
	const wanted = range.offset + range.limit;
	const ids: string[] = [];
	for (const status of filter.status ? [filter.status] : (['open', 'settled'] as const)) {
		let stretch: Stretch | undefined = startOf(status);
		while (stretch && ids.length < wanted) {
			const end: { at: number | null } | undefined = await casesIn(db, stretch)
				.select(`${ORDERS[status].column} as at`)
				.offset(CASES_PER_SEARCH_STEP - 1)
				.limit(1)
				.executeTakeFirst();
			const last: number | undefined = end?.at ?? undefined;
			ids.push(
				...(await matching(db, { ...stretch, last }, filter, {
					offset: 0,
					limit: wanted - ids.length,
				})),
			);
			stretch = last === undefined ? undefined : { status, after: last };
		}
	}
	return ids.slice(range.offset);
}

export async function listCases(
	db: Store,
	filter: CaseFilter,
	range: Range,
	now: number,
): Promise<ListedCase[]> {
	const ids = await findIds(db, filter, range, now);
	if (ids.length === 0) return [];
	const rows = await db
		.selectFrom('cases')
		.innerJoin('handoffs', 'handoffs.id', 'cases.handoffId')
		.selectAll('cases')
		.select(['delivery', 'resumeUrl'])
		.where('cases.id', 'in', ids)
		.execute();
	return rows
		.map((row) => ({ ...caseOfRow(row), delivery: row.delivery, waiting: row.resumeUrl !== null }))
		.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export type Facet = 'scope' | 'signal' | 'segment';

/** The values worth filtering by. */
export async function facetsOf(db: Store, scopes: Scopes): Promise<Record<Facet, string[]>> {
	const cases = db
		.selectFrom('cases')
		.select(['scope', 'signal', 'segment'])
		.where(inScopes(scopes));
	const rows = [
		...(await cases.distinct().where('status', '=', 'open').execute()),
		...(await cases.orderBy('id', 'desc').limit(RECENT_CASES).execute()),
	];
	const valuesOf = (facet: Facet): string[] =>
		[...new Set(rows.flatMap((row) => row[facet] ?? []))].sort();
	return { scope: valuesOf('scope'), signal: valuesOf('signal'), segment: valuesOf('segment') };
}

export interface OpenCause {
	scope: string;
	signal: string;
	count: number;
}

/** What has stopped more than one of the open cases, the commonest first. */
export function sharedCauses(db: Store, scopes: Scopes, now: number): Promise<OpenCause[]> {
	return db
		.selectFrom('cases')
		.select(({ fn }) => ['scope', 'signal', fn.countAll<number>().as('count')])
		.where('status', '=', 'open')
		.where('deadline', '>', now)
		.where(inScopes(scopes))
		.groupBy(['scope', 'signal'])
		.having(({ fn }) => fn.countAll(), '>', 1)
		.orderBy('count', 'desc')
		.execute();
}
