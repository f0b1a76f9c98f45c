import { writeXlsx } from './xlsx';

type Value = string | number | boolean;

/** A clean table. Booleans stand for yes/no cells, which each form writes in its own way. */
export interface CleanTable {
	headers: { en: string[]; pt: string[]; es: string[] };
	rows: Value[][];
}

interface Writing {
	separator?: string;
	lineEnd?: string;
	marks?: [yes: string, no: string];
}

function csv(rows: Value[][], { separator = ',', lineEnd = '\n', marks }: Writing = {}): string {
	const [yes, no] = marks ?? ['yes', 'no'];
	const write = (value: Value) => {
		const text = typeof value === 'boolean' ? (value ? yes : no) : String(value);
		const needsQuotes = text.includes(separator) || /["\r\n]/.test(text);
		return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
	};
	return rows.map((row) => row.map(write).join(separator) + lineEnd).join('');
}

function windows1252(text: string): Buffer {
	const high: Record<string, string> = { '€': '\x80', '“': '\x93', '”': '\x94', '–': '\x96' };
	const latin = text.replace(/[€“”–]/g, (mark) => high[mark]!);
	return Buffer.from(latin, 'latin1');
}

/** The same table as people really keep it: `[name of the form, bytes]`, the clean file first. */
export function messyForms({ headers, rows }: CleanTable): [string, Buffer][] {
	const clean = [headers.en, ...rows];
	const portuguese = [headers.pt, ...rows];
	const titled = (table: Value[][]) => [
		['Support team; list, 2026'],
		['Updated', 'May'],
		[],
		...table,
	];
	const gapped = (table: Value[][]) =>
		table.flatMap(([first, ...rest]) => [['', first!, '', ...rest, ''], [], ['', '', '']]);
	const padded = clean.map((row) =>
		row.map((value) => (typeof value === 'string' ? `  ${value}\u00a0 ` : value)),
	);
	const utf16 = (text: string) => Buffer.from(text, 'utf16le');
	const excelBrazil: Writing = { separator: ';', lineEnd: '\r\n', marks: ['SIM', 'NÃO'] };
	const zeroPadded = clean.map((row) =>
		row.map((value) =>
			typeof value === 'string' && /^0\d+$/.test(value)
				? { number: Number(value), format: '0'.repeat(value.length) }
				: value,
		),
	);

	const forms: Record<string, string | Buffer> = {
		'a clean file': csv(clean),
		'a title above the header': csv(titled(clean)),
		'empty rows and columns': csv(gapped(clean)),
		'stray spaces': csv(padded, { marks: [' yes ', ' no '] }),
		'upper case': csv([headers.en.map((header) => header.toUpperCase()), ...rows], {
			marks: ['YES', 'NO'],
		}),
		'Portuguese headers': csv(portuguese),
		'Spanish headers': csv([headers.es, ...rows], { marks: ['Sí', 'No'] }),
		semicolons: csv(clean, { separator: ';' }),
		tabs: csv(clean, { separator: '\t' }),
		"Excel's sep= line": `sep=;\r\n${csv(clean, excelBrazil)}`,
		'old Mac line ends': csv(clean, { lineEnd: '\r' }),
		'a byte-order mark': `\ufeff${csv(clean)}`,
		'Windows-1252': windows1252(csv(portuguese)),
		'UTF-16 little-endian': utf16(`\ufeff${csv(portuguese, { separator: '\t' })}`),
		'UTF-16 big-endian': utf16(`\ufeff${csv(portuguese)}`).swap16(),
		'decomposed accents': csv(portuguese).normalize('NFD'),
		'sim and não': csv(clean, { marks: ['sim', 'não'] }),
		'x or nothing': csv(clean, { marks: ['x', ''] }),
		'exported checkboxes': csv(clean, { marks: ['TRUE', 'FALSE'] }),
		'exported checkboxes in Portuguese': csv(clean, { marks: ['VERDADEIRO', 'FALSO'] }),
		'checkbox characters': csv(clean, { marks: ['☑', '☐'] }),
		'everything at once': windows1252(csv(titled(gapped(portuguese)), excelBrazil)),
		'xlsx with checkboxes': writeXlsx({ rows: clean }),
		'xlsx with codes formatted as 000': writeXlsx({ rows: zeroPadded }),
		'xlsx with a title, gaps and a hidden first tab': writeXlsx(
			{ hidden: true, rows: [['scratch']] },
			{ rows: titled(gapped(portuguese)) },
		),
	};
	return Object.entries(forms).map(([name, file]) => [name, Buffer.from(file)]);
}
