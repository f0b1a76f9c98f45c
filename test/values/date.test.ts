import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDate } from '../../lib/core/values/date';

describe('readDate', () => {
	it.each([
		'2026-03-15',
		'2026/3/15',
		'15/03/2026',
		'03/15/2026',
		'15.03.2026',
		'15 de março de 2026',
		'15 de marzo del 2026',
		'March 15th, 2026',
		'15 Mar 2026',
		'15-mar-2026',
	])('reads the day in %s', (written) => {
		expect(readDate(written)).toEqual({
			kind: 'date',
			value: Date.UTC(2026, 2, 15),
			hasTime: false,
		});
	});

	it.each([
		'2026-03-15T14:30:00Z',
		'2026-03-15T11:30:00.000-03:00',
		'2026-03-15 14:30',
		'2026-03-15 14:30:00+00',
		'15/03/2026 às 14:30',
		'March 15, 2026 at 2:30 PM',
		new Date('2026-03-15T14:30:00Z'),
	])('reads the time in %s', (written) => {
		expect(readDate(written)).toMatchObject({
			kind: 'date',
			value: Date.UTC(2026, 2, 15, 14, 30),
			hasTime: true,
		});
	});

	it.each([
		'2026-02-30',
		'2026-13-01',
		'31/04/2026',
		'00/01/2026',
		'01/02/26',
		'2026-03-15T24:00',
		'2026-03-15 13:00 pm',
		'2026-03-15 soon',
		'0026-03-15',
		'15 de nada de 2026',
		'1',
		'tomorrow',
		'',
		1773532800000,
		null,
		{},
		new Date(NaN),
	])('cannot read %s', (written) => {
		expect(readDate(written)).toEqual({ kind: 'unreadable' });
	});

	it('leaves 01/02/2026 open until the order settles it', () => {
		const [february, january] = [Date.UTC(2026, 1, 1), Date.UTC(2026, 0, 2)];
		expect(readDate('01/02/2026')).toEqual({ kind: 'ambiguous', readings: [february, january] });
		expect(readDate('01/02/2026', 'dayFirst')).toMatchObject({ value: february });
		expect(readDate('01/02/2026', 'monthFirst')).toMatchObject({ value: january });
		expect(readDate('02/02/2026').kind).toBe('date');
	});

	it('reads back any ISO time', async () => {
		const dates = fc.date({
			min: new Date('1000-01-01'),
			max: new Date('9999-01-01'),
			noInvalidDate: true,
		});
		await fc.assert(
			fc.property(dates, (date) => {
				expect(readDate(date.toISOString())).toMatchObject({ value: date.getTime() });
			}),
			{ seed: 1, numRuns: 500 },
		);
	});
});
