import { expect, it } from 'vitest';
import { WorkingHours } from '../../lib/core/time/working-hours';
import { whenBack } from '../../lib/records/cases/account/when-back';
import { HOUR } from '../support/cases';

const days = [1, 2, 3, 4, 5];
const office = (holidays = '', timeZone = 'America/Sao_Paulo') =>
	WorkingHours.read({
		shifts: [
			{ days, from: '13h', to: '18:00' },
			{ days, from: '9', to: '12:00' },
		],
		timeZone,
		holidays,
	});
const at = (local: string) => Date.parse(`${local}-03:00`);

it.each([
	['over lunch', '', '2027-01-15T11:00', 2, '2027-01-15T14:00'],
	['over a weekend', '', '2027-01-15T17:00', 2, '2027-01-18T10:00'],
	['to the end of a day', '', '2027-01-15T03:00', 8, '2027-01-15T18:00'],
	['over Good Friday', 'BR', '2027-03-25T17:00', 2, '2027-03-29T10:00'],
	['over a state’s holiday', 'br-sp', '2027-07-08T17:00', 2, '2027-07-12T10:00'],
	['but not another state’s', 'BR-RJ', '2027-07-08T17:00', 2, '2027-07-09T10:00'],
	['over days off', '01-18; 2027-01-19', '2027-01-15T17:00', 2, '2027-01-20T10:00'],
])('counts working time %s', async (_, holidays, from, hours, expected) => {
	expect((await office(holidays)).after(at(from), hours * HOUR)).toBe(at(expected));
});

it('follows a change of the clocks, and a shift through the night', async () => {
	const madrid = await office('', 'Europe/Madrid');
	expect(madrid.opensAt(Date.parse('2027-03-26T18:00Z'))).toBe(Date.parse('2027-03-29T07:00Z'));
	const shifts = [{ days: [5], from: '22:00', to: '06:00' }];
	const night = await WorkingHours.read({ shifts, timeZone: 'America/Sao_Paulo' });
	expect(night.opensAt(at('2027-01-16T02:00'))).toBe(at('2027-01-16T02:00'));
	expect(night.opensAt(at('2027-01-16T06:00'))).toBe(at('2027-01-22T22:00'));
});

it('tells a customer when the team is back, and nothing while it is there', async () => {
	const hours = await office();
	expect(whenBack(hours, 'pt', at('2027-01-15T10:00'))).toBeUndefined();
	expect(whenBack(hours, 'pt', at('2027-01-15T12:10'))).toContain('volta hoje, às 13:00.');
	expect(whenBack(hours, 'pt', at('2027-01-15T19:00'))).toContain(
		'volta na segunda-feira, às 9:00',
	);
	expect(whenBack(hours, 'es', at('2027-01-14T19:00'))).toContain('vuelve mañana a las 9:00');
	expect(whenBack(hours, 'en', at('2027-01-15T19:00'))).toMatch(/back on Monday at 9:00\sAM\.$/);
});

it('names what it cannot read', async () => {
	await expect(office('Brasil')).rejects.toThrow('"BRASIL" is no region or date');
	await expect(office('BR-XX')).rejects.toThrow('no region');
	await expect(office('', 'Brazil/Nowhere')).rejects.toThrow('not a time zone');
	const shifts = [{ days, from: '9 am', to: '25:00' }];
	await expect(WorkingHours.read({ shifts, timeZone: 'UTC' })).rejects.toThrow('not a time of day');
});
