import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../../lib/sources/tables/grid';

/** A value, a number with a format code, or a cell's own attributes and XML. */
export type XlsxCell =
	| string
	| number
	| boolean
	| { number: number; format: string }
	| { attributes: string; xml: string };

export interface XlsxTab {
	title?: string;
	hidden?: boolean;
	rows: XlsxCell[][];
	merges?: string[];
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escape = (text: string) =>
	text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** A workbook laid out as Excel saves one, with shared strings and styles. */
export function writeXlsx(...tabs: XlsxTab[]): Buffer {
	const strings: string[] = [];
	const formats: string[] = [];
	const cellXml = (cell: XlsxCell, address: string) => {
		const c = (attributes: string, xml: string) => `<c r="${address}" ${attributes}>${xml}</c>`;
		if (cell === '') return '';
		if (typeof cell === 'string') return c('t="s"', `<v>${strings.push(cell) - 1}</v>`);
		if (typeof cell === 'number') return c('', `<v>${cell}</v>`);
		if (typeof cell === 'boolean') return c('t="b"', `<v>${Number(cell)}</v>`);
		if ('xml' in cell) return c(cell.attributes, cell.xml);
		return c(`s="${formats.push(cell.format)}"`, `<v>${cell.number}</v>`);
	};
	const each = <T>(list: T[], write: (entry: T, number: number) => string) =>
		list.map((entry, index) => write(entry, index + 1)).join('');
	const link = (id: string, type: string, target: string) =>
		`<Relationship Id="${id}" Type="${TYPES}/${type}" Target="${target}"/>`;

	const parts: Record<string, string> = {};
	for (const [index, { rows, merges = [] }] of tabs.entries()) {
		const data = each(rows, (cells, row) => {
			const xml = each(cells, (cell, column) => cellXml(cell, columnLetters(column - 1) + row));
			return xml && `<row r="${row}">${xml}</row>`;
		});
		parts[`xl/worksheets/sheet${index + 1}.xml`] =
			`<worksheet ${MAIN}><sheetData>${data}</sheetData><mergeCells>${each(merges, (ref) => `<mergeCell ref="${ref}"/>`)}</mergeCells></worksheet>`;
	}
	parts['xl/workbook.xml'] =
		`<workbook ${MAIN} xmlns:r="${TYPES}"><sheets>${each(tabs, (tab, n) => `<sheet name="${escape(tab.title ?? `Sheet${n}`)}" sheetId="${n}" state="${tab.hidden ? 'hidden' : 'visible'}" r:id="tab${n}"/>`)}</sheets></workbook>`;
	parts['xl/_rels/workbook.xml.rels'] =
		`<Relationships>${each(tabs, (_, n) => link(`tab${n}`, 'worksheet', `worksheets/sheet${n}.xml`))}${link('strings', 'sharedStrings', 'sharedStrings.xml')}${link('styles', 'styles', '/xl/styles.xml')}</Relationships>`;
	parts['xl/sharedStrings.xml'] =
		`<sst ${MAIN}>${each(strings, (text) => `<si><t xml:space="preserve">${escape(text)}</t></si>`)}</sst>`;
	parts['xl/styles.xml'] =
		`<styleSheet ${MAIN}><numFmts>${each(formats, (code, n) => `<numFmt numFmtId="${163 + n}" formatCode="${escape(code)}"/>`)}</numFmts><cellXfs><xf numFmtId="0"/>${each(formats, (_, n) => `<xf numFmtId="${163 + n}"/>`)}</cellXfs></styleSheet>`;
	const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
	return Buffer.from(zipSync(Object.fromEntries(files)));
}
