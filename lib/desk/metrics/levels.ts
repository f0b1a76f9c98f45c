// A dial is a number that a user can move: a Coverage Gate's Support for Partial, or an action's
// amount limit. A verdict's value is rounded to a level, never across a step or its own setting,
// so a histogram of levels says exactly what each of those settings would have stopped.
import type { DialKind, Reading } from '../../core/types/metrics';
import { isOfAction, type Verdict } from '../../core/types/verdict';
import { labelOf, type Rule } from './counts';

const AMOUNT_STEPS = Array.from({ length: 15 }, (_, n) =>
	[1, 1.5, 2, 3, 5, 7.5].map((digits) => Number(`${digits}e${n - 2}`)),
).flat();

/** The settings that advice can name, from the strictest to the loosest. */
export const STEPS: Record<DialKind, number[]> = {
	support: Array.from({ length: 20 }, (_, n) => (20 - n) / 20),
	amount: AMOUNT_STEPS,
};

export function isStoppedBy(kind: DialKind, setting: number, value: number): boolean {
	return kind === 'support' ? value < setting : value > setting;
}

function reading(kind: DialKind, subject: string, setting: number, value: number): Reading {
	const step =
		STEPS[kind].find((one) => !isStoppedBy(kind, one, value)) ??
		(kind === 'support' ? 0 : Number.MAX_SAFE_INTEGER);
	const crosses = !isStoppedBy(kind, setting, value) && isStoppedBy(kind, setting, step);
	return { kind, subject: labelOf(subject), setting, level: crosses ? setting : step };
}

function supportReading({
	node,
	signal,
	stopped,
	details,
}: Verdict<'coverageGate'>): Reading | undefined {
	const { support, thresholds, risk } = details;
	const setting = thresholds?.partial;
	if (support === undefined || typeof setting !== 'number') return undefined;
	const decidedIt = stopped
		? signal === 'no_coverage' && support < setting
		: signal !== 'not_required' && support >= setting;
	// Each risk has a threshold of its own.
	const subject = risk === 'medium' || risk === 'high' ? `${node} (${risk})` : node;
	return decidedIt ? reading('support', subject, setting, support) : undefined;
}

function amountReading({
	signal: own,
	details,
}: Verdict<'actionGuard' | 'toolGuard'>): Reading | undefined {
	const { action, amount, limit, observed } = details;
	const signal = observed?.signal ?? own;
	if (signal !== 'over_limit' && signal !== 'within_limit') return undefined;
	const whole = action !== undefined && amount !== undefined && limit !== undefined;
	return whole ? reading('amount', action, limit, amount) : undefined;
}

/** Nothing for a verdict that no dial decided. */
export function readingOf(verdict: Verdict): Reading | undefined {
	if (verdict.guard === 'coverageGate') return supportReading(verdict);
	return isOfAction(verdict) ? amountReading(verdict) : undefined;
}

/** A named rule, or else the action whose limit or check it is. */
export function ruleOf(verdict: Verdict): Rule {
	const { rule, action = '', currency = '' } = isOfAction(verdict) ? verdict.details : {};
	return {
		node: verdict.node,
		signal: labelOf(verdict.signal),
		rule: rule || action,
		currency: currency.slice(0, 3),
	};
}
