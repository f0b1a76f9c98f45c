import type { DialKind, LevelMeasure, Measure, Span } from '../../core/types/metrics';
import type { Migrating } from './migration';

/** In the roll-ups, '' stands for no segment or no signal, since a key cannot hold null. */
export interface MetricTables {
	/** How far each log has been folded into the roll-ups. */
	watermarks: {
		log: 'verdicts' | 'caseHistory' | 'catalog';
		seq: number;
		/** JSON: the Holes below `seq`. */
		holes: string;
		version: number;
	};
	counts: {
		span: Span;
		start: number;
		scope: string;
		segment: string;
		signal: string;
		measure: Measure;
		count: number;
	};
	/** Each threshold and limit, as its latest verdict had it. */
	dials: {
		scope: string;
		segment: string;
		kind: DialKind;
		subject: string;
		setting: number;
		at: number;
	};
	/** For each day, a histogram of the values that each dial has judged. */
	levelCounts: {
		start: number;
		scope: string;
		segment: string;
		kind: DialKind;
		subject: string;
		level: number;
		measure: LevelMeasure;
		count: number;
	};
	knowledgeGaps: {
		verdictId: string;
		requestId: string;
		at: number;
		scope: string;
		segment: string;
		topic: string;
	};
	/** The sampled verdicts that nobody has reviewed yet. */
	samples: { verdictId: string; at: number };
	confidentErrors: {
		verdictId: string;
		requestId: string;
		at: number;
		scope: string;
		segment: string;
		by: string;
		description: string;
		linkedAt: number | null;
		linkedBy: string | null;
		/** The rule or signal that now catches it. */
		linkedTo: string | null;
	};
	alertEpisodes: { key: string; startedAt: number; seenAt: number };
}

const [TEXT, WHOLE, REAL] = ['text', 'bigint', 'double precision'] as const;
type Columns = Record<string, typeof TEXT | typeof WHOLE | typeof REAL>;

const PLACE: Columns = { scope: TEXT, segment: TEXT };
const DIAL: Columns = { ...PLACE, kind: TEXT, subject: TEXT };

/** Each table's key, then its other columns. */
const TABLES: Record<keyof MetricTables, [Columns, Columns]> = {
	watermarks: [{ log: TEXT }, { seq: WHOLE, holes: TEXT, version: WHOLE }],
	counts: [{ span: TEXT, start: WHOLE, ...PLACE, signal: TEXT, measure: TEXT }, { count: WHOLE }],
	dials: [DIAL, { setting: REAL, at: WHOLE }],
	levelCounts: [{ ...DIAL, start: WHOLE, level: REAL, measure: TEXT }, { count: WHOLE }],
	knowledgeGaps: [{ verdictId: TEXT }, { requestId: TEXT, at: WHOLE, ...PLACE, topic: TEXT }],
	samples: [{ verdictId: TEXT }, { at: WHOLE }],
	confidentErrors: [
		{ verdictId: TEXT },
		{
			requestId: TEXT,
			at: WHOLE,
			...PLACE,
			by: TEXT,
			description: TEXT,
			linkedAt: WHOLE,
			linkedBy: TEXT,
			linkedTo: TEXT,
		},
	],
	alertEpisodes: [{ key: TEXT }, { startedAt: WHOLE, seenAt: WHOLE }],
};

/** None is on `verdicts`: each index there would slow every guard. */
const INDEXES = [
	['gapsByTime', 'knowledgeGaps', ['at']],
	['gapsByScope', 'knowledgeGaps', ['scope', 'at']],
	['errorsByLinking', 'confidentErrors', ['linkedAt', 'at']],
	['errorsByRequest', 'confidentErrors', ['requestId']],
	['casesByRequest', 'cases', ['requestId']],
] as const;

export async function createMetricTables(db: Migrating): Promise<void> {
	for (const [name, [key, others]] of Object.entries(TABLES)) {
		await Object.entries({ ...key, ...others })
			.reduce((table, [column, type]) => table.addColumn(column, type), db.schema.createTable(name))
			.addPrimaryKeyConstraint(`${name}Key`, Object.keys(key) as never[])
			.execute();
	}
	for (const [name, table, columns] of INDEXES) {
		await db.schema
			.createIndex(name)
			.on(table)
			.columns([...columns])
			.execute();
	}
}
