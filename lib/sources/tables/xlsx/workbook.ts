// The ready-made xlsx readers turn a failed formula into an empty cell and a formatted 007 into 7,
// and unpack without a limit. An empty limit or segment would allow more, so we read cells ourselves.
import { posix } from 'node:path';
import { addRow, type Cell, fillMerges, type Grid, type Merge } from '../grid';
import { MAX_COLUMNS, MAX_UNPACKED_BYTES } from '../limits';
import { TableError } from '../table-error';
import { pickTab } from '../tabs';
import { type NumberFormat, plainNumber, readNumberFormats } from './number-formats';
import { unpack } from './unpack';
import { type Attributes, elements, walkXml } from './xml';

function readAddress(address = ''): { column: number; row: number } | undefined {
	const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
	if (!letters) return undefined;
	const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
	return { column: column - 1, row: Number(digits) };
}

/** Excel writes a control character as _x000D_. */
function unescapeText(text: string): string {
	return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
		String.fromCharCode(parseInt(code, 16)),
	);
}

function readSharedStrings(xml: string): string[] {
	const strings: string[] = [];
	let text = '';
	let isPhoneticGuide = false;
	walkXml(xml, {
		open: (name) => {
			if (name === 'si') text = '';
			if (name === 'rPh') isPhoneticGuide = true;
		},
		close: (name, content) => {
			if (name === 't' && !isPhoneticGuide) text += content;
			if (name === 'rPh') isPhoneticGuide = false;
			if (name === 'si') strings.push(unescapeText(text));
		},
	});
	return strings;
}

function readSheet(xml: string, strings: string[], formats: NumberFormat[]): Grid {
	const grid: Grid = { rows: [] };
	const merges: Merge[] = [];
	let row = 0;
	let column = -1;
	let cells: Cell[] = [];
	let cell: Attributes = {};
	let stored: string | undefined;
	let hasFormula = false;
	let textLength = 0;

	const valueOf = ({ t: type = 'n', s: style = '0' }: Attributes): Cell => {
		// A program wrote the formula, and no spreadsheet has calculated it yet.
		if (hasFormula && !stored && type !== 'str') return '#N/A';
		if (!stored) return '';
		if (type === 's') return strings[Number(stored)] ?? '#REF!';
		if (type === 'b') return stored === '1' || stored === 'true';
		if (type !== 'n') return unescapeText(stored);
		return (formats[Number(style)] ?? plainNumber)(Number(stored));
	};
	const keep = (value: Cell): void => {
		if (value === '') return;
		if (column >= MAX_COLUMNS) throw new TableError((say) => say.tooManyColumns(MAX_COLUMNS));
		// One long shared text can stand in any number of cells.
		textLength += String(value).length;
		if (textLength > MAX_UNPACKED_BYTES) {
			throw new TableError((say) => say.tooManyUnpacked(MAX_UNPACKED_BYTES));
		}
		cells[column] = value;
	};

	walkXml(xml, {
		open: (name, attributes) => {
			if (name === 'row') [row, column, cells] = [Number(attributes.r ?? row + 1), -1, []];
			if (name === 'f') hasFormula = true;
			if (name === 'c') {
				column = readAddress(attributes.r)?.column ?? column + 1;
				[cell, stored, hasFormula] = [attributes, undefined, false];
			}
			if (name === 'mergeCell') {
				const [from, to] = (attributes.ref ?? '').split(':').map(readAddress);
				if (from && to) merges.push({ column: from.column, top: from.row, bottom: to.row });
			}
		},
		close: (name, text) => {
			if (name === 'v' || name === 't') stored = (stored ?? '') + text;
			if (name === 'c') keep(valueOf(cell));
			if (name === 'row') addRow(grid, row, cells);
		},
	});
	fillMerges(grid, merges);
	return grid;
}

function readTab(part: (path: string) => string, title?: string): Grid {
	const workbook = part('xl/workbook.xml');
	if (!workbook) throw new TableError((say) => say.damagedWorkbook());
	const links = elements(part('xl/_rels/workbook.xml.rels'), 'Relationship');
	const linked = (test: (link: Attributes) => boolean | undefined): string =>
		part(posix.resolve('/xl', links.find(test)?.Target ?? '').slice(1));
	const tabs = elements(workbook, 'sheet').map(({ name = '', state = 'visible', id }) => ({
		id,
		title: name,
		hidden: state !== 'visible',
	}));
	const { id } = pickTab(tabs, title);
	const sheet = linked((link) => link.Id === id);
	if (!sheet) throw new TableError((say) => say.damagedWorkbook());
	const from1904 = ['1', 'true'].includes(elements(workbook, 'workbookPr')[0]?.date1904 ?? '');
	const strings = linked((link) => link.Type?.endsWith('/sharedStrings'));
	const styles = linked((link) => link.Type?.endsWith('/styles'));
	return readSheet(sheet, readSharedStrings(strings), readNumberFormats(styles, from1904));
}

export function readWorkbook(bytes: Uint8Array, tab?: string): Grid {
	try {
		return readTab(unpack(bytes), tab);
	} catch (error) {
		throw error instanceof TableError ? error : new TableError((say) => say.damagedWorkbook());
	}
}
