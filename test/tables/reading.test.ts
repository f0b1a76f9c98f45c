import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readGrid } from '../../lib/sources/tables/file';
import { gridOfItems } from '../../lib/sources/tables/items';
import { MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES } from '../../lib/sources/tables/limits';
import { Table } from '../../lib/sources/tables/table';
import { messyForms } from '../support/messy-tables';
import { writeXlsx, type XlsxCell } from '../support/xlsx';

const columns = { code: ['code', 'código'], note: ['note', 'nota'], on: ['on', 'ativo', 'activo'] };
const read = async (file: Buffer | string, tab?: string) =>
	new Table(await readGrid(file, { columns, tab }), columns);
const cellsOf = async (file: Buffer | string, tab?: string) =>
	(await read(file, tab)).rows.map((row) => row.cells);

describe('a messy table', () => {
	const rows = [
		['007', 'Cobrança, 5 € – “à vista”', true],
		['b', 'says "hi"; twice\non two lines', false],
	];
	const headers = {
		en: ['code', 'note', 'on'],
		pt: ['Código', 'Nota', 'Ativo?'],
		es: ['Código', 'Nota', '¿Activo?'],
	};

	it.each(messyForms({ headers, rows }))('reads the same with %s', async (_, file) => {
		const table = await read(file);
		expect(
			table.rows.map((row) => [row.text('code'), row.text('note'), !!row.yesNo('on')]),
		).toEqual(rows);
	});
});

describe('CSV', () => {
	it.each([
		['one column with commas', 'code\na, b\nc, d', [['a, b'], ['c, d']]],
		['decimal commas', 'x;y\n1,5;2,5', [['1,5', '2,5']]],
		['an unknown header under a title', 'Prices\nx,y\n1,2', [['1', '2']]],
		['a title over one unknown column', 'Teams\n\nx\na\nb', [['a'], ['b']]],
		['inches', 'code,note\na,5" screen', [['a', '5" screen']]],
		['a space before a quote', 'code, note\na, "b, c"', [['a', 'b, c']]],
		['an empty cell between tabs', 'code\tnote\ton\na\t\tx', [['a', '', 'x']]],
		['a text formula', 'code,note\n="007",a', [['007', 'a']]],
		['a repeated header', 'code,note\na,b\ncode,note', [['a', 'b']]],
		['Markdown', '| code | note |\n|---|---|\n| a | b |', [['', 'a', 'b', '']]],
		['a million empty lines', `code,note\na,b${'\n,'.repeat(1e6)}`, [['a', 'b']]],
	])('reads %s', async (_, text, cells) => {
		expect(await cellsOf(text)).toEqual(cells);
	});

	it('does not take a familiar word in the data for the header', async () => {
		expect((await read('team,lead\na,1\nnote,2\nb,3')).headers).toEqual(['team', 'lead']);
	});

	it('numbers rows as a spreadsheet shows them', async () => {
		const table = await read('Title\n\ncode,note,on\na,"1\n2",x\n\nb,,talvez');
		expect(table.rows.map((row) => row.number)).toEqual([4, 6]);
		expect(() => table.rows[1]!.yesNo('on')).toThrow('"talvez" in cell C6 is neither yes nor no');
	});

	it('allows an unused header twice', async () => {
		expect(await cellsOf('code,x,x\na,1,2')).toEqual([['a', '1', '2']]);
	});
});

describe('xlsx', () => {
	it.each<[XlsxCell, unknown]>([
		[0.1 + 0.2, 0.3],
		[{ number: 1310100, format: '00000\\-000' }, '01310-100'],
		[{ number: 1234, format: '000' }, '1234'],
		[{ number: 1234.5, format: '[$R$-416] #,##0.00;[Red]"menos" 0' }, 1234.5],
		[{ number: 5, format: '00.00' }, 5],
		[{ number: 0.15, format: '0%' }, '15%'],
		[{ number: 46023, format: 'dd/mm/yyyy' }, '2026-01-01'],
		[{ number: 0.75, format: 'hh:mm' }, '18:00:00'],
		[
			{ attributes: 't="inlineStr"', xml: '<is><r><t>a </t></r><r><t>&amp; b</t></r></is>' },
			'a & b',
		],
		[{ attributes: 't="str"', xml: '<f>A1</f><v>a_x000A_b</v>' }, 'a\nb'],
	])('reads %j', async (cell, value) => {
		expect(await cellsOf(writeXlsx({ rows: [['code'], [cell]] }))).toEqual([[value]]);
	});

	it.each([
		['failed', { attributes: 't="e"', xml: '<f>X1</f><v>#REF!</v>' }],
		['uncalculated', { attributes: '', xml: '<f>1+1</f><v></v>' }],
	])('never reads a %s formula as an empty cell', async (_, cell) => {
		const table = await read(
			writeXlsx({
				rows: [
					['code', 'note'],
					['a', cell],
				],
			}),
		);
		expect(() => table.rows[0]!.text('note')).toThrow('The formula in cell B2 gives #');
	});

	it('reads a merged cell in each of its rows', async () => {
		const rows = [['code', 'note'], ['a', 'vip'], ['b'], ['c']];
		expect(await cellsOf(writeXlsx({ rows, merges: ['B2:B3'] }))).toEqual([
			['a', 'vip'],
			['b', 'vip'],
			['c'],
		]);
	});

	it('finds a tab by name, and lists the tabs when it cannot', async () => {
		const file = writeXlsx({ rows: [['x']] }, { title: 'Opções', rows: [['code'], ['a']] });
		expect(await cellsOf(file, 'opcoes')).toEqual([['a']]);
		await expect(read(file, 'Old')).rejects.toThrow('The tabs are "Sheet1", "Opções"');
	});
});

describe('items', () => {
	it('reads fields that only some have, lists, and keys of any name', () => {
		const items = JSON.parse(
			'[{"Code":"a","__proto__":"p"},{"id":1,"fields":{"Code":"b","note":["x","y"],"on":"?"}}]',
		);
		const table = new Table(gridOfItems(items), columns);
		expect(table.rows.map((row) => [row.text('code'), row.list('note'), row.text(1)])).toEqual([
			['a', [], 'p'],
			['b', ['x', 'y'], ''],
		]);
		expect(() => table.rows[1]!.yesNo('on')).toThrow('item 2, field "on"');
	});
});

describe('a refusal names its cause', () => {
	const workbook = writeXlsx({ rows: [['code'], ['a']] });

	it.each<[string, () => Buffer | string, RegExp]>([
		['a used header twice', () => 'T\ncode,note,CODE\na,b,c', /cell A2.*twice.*cell C2/],
		['two names for one column', () => 'code,on,Ativo\na,x,', /cell B1.*cell C1/],
		['an unquoted comma', () => 'code,note,on\na,b, c,x', /cell D2.*quotation marks/],
		['an open quote', () => 'code,note\n\na,"b\nc,d', /row 3/],
		['nothing', () => ' \n,,\n', /empty/],
		['a web page', () => '<!DOCTYPE html><p>Sign in', /neither CSV nor xlsx/],
		['UTF-16 without its mark', () => Buffer.from('code\na', 'utf16le'), /Save it/],
		['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls/],
		['half a workbook', () => workbook.subarray(0, workbook.length / 2), /damaged/],
		[
			'another archive',
			() => Buffer.from(zipSync({ 'content.xml': strToU8('<a/>') })),
			/not an xlsx/,
		],
		['too many bytes', () => Buffer.alloc(MAX_BYTES + 1, 'a'), /10 MB/],
		['too many rows', () => 'a\n'.repeat(MAX_ROWS + 1), /50000 rows/],
		['too many columns', () => 'a,'.repeat(201), /200 columns/],
		['a long cell', () => `code\n${'a'.repeat(50_001)}`, /cell A2.*50000 characters/],
		[
			'too much once unpacked',
			() => Buffer.from(zipSync({ 'a.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 })),
			/unpacks to more than the limit of 50 MB/,
		],
	])('%s', { timeout: 30_000 }, async (_, file, message) => {
		await expect(read(file())).rejects.toThrow(message);
	});

	it('in the language asked for', async () => {
		const error = await read('code,code\na,b').catch((thrown) => thrown);
		expect(error.in('pt')).toContain('(célula A1) aparece duas vezes');
		expect(error.in('es')).toContain('(celda A1) aparece dos veces');
	});
});
