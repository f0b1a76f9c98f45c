import { stringify } from 'csv-stringify/sync';
import { EXPORT_COLUMNS, type ExportRow } from './export';

const JSON_COLUMNS = new Set(['args', 'facts', 'approvedArgs']);

/**
 * Where a formula could begin. Excel in Portuguese or Spanish splits lines at semicolons and so
 * misreads the quotes: for it, a cell also begins after each semicolon or line break of a text.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;

function cellOf(column: string, value: ExportRow['caseId']): ExportRow['caseId'] {
	if (typeof value !== 'string') return value;
	// An apostrophe would change the data. JSON can spell a semicolon in another way.
	return JSON_COLUMNS.has(column)
		? value.replaceAll(';', '\\u003b')
		: value.replace(FORMULA_START, "'");
}

export function casesAsCsv(rows: readonly ExportRow[]): string {
	return asCsv(EXPORT_COLUMNS, rows);
}

export function asCsv<Column extends string>(
	columns: readonly Column[],
	rows: readonly Record<Column, ExportRow['caseId']>[],
): string {
	const lines = rows.map((row) => columns.map((name) => cellOf(name, row[name])));
	return stringify([columns, ...lines], {
		// Without it, Excel reads UTF-8 as the local code page.
		bom: true,
		record_delimiter: 'windows',
		cast: {
			boolean: String,
			string: (value, { records }) => ({ value, quoted: records > 0 }),
		},
	});
}
