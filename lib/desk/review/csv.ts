import { EXPORT_COLUMNS, type ExportRow } from './export';

const JSON_COLUMNS = new Set(['args', 'facts', 'approvedArgs']);
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Where a formula could begin. Excel in Portuguese or Spanish splits lines at semicolons and so
 * misreads the quotes: for it, a cell also begins after each semicolon or line break of a text.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;

function cellOf(column: string, value: ExportRow['caseId']): string {
	if (typeof value !== 'string') return String(value ?? '');
	// An apostrophe would change the data. JSON can spell a semicolon in another way.
	const text = JSON_COLUMNS.has(column)
		? value.replaceAll(';', '\\u003b')
		: value.replace(FORMULA_START, "'");
	return `"${text.replaceAll('"', '""')}"`;
}

export function casesAsCsv(rows: readonly ExportRow[]): string {
	const lines = rows.map((row) => EXPORT_COLUMNS.map((name) => cellOf(name, row[name])));
	return (
		BYTE_ORDER_MARK + [EXPORT_COLUMNS, ...lines].map((line) => `${line.join(',')}\r\n`).join('')
	);
}
