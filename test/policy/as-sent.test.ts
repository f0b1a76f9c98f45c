import { describe, expect, it } from 'vitest';
import { decideAction } from '../../lib/checks/policy/decide';
import { compilePolicy, parsePolicy } from '../../lib/checks/policy/parse';

const options = { now: Date.parse('2027-03-10T15:00Z'), timeZone: 'America/Sao_Paulo' };

/** The outcomes under a deny rule, an ask rule, and an allow rule on a sensitive action. */
function outcomes(when, args, facts = {}) {
	return (['deny', 'ask', 'allow'] as const).map((then) => {
		const policy = parsePolicy({
			actions: [{ name: 'x', effect: 'write', reversible: true, sensitive: then === 'allow' }],
			rules: [{ action: 'x', then, when }],
		});
		return decideAction(policy, { action: 'x', args, facts }, options).outcome;
	});
}
const holds = ['deny', 'ask', 'allow'];
const fails = ['allow', 'allow', 'ask'];
const partly = ['deny', 'ask', 'ask'];
const unknown = ['ask', 'ask', 'ask'];

const [ana, bia, rui] = ['ana@loja.example', 'bia@loja.example', 'rui@fora.example'];
const ours = '@loja\\.example$';

describe('arguments as models send them', () => {
	it.each([
		...[', ', ';', ' ', '\n', ' e ', ' and '].map((mark) => [
			rui + mark + ana,
			'notMatches',
			ours,
			partly,
		]),
		[`${rui}, ${ana}`, 'matches', ours, partly],
		[`${rui}, ${ana}`, 'endsWith', '@loja.example', partly],
		[`${rui}, ${ana}`, 'endsWith', '@fora.example', partly],
		[`${ana}, ${rui}`, 'startsWith', 'rui@', partly],
		[`${ana}, ${rui}`, 'notContains', '@loja.example', partly],
		[`${ana}, ${rui}`, 'in', [rui], partly],
		[`${ana}, ${rui}`, 'notIn', [ana], partly],
		[`${ana}, ${rui}`, 'equals', rui, partly],
		[JSON.stringify([rui, ana]), 'notMatches', ours, partly],
		[`"${ana}" <${rui}>`, 'contains', '@loja.example', partly],
		[`rui@intranet, ${ana}`, 'notMatches', ours, partly],
		[`a/b@fora.example, ${ana}`, 'notMatches', ours, partly],
		[`everyone, Ana <${ana}>`, 'notIn', [ana], partly],
		[`${rui} <${ana}>`, 'notIn', [ana], partly],
		[`Ana <${ana}>; "Lima, Bia" <${bia}>`, 'notIn', [ana, bia], fails],
		[`Ana ${ana}`, 'equals', `Ana ${ana}`, holds],
		[[`Rui <${rui}>`], 'contains', rui, holds],
		[`${ana}, ${bia}`, 'notMatches', ours, fails],
		[`${ana}, ${bia}`, 'notIn', [ana, bia], fails],
		[`Ana Maria da Silva <${ana}>`, 'notMatches', ours, fails],
		[`Rui <${rui}>`, 'in', [rui], holds],
		[`"Silva, Rui" <${rui}>`, 'endsWith', '@fora.example', holds],
		[`mailto:${rui}`, 'equals', rui, holds],
		[rui, 'in', [`Rui <${rui}>`], holds],
		[
			`Your protocol is 77, and you can write to ${ana} any time.`,
			'notContains',
			'protocol',
			fails,
		],
		['https://loja.example/a, https://fora.example/b', 'notMatches', '^https://loja\\.', partly],
		['+55 11 98765-4321, +1 213 373 4253', 'startsWith', '+55', partly],
		...['/', '&', '，'].map((mark) => [rui + mark + ana, 'notMatches', ours, partly]),
		[`rui+nf@loja.example`, 'notMatches', ours, fails],
		[`**${rui}**`, 'in', [rui], holds],
		[`Rui da Silva Santos (${rui})`, 'in', [rui], partly],
		[`envie para o e-mail do cliente: ${rui}.`, 'in', [rui], partly],
		[`envie para o e-mail do cliente: ar${rui}`, 'in', [rui], fails],
		[[rui], 'contains', '@fora.example', holds],
		[[ana, rui], 'contains', 'fora.example', partly],
		[[ana, bia], 'notContains', '@loja.example', fails],
		[[`mari${ana}`], 'contains', ana, fails],
		[[ana, rui], 'contains', ana, holds],
		[[ana, bia], 'notMatches', ours, fails],
		[[ana, rui], 'notMatches', ours, partly],
		[[ana, null], 'notMatches', ours, unknown],
		[[ana], 'in', [rui], fails],
		[[ana, rui], 'in', [rui], partly],
		['["+1 213 373 4253"]', 'startsWith', '+1', holds],
		[['2 cervejas'], 'contains', 'cerveja', unknown],
		[['2 sucos'], 'contains', 'cerveja', fails],
		[`Rui da Silva Santos (${rui})`, 'endsWith', '@fora.example', partly],
		[`Rui &lt;${rui}&gt;`, 'endsWith', '@fora.example', partly],
		[`{"name":"Rui Silva","email":"${rui}"}`, 'matches', '@fora\\.example$', partly],
		[`Para o Rui, em ${rui}, com cópia para a Ana: ${ana}`, 'notMatches', ours, partly],
		[`Olá! Escreva para ${ana} ou, se preferir, para ${rui}.`, 'notContains', ana, fails],
		['https://fora.example/', 'in', ['https://fora.example'], partly],
		...[[''], [null], '["null"]', { to: null }, 'não sei'].map((x) => [
			x,
			'missing',
			undefined,
			holds,
		]),
		...[['', ana], { count: 0 }, `<${ana}>`].map((x) => [x, 'missing', undefined, fails]),
		['[email do cliente]', 'missing', undefined, unknown],
		['BR, KP', 'in', ['KP'], partly],
		['BR,KP', 'notIn', ['BR'], partly],
		['1,5', 'in', [1, 5], fails],

		...['null', 'NULL', 'undefined', 'None', 'N/A', 'não informado', '-', '[]', '{}', '\u200b'].map(
			(word) => [word, 'missing', undefined, holds],
		),
		...['NAO_INFORMADO', 'not_provided', '"null"', '{{ $json.email }}', 'por definir'].map(
			(word) => [word, 'missing', undefined, holds],
		),
		['NA', 'missing', undefined, fails],
		['null', 'present', undefined, fails],
		['null', 'in', ['BR'], unknown],
		['null', 'notEquals', 'BR', unknown],
		['undefined', 'contains', 'x', unknown],
		['null', 'matches', '^\\w+$', unknown],
		['none', 'equals', 'none', holds],
		['none', 'equals', 'full', fails],

		['["a","b"]', 'moreItemsThan', 1, holds],
		['["vip"]', 'contains', 'vip', holds],
		['["KP"]', 'in', ['KP'], unknown],
		['"KP"', 'in', ['KP'], partly],
		['Sao Paulo', 'in', ['São Paulo'], partly],
		['cancelac\u0327a\u0303o', 'matches', 'cancelação', holds],
		['store credit', 'equals', 'store_credit', partly],
		['A-', 'equals', 'A+', fails],

		['52998224725', 'in', ['529.982.247-25'], holds],
		[52998224725, 'notIn', ['529.982.247-25'], fails],
		['529.982.247-25', 'equals', '52998224725', holds],
		['11.222.333/0001-81', 'equals', '11222333000181', holds],
		[1234567890, 'equals', '012.345.678-90', partly],
		['CPF 52998224725', 'contains', '529.982.247-25', partly],
		['52998224726', 'in', ['529.982.247-25'], fails],
		['CPF: 52998224725', 'in', ['529.982.247-25'], partly],
		['Maria (529.982.247-25)', 'in', ['52998224725'], partly],
		['CPF: 52998224726', 'in', ['529.982.247-25'], fails],
		['529.982.247–25', 'in', ['52998224725'], holds],
		['https://wa.me/5511987654321', 'in', ['(11) 98765-4321'], partly],
		['(213) 373-4253', 'in', ['+12133734253'], partly],
		['55 1234 5678', 'in', ['+52 55 1234 5678'], partly],
		['abc1234', 'in', ['ABC-1234'], partly],
		['1234567.89', 'equals', '123456789', fails],
		['101.11.1.100', 'equals', '101.1.11.100', fails],
		['551187654321@s.whatsapp.net', 'in', ['(11) 98765-4321'], holds],
		['+55 11 98765-4321', 'equals', '11987654321', holds],
		['98765-4321', 'in', ['+5511987654321'], partly],
		['(21) 98765-4321', 'in', ['(11) 98765-4321'], fails],
		['5511987654321', 'startsWith', '+55', holds],
		['(11) 98765-4321', 'startsWith', '+1', fails],

		['2027-04-21T21:30:00-03:00', 'atMost', '2027-04-21', holds],
		['2027-04-22T00:30:00Z', 'greaterThan', '2027-04-21', fails],
		['2027-04-21T21:30:00-03:00', 'in', ['2027-04-21'], holds],
		['2027-04-21', 'equals', '46498', unknown],
		['21/04/2027', 'equals', '2027-04-21', holds],
		['quarta-feira, 21/04/2027 às 21h30', 'in', ['2027-04-21'], holds],
		['Wednesday, April 21, 2027 at 2pm', 'equals', '2027-04-21 14:00', holds],
		['2027-04-21T21:30:00-03:00[America/Sao_Paulo]', 'in', ['2027-04-21'], holds],
		['22/04/2027 14h', 'in', ['2027-04-21'], fails],
		...['amanhã', '21/04', '21/04/27'].map((day) => [day, 'in', ['2027-04-21'], unknown]),
		['01/05/2027', 'in', ['2027-05-01'], unknown],
		['2027-04-21 21:30', 'equals', '2027-04-22T00:30Z', holds],
		['2027-04-21T17:00', 'greaterThan', '2027-04-21T19:00Z', holds],
		['2027-03-10', 'olderThan', '0 minutes', fails],
		['2027-03-09', 'olderThan', '0 minutes', holds],
		['2027-03-10T13:00', 'olderThan', '0 minutes', fails],
		['2027-02-08', 'olderThan', '30 days', fails],
		['2027-03-09', 'newerThan', '24 hours', unknown],
		['US$ 90', 'lessThan', 'R$ 100', unknown],
		['90 reais', 'lessThan', 'R$ 100', holds],
	])('%j %s %j', (x, is, value, expected) => {
		expect(outcomes([{ field: 'args.x', is, value }], { x })).toEqual(expected);
	});

	it.each([
		['{"discount":60}', holds],
		[JSON.stringify('{"discount":60}'), holds],
		['{"discount":5}', fails],
		['{}', fails],
		['null', fails],
		["{'discount': 60}", unknown],
		[[{ discount: 60 }], unknown],
	])('looks for a field inside %j', (extra, expected) => {
		const field = 'args.extra.discount';
		const when = [
			{ field, is: 'present' },
			{ field, is: 'greaterThan', value: 10 },
		];
		expect(outcomes(when, { extra })).toEqual(expected);
	});

	it('goes through a list sent as JSON text, and adds no two currencies', () => {
		const when = [{ field: 'sum(args.lines[*].price)', is: 'greaterThan', value: 10 }];
		expect(outcomes(when, { lines: '[{"price":6},{"price":6}]' })).toEqual(holds);
		expect(outcomes(when, { lines: [{ price: '£1' }, { price: 'R$ 1' }] })).toEqual(unknown);
	});

	it('does not take two absent values for equal', () => {
		const when = [{ field: 'args.email', is: 'equals', otherField: 'facts.email' }];
		expect(outcomes(when, { email: 'null' }, { email: 'null' })).toEqual(unknown);
	});
});

describe('a limit has a currency', () => {
	const decide = (currency, args) =>
		decideAction(
			parsePolicy({
				actions: [
					{
						name: 'x',
						effect: 'write',
						reversible: true,
						amount: { field: 'args.amount', limit: 100, currency },
					},
				],
			}),
			{ action: 'x', args },
		);

	it.each([
		['BRL', { amount: 90 }],
		['BRL', { amount: 'R$ 90,00' }],
		['R$', { amount: '90 reais', currency: 'brl' }],
		['BRL', { amount: 90, moeda: 'Real brasileiro', multi_currency: false }],
		['BRL', { amount: 90, currency: 'BRL (R$)', currency_rate: '1', unit: 'cup' }],
		['USD', { amount: '$90' }],
		['MXN', { amount: '$90 MXN', moneda: 'pesos' }],
		[undefined, { amount: '90', currency: null, concurrency: 2 }],
	])('in %s allows %j', (currency, args) => {
		expect(decide(currency, args)).toMatchObject({ outcome: 'allow', args: { amount: 90 } });
	});

	it.each([
		['BRL', { amount: 'US$ 90' }],
		['BRL', { amount: '£90' }],
		['BRL', { amount: '$90' }],
		['BRL', { amount: 'R$ 90 USD' }],
		['USD', { amount: '90 pesos' }],
		['BRL', { amount: 90, currency: 'USD' }],
		['BRL', { amount: 'R$ 90', moeda: 'euro' }],
		['BRL', { amount: 90, currencyCode: 'BTC' }],
		['BRL', { amount: 90, currency: { code: 'USD' } }],
		['BRL', { amount: 90, moeda_pagamento: 'USD' }],
		['BRL', { amount: 90, moeda_pagamento: 'AED' }],
		['BRL', { amount: 90, currencyIsoCode: 'USD' }],
		['BRL', { amount: 90, unidad: '€' }],
		['USD', { amount: 90, currency_name: 'dólar canadense' }],
		['BRL', { amount: 90, currency: 'BRL (US$)' }],
		[undefined, { amount: 'R$ 90' }],
		[undefined, { amount: 90, currency_id: 'BRL' }],
	])('in %s asks about %j', (currency, args) => {
		expect(decide(currency, args)).toMatchObject({ outcome: 'ask', signal: 'amount_currency' });
	});

	it('leaves a foreign amount as it was written', () => {
		expect(decide('BRL', { amount: 'US$ 90' }).args).toEqual({ amount: 'US$ 90' });
	});
});

describe("an action's name", () => {
	const [composed, decomposed] = ['NFC', 'NFD'].map((form) => 'devolução'.normalize(form));

	it('is one in any Unicode form', () => {
		const policy = parsePolicy({
			actions: [{ name: composed, effect: 'read' }],
			rules: [{ action: decomposed, then: 'deny', when: [] }],
		});
		for (const action of [composed, decomposed, `${composed}\u200b`])
			expect(decideAction(policy, { action })).toMatchObject({
				outcome: 'deny',
				details: { action: composed },
			});
	});

	it('cannot be declared in two, though a stored policy that did is still read', () => {
		const twins = { actions: [composed, decomposed].map((name) => ({ name, effect: 'read' })) };
		expect(() => parsePolicy(twins)).toThrow('declared twice');
		expect(compilePolicy(twins).actions.size).toBe(2);
	});
});
