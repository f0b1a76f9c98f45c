import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FigureSet, findFigures } from '../../lib/core/figures/figures';

const supports = (source: string, claim: string, formats = {}) => {
	const known = new FigureSet(findFigures(source, formats));
	const claimed = findFigures(claim, formats);
	expect(claimed).not.toEqual([]);
	return claimed.every((figure) => known.has(figure));
};

describe('findFigures', () => {
	it.each([
		[
			'O pedido A-1042 de R$ 1.234,56 chega em 3 de março de 2027, às 14h30.',
			'identifier A-1042|amount R$ 1.234,56|date 3 de março de 2027|time 14h30',
		],
		['Ships in 3-5 business days for $9.90/month.', 'amount 3|amount 5 business days|amount $9.90'],
		['El 15% vence el 28/02, tras treinta días.', 'amount 15%|date 28/02|amount treinta días'],
		['CPF 123.456.789-09, (11) 91234-5678', 'identifier 123.456.789-09|identifier (11) 91234-5678'],
		['Order #77 or 884213, by May 5th', 'identifier #77|identifier 884213|date May 5th'],
		['order 88231 - 5 days', 'identifier 88231|amount 5 days'],
		['5 out of 10 may weigh 2kg', 'amount 5|amount 10|amount 2kg'],
		['at 2027-02-28T09:15:00.000Z', 'date 2027-02-28T09:15:00.000Z'],
		['1. Open it [2]\n2) Close it', ''],
	])('reads %s', (text, expected) => {
		const found = findFigures(text).map((figure) => `${figure.kind} ${figure.text}`);
		expect(found.join('|')).toBe(expected);
	});

	it.each([
		['total: 1200', 'R$ 1.200,00'],
		['total: 12000', 'R$ 12.000'],
		['$1,234.50', '1 234,5 dólares'],
		['R$ 2 mil', '2000 reais'],
		['2 mil millones', '2 billion'],
		['3 bi', '3,000,000,000'],
		['$4M', 'US$ 4 milhões'],
		['1.5 million', '1,500,000'],
		['2027-02-28T10:00:00Z', 'February 28, 2027 at 10am'],
		['2027-02-28', '28 de febrero'],
		['28/02/27', 'fevereiro de 2027'],
		['das 9h às 18h', 'from 9:00 to 6 pm'],
		['sete dias', 'a 7-day window'],
		['ord_1042', 'ORD-1042'],
		['ORD-1042', 'order #1042'],
		['12345678909', '123.456.789-09'],
		['5511912345678', '(11) 91234-5678'],
		['Help@example.com', 'Write to help@example.com.'],
		['10 GB', '10GB'],
		['R$ 1.250,00', 'mil duzentos e cinquenta reais'],
		['$2,521', 'two thousand five hundred and twenty-one dollars'],
		['45 días', 'cuarenta y cinco días'],
		['30 dias', 'entre vinte e trinta dias'],
		['de 3 a 5 dias úteis', '**3**-**5** dias'],
		['30 (trinta) dias', '30 days'],
		['R$ 2.000.000', 'R$ 2 mi'],
		['total 50 e 3 dias', 'R$ 50'],
		['01310100', 'CEP 01310-100'],
		['16:00', '4 da tarde'],
		['US$ 5', '5 dollars'],
	])('finds in "%s" support for "%s"', (source, claim) => {
		expect(supports(source, claim)).toBe(true);
	});

	it.each([
		['R$ 1.200,00', 'R$ 200,00'],
		['$1,500', '$1.50'],
		['30 days', '$30'],
		['30 days', '30%'],
		['2 weeks', 'two days'],
		['twenty-five days', '5 days'],
		['vinte e cinco dias', '5 dias'],
		['R$ 2 mil', 'R$ 2'],
		['2027-02-28', '28/02/2026'],
		['2027-02-28', '$28'],
		['ORD-1042', 'INV-1042'],
		['ORD-1042', '$1042'],
		['ORD-10425', 'ORD-1042'],
		['007', '7'],
		['12345678901234567890', '12345678901234567891'],
		['9am', '9pm'],
		['R$ 50', 'quinhentos reais'],
		['5 dias', 'vinte e cinco dias'],
		['30 dias', 'R$ **30**'],
		['30 dias', '**30** reais'],
		['de 5 a 8 dias', 'R$ 5'],
		['entre 5 e 8 dias', 'R$ 5'],
		['3-5 days', '$3'],
		['30 (trinta) dias', 'R$ 30'],
		['sete (7) dias', 'R$ 7'],
		['R$ 2', 'R$ 2 mi'],
		['$2', '$2M'],
		['room 50', '$50'],
		['step 3', '3 days'],
		['US$ 5', 'R$ 5'],
		['04:00', '4:00 p. m.'],
	])('finds in "%s" no support for "%s"', (source, claim) => {
		expect(supports(source, claim)).toBe(false);
	});

	it('lets a format settle what reads both ways', () => {
		expect(supports('01/02/2027', '2 January 2027')).toBe(true);
		expect(supports('01/02/2027', '2 January 2027', { dateOrder: 'dayFirst' })).toBe(false);
		expect(supports('1.234', '1234', { numberFormat: 'decimalPoint' })).toBe(false);
	});

	it('places each figure where it was written, and finds it in its own text', async () => {
		const piece = fc.constantFrom(...'0 1 28 2027 . , / - : # $ % h A março de'.split(' '), ' ');
		await fc.assert(
			fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
				const text = pieces.join('');
				const figures = findFigures(text);
				for (const figure of figures) {
					expect(text.startsWith(figure.text, figure.index)).toBe(true);
					expect(new FigureSet(figures).has(figure)).toBe(true);
				}
			}),
			{ seed: 4, numRuns: 1000 },
		);
	});
});
