import type { Grid } from './grid';
import type { Columns } from './header';
import { MAX_BYTES } from './limits';
import { TableError } from './table-error';

const ZIP = 'PK\x03\x04';
const OLD_OFFICE = '\xd0\xcf\x11\xe0';
/** Binary data, or what a failed download leaves: a web page, JSON or a PDF. */
const NOT_A_TABLE = /\0|^\s*(?:<(?:!doctype|html|\?xml|table)|%PDF-|(?:\[\s*)?\{\s*"|\[\s*")/i;
/** As a chat model hands a table over. The first break stays, and the rows' numbers with it. */
const FENCED = /^```\w*(\r?\n[^]*\n)```\s*$/;

export interface FileOptions {
	/** The caller's columns, whose names settle which separator a CSV file uses. */
	columns?: Columns;
	/** A workbook's tab. By default the first that is not hidden. */
	tab?: string;
}

/** A CSV or xlsx file, told apart by content, or text that was typed or pasted. */
export async function readGrid(
	file: Uint8Array | ArrayBuffer | string,
	{ columns = {}, tab }: FileOptions = {},
): Promise<Grid> {
	if (Buffer.byteLength(file) > MAX_BYTES)
		throw new TableError((say) => say.tooManyBytes(MAX_BYTES));
	const bytes = typeof file === 'string' ? Buffer.from(file) : new Uint8Array(file);
	const signature = String.fromCharCode(...bytes.subarray(0, 4));
	if (signature === ZIP) return (await import('./workbook.js')).readWorkbook(bytes, tab);
	if (signature === OLD_OFFICE) throw new TableError((say) => say.oldWorkbook());
	const { decodeText } = await import('./decode-text.js');
	const text = decodeText(bytes).replace(FENCED, '$1');
	if (NOT_A_TABLE.test(text)) throw new TableError((say) => say.notATable());
	return (await import('./csv.js')).readCsv(text, Object.values(columns).flat());
}
