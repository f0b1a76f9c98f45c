// Reads Review Log's export: a JSON list, JSON Lines, or a table.
import { z } from 'zod';
import { messageOf } from '../../core/errors';
import { CHOICES } from '../../core/types/case';
import { type Fields, isFields } from '../../core/values/json';
import { decodeText } from '../../sources/tables/decode-text';
import { readGrid } from '../../sources/tables/file';
import { Table } from '../../sources/tables/table';
import { MAX_CASES, MAX_EXPORT_BYTES } from './limits';

const blankToNothing = (value: unknown): unknown =>
	value === '' || value === null ? undefined : value;

const text = z.preprocess(
	blankToNothing,
	z.union([z.string(), z.number()]).transform(String).optional(),
);

const fields = z.preprocess(
	(value) => {
		try {
			return (typeof value === 'string' ? (JSON.parse(value || '{}') as unknown) : value) ?? {};
		} catch {
			return value;
		}
	},
	z.custom<Fields>(isFields, 'is not a JSON object'),
);

/** A spreadsheet that saves the file again puts a space for the T and drops the zone, which was UTC. */
const ISO_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/;

function epochOf(written: string): number {
	const match = ISO_TIME.exec(written);
	if (!match) return NaN;
	return Date.parse(written.replace(' ', 'T') + (written.length > 10 && !match[1] ? 'Z' : ''));
}

function oneOf<const Word extends string>(
	words: readonly Word[],
): z.ZodType<Word, z.ZodTypeDef, unknown> {
	return z.preprocess(
		(value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
		z.custom<Word>((value) => words.includes(value as Word), `must be ${words.join(' or ')}`),
	);
}

const NOT_A_TIME = 'is not a time such as 2026-03-01T14:30:00Z';

const caseSchema = z.object({
	caseId: text,
	action: z.string({ message: 'is not text' }),
	args: fields,
	facts: fields,
	segment: text,
	openedAt: z
		.string({ message: NOT_A_TIME })
		.transform(epochOf)
		.refine(Number.isFinite, NOT_A_TIME),
	guardOutcome: oneOf(['ask', 'deny']),
	signal: text,
	decision: z
		.preprocess(blankToNothing, oneOf([...CHOICES, 'expired']).optional())
		.transform((word) => (word === 'expired' ? undefined : word)),
	comparison: text,
});

export type ExportedCase = z.output<typeof caseSchema>;
type Column = keyof ExportedCase;

const COLUMNS = Object.keys(caseSchema.shape) as Column[];
const REQUIRED: Column[] = ['action', 'args', 'facts', 'openedAt', 'guardOutcome'];

export interface CaseExport {
	cases: ExportedCase[];
	/** Rows about a question or a reply, which no action policy judged. */
	withoutAction: number;
}

type PlacedRow = [place: string, row: unknown];

/** Takes the file's bytes or text, or its rows. Throws an error that names the row and the field. */
export async function readExportedCases(
	source: Uint8Array | string | readonly unknown[],
): Promise<CaseExport> {
	const isFile = typeof source === 'string' || source instanceof Uint8Array;
	const rows = isFile ? await rowsOfFile(source) : rowsOfList(source);
	if (rows.length > MAX_CASES) throw new Error(`The export has more than ${MAX_CASES} rows.`);

	const cases: ExportedCase[] = [];
	for (const [place, row] of rows) {
		if (!isFields(row) || !('action' in row || 'caseId' in row)) {
			throw new Error(`${place} is not a case from Review Log: it has no caseId and no action.`);
		}
		if (blankToNothing(row.action) === undefined) continue;
		if (blankToNothing(row.args) === undefined) throw new Error(`${place}: args is missing.`);
		const checked = caseSchema.safeParse(row);
		const issue = checked.error?.issues[0];
		if (!checked.success) throw new Error(`${place}: ${issue?.path[0]} ${issue?.message}.`);
		cases.push({ ...checked.data, caseId: checked.data.caseId ?? place });
	}
	return { cases, withoutAction: rows.length - cases.length };
}

function rowsOfList(list: readonly unknown[]): PlacedRow[] {
	// n8n's own items, copied from the editor, hold each row under `json`.
	return list.map((row, index) => [
		`Row ${index + 1}`,
		isFields(row) && isFields(row.json) ? row.json : row,
	]);
}

async function rowsOfFile(file: Uint8Array | string): Promise<PlacedRow[]> {
	if (Buffer.byteLength(file) > MAX_EXPORT_BYTES) {
		throw new Error(`The export is larger than ${MAX_EXPORT_BYTES} bytes.`);
	}
	const content = (typeof file === 'string' ? file : decodeText(file)).trim();
	if (content.startsWith('[')) return rowsOfList(parsed(content, 'The export') as unknown[]);
	if (!content.startsWith('{')) return rowsOfTable(file);
	const lines = content.split(/\r\n|\r|\n/);
	if (lines[0]?.trim() === '{') return rowsOfList([parsed(content, 'The export')]);
	return lines.flatMap((line, index): PlacedRow[] => {
		const place = `Line ${index + 1}`;
		return line.trim() ? [[place, parsed(line, place)]] : [];
	});
}

async function rowsOfTable(file: Uint8Array | string): Promise<PlacedRow[]> {
	const columns = Object.fromEntries(COLUMNS.map((column) => [column, [column]]));
	const table = new Table(await readGrid(file, { columns }), columns);
	for (const column of REQUIRED) table.require(column);
	return table.rows.map((row) => [
		`Row ${row.number}`,
		Object.fromEntries(COLUMNS.map((column) => [column, withoutFormulaGuard(row.text(column))])),
	]);
}

/** The CSV export puts an apostrophe before text that a spreadsheet would take for a formula. */
function withoutFormulaGuard(cell: string): string {
	return cell.replace(/^'(?=\s*[=+\-@])/, '');
}

function parsed(json: string, place: string): unknown {
	try {
		return JSON.parse(json);
	} catch (error) {
		throw new Error(`${place} is not valid JSON. ${messageOf(error)}`);
	}
}
