// A tab of an xlsx workbook, with each cell as people see it where that changes its meaning.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { type Cell as Stored, dateToSerial, formatValue, readXlsx, type Sheet } from 'hucre';
import { messageOf } from '../../core/errors';
import type { Cell } from '../../core/types/selection-verdict';
import { addRow, columnLetters, fillMerges, type Grid } from './grid';
import { MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES } from './limits';
import { TableError } from './table-error';
import { pickTab, type Tab } from './tabs';

/** One column more than a table may have. Past it, a formatted row would fill 16,384 cells. */
const RANGE = `A1:${columnLetters(MAX_COLUMNS)}1048576`;
/** Codes such as 007 or 01310-100, which are numbers shown with their zeros. */
const CODE_FORMAT = /^(?!0+\.0+$)00[0\-./ \\"]*$/;
const DURATION_FORMAT = /\[(?:h+|m+|s+)\]/i;
const NOT_SYMBOLS = /"[^"]*"|\[[^\]]*\]|[\\_*]./g;

/** The reader insists on these, and some programs leave them out. */
const USUAL_PARTS = {
	'[Content_Types].xml': strToU8('<Types/>'),
	'_rels/.rels': strToU8(
		'<Relationships><Relationship Id="book" Target="xl/workbook.xml" ' +
			'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
	),
};

/** By itself, the reader would unpack up to 2 GB. */
function repacked(bytes: Uint8Array): Uint8Array {
	let unpacked = 0;
	const parts = unzipSync(bytes, {
		filter: ({ name, originalSize }) => {
			if (!/\.(?:xml|rels)$/i.test(name)) return false;
			if ((unpacked += originalSize) <= MAX_UNPACKED_BYTES) return true;
			throw new TableError((say) => say.tooManyUnpacked(MAX_UNPACKED_BYTES));
		},
	});
	return zipSync({ ...USUAL_PARTS, ...parts }, { level: 0 });
}

/** Excel keeps 15 digits, and stores 0.3 as 0.30000000000000004. */
function plainNumber(value: number): number {
	return Number(value.toPrecision(15));
}

function cellOf(value: Stored['value'], { formula, style }: Partial<Stored> = {}): Cell {
	const format = style?.numFmt ?? '';
	// A program wrote the formula, and no spreadsheet has calculated it. An empty limit would allow more.
	if (value === null) return formula === undefined ? '' : '#N/A';
	if (value instanceof Date) {
		const days = dateToSerial(value);
		if (DURATION_FORMAT.test(format)) return formatValue(days, format);
		const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19);
		return days < 1 ? moment.slice(11) : moment.replace('T00:00:00', '');
	}
	if (typeof value !== 'number') return value;
	if (CODE_FORMAT.test(format) && Number.isSafeInteger(value) && value >= 0) {
		return formatValue(value, format);
	}
	const isPercentage = format.replace(NOT_SYMBOLS, '').includes('%');
	return isPercentage ? `${plainNumber(value * 100)}%` : plainNumber(value);
}

function gridOf({ rows, cells, merges = [] }: Sheet): Grid {
	const grid: Grid = { rows: [] };
	for (const [row, values] of rows.entries()) {
		const shown = values.map((value, column) => cellOf(value, cells?.get(`${row},${column}`)));
		addRow(grid, row + 1, shown.slice(0, shown.findLastIndex((cell) => cell !== '') + 1));
	}
	fillMerges(
		grid,
		merges.map((one) => ({ column: one.startCol, top: one.startRow + 1, bottom: one.endRow + 1 })),
	);
	return grid;
}

async function readTab(
	archive: Uint8Array,
	title: string | undefined,
	charts: string[],
): Promise<Grid> {
	const tabs: Tab[] = [];
	await readXlsx(archive, {
		sheets: ({ name, hidden, veryHidden }) => {
			if (!charts.includes(name))
				tabs.push({ title: name, hidden: [hidden, veryHidden].includes(true) });
			return false;
		},
	});
	const tab = pickTab(tabs, title);
	try {
		const { sheets } = await readXlsx(archive, {
			sheets: [tab.title],
			range: RANGE,
			readStyles: true,
		});
		return gridOf(sheets[0] as Sheet);
	} catch (error) {
		// A tab that is a chart has no worksheet, which only reading it shows.
		if (/missing worksheet/.test(messageOf(error)))
			return readTab(archive, title, [...charts, tab.title]);
		throw / spans \d+ rows/.test(messageOf(error))
			? new TableError((say) => say.tooManyRows(MAX_ROWS))
			: error;
	}
}

export async function readWorkbook(bytes: Uint8Array, tab?: string): Promise<Grid> {
	try {
		return await readTab(repacked(bytes), tab, []);
	} catch (error) {
		throw error instanceof TableError ? error : new TableError((say) => say.damagedWorkbook());
	}
}
