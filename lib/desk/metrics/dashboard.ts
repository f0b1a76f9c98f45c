import type { Facet } from '../../records/cases/finding/list';
import type { Store } from '../../store/store';
import { type DialAdvice, readAdvice } from './dials';
import { countOpenErrors } from './errors';
import { type Figures, figuresOf } from './figures';
import { foldLogs } from './fold';
import { type KnowledgeGap, readGaps } from './gaps';
import {
	BATCHES_BEFORE_READING,
	MAX_BREAKDOWN_ROWS,
	MAX_FACET_VALUES,
	MAX_GAP_TOPICS,
} from './limits';
import { type Period, periodOf } from './period';
import { type Queue, readQueue } from './queue';
import {
	type GuardFigures,
	type QuietGuard,
	readQuietGuards,
	readRules,
	type RuleFigures,
} from './rules';
import { readReviewSettings, type SettingsInEffect } from './settings';
import {
	type MetricFilter,
	readTotals,
	readTotalsBy,
	selectCounts,
	seriesOf,
	type Totals,
} from './totals';

export const DEFAULT_DAYS = 30;

export interface Breakdown {
	/** The busiest values, each with its requests and abstentions over time. */
	rows: { value: string; totals: Totals; series: Totals[] }[];
	/** For a filter to offer. */
	values: string[];
}

export interface Dashboard {
	period: Period;
	/** False while part of the log has yet to be counted. */
	upToDate: boolean;
	settings: SettingsInEffect;
	totals: Totals;
	figures: Figures;
	series: Totals[];
	by: Record<Facet, Breakdown>;
	queue: Queue;
	openErrors: number;
	gaps: KnowledgeGap[];
	guards: GuardFigures[];
	rules: RuleFigures[];
	quiet: QuietGuard[];
	advice: DialAdvice[];
}

async function readBreakdown(
	db: Store,
	facet: Facet,
	period: Period,
	filter: MetricFilter,
): Promise<Breakdown> {
	const all = await readTotalsBy(db, facet, period, { ...filter, [facet]: undefined });
	const shown = all
		.filter(({ value }) => value === (filter[facet] ?? value))
		.slice(0, MAX_BREAKDOWN_ROWS);
	const values = all.slice(0, MAX_FACET_VALUES).map(({ value }) => value);
	if (shown.length === 0) return { rows: [], values };
	const counts = await selectCounts(db, period, filter)
		.select(['start', `${facet} as value`])
		.where('measure', 'in', ['requests', 'abstained'])
		.where(
			facet,
			'in',
			shown.map(({ value }) => value),
		)
		.groupBy(['start', facet])
		.execute();
	const byValue = Map.groupBy(counts, (row) => row.value);
	const rows = shown.map((row) => ({
		...row,
		series: seriesOf(period, byValue.get(row.value) ?? []),
	}));
	return { rows, values };
}

/** Everything that the dashboard shows. It reads roll-ups, after folding in what is new. */
export async function readDashboard(
	db: Store,
	{ days = DEFAULT_DAYS, ...filter }: MetricFilter & { days?: number },
	now: number,
): Promise<Dashboard> {
	const period = await periodOf(db, { days, ...filter }, now);
	const upToDate = await foldLogs(db, now, BATCHES_BEFORE_READING);
	const settings = await readReviewSettings(db);
	const totals = await readTotals(db, period, filter);
	const overTime = selectCounts(db, period, filter).select('start').groupBy('start');
	return {
		period,
		upToDate,
		settings: settings.inEffect(filter),
		totals,
		figures: figuresOf(totals),
		series: seriesOf(period, await overTime.execute()),
		by: {
			scope: await readBreakdown(db, 'scope', period, filter),
			signal: await readBreakdown(db, 'signal', period, filter),
			segment: await readBreakdown(db, 'segment', period, filter),
		},
		queue: await readQueue(db, settings, filter.scope, now, filter.scopes),
		openErrors: await countOpenErrors(db, filter),
		gaps: (await readGaps(db, period.since, filter)).slice(0, MAX_GAP_TOPICS),
		...(await readRules(db, period, filter)),
		quiet: await readQuietGuards(db, filter, now),
		advice: await readAdvice(db, settings, { ...filter, days }, now),
	};
}
