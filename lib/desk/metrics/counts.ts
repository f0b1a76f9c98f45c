// Additions to the roll-ups, gathered in memory and written together.
import type { Insertable } from 'kysely';
import { shorten } from '../../core/text/shorten';
import type { LevelMeasure, Measure, Reading, RuleMeasure, Span } from '../../core/types/metrics';
import { isTestScope } from '../../core/types/test-scope';
import { inChunks } from '../../core/values/chunks';
import { scopeZones } from '../../store/scope-zones';
import type { Store, Tables } from '../../store/store';
import { RULE_KEY } from '../../store/tables/desk';
import { MAX_LABEL_LENGTH } from './limits';
import { startOf } from './period';

export interface Occurrence {
	at: number;
	scope: string;
	segment: string | null;
}

export function labelOf(text: string | null): string {
	return shorten(text ?? '', MAX_LABEL_LENGTH);
}

export function placeOf({ scope, segment }: Occurrence): { scope: string; segment: string } {
	return { scope: labelOf(scope), segment: labelOf(segment) };
}

type Counted<Table extends 'counts' | 'levelCounts' | 'ruleCounts'> = Map<
	string,
	Insertable<Tables[Table]>
>;

function add<Key extends object>(
	rows: Map<string, Key & { count: number }>,
	key: Key,
	change: number,
): void {
	const id = JSON.stringify(Object.values(key));
	const row = rows.get(id);
	if (row) row.count += change;
	else rows.set(id, { ...key, count: change });
}

/** In one order for everyone, so that two writers cannot deadlock. */
function changed<Row extends { count: number }>(rows: Map<string, Row>): Row[][] {
	const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
	return inChunks(sorted.filter(({ count }) => count !== 0));
}

/** Where in a guard a verdict came from. */
export type Rule = Pick<Tables['ruleCounts'], 'node' | 'signal' | 'rule' | 'currency'>;

/** With these, a roll-up's key still fits in a PostgreSQL index. */
const MAX_RULE_LABEL_LENGTH = 100;

/** Test runs are counted nowhere. */
export class Tally {
	private readonly counts: Counted<'counts'> = new Map();
	private readonly levels: Counted<'levelCounts'> = new Map();
	private readonly rules: Counted<'ruleCounts'> = new Map();

	private constructor(private readonly zones: Map<string, string>) {}

	static async for(db: Store): Promise<Tally> {
		return new Tally(await scopeZones(db));
	}

	private startOf(span: Span, { at, scope }: Occurrence): number {
		return startOf(span, at, this.zones.get(scope));
	}

	countRule(measure: RuleMeasure, what: Occurrence, rule: Rule, change = 1): void {
		if (isTestScope(what.scope)) return;
		const [node, name] = [rule.node, rule.rule].map((one) =>
			shorten(one, MAX_RULE_LABEL_LENGTH),
		) as [string, string];
		for (const span of ['hour', 'day'] as const) {
			const key = {
				span,
				start: this.startOf(span, what),
				...placeOf(what),
				...rule,
				node,
				rule: name,
				measure,
			};
			const id = JSON.stringify(RULE_KEY.map((column) => key[column]));
			const { count = 0, lastAt = 0 } = this.rules.get(id) ?? {};
			this.rules.set(id, { ...key, count: count + change, lastAt: Math.max(lastAt, what.at) });
		}
	}

	count(measure: Measure, what: Occurrence, signal = '', change = 1): void {
		if (isTestScope(what.scope)) return;
		const key = { ...placeOf(what), signal: labelOf(signal), measure };
		for (const span of ['hour', 'day'] as const) {
			add(this.counts, { span, start: this.startOf(span, what), ...key }, change);
		}
	}

	countLevel(measure: LevelMeasure, verdict: Occurrence, reading: Reading | undefined): void {
		if (!reading || isTestScope(verdict.scope)) return;
		const { kind, subject, level } = reading;
		const start = this.startOf('day', verdict);
		add(this.levels, { start, ...placeOf(verdict), kind, subject, level, measure }, 1);
	}

	async write(transaction: Store): Promise<void> {
		for (const rows of changed(this.counts)) {
			await transaction
				.insertInto('counts')
				.values(rows)
				.onConflict((conflict) =>
					conflict
						.columns(['span', 'start', 'scope', 'segment', 'signal', 'measure'])
						.doUpdateSet((set) => ({ count: set('counts.count', '+', set.ref('excluded.count')) })),
				)
				.execute();
		}
		for (const rows of changed(this.rules)) {
			await transaction
				.insertInto('ruleCounts')
				.values(rows)
				.onConflict((conflict) =>
					conflict.columns(RULE_KEY).doUpdateSet((set) => ({
						count: set('ruleCounts.count', '+', set.ref('excluded.count')),
						lastAt: set.ref('excluded.lastAt'),
					})),
				)
				.execute();
		}
		for (const rows of changed(this.levels)) {
			await transaction
				.insertInto('levelCounts')
				.values(rows)
				.onConflict((conflict) =>
					conflict
						.columns(['scope', 'segment', 'kind', 'subject', 'start', 'level', 'measure'])
						.doUpdateSet((set) => ({
							count: set('levelCounts.count', '+', set.ref('excluded.count')),
						})),
				)
				.execute();
		}
	}
}
