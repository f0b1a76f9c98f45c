import { SettingsError } from '../../core/errors';
import { HOUR_MS } from '../../core/time/units';
import { MAX_DURATION_MS } from './limits';

/** A setting in hours, as milliseconds. */
export function readHours(value: unknown, setting: string): number {
	const isNumber = typeof value === 'number' || typeof value === 'string';
	const milliseconds = isNumber ? Math.round(Number(value) * HOUR_MS) : NaN;
	if (milliseconds > 0 && milliseconds <= MAX_DURATION_MS) return milliseconds;
	throw new SettingsError(
		`${setting} must be a number above 0 and at most ${MAX_DURATION_MS / HOUR_MS}.`,
	);
}
