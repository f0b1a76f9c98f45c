import { fold } from '../../core/text/fold';
import type { GridRow } from './grid';
import { HEADER_SEARCH_ROWS } from './limits';

/** For each column that a caller uses, the headers that people give it. */
export type Columns<Key extends string = string> = Record<Key, readonly string[]>;

/** "Amount limit", "amount_limit", "amountLimit" and "Amount limit (R$):" are one header. */
export function headerKey(header: string): string {
	const text = fold(header);
	const note = text.indexOf('(');
	return (note > 0 ? text.slice(0, note) : text).replace(/[\s_\-.:?¿*]/g, '');
}

function filled(row: GridRow): number {
	return row.cells.filter((cell) => cell !== '').length;
}

/** The row near the top that names the most of `names`, and how many it names. */
export function findNamedHeader(
	rows: readonly GridRow[],
	names: readonly string[],
): { row: GridRow; named: number } | undefined {
	const known = new Set(names.map(headerKey));
	const top = rows.slice(0, HEADER_SEARCH_ROWS);
	const candidates = top.flatMap((row, position) => {
		const keys = new Set(row.cells.map((cell) => headerKey(String(cell))));
		const named = keys.intersection(known).size;
		const width = filled(row);
		const continuesTable = [1, 2].every((back) => {
			const above = top[position - back];
			return above?.number === row.number - back && width > 1 && filled(above) >= width;
		});
		// One familiar word in the middle of a table is data.
		return named === 0 || (named === 1 && continuesTable) ? [] : [{ row, named, width }];
	});
	return candidates.sort((a, b) => b.named - a.named || b.width - a.width)[0];
}

/** Without a familiar name to go by: the first row that is not shaped like a title. */
export function guessHeader(rows: readonly GridRow[]): GridRow | undefined {
	const top = rows.slice(0, HEADER_SEARCH_ROWS);
	const widest = Math.max(...top.map(filled));
	const header = top.find((row, position) => {
		const standsApart = top[position + 1]?.number !== row.number + 1;
		const width = filled(row);
		return width > widest / 2 && !(standsApart && (width < widest || width === 1));
	});
	return header ?? top[0];
}
