import { describe, expect, it } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { POLICY_COLUMNS } from '../../lib/checks/policy/sheet/columns';
import { policyOfRows } from '../../lib/checks/policy/sheet/from-rows';
import { policyOfForm } from '../../lib/checks/policy/typed/from-form';
import { readGrid } from '../../lib/sources/tables/file';

const sheet = async (text) => policyOfRows(await readGrid(text, { columns: POLICY_COLUMNS }));
const form = (action) =>
	policyOfForm({ actions: { action: [{ name: 'a', ...action }] } }, 'actionGuard').policy;
const json = (action) => parsePolicy({ actions: [{ name: 'a', effect: 'write', ...action }] });

describe('a broken policy is explained in the three languages', () => {
	it.each([
		[
			() => json({ sensitve: true }),
			'no setting called',
			'em actions[0]: Não existe uma chave',
			'No existe una clave',
		],
		[
			() => json({ reversible: 'no' }),
			'must be true or false',
			'Precisa ser true ou false',
			'Debe ser true o false',
		],
		[() => json({ effect: undefined }), '"effect" is missing', 'Falta "effect"', 'tiene un error'],
		[
			() => json({ amount: { field: 'args.a', currency: '$' } }),
			'one currency',
			'única moeda',
			'única moneda',
		],
		[
			() => json({ budgets: [{ per: 'costumer', count: 1 }] }),
			'none of these',
			'nada disso',
			'nada de eso',
		],
		[() => form({ limit: 5 }), 'Action 1: A limit', 'Ação 1: Um limite', 'Acción 1: Un límite'],
		[
			() => form({ amountField: 'a..b' }),
			'not a field name',
			'não é um nome de campo',
			'no es un nombre',
		],
		[() => sheet('ação,efeito\na,apagar'), 'read, write', 'leitura, escrita', 'lectura, escritura'],
		[
			() => sheet('ação,efeito,limite\na,escrita,5'),
			'needs an amount',
			'precisa de um campo',
			'necesita un campo',
		],
		[
			() => sheet('ação,efeito,limte\na,escrita,5'),
			'not a column',
			'não é uma coluna',
			'no es una columna',
		],
		[
			() => sheet('ação,efeito,regra,então\na,escrita,,\nb,,r,negar'),
			'not declared',
			'não foi declarada',
			'no está declarada',
		],
	])('mistake %#', async (read, en, pt, es) => {
		const error = await (async () => read())().catch((thrown) => thrown);
		expect([error.message, error.in('pt'), error.in('es')]).toEqual(
			[en, pt, es].map((words) => expect.stringContaining(words)),
		);
	});
});

describe('a currency and a budget per field', () => {
	const expected = {
		amount: { field: 'args.valor', limit: 200, currency: 'BRL' },
		budgets: [{ per: 'args.id_pedido', resets: 'monthly', sum: 300 }],
	};

	it.each([
		['limite;moeda', '200;R$'],
		['limite;notas', 'R$ 200,00;'],
		['Limite (R$);notas', '200;'],
	])('are read from a sheet with %s', async (headers, cells) => {
		const policy = await sheet(
			`ação;efeito;campo do valor;cota por;soma máxima;${headers}\na;escrita;valor;id_pedido por mês;300;${cells}`,
		);
		expect(policy.json.actions[0]).toMatchObject(expected);
	});

	it('are read from the form', () => {
		const budget = [
			{ per: 'field', field: 'id_pedido', resets: 'monthly', measure: 'sum', limit: 300 },
		];
		const policy = form({
			amountField: 'valor',
			limit: 200,
			currency: 'BRL',
			checks: { budgets: { budget } },
		});
		expect(policy.json.actions[0]).toMatchObject(expected);
	});

	it('refuses two currencies for one action', async () => {
		await expect(
			sheet('action,effect,amount field,limit,currency\na,write,x,US$ 5,BRL'),
		).rejects.toThrow('"BRL", not "USD"');
	});
});
