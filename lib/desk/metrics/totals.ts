// Reads the roll-ups. Its cost follows the period and the number of labels, not the size of the log.
import type { SelectQueryBuilder } from 'kysely';
import { type Measure, MEASURES } from '../../core/types/metrics';
import type { Facet } from '../../records/cases/finding/list';
import { inScopes, type Scopes } from '../../store/scopes';
import type { Store, Tables } from '../../store/store';
import { labelOf } from './counts';
import type { Period } from './period';

export const FACETS: readonly Facet[] = ['scope', 'signal', 'segment'];

/** The segment '' selects what has no segment. */
export type MetricFilter = Partial<Record<Facet, string>> & { scopes?: Scopes };

export type Totals = Record<Measure, number>;

function totalsOf(rows: readonly { measure: Measure; count: number }[] = []): Totals {
	const totals = Object.fromEntries(MEASURES.map((measure) => [measure, 0])) as Totals;
	for (const { measure, count } of rows) totals[measure] += count;
	return totals;
}

export function selectCounts(
	db: Store,
	{ span, from, starts }: Period,
	{ scope, segment, signal, scopes }: MetricFilter,
): SelectQueryBuilder<Tables, 'counts', { measure: Measure; count: number }> {
	let query = db
		.selectFrom('counts')
		.select((select) => ['measure', select.fn.sum<number>('count').as('count')])
		.where('span', '=', span)
		.where((where) => where.between('start', from, starts.at(-1) ?? from))
		.where(inScopes(scopes))
		.groupBy('measure');
	if (scope !== undefined) query = query.where('scope', '=', labelOf(scope));
	if (segment !== undefined) query = query.where('segment', '=', labelOf(segment));
	// Requests have no signal, so one signal's rate is still a share of them all.
	if (signal !== undefined) query = query.where('signal', 'in', [labelOf(signal), '']);
	return query;
}

export async function readTotals(db: Store, period: Period, filter: MetricFilter): Promise<Totals> {
	return totalsOf(await selectCounts(db, period, filter).execute());
}

/** The totals for each value of a facet, the busiest first. */
export async function readTotalsBy(
	db: Store,
	facet: Facet,
	period: Period,
	filter: MetricFilter,
): Promise<{ value: string; totals: Totals }[]> {
	const rows = await selectCounts(db, period, filter)
		.select(`${facet} as value`)
		.groupBy(facet)
		.execute();
	const size = ({ requests, abstained, opened }: Totals): number => requests || abstained || opened;
	return [...Map.groupBy(rows, (row) => row.value)]
		.filter(([value, own]) => (value || facet !== 'signal') && own.some(({ count }) => count > 0))
		.map(([value, own]) => ({ value, totals: totalsOf(own) }))
		.sort((a, b) => size(b.totals) - size(a.totals) || (a.value < b.value ? -1 : 1));
}

/** Totals for each hour or day of the period, from rows that are grouped by `start`. */
export function seriesOf(
	{ starts }: Period,
	rows: readonly { start: number; measure: Measure; count: number }[],
): Totals[] {
	const byStart = Map.groupBy(rows, (row) => row.start);
	return starts.map((start) => totalsOf(byStart.get(start)));
}
