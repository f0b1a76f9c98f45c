// The numbers as other programs get them: one level, and null for a rate of nothing.
import type { Facet } from '../../records/cases/finding/list';
import type { Store } from '../../store/store';
import { countOpenErrors } from './errors';
import { figuresOf } from './figures';
import { foldLogs } from './fold';
import { MAX_FACET_VALUES } from './limits';
import { periodOf } from './period';
import { readQueue } from './queue';
import { readReviewSettings } from './settings';
import type { Share } from './share';
import { type MetricFilter, readTotals, readTotalsBy } from './totals';

export type FlatMetrics = Record<string, number | null>;
export type MetricQuery = MetricFilter & { days: number };

export function flatShare(name: string, { rate, low, high }: Share): FlatMetrics {
	const known = rate !== null;
	return { [name]: rate, [`${name}Low`]: known ? low : null, [`${name}High`]: known ? high : null };
}

export async function readMetrics(
	db: Store,
	{ days, ...filter }: MetricQuery,
	now: number,
): Promise<FlatMetrics> {
	const period = await periodOf(db, { days, ...filter }, now);
	await foldLogs(db, now);
	const settings = await readReviewSettings(db);
	const { expected } = settings.inEffect(filter);
	const totals = await readTotals(db, period, filter);
	const figures = figuresOf(totals);
	const queue = await readQueue(db, settings, filter.scope, now, filter.scopes);
	return {
		requests: totals.requests,
		abstentions: totals.abstained,
		...flatShare('abstentionRate', figures.abstention),
		expectedLow: expected?.low ?? null,
		expectedHigh: expected?.high ?? null,
		observedRequests: totals.observed,
		abstentionRateIfEnforced: figures.wouldAbstain.rate,
		answeredFromSaved: totals.learned,
		casesOpened: totals.opened,
		casesDecided: figures.decided,
		casesExpired: totals.expired,
		settledDifferently: totals.different,
		settledTheSame: totals.same,
		mandatoryApprovals: totals.mandatory,
		nothingToCompare: totals.incomparable,
		...flatShare('abstentionPrecision', figures.precision),
		confidentErrors: totals.errors,
		openConfidentErrors: await countOpenErrors(db, filter),
		samplesReviewed: figures.sampleErrors.of,
		...flatShare('sampleErrorRate', figures.sampleErrors),
		queueOpen: queue.open,
		queueOpenedInDay: queue.openedInDay,
		queueCapacity: queue.capacity ?? null,
		queueLoad: queue.load ?? null,
		approvalRate: figures.approval.rate,
		quickApprovalRate: figures.quickApproval.rate,
		approvalFatigue: Number(figures.fatigued),
	};
}

/** One set of numbers for each value of a facet, the busiest first. */
export async function readMetricsBy(
	db: Store,
	facet: Facet,
	query: MetricQuery,
	now: number,
): Promise<{ value: string; metrics: FlatMetrics }[]> {
	await foldLogs(db, now);
	const values = await readTotalsBy(db, facet, await periodOf(db, query, now), query);
	const sets = [];
	for (const { value } of values.slice(0, MAX_FACET_VALUES)) {
		sets.push({ value, metrics: await readMetrics(db, { ...query, [facet]: value }, now) });
	}
	return sets;
}
