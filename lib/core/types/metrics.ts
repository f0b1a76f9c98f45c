// What the roll-ups count.
export type Span = 'hour' | 'day';

export const MEASURES = [
	// Requests.
	'requests',
	'abstained',
	'observed',
	// Covered by an answer that a person saved.
	'learned',
	// Cases. A decided one is exactly one of same (a needless stop), different (a needed one),
	// mandatory and incomparable.
	'opened',
	'expired',
	'same',
	'different',
	'mandatory',
	'incomparable',
	'approvable',
	'approved',
	'quick',
	// Passed verdicts.
	'sampleRight',
	'sampleWrong',
	'errors',
] as const;
export type Measure = (typeof MEASURES)[number];

export type RuleMeasure = 'passes' | 'stops' | 'amount' | 'needed' | 'needless';

export type DialKind = 'support' | 'amount';

/** `right` and `wrong` are people's findings on going ahead. `errors` are the confident errors. */
export type LevelMeasure =
	'verdicts' | 'caseRight' | 'caseWrong' | 'sampleRight' | 'sampleWrong' | 'errors';

export interface Reading {
	kind: DialKind;
	/** The gate's name, or the action's. */
	subject: string;
	setting: number;
	level: number;
}
