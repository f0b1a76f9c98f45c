import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { advise } from '../../lib/desk/metrics/advice';
import { readingOf } from '../../lib/desk/metrics/levels';
import { coverage, credit } from '../support/history';

const CALM = { open: 0, openedInDay: 5, capacity: 10, load: 0.5 };
const FULL = { open: 30, openedInDay: 5, capacity: 10, load: 3 };

function limitOf500(levels: Record<number, Record<string, number>>) {
	const histogram = Object.entries(levels).flatMap(([level, counts]) =>
		Object.entries(counts).map(([measure, count]) => ({
			level: Number(level),
			measure: measure as any,
			count,
		})),
	);
	return { kind: 'amount' as const, setting: 500, histogram, days: 10 };
}
const approved = (count: number) => ({ verdicts: count, caseRight: count });

it.each([
	['cheapVisible', 35],
	['costlyVisible', 125],
	['costlySilent', 381],
] as const)('loosens a %s limit after %i clean approvals, and not one sooner', (cost, needed) => {
	const after = (count: number) => advise(limitOf500({ 750: approved(count) }), cost, CALM);
	expect(after(needed - 1)).toMatchObject({
		action: 'tooThin',
		checksNeeded: needed,
		suggested: undefined,
	});
	expect(after(needed)).toMatchObject({ action: 'loosen', suggested: 750, wrong: { of: needed } });
});

it('does not let one step vouch for the next', () => {
	const dial = limitOf500({ 750: approved(400), 1000: approved(2) });
	expect(advise(dial, 'cheapVisible', CALM).suggested).toBe(750);
});

it('does not loosen while even a few checks doubt what passes today', () => {
	const dial = limitOf500({
		500: { verdicts: 90, sampleRight: 3, sampleWrong: 1 },
		750: approved(400),
	});
	expect(advise(dial, 'cheapVisible', CALM).action).toBe('tooThin');
});

it('asks for people when the queue is full, however good the approvals', () => {
	expect(advise(limitOf500({ 750: approved(5000) }), 'cheapVisible', FULL)).toMatchObject({
		action: 'morePeople',
		suggested: undefined,
	});
});

it('keeps a limit whose stops people bear out', () => {
	const dial = limitOf500({ 750: { verdicts: 40, caseRight: 25, caseWrong: 15 } });
	expect(advise(dial, 'cheapVisible', CALM).action).toBe('keep');
});

it('tightens to where the errors end, by their cost, even with a full queue', () => {
	const dial = limitOf500({
		300: { verdicts: 200 },
		500: { verdicts: 100, errors: 5 },
		750: approved(500),
	});
	const tighter = { action: 'tighten', suggested: 300, errors: 5, needsPeople: true };
	expect(advise(dial, 'costlyVisible', FULL)).toMatchObject(tighter);
	// Ten more cases a day would fill the calm queue too.
	expect(advise(dial, 'costlyVisible', CALM)).toMatchObject(tighter);
	expect(advise(dial, 'cheapVisible', CALM).action).toBe('loosen');
});

it('names no setting for errors that none nearby would catch', () => {
	const dial = limitOf500({ 10: { verdicts: 100, errors: 30 }, 750: approved(500) });
	expect(advise(dial, 'cheapVisible', CALM)).toMatchObject({
		action: 'tighten',
		suggested: undefined,
	});
});

it('says exactly what each alternative would have stopped, for any setting', async () => {
	const hundredths = fc.integer({ min: 1, max: 100 });
	await fc.assert(
		fc.property(
			hundredths,
			fc.array(hundredths, { minLength: 1, maxLength: 40 }),
			(own, values) => {
				const overLimit = (value: number) => ({
					...credit(100),
					signal: value > own ? 'over_limit' : 'within_limit',
					details: { action: 'pay', amount: value * 10, limit: own * 10 },
				});
				for (const [verdicts, stopsAt] of [
					[
						values.map((one) => coverage(one / 100, '', own / 100)),
						(at: number) => values.filter((one) => one / 100 < at),
					],
					[values.map(overLimit), (at: number) => values.filter((one) => one * 10 > at)],
				] as const) {
					const readings = verdicts.map((one) => readingOf(one)!);
					const histogram = readings.map(({ level }) => ({
						level,
						measure: 'verdicts' as const,
						count: 1,
					}));
					const dial = { ...readings[0]!, histogram, days: 1 };
					for (const { setting, stops } of advise(dial, 'costlySilent', CALM).alternatives) {
						expect(stops).toBe(stopsAt(setting).length - stopsAt(dial.setting).length);
					}
				}
			},
		),
		{ seed: 6, numRuns: 200 },
	);
});
