import { SettingsError } from '../../core/errors';
import { DAY_MS, HOUR_MS } from '../../core/time/units';
import type { Span } from '../../core/types/metrics';
import { MAX_PERIOD_DAYS } from './limits';

export const SPAN_MS: Record<Span, number> = { hour: HOUR_MS, day: DAY_MS };

/** Whole hours or whole UTC days. The last one is still under way. */
export interface Period {
	span: Span;
	from: number;
	starts: number[];
}

export function startOf(span: Span, at: number): number {
	return Math.floor(at / SPAN_MS[span]) * SPAN_MS[span];
}

/** One day is 24 hours, so that it is not empty just after midnight. */
export function lastDays(days: number, now: number): Period {
	if (!Number.isInteger(days) || days < 1 || days > MAX_PERIOD_DAYS) {
		throw new SettingsError(`Days must be a whole number from 1 to ${MAX_PERIOD_DAYS}.`);
	}
	const [span, length]: [Span, number] = days === 1 ? ['hour', 24] : ['day', days];
	const from = startOf(span, now) - (length - 1) * SPAN_MS[span];
	return { span, from, starts: Array.from({ length }, (_, n) => from + n * SPAN_MS[span]) };
}
