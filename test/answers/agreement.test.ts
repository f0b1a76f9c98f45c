import { expect, it } from 'vitest';
import { checkAgreement } from '../../lib/checks/answers/agreement';
import { masked } from '../../lib/core/privacy/mask';

const compare = (a, b, options = {}) =>
	checkAgreement([{ field: a }, { field: b }], options).outcome;

it.each([
	[1234.5, 'R$ 1.234,50'],
	['R$ 10', '10 reais'],
	['2027-02-28', '28 de fevereiro de 2027'],
	['São Paulo ', 'sao paulo'],
	[[{ price: '1,50' }], [{ price: 1.5 }]],
	[null, undefined],
])('%j agrees with %j', (a, b) => expect(compare(a, b)).toBe('pass'));

it.each([
	[10, 10.01],
	[10, -10],
	['$10', '€10'],
	['007', 7],
	['1.234', 1234],
	['1.234', 1.234],
	['01/02/2027', '2027-02-01'],
	[0, null],
	[[1], [1, 2]],
	[{}, []],
	[{ ['__proto__']: 1 }, {}],
])('%j does not agree with %j', (a, b) => expect(compare(a, b)).toBe('fail'));

it('lets formats settle what reads both ways', () => {
	expect(compare('1.234', 1234, { numberFormat: 'decimalComma' })).toBe('pass');
	expect(compare('01/02/2027', '2027-02-01', { dateOrder: 'dayFirst' })).toBe('pass');
});

it('compares only the fields that matter, and takes no vote', () => {
	const pass = (price, note) => JSON.stringify({ lines: [{ price, note }] });
	const fields = ['lines[].price'];
	expect(checkAgreement([pass(1, 'a'), pass(1, 'b')], { fields }).outcome).toBe('pass');
	const { reason, details } = checkAgreement([pass(1, 'a'), pass(1, 'a'), pass(7, 'a')], {
		fields,
	});
	expect(reason).toBe('The passes disagree on "lines[0].price": 1 ≠ 1 ≠ 7.');
	expect(details.feedback).not.toContain('7');
});

it.each([
	[['{"a": 1}'], [], 'single_pass'],
	[['{"a": 1}', undefined], [], 'single_pass'],
	[['', ''], [], 'disagreement'],
	[['{"a": 1', '{"a": 1'], [], 'disagreement'],
	[['{"a": 1}', '{"a": 1}'], ['typo'], 'disagreement'],
	[['Yes [1]', 'No [1]'], [], 'disagreement'],
	[['[1] Yes', '[1] No'], [], 'disagreement'],
	[['It is "paid" [1]', 'It is "unpaid" [1]'], [], 'disagreement'],
	[['undefined', 'undefined'], [], 'disagreement'],
	[['```json\n[1, 2]\n```', '[1,2]'], [], 'passes_agree'],
	[['<think>Hm.</think>Billing', '<think>Well.</think>Billing'], [], 'passes_agree'],
	[['Billing', 'billing'], [], 'passes_agree'],
])('judges %j on %j as %s', (passes, fields, signal) => {
	expect(checkAgreement(passes, { fields }).signal).toBe(signal);
});

it('leaves the values of a masked field where masking finds them', () => {
	const verdict = checkAgreement([{ iban: 'PT50 1111' }, { iban: 'PT50 2222' }]);
	expect(JSON.stringify(masked(verdict, ['iban']))).not.toContain('PT50');
});
