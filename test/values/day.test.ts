import { describe, expect, it } from 'vitest';
import { dayOf, timeOfWallClock } from '../../lib/core/time/day';

describe('a day in a time zone', () => {
	it('keeps an evening in its own day', () => {
		const evening = Date.parse('2027-04-21T21:30:00-03:00');
		expect(dayOf(evening, 'America/Sao_Paulo')).toBe('2027-04-21');
		expect(dayOf(evening)).toBe('2027-04-22');
		expect(timeOfWallClock(Date.UTC(2027, 3, 21), 'America/Sao_Paulo')).toBe(
			Date.parse('2027-04-21T03:00Z'),
		);
	});

	it('has 23 hours when the clocks go forward', () => {
		const midnight = (day) => timeOfWallClock(Date.UTC(2027, 2, day), 'America/New_York');
		expect(midnight(15) - midnight(14)).toBe(23 * 3_600_000);
	});

	it('refuses a zone that does not exist', () => {
		expect(() => dayOf(0, 'Sao Paulo')).toThrow('is not a time zone');
	});
});
