import { describe, expect, it } from 'vitest';
import { choicesFromGrid, parseChoices } from '../../lib/checks/choices/parse';
import { readTypedList } from '../../lib/checks/choices/typed-list';
import { gridOfItems } from '../../lib/sources/tables/items';
import { messyForms } from '../support/messy-tables';
import workbooks from './workbooks.json';

const values = async (text: string, options = {}) =>
	(await parseChoices(Buffer.from(text), options)).map(({ value }) => value);

const table = {
	headers: {
		en: ['value', 'description', 'aliases', 'enabled', 'segment', 'SLA'],
		pt: ['Opção', 'Descrição', 'Apelidos', 'Ativo', 'Segmento', 'SLA'],
		es: ['Opción', 'Descripción', 'Sinónimos', 'Activo', 'Segmento', 'SLA'],
	},
	rows: [
		['Cobrança', 'Boletos, até 5 €', 'billing; faturas', true, '', 4],
		['Antiga', '', '', false, '', 1],
		['007', '', '', true, 'vip, staff', 24],
	],
};

it('leaves out a row that adds up the others, and keeps a plan that is called Total', async () => {
	const plans = 'Plano;Valor\nBásico;R$ 49,90\nFamília;R$ 80,00\n';
	expect(await values(`${plans}Total;R$ 129,90`)).toEqual(['Básico', 'Família']);
	expect(await values(`${plans}Total;R$ 119,90`)).toEqual(['Básico', 'Família', 'Total']);
});

it.each(messyForms(table))('reads the same choices from %s', async (_, file) => {
	expect(await parseChoices(file)).toEqual([
		{
			value: 'Cobrança',
			description: 'Boletos, até 5 €',
			aliases: ['billing', 'faturas'],
			columns: { SLA: '4' },
		},
		{ value: '007', segments: ['vip', 'staff'], columns: { SLA: '24' } },
	]);
});

it.each(workbooks)('reads a workbook with $what', async ({ base64, right }) => {
	const choices = await parseChoices(Buffer.from(base64, 'base64'));
	expect(choices.map(({ value }) => value)).toEqual(right);
});

it('keeps the accents of a UTF-8 file that has one stray byte', async () => {
	const file = Buffer.concat([Buffer.from('opção,nota\nCobrança,d'), Buffer.from([0x92, 0x61])]);
	expect((await parseChoices(file))[0].value).toBe('Cobrança');
});

it('reads Windows-1252 with its euro sign, and a pair of bytes that is valid UTF-8', async () => {
	const file = Buffer.from('opção\nNESCAFÉ®\nVale de 5 \x80', 'latin1');
	expect((await parseChoices(file)).map(({ value }) => value)).toEqual(['NESCAFÉ®', 'Vale de 5 €']);
});

describe('a menu', () => {
	it.each([
		'Produto,Valor\nCalabresa,39.90\nAtum,42',
		'Product,Value\nCalabresa,$39\nAtum,$42',
		'Valor;Pizza\n39,90;Calabresa\n42,00;Atum',
		'Nome,Categoria\nCalabresa,Pizza\nAtum,Pizza',
		'Categoria,Nome\nPizza,Calabresa\nSalada,Atum',
		'Categoria;Item;Preço\nPizza;Calabresa;R$ 39,90\nPizza;Atum;R$ 42',
		'Item;Nome do prato;Preço (R$)\n1;Calabresa;39\n2;Atum;42',
		'Código;Descrição;Preço\n101;Calabresa;39,90\n102;Atum;42,00',
		'Categoria,Descrição,Valor\nPizza,Calabresa,39\nPizza,Atum,42',
		'Seção,Pizza,Tamanho\nSalgadas,Calabresa,G\nSalgadas,Atum,G',
		'SKU,Product Name,Value\ns1,Calabresa,39\ns2,Atum,42',
		'Lanche,Valor\nCalabresa,a partir de 39\nAtum,sob consulta',
		'Descrição,Unidade,Valor\nCalabresa,kg,39\nAtum,un,42',
		'id,item_name,price\n1,Calabresa,39\n2,Atum,42',
		'Cardápio de verão\n\nSabor;Preço;Vegano\nCalabresa;39;não\nAtum;42;não',
	])('%j gives its dishes', async (text) =>
		expect(await values(text)).toEqual(['Calabresa', 'Atum']),
	);

	it('keeps the price beside the dish', async () => {
		expect(await parseChoices('Product,Value\nAtum,42.50')).toEqual([
			{ value: 'Atum', columns: { Value: '42.50' } },
		]);
	});

	it('lists the columns where none names the rows', async () => {
		await expect(values('Seção,Tamanho,Preço\nPizza,G,39\nPizza,G,42')).rejects.toThrow(
			'Choice Column: "Seção", "Tamanho", "Preço"',
		);
		await expect(values('Produto,Opção\nAtum,Grande\nCalabresa,Grande')).rejects.toThrow(
			'Choice Column: "Produto", "Opção"',
		);
	});

	it.each([
		['Fila\nVendas\nProduto\nSuporte', ['Vendas', 'Produto', 'Suporte']],
		['valor\n10\n20', ['10', '20']],
		['value,name\n1,Low\n2,High', ['1', '2']],
		['CEP,Cidade\n01310100,São Paulo\n20040020,Rio', ['01310100', '20040020']],
	])('%j is no menu', async (text, right) => expect(await values(text)).toEqual(right));
});

describe('columns', () => {
	it.each([
		['Valor;Modelo\n5;a', {}],
		['id,Nome\n1,a', {}],
		['Fila,Chefe\na,b', {}],
		['model,Fila\nb,a', { columns: { value: 'fila' } }],
		['a,b', { hasHeader: false }],
		['1,a,x\n2,b,', { hasHeader: false, columns: { value: 'B', enabled: 'C' } }],
		['model,disabled\na,\nb,x', {}],
		['model,Status\na,beta\nb,Inativo', {}],
		['model,enabled\na,x\n#N/A,', {}],
	])('finds the choice in %j', async (text, options) =>
		expect(await values(text, options)).toEqual(['a']),
	);

	it('keeps other columns of any name', async () => {
		const [choice] = await parseChoices('model,__proto__,x,x\na,1,2,3');
		expect(Object.entries(choice!.columns!)).toEqual([
			['__proto__', '1'],
			['x', '2'],
			['x (D)', '3'],
		]);
	});

	it('does not guess among the fields of items', () => {
		expect(() => choicesFromGrid(gridOfItems([{ error: 'Timed out' }]))).toThrow('No column');
	});
});

describe('a list in doubt', () => {
	it.each([
		['Title\n\nmodel\nCobrança\nb\ncobranca', {}, 'row 4 and row 6'],
		['model,aliases\na,x\nb,"y, X"', {}, '"X" would match both row 2 and row 3'],
		['model,segment\na,vip\na,', {}, 'row 2 and row 3'],
		['model,segment\na,vip\na,"new, VIP"', {}, 'row 2 and row 3'],
		['model,Model\na,b', {}, 'cell B1'],
		['model,enabled\na,talvez', {}, 'cell B2'],
		['model,segment\na,#REF!', {}, 'cell B2'],
		['model\na', { columns: { enabled: 'Live' } }, 'No column is headed "Live"'],
	])('%j is refused', async (text, options, message) => {
		await expect(values(text, options)).rejects.toThrow(message);
	});

	it('is not one that repeats a name for another segment, a disabled row or its own alias', async () => {
		expect(await values('model,alias,segment,active\na,A,vip,x\na,,new,x\na,,,')).toEqual([
			'a',
			'a',
		]);
	});
});

describe('a typed list', () => {
	const typed = async (list: unknown) => choicesFromGrid(await readTypedList(list));

	it.each<[unknown]>([
		['Model\n\n b '],
		['Model, b'],
		['- Model\n- b'],
		[['Model', 'b']],
		['name\tenabled\nModel\tx\nb\tx\nc'],
	])('reads %j, to the same version', async (list) => {
		const { choices, version } = await typed(list);
		expect(choices).toEqual([{ value: 'Model' }, { value: 'b' }]);
		expect(version).toBe((await typed('Model\nb')).version);
		expect(version).not.toBe((await typed('Model\nc')).version);
	});

	it('takes a description after a bar', async () => {
		expect((await typed('Model | Sizes, colours\nAcme, Inc.')).choices).toEqual([
			{ value: 'Model', description: 'Sizes, colours' },
			{ value: 'Acme, Inc.' },
		]);
	});
});

it('takes no code fence for a choice', async () => {
	expect(await values('```csv\nProduto,Valor\nCafé,5\nAçaí,18\n```\n')).toEqual(['Café', 'Açaí']);
});
