import { readText } from '../../core/values/read-text';
import { readGrid } from '../../sources/tables/file';
import { addRow, type Grid } from '../../sources/tables/grid';
import { findNamedHeader } from '../../sources/tables/header';
import { MAX_BYTES } from '../../sources/tables/limits';
import { TableError } from '../../sources/tables/table-error';
import { headersFor } from './columns';

function gridOfLines(lines: string[][]): Grid {
	const grid: Grid = { rows: [], hasHeaderFirst: true };
	addRow(grid, 0, ['value', 'description']);
	for (const [index, cells] of lines.entries()) addRow(grid, index + 1, cells);
	return grid;
}

/** "Model | a description" may be a choice, so with bars a header needs two known names. */
function isHeader(line = ''): boolean {
	const cells = line.split(line.includes('|') ? '|' : /[\t;,]/);
	const header = findNamedHeader([{ number: 1, cells }], Object.values(headersFor()).flat());
	const needed = cells.length === 2 && line.includes('|') ? 2 : 1;
	return cells.length > 1 && (header?.named ?? 0) >= needed;
}

/** One choice a line, with an optional "| description"; one line with commas; a table; or an array. */
export async function readTypedList(list: unknown): Promise<Grid> {
	if (Array.isArray(list)) return gridOfLines(list.map((entry) => [readText(entry) ?? '']));
	const text = readText(list) ?? '';
	if (Buffer.byteLength(text) > MAX_BYTES)
		throw new TableError((say) => say.tooManyBytes(MAX_BYTES));
	const lines = text.split(/\r\n?|\n/);
	if (lines.length === 1 && !text.includes('|'))
		return gridOfLines(text.split(/[,;]/).map((value) => [value]));
	if (isHeader(lines[0])) return await readGrid(text, { columns: headersFor() });
	return gridOfLines(
		lines.map((line) => {
			const [value = '', ...description] = line.replace(/^\s*[-*•] /, '').split(/[|\t]/);
			return [value, description.join('|')];
		}),
	);
}
