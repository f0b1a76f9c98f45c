import type { Cell } from '../../core/types/selection-verdict';
import { type Fields, isFields } from '../../core/values/json';
import { addRow, type Grid } from './grid';
import { MAX_COLUMNS, MAX_ROWS } from './limits';
import { TableError } from './table-error';

function toCell(value: unknown): Cell {
	if (value === null || value === undefined) return '';
	if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
		return value;
	}
	if (value instanceof Date) return value.toISOString();
	const isList = Array.isArray(value) && value.every((entry) => typeof entry !== 'object');
	return isList ? value.join(', ') : JSON.stringify(value);
}

/** Airtable keeps a record's columns under `fields`. */
function flatten(item: Fields): Fields {
	const { fields, ...rest } = item;
	return isFields(fields) ? { ...rest, ...fields } : item;
}

/** Records, such as another node's items, as a grid whose header is their field names. */
export function gridOfItems(items: readonly Fields[]): Grid {
	if (items.length >= MAX_ROWS) throw new TableError((say) => say.tooManyRows(MAX_ROWS));
	const records = items.map(flatten);
	const names = [...new Set(records.flatMap((record) => Object.keys(record)))];
	if (names.length > MAX_COLUMNS) throw new TableError((say) => say.tooManyColumns(MAX_COLUMNS));
	const grid: Grid = { rows: [], ofItems: true, hasHeaderFirst: true };
	addRow(grid, 0, names);
	for (const [index, record] of records.entries()) {
		const cells = names.map((name) => (Object.hasOwn(record, name) ? toCell(record[name]) : ''));
		addRow(grid, index + 1, cells);
	}
	return grid;
}
