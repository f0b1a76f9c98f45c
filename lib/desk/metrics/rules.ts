// The numbers of each guard on a canvas and of each of its rules, and the guards that have gone quiet.
import type { SelectQueryBuilder } from 'kysely';
import { DAY_MS, HOUR_MS } from '../../core/time/units';
import type { RuleMeasure } from '../../core/types/metrics';
import { inScopes } from '../../store/scopes';
import type { Store, Tables } from '../../store/store';
import { labelOf } from './counts';
import type { Period } from './period';
import { share, type Share } from './share';
import type { MetricFilter } from './totals';

const WATCHED_MS = 30 * DAY_MS;
/** A guard that should have judged this many items, and judged none, is not idle by chance. */
const MISSED_VERDICTS = 20;

export interface GuardFigures {
	scope: string;
	node: string;
	verdicts: number;
	stops: number;
	/** Of its stops that a person judged: those that were needed. */
	precision: Share;
}

export interface RuleFigures extends Omit<GuardFigures, 'verdicts'> {
	signal: string;
	/** The rule's name, or the action whose limit it is. */
	rule: string;
	/** What its stops came to. '' where no currency is known. */
	amounts: Record<string, number>;
}

function selectRules(
	db: Store,
	filter: MetricFilter,
): SelectQueryBuilder<Tables, 'ruleCounts', object> {
	let query = db.selectFrom('ruleCounts').where(inScopes(filter.scopes));
	for (const facet of ['scope', 'segment', 'signal'] as const) {
		const wanted = filter[facet];
		if (wanted === undefined) continue;
		query = query.where(
			facet,
			'in',
			facet === 'signal' ? [labelOf(wanted), ''] : [labelOf(wanted)],
		);
	}
	return query;
}

/** Each with the most stops first. */
export async function readRules(
	db: Store,
	{ span, from }: Period,
	filter: MetricFilter,
): Promise<{ guards: GuardFigures[]; rules: RuleFigures[] }> {
	const key = ['scope', 'node', 'signal', 'rule', 'currency', 'measure'] as const;
	const rows = await selectRules(db, filter)
		.select(({ fn }) => [...key, fn.sum<number>('count').as('count')])
		.where('span', '=', span)
		.where('start', '>=', from)
		.groupBy(key)
		.orderBy('node')
		.execute();
	type Rows = typeof rows;
	const sum = (own: Rows, measure: RuleMeasure): number =>
		own.reduce((total, row) => total + (row.measure === measure ? Number(row.count) : 0), 0);
	const figures = (own: Rows): Omit<GuardFigures, 'verdicts'> => ({
		scope: own[0]?.scope ?? '',
		node: own[0]?.node ?? '',
		stops: sum(own, 'stops'),
		precision: share(sum(own, 'needed'), sum(own, 'needed') + sum(own, 'needless')),
	});
	const groups = (some: Rows, ...columns: (typeof key)[number][]): Rows[] => [
		...Map.groupBy(some, (row) => JSON.stringify(columns.map((column) => row[column]))).values(),
	];
	const guards = groups(rows, 'scope', 'node').map((own) => ({
		...figures(own),
		verdicts: sum(own, 'stops') + sum(own, 'passes'),
	}));
	const stopped = rows.filter(({ signal }) => signal !== '');
	const rules = groups(stopped, 'scope', 'node', 'signal', 'rule').map((own) => ({
		...figures(own),
		signal: own[0]?.signal ?? '',
		rule: own[0]?.rule ?? '',
		amounts: Object.fromEntries(
			own
				.filter(({ measure }) => measure === 'amount')
				.map(({ currency, count }) => [currency, Number(Number(count).toFixed(2))]),
		),
	}));
	const byStops = (a: { stops: number }, b: { stops: number }): number => b.stops - a.stops;
	return { guards: guards.sort(byStops), rules: rules.sort(byStops) };
}

export interface QuietGuard {
	scope: string;
	node: string;
	lastAt: number;
}

async function requestsIn(
	db: Store,
	scope: string,
	span: 'hour' | 'day',
	from: number,
): Promise<number> {
	const { count } = await db
		.selectFrom('counts')
		.select(({ fn }) => fn.sum<number | null>('count').as('count'))
		.where((where) => where.and({ span, scope, measure: 'requests' }))
		.where('start', '>=', from)
		.executeTakeFirstOrThrow();
	return count ?? 0;
}

/**
 * A guard is quiet when it has missed many verdicts: its scope's requests go on without it, or the
 * whole of it has been still for longer than ever before, weekends included.
 */
export async function readQuietGuards(
	db: Store,
	{ scope, scopes }: MetricFilter,
	now: number,
): Promise<QuietGuard[]> {
	const rows = await selectRules(db, { scope, scopes })
		.select(({ fn }) => [
			'scope',
			'node',
			'start',
			fn.sum<number>('count').as('count'),
			fn.max('lastAt').as('lastAt'),
		])
		.where('span', '=', 'day')
		.where('start', '>=', now - WATCHED_MS)
		.where('measure', 'in', ['passes', 'stops'])
		.groupBy(['scope', 'node', 'start'])
		.orderBy('start')
		.execute();
	const quiet: QuietGuard[] = [];
	for (const days of Map.groupBy(rows, (row) => JSON.stringify([row.scope, row.node])).values()) {
		const [first, last] = [days[0], days.at(-1)];
		const verdicts = days.reduce((total, day) => total + Number(day.count), 0);
		if (!first || !last || verdicts < MISSED_VERDICTS || now - last.lastAt < HOUR_MS) continue;
		const longestPause = Math.max(
			DAY_MS,
			...days.map((day, n) => day.start - (days[n - 1] ?? day).start),
		);
		const since = await requestsIn(db, last.scope, 'hour', last.lastAt + 1);
		const before = (await requestsIn(db, last.scope, 'day', first.start)) - since;
		const isSkipped = since * Math.min(1, verdicts / Math.max(1, before)) >= MISSED_VERDICTS;
		if (isSkipped || now - last.lastAt > longestPause + DAY_MS)
			quiet.push({ scope: last.scope, node: last.node, lastAt: last.lastAt });
	}
	return quiet;
}
