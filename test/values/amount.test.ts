import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readAmount } from '../../lib/core/values/amount';

describe('readAmount', () => {
	it.each([
		[120, 120],
		[1.234, 1.234],
		[-900, -900],
		['499,90', 499.9],
		['499.90', 499.9],
		[' 75 ', 75],
		['R$ 120,00', 120],
		['R$120', 120],
		['120 €', 120],
		['US$ 5', 5],
		['$5 USD', 5],
		['brl 7', 7],
		['50 reais', 50],
		['1.234,56', 1234.56],
		['1,234.56', 1234.56],
		['1 200,00', 1200],
		['R$\u00a01.200,00', 1200],
		["1'200.50", 1200.5],
		['1 200', 1200],
		['1.234.567', 1234567],
		['0.125', 0.125],
		['1234,567', 1234.567],
		[',5', 0.5],
		['+5', 5],
		['-R$ 9,00', -9],
		['R$ -9', -9],
		['−9', -9],
		['(9.50)', -9.5],
		['-0', 0],
	])('reads %j as %d', (written, value) => {
		expect(readAmount(written)).toEqual({ kind: 'number', value });
	});

	it.each(
		[
			null,
			undefined,
			true,
			[20],
			{ value: 20 },
			NaN,
			Infinity,
			'',
			' ',
			'cem reais',
			'12abc',
			'10 ou 900',
			'10 900 5',
			'10-900',
			'10, 900',
			'1e3',
			'0x10',
			'5k',
			'5 mil',
			'2M€',
			'5k$',
			'50¢',
			'10²',
			'10%',
			'1.2.3',
			'1,234,56',
			'1.234,567.8',
			'1 23',
			'5.',
			'--5',
			'(-5)',
			'5-',
			'R$',
			'R$.',
			'12345678901234567890',
			'1'.repeat(100_000),
		].map((value) => [value]),
	)('cannot read case %#', (written) => {
		expect(readAmount(written)).toEqual({ kind: 'unreadable' });
	});

	it('leaves 1.234 open until a number format settles it', () => {
		expect(readAmount('1.234')).toEqual({ kind: 'ambiguous', readings: [1.234, 1234] });
		expect(readAmount('R$ 1,234').kind).toBe('ambiguous');
		expect(readAmount('1.234', 'decimalComma')).toMatchObject({ value: 1234 });
		expect(readAmount('1,234', 'decimalComma')).toMatchObject({ value: 1.234 });
		expect(readAmount('1.234', 'decimalPoint')).toMatchObject({ value: 1.234 });
		expect(readAmount('1,234', 'decimalPoint')).toMatchObject({ value: 1234 });
		expect(readAmount('499.90', 'decimalComma')).toMatchObject({ value: 499.9 });
	});

	it('reads back whatever a locale prints', async () => {
		const formats = [
			['pt-BR', 'BRL'],
			['en-US', 'USD'],
			['es-ES', 'EUR'],
			['fr-FR', 'EUR'],
			['de-CH', 'CHF'],
			['es-MX', 'MXN'],
		].map(([locale, currency]) => new Intl.NumberFormat(locale, { style: 'currency', currency }));
		await fc.assert(
			fc.property(fc.integer(), fc.constantFrom(...formats), (cents, format) => {
				expect(readAmount(format.format(cents / 100))).toEqual({
					kind: 'number',
					value: cents / 100,
				});
			}),
			{ seed: 1, numRuns: 1000 },
		);
	});

	it('reads no list or object, and takes no name of a prototype for a currency', async () => {
		const key = fc.constantFrom('__proto__', 'constructor', 'valueOf', 'toString');
		const written = fc
			.tuple(key, fc.nat())
			.chain(([name, amount]) =>
				fc.constantFrom<unknown>(
					name,
					`${name} ${amount}`,
					`${amount} ${name}`,
					[amount],
					JSON.parse(`{"${name}":${amount}}`),
				),
			);
		await fc.assert(
			fc.property(written, (value) => readAmount(value).kind === 'unreadable'),
			{ seed: 1, numRuns: 300 },
		);
	});

	it('never drops or invents a digit', async () => {
		const text = fc.string({ unit: fc.constantFrom(..."0159.,' -$e"), maxLength: 7 });
		const digitsOf = (value) =>
			String(value)
				.replace(/e.*|\D/g, '')
				.replace(/^0+|0+$/g, '');
		await fc.assert(
			fc.property(text, (written) => {
				const reading = readAmount(written);
				return reading.kind !== 'number' || digitsOf(reading.value) === digitsOf(written);
			}),
			{ seed: 1, numRuns: 5000 },
		);
	});
});

it('lets no unknown format settle what reads both ways', () => {
	expect(readAmount('1,234', 'en-US' as any).kind).toBe('ambiguous');
});
