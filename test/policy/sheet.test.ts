import { describe, expect, it } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { POLICY_COLUMNS } from '../../lib/checks/policy/sheet/columns';
import { policyOfRows } from '../../lib/checks/policy/sheet/from-rows';
import { readEffect, readOperator, readThen } from '../../lib/checks/policy/sheet/words';
import { SAY } from '../../lib/core/languages';
import { readGrid } from '../../lib/sources/tables/file';
import { gridOfItems } from '../../lib/sources/tables/items';
import { messyForms } from '../support/messy-tables';

const read = async (file, settings?) =>
	policyOfRows(await readGrid(file, { columns: POLICY_COLUMNS }), settings);

const expected = parsePolicy({
	actions: [
		{
			name: 'crédito',
			effect: 'write',
			reversible: true,
			amount: { field: 'args.amount', limit: 500, currency: 'BRL' },
		},
		{ name: 'cancel', effect: 'write', reversible: false },
	],
	rules: [
		{
			name: 'test shop',
			action: 'crédito',
			then: 'deny',
			when: [
				{ field: 'facts.shop', is: 'equals', value: '007' },
				{ field: 'args.country', is: 'notIn', value: ['BR', 'PT'] },
			],
		},
	],
});
const headers = {
	en: [
		'action',
		'effect',
		'reversible',
		'amount field',
		'limit',
		'rule',
		'then',
		'field',
		'operator',
		'value',
	],
	pt: [
		'Ação',
		'Efeito',
		'Reversível',
		'Campo do valor',
		'Limite (R$)',
		'Regra',
		'Então',
		'Campo',
		'Condição',
		'Valor',
	],
	es: [
		'Acción',
		'Efecto',
		'Reversible',
		'Campo del importe',
		'Límite',
		'Regla',
		'Entonces',
		'Campo',
		'Condición',
		'Valor',
	],
};
const rows = [
	['crédito', 'Escrita', true, 'amount', 'R$ 500', '', '', '', '', ''],
	['cancel', 'write', false, '', '', '', '', '', '', ''],
	['crédito', '', false, '', '', 'test shop', 'Denegar', 'facts.shop', 'é igual a', '007'],
	['', '', false, '', '', 'test shop', '', 'country', 'not in', 'BR, PT'],
	['', '', false, '', '', '', '', '', '', ''],
];

describe('a policy from a sheet', () => {
	it.each(messyForms({ headers, rows }))('is the same with %s', async (_, file) => {
		expect((await read(file)).version).toBe(expected.version);
	});

	it("is the same from another node's items", () => {
		const items = rows.map((row, id) => ({
			id,
			...Object.fromEntries(headers.en.map((header, column) => [header, row[column]])),
		}));
		expect(policyOfRows(gridOfItems(items.slice(0, -1))).version).toBe(expected.version);
	});

	it('holds segments, budgets, lookups and verification', async () => {
		const { json } = await read(
			[
				'action;effect;amount field;limit;segment;budget per;budget sum;lookup tool;lookup arguments;lookup fact;field;verify against;# mine',
				'credit;write;amount;R$ 1.000;;;;;;;;;anything',
				'credit;;;2.000,50;vip',
				'credit;;;;;cliente por dia;3000',
				'credit;;;;;;;get_order;id=order_id;order;email;order.email',
			].join('\n'),
			{ numberFormat: 'decimalComma' },
		);
		expect(json.actions).toEqual([
			{
				name: 'credit',
				effect: 'write',
				reversible: false,
				amount: {
					field: 'args.amount',
					limit: 1000,
					currency: 'BRL',
					segments: [{ segment: 'vip', limit: 2000.5 }],
				},
				budgets: [{ per: 'customer', resets: 'daily', sum: 3000 }],
				lookups: [{ tool: 'get_order', fact: 'order', args: { id: 'args.order_id' } }],
				verify: [{ field: 'args.email', against: 'facts.order.email' }],
			},
		]);
	});

	it.each([
		['b,wirte', /cell B3.*"wirte" is not one of/],
		['b,write,maybe', /C3/],
		['b,write,yes,amount,1.000', /cell E3.*could mean 1 or 1000/],
		['b,write,yes,amount,', /row 3.*needs a limit/],
		['b,write,yes,,5', /row 3.*needs an amount field/],
		['b,write,yes,amount,-5', /row 3/],
		['a,write,no', /row 3.*another value: true, not false/],
		['a,,yes', /cell C3.*Nothing in this row uses/],
		['b,,,amount,5', /row 3.*an effect/],
		['b,,,,,r,deny,x,=,1', /row 3.*not declared/],
		[',,,,,r,deny,x,=,1', /row 3.*names no action/],
		['a,,,,,r,,x,=,1', /cell G3/],
		['a,,,,,r,deny,x,about,1', /cell I3/],
		['a,,,,,r,deny,x,>,many', /row 3.*does not fit/],
		['a,,,,,r,deny,x,=,#REF!', /J3/],
		['a,,,,,r,deny,,,1', /cell J3/],
		['a,,,,,r,allow', /row 3.*needs a condition/],
		['a,,,,,r,allow,vip,=,true', /cell H3.*whose word/],
	])('names the row of %s', async (row, message) => {
		await expect(read(`${headers.en.join()}\na,write,yes\n${row}`)).rejects.toThrow(message);
	});

	it.each([
		['=', 'equals'],
		['≠', 'notEquals'],
	])('reads the operator %s as %s', async (sign, is) => {
		const { json } = await read(`${headers.en.join()}\na,write,yes\na,,,,,r,deny,x,${sign},1`);
		expect(json.rules[0].when[0].is).toBe(is);
	});

	it('gives no word of one meaning to another', () => {
		for (const { policyWords, policy } of Object.values(SAY)) {
			for (const [reader, words] of [
				[readEffect, policyWords.effects],
				[readThen, policyWords.outcomes],
				[readOperator, policyWords.operators],
				[readOperator, policy.operators],
			] as const) {
				for (const [meaning, list] of Object.entries(words))
					for (const word of list.split(', ').filter(Boolean))
						expect([word, reader(word)]).toEqual([word, meaning]);
			}
		}
		expect(() => readOperator('≯')).toThrow('not one of');
	});

	it('reads a list that was pasted with a comma at the end of each line', async () => {
		const { json } = await read(
			`${headers.en.join()}\na,write,yes\na,,,,,r,deny,x,in,"KP,\n""IR"",\nSilva, Ana"`,
		);
		expect(json.rules[0].when[0].value).toEqual(['KP', 'IR', 'Silva, Ana']);
	});

	it('refuses a misspelt column and a sheet without actions', async () => {
		await expect(read('action,effect,sensitve\na,read,yes')).rejects.toThrow(
			/cell C2.*"sensitve" is not a column/,
		);
		await expect(read('action,effect')).rejects.toThrow('No row declares an action');
	});
});
