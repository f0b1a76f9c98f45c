import { fieldWord, inAnyLanguage, SAY } from '../../core/languages';
import { fold } from '../../core/text/fold';
import type { Cell, Choice } from '../../core/types/selection-verdict';
import { fingerprint } from '../../core/values/fingerprint';
import { readYesNo } from '../../core/values/yes-no';
import { type FileOptions, readGrid } from '../../sources/tables/file';
import { columnLetters, type Grid } from '../../sources/tables/grid';
import { headerKey } from '../../sources/tables/header';
import { type Row, Table } from '../../sources/tables/table';
import { TableError } from '../../sources/tables/table-error';
import { keyOf, namesOf } from './choice';
import {
	type ColumnKey,
	type ColumnOptions,
	columnsFor,
	FAMILIAR_HEADERS,
	headersFor,
} from './columns';
import { MAX_CHOICE_LENGTH } from './limits';
import { findNamingColumn, quotedHeaders } from './naming-column';
import { withoutTotalRow } from './total-row';

const EVERYONE = new Set(inAnyLanguage(({ choiceWords }) => choiceWords.everyone));
const STATUS = new RegExp(`^${fieldWord('status')}$`);
const MAX_REPORTED_CLASHES = 5;

export interface ChoiceList {
	choices: readonly Choice[];
	/** The same for the same choices, however they were kept. */
	version: string;
	/** The header of the column that was taken although none had a known name. */
	guessedColumn?: string;
}

interface Entry {
	row: Row<ColumnKey>;
	choice: Choice;
}

/** Without a header, columns go by their letters, and the first holds the choices unless one is picked. */
function withLetterHeader({ rows }: Grid, valueIsPicked: boolean): Grid {
	const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
	const first = valueIsPicked ? undefined : rows[0]?.cells.findIndex((cell) => cell !== '');
	const cells = Array.from({ length: width }, (_, at) =>
		at === first ? 'value' : columnLetters(at),
	);
	return { rows: [{ number: 0, cells }, ...rows], hasHeaderFirst: true };
}

/** In a column of ticks, an empty cell is one that nobody ticked. */
function isEnabled(table: Table<ColumnKey>, row: Row<ColumnKey>, status?: number): boolean {
	if (table.has('enabled') && row.yesNo('enabled') !== true) return false;
	if (row.yesNo('disabled')) return false;
	return status === undefined || readYesNo(row.cells[status] ?? '') !== false;
}

function readEntries(table: Table<ColumnKey>, valueAt: number): Entry[] {
	const taken = new Set<string>();
	const valueColumn = table.positionOf('value') ?? valueAt;
	const beside = [
		...table.others,
		{ header: table.headers[valueColumn] ?? '', position: valueColumn },
	];
	const others = beside.flatMap(({ header, position }) => {
		const name = taken.has(header) ? `${header} (${columnLetters(position)})` : header;
		taken.add(name);
		return position === valueAt ? [] : [{ name, position }];
	});
	// A status can be anything, so it stays an ordinary column, but "inactive" there is believed.
	const status = others.find(({ name }) => STATUS.test(headerKey(name)));
	const asKept = (cell: Cell = ''): Cell => (table.grid.ofItems ? cell : String(cell));

	return withoutTotalRow(table.rows, valueAt).flatMap((row) => {
		if ((row.cells[valueAt] ?? '') === '' || !isEnabled(table, row, status?.position)) return [];
		const choice: Choice = { value: row.text(valueAt) };
		const [description, aliases] = [row.text('description'), row.list('aliases')];
		const segments = row.list('segments');
		if (description && table.positionOf('description') !== valueAt)
			choice.description = description;
		if (aliases.length > 0) choice.aliases = aliases;
		if (segments.length > 0 && !segments.some((one) => EVERYONE.has(fold(one))))
			choice.segments = segments;
		if (others.length > 0) {
			choice.columns = Object.fromEntries(
				others.map(({ name, position }) => [name, asKept(row.cells[position])]),
			);
		}
		if (namesOf(choice).some((name) => name.length > MAX_CHOICE_LENGTH)) {
			throw new TableError((say, language) =>
				SAY[language].choices.longChoice(row.place(undefined, say), MAX_CHOICE_LENGTH),
			);
		}
		return [{ row, choice }];
	});
}

/** Rows may share a name only if no segment is offered both. The fault may be the choice among `columns`. */
function refuseClashes(entries: Entry[], columns?: string[]): void {
	const owners = new Map<string, Map<string, Entry>>();
	const clashes: { name: string; first: Entry; second: Entry }[] = [];
	for (const entry of entries) {
		const segments = entry.choice.segments?.map(fold);
		for (const name of namesOf(entry.choice)) {
			const key = keyOf(name);
			const bySegment = owners.get(key) ?? new Map<string, Entry>();
			owners.set(key, bySegment);
			const first = segments
				? ['', ...segments].map((segment) => bySegment.get(segment)).find(Boolean)
				: bySegment.values().next().value;
			if (first && first !== entry) clashes.push({ name, first, second: entry });
			else for (const segment of segments ?? ['']) bySegment.set(segment, entry);
		}
	}
	if (clashes.length === 0) return;
	throw new TableError((say, language) =>
		clashes
			.slice(0, MAX_REPORTED_CLASHES)
			.map(({ name, first, second }) =>
				SAY[language].choices.clash(
					name,
					first.row.place(undefined, say),
					second.row.place(undefined, say),
				),
			)
			.concat(columns ? SAY[language].choices.otherColumn(columns) : [])
			.join(' '),
	);
}

/** The enabled rows of a table, as choices. A table that is in doubt anywhere throws a TableError. */
export function choicesFromGrid(grid: Grid, options: ColumnOptions = {}): ChoiceList {
	const picked = options.columns ?? {};
	const lacksHeader = options.hasHeader === false && !grid.ofItems;
	const headed = lacksHeader ? withLetterHeader(grid, !!picked.value) : grid;
	const table = new Table(headed, columnsFor(options), picked.value ? [] : FAMILIAR_HEADERS);
	for (const key of Object.keys(picked) as (keyof typeof picked)[])
		if (picked[key]) table.require(key);
	const { position, guessed } = picked.value
		? { position: table.positionOf('value') ?? 0, guessed: false }
		: findNamingColumn(table);
	const entries = readEntries(table, position);
	refuseClashes(
		entries,
		picked.value || table.others.length === 0 ? undefined : quotedHeaders(table),
	);
	const choices = entries.map(({ choice }) => choice);
	const version = fingerprint(choices).slice(0, 12);
	return {
		choices: Object.freeze(choices),
		version,
		guessedColumn: guessed ? table.headers[position] : undefined,
	};
}

/** The choices in a CSV or xlsx file. */
export async function parseChoices(
	file: Uint8Array | ArrayBuffer | string,
	options: ColumnOptions & Pick<FileOptions, 'tab'> = {},
): Promise<Choice[]> {
	const grid = await readGrid(file, { columns: headersFor(options), tab: options.tab });
	return [...choicesFromGrid(grid, options).choices];
}
