// What one dial's histogram says of moving it. Pure, and it changes nothing.
import type { DialKind, LevelMeasure } from '../../core/types/metrics';
import { isStoppedBy, STEPS } from './levels';
import type { Queue } from './queue';
import type { ErrorCost } from './settings';
import { cleanChecksNeeded, share, type Share } from './share';

/** The share of wrong passes that can be borne. */
const TOLERANCE: Record<ErrorCost, number> = {
	cheapVisible: 0.1,
	costlyVisible: 0.03,
	costlySilent: 0.01,
};
const LEAST_SAMPLE = 20;
const STEPS_EACH_WAY = 3;

export type Histogram = readonly { level: number; measure: LevelMeasure; count: number }[];

/** The verdicts between two settings, and what people found of them. */
interface Band {
	verdicts: number;
	/** Of those that a person checked, in a case or a sample: where going ahead was wrong. */
	wrong: Share;
	errors: number;
}

export interface Alternative extends Band {
	setting: number;
	/** How many more of the logged verdicts it would have stopped. Below 0, fewer. */
	stops: number;
	casesPerDay: number;
}

export interface Advice {
	action: 'tighten' | 'loosen' | 'keep' | 'tooThin' | 'morePeople';
	/** With tighten and loosen. */
	suggested?: number;
	/** The queue is full, or would be after tightening. */
	needsPeople: boolean;
	verdicts: number;
	/** The checks that the advice rests on. */
	wrong: Share;
	/** Confident errors among the same verdicts. */
	errors: number;
	tolerance: number;
	/** Checks with no error that loosening takes. */
	checksNeeded: number;
	/** From the strictest to the loosest, the present setting included. */
	alternatives: Alternative[];
}

export interface DialHistory {
	kind: DialKind;
	setting: number;
	histogram: Histogram;
	days: number;
}

function bandOf(rows: Histogram): Band {
	const sum = (...measures: LevelMeasure[]): number =>
		rows.reduce((total, row) => total + (measures.includes(row.measure) ? row.count : 0), 0);
	const wrong = sum('caseWrong', 'sampleWrong');
	return {
		verdicts: sum('verdicts'),
		wrong: share(wrong, wrong + sum('caseRight', 'sampleRight')),
		errors: sum('errors'),
	};
}

function between({ kind, histogram }: DialHistory, a: number, b: number): Band {
	return bandOf(
		histogram.filter(({ level }) => isStoppedBy(kind, a, level) !== isStoppedBy(kind, b, level)),
	);
}

/** Each move must be borne out by the verdicts that it adds, so that one step never vouches for the next. */
function furthest(
	dial: DialHistory,
	steps: number[],
	isBorneOut: (added: Band, lastStep: Band) => boolean,
): number | undefined {
	let reached: number | undefined;
	for (const [n, step] of steps.entries()) {
		const lastStep = between(dial, steps[n - 1] ?? dial.setting, step);
		if (isBorneOut(between(dial, reached ?? dial.setting, step), lastStep)) reached = step;
	}
	return reached;
}

export function advise(dial: DialHistory, cost: ErrorCost, queue: Queue): Advice {
	const { kind, setting, histogram, days } = dial;
	const tolerance = TOLERANCE[cost];
	const stricter = STEPS[kind].filter((step) => isStoppedBy(kind, step, setting));
	const tighter = stricter.slice(-STEPS_EACH_WAY).reverse();
	const looser = STEPS[kind]
		.filter((step) => isStoppedBy(kind, setting, step))
		.slice(0, STEPS_EACH_WAY);
	const alternatives = [...tighter.toReversed(), setting, ...looser].map((other) => {
		const band = between(dial, setting, other);
		const stops = looser.includes(other) ? 0 - band.verdicts : band.verdicts;
		return { ...band, setting: other, stops, casesPerDay: stops / days };
	});

	// Tightening takes a rate above the tolerance. Loosening takes a whole interval below it.
	const isTooWrong = ({ wrong, errors, verdicts }: Band): boolean =>
		(wrong.of >= LEAST_SAMPLE && wrong.count > tolerance * wrong.of) ||
		(verdicts >= LEAST_SAMPLE && errors > tolerance * verdicts);
	const tightened = furthest(
		dial,
		tighter,
		(added, last) => isTooWrong(added) && last.wrong.count + last.errors > 0,
	);
	const passing = bandOf(histogram.filter(({ level }) => !isStoppedBy(kind, setting, level)));
	const loosened = furthest(
		dial,
		(passing.wrong.rate ?? 0) > tolerance ? [] : looser,
		(added, { wrong }) =>
			added.wrong.high <= tolerance && !isTooWrong(added) && (wrong.rate ?? 1) <= tolerance,
	);
	const stopped = between(dial, setting, looser.at(-1) ?? setting);
	const isFull = (queue.load ?? 0) > 1;

	const conclude = (action: Advice['action'], basis: Band, suggested?: number): Advice => {
		const added = action === 'tighten' ? basis.verdicts / days : 0;
		return {
			action,
			suggested,
			needsPeople: isFull || queue.openedInDay + added > (queue.capacity ?? Infinity),
			verdicts: bandOf(histogram).verdicts,
			wrong: basis.wrong,
			errors: basis.errors,
			tolerance,
			checksNeeded: cleanChecksNeeded(tolerance),
			alternatives,
		};
	};
	if (tightened !== undefined)
		return conclude('tighten', between(dial, setting, tightened), tightened);
	// The errors lie beyond the nearest steps, so a rule is likelier to catch them than this dial.
	if (isTooWrong(passing)) return conclude('tighten', { ...passing, verdicts: 0 });
	const basis = stopped.wrong.of > 0 ? stopped : passing;
	if (isFull) return conclude('morePeople', basis);
	if (loosened !== undefined) return conclude('loosen', between(dial, setting, loosened), loosened);
	const isSettled = basis === stopped ? isTooWrong(stopped) : passing.wrong.high <= tolerance;
	return conclude(isSettled ? 'keep' : 'tooThin', basis);
}
