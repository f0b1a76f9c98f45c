import { CsvError, type Options, parse } from 'csv-parse/sync';
import { addRow, type Grid, type GridRow } from './grid';
import { findNamedHeader } from './header';
import { HEADER_SEARCH_ROWS, MAX_COLUMNS, MAX_ROWS } from './limits';
import { TableError } from './table-error';

const SEPARATORS = ['\t', ';', ',', '|'];
/** No text holds this, so with it each line is one cell. */
const NO_SEPARATOR = '\0';
const SAMPLE_LENGTH = 64 * 1024;
/** Excel's hint on the first line. It does not count as a row. */
const SEPARATOR_HINT = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i;
/** How exports keep Excel from turning 007 into 7. */
const TEXT_FORMULA = /^="([^"]*)"$/;

const LENIENT: Options = {
	record_delimiter: ['\r\n', '\n', '\r'],
	relax_column_count: true,
	relax_quotes: true,
	skip_empty_lines: true,
	trim: true,
};

function sampleRows(text: string, delimiter: string): GridRow[] {
	const options = { ...LENIENT, delimiter, skip_records_with_error: true };
	return parse(text.slice(0, SAMPLE_LENGTH), options)
		.filter((cells) => cells.some(Boolean))
		.slice(0, HEADER_SEARCH_ROWS)
		.map((cells, position) => ({ number: position + 1, cells }));
}

/** The separator that reveals the most known headers or, failing that, the most even rows. */
function findSeparator(text: string, names: readonly string[]): string {
	const trials = SEPARATORS.map((separator) => {
		const rows = sampleRows(text, separator);
		const header = findNamedHeader(rows, names);
		const split = rows.filter(({ cells }) => cells.length > 1);
		const byWidth = Map.groupBy(split, ({ cells }) => cells.length);
		return {
			separator,
			named: header?.named ?? 0,
			splits: header ? header.row.cells.length > 1 : split.length >= rows.length / 2,
			evenRows: Math.max(0, ...byWidth.values().map((group) => group.length)),
		};
	});
	const [best] = trials.sort(
		(a, b) => b.named - a.named || Number(b.splits) - Number(a.splits) || b.evenRows - a.evenRows,
	);
	return best?.splits ? best.separator : NO_SEPARATOR;
}

/** Excel can save a million lines of bare separators below the data. */
function withoutEmptyEnd(text: string, separator: string): string {
	let end = text.length;
	while (end > 0 && `${separator} \r\n`.includes(text.charAt(end - 1))) end--;
	const lineEnd = text.slice(end).search(/[\r\n]/);
	return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

/** `names` are the headers that the caller knows. They settle which separator is meant. */
export function readCsv(text: string, names: readonly string[]): Grid {
	const hint = SEPARATOR_HINT.exec(text);
	const body = text.slice(hint?.[0].length ?? 0);
	const separator = hint?.[1] ?? findSeparator(body, names);
	const grid: Grid = { rows: [], separator };
	try {
		parse(withoutEmptyEnd(body, separator), {
			...LENIENT,
			delimiter: separator,
			on_record: (cells, { records, empty_lines }) => {
				if (records > MAX_ROWS) throw new TableError((say) => say.tooManyRows(MAX_ROWS));
				const width = Math.max(
					cells.findLastIndex(Boolean) + 1,
					Math.min(cells.length, MAX_COLUMNS),
				);
				const values = cells.slice(0, width).map((cell) => TEXT_FORMULA.exec(cell)?.[1] ?? cell);
				addRow(grid, records + empty_lines, values);
				return null;
			},
		});
	} catch (error) {
		if (!(error instanceof CsvError)) throw error;
		const row = Number(error.records) + Number(error.empty_lines) + 1;
		throw new TableError((say) => say.brokenQuote(row));
	}
	return grid;
}
