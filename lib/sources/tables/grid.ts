import { normalize } from '../../core/text/normalize';
import type { Cell } from '../../core/types/selection-verdict';
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS } from './limits';
import { TableError } from './table-error';

export interface GridRow {
	/** As the spreadsheet numbers it, from 1. */
	number: number;
	cells: Cell[];
}

/** What every source becomes: its filled rows, before anything is known about a header. */
export interface Grid {
	rows: GridRow[];
	/** The rows are items: row 0 holds their field names, and cells have no A1 address. */
	ofItems?: boolean;
	/** The reader wrote the header itself, so it need not be looked for. */
	hasHeaderFirst?: boolean;
	/** What separates the cells, in a grid that was read from text. */
	separator?: string;
}

/** Cells merged from row `top` down to row `bottom`. Columns count from 0. */
export interface Merge {
	column: number;
	top: number;
	bottom: number;
}

export function columnLetters(column: number): string {
	const before = column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1);
	return before + String.fromCharCode(65 + (column % 26));
}

/** Adds a row unless it is empty. Every source comes through here, and so meets the same limits. */
export function addRow(grid: Grid, number: number, values: readonly (Cell | undefined)[]): void {
	const cells = Array.from(values, (value = '', column) => {
		if (typeof value !== 'string') return value;
		if (value.length > MAX_CELL_LENGTH) {
			const address = columnLetters(column) + number;
			throw new TableError((say) =>
				say.cellTooLong(grid.ofItems ? say.item(number) : say.cell(address), MAX_CELL_LENGTH),
			);
		}
		// Pasting brings zero-width spaces, and macOS writes an accent apart from its letter.
		return normalize(value.replace(/[\u200b\ufeff]/g, '').trim(), 'NFC');
	});
	const width = cells.findLastIndex((cell) => cell !== '') + 1;
	if (width === 0) return;
	if (width > MAX_COLUMNS) throw new TableError((say) => say.tooManyColumns(MAX_COLUMNS));
	if (grid.rows.length >= MAX_ROWS) throw new TableError((say) => say.tooManyRows(MAX_ROWS));
	grid.rows.push({ number, cells: cells.slice(0, MAX_COLUMNS) });
}

/** A merged cell is stored in its first row only, though people read it in all of them. */
export function fillMerges(grid: Grid, merges: readonly Merge[]): void {
	const positions = new Map(grid.rows.map((row, position) => [row.number, position]));
	for (const { column, top, bottom } of merges) {
		const first = positions.get(top) ?? grid.rows.length;
		const value = grid.rows[first]?.cells[column] ?? '';
		for (let position = first + 1; value !== ''; position++) {
			const row = grid.rows[position];
			if (!row || row.number > bottom || (row.cells[column] ?? '') !== '') break;
			while (row.cells.length < column) row.cells.push('');
			row.cells[column] = value;
		}
	}
}
