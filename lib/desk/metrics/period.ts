import { SettingsError } from '../../core/errors';
import { timeOfWallClock, wallClockAt } from '../../core/time/day';
import { DAY_MS, HOUR_MS } from '../../core/time/units';
import type { Span } from '../../core/types/metrics';
import { scopeZones } from '../../store/scope-zones';
import { isInScopes, type Scopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { MAX_PERIOD_DAYS } from './limits';

export const SPAN_MS: Record<Span, number> = { hour: HOUR_MS, day: DAY_MS };

/**
 * Whole hours, or whole days. The last one is still under way. Each scope's days are cut in its own
 * time zone, so a day's start is its date, written as that date's midnight in UTC.
 */
export interface Period {
	span: Span;
	from: number;
	starts: number[];
	/** The time at which it began. */
	since: number;
}

export function startOf(span: Span, at: number, timeZone?: string): number {
	const clock = span === 'day' ? wallClockAt(at, timeZone) : at;
	return Math.floor(clock / SPAN_MS[span]) * SPAN_MS[span];
}

/** One day is 24 hours, so that it is not empty just after midnight. */
export function lastDays(days: number, now: number, timeZone?: string): Period {
	if (!Number.isInteger(days) || days < 1 || days > MAX_PERIOD_DAYS) {
		throw new SettingsError(`Days must be a whole number from 1 to ${MAX_PERIOD_DAYS}.`);
	}
	const [span, length]: [Span, number] = days === 1 ? ['hour', 24] : ['day', days];
	const from = startOf(span, now, timeZone) - (length - 1) * SPAN_MS[span];
	const starts = Array.from({ length }, (_, n) => from + n * SPAN_MS[span]);
	return { span, from, starts, since: span === 'day' ? timeOfWallClock(from, timeZone) : from };
}

/** The last days of some scopes. Where their time zones differ, today is that of the one ahead. */
export async function periodOf(
	db: Store,
	{ days, scope, scopes }: { days: number; scope?: string; scopes?: Scopes },
	now: number,
): Promise<Period> {
	const zones = [...(await scopeZones(db))]
		.filter(([one]) => one === (scope ?? one) && isInScopes(scopes, one))
		.map(([, zone]) => zone);
	const [ahead] = [...new Set(zones)].sort((a, b) => wallClockAt(now, b) - wallClockAt(now, a));
	return lastDays(days, now, ahead);
}
