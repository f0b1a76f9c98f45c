import { SAY, type Sentences } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import type { Cell } from '../../core/types/selection-verdict';
import { readYesNo } from '../../core/values/yes-no';
import { columnLetters, type Grid, type GridRow } from './grid';
import { type Columns, findNamedHeader, guessHeader, headerKey } from './header';
import { TableError } from './table-error';

const FORMULA_ERROR =
	/^#(?:N\/[AD]|(?:REF|VALUE|NAME|NUM|NULL|DIV\/0|ERROR|SPILL|CALC|¡?VALOR|¡REF|¡DIV\/0|NOME|¿NOMBRE|¡?NÚM)[!?])$/;
const QUOTED_LENGTH = 60;

/** A grid read by its header. Columns are asked for by the caller's own keys. */
export class Table<Key extends string> {
	/** The header's cells as written, by position. A column without one has ''. */
	readonly headers: string[];
	readonly header: Row<Key>;
	/** The filled rows below the header, without those that repeat it. */
	readonly rows: Row<Key>[];
	private readonly positions = new Map<Key, number>();

	constructor(
		readonly grid: Grid,
		private readonly columns: Columns<Key>,
		/** Other headers by which the header row is recognised. */
		familiar: readonly string[] = [],
	) {
		const names = [...Object.values<readonly string[]>(columns).flat(), ...familiar];
		const header = grid.hasHeaderFirst
			? grid.rows[0]
			: (findNamedHeader(grid.rows, names)?.row ?? guessHeader(grid.rows));
		if (!header) throw new TableError((say) => say.empty());
		this.headers = header.cells.map(String);
		this.header = new Row(this, header);
		for (const key of Object.keys(columns) as Key[]) this.locate(key, columns[key]);
		this.rows = grid.rows
			.filter((row) => row.number > header.number && !this.isDecoration(row))
			.map((row) => new Row(this, row));
		this.refuseShiftedRows();
	}

	has(key: Key): boolean {
		return this.positions.has(key);
	}

	positionOf(key: Key): number | undefined {
		return this.positions.get(key);
	}

	/** Throws unless the table has this column. */
	require(key: Key): void {
		if (this.has(key)) return;
		const found = this.headers.filter(Boolean).map((header) => shorten(header, QUOTED_LENGTH));
		throw new TableError((say) => say.noColumn(this.columns[key].slice(0, 3), found));
	}

	/** The headed columns that no key names. */
	get others(): { header: string; position: number }[] {
		const used = new Set(this.positions.values());
		return this.headers.flatMap((header, position) =>
			header && !used.has(position) ? [{ header, position }] : [],
		);
	}

	private locate(key: Key, names: readonly string[]): void {
		const keys = new Set(names.map(headerKey));
		const matches = this.others.filter(({ header }) => keys.has(headerKey(header)));
		// A header given in full tells "Price (BRL)" from "Price (USD)".
		const inFull = names.length === 1 ? matches.filter(({ header }) => header === names[0]) : [];
		const [first, second] = inFull.length > 0 ? inFull : matches;
		if (first && second) {
			throw new TableError((say) =>
				say.sameColumn(
					first.header,
					this.header.place(first.position, say),
					second.header,
					this.header.place(second.position, say),
				),
			);
		}
		if (first) this.positions.set(key, first.position);
	}

	/** The header again, as on each page of a report, or the rule under a Markdown header. */
	private isDecoration({ cells }: GridRow): boolean {
		return (
			this.headers.every((header, position) => header === (cells[position] ?? '')) ||
			cells.every((cell) => cell === '' || /^:?-{3,}:?$/.test(String(cell)))
		);
	}

	/** An unquoted separator moves every later cell of its row under the wrong header. */
	private refuseShiftedRows(): void {
		const { separator } = this.grid;
		if (separator === undefined) return;
		for (const row of this.rows) {
			const last = row.cells.findLastIndex((cell) => cell !== '');
			if (last >= this.headers.length) {
				throw new TableError((say) => say.pastHeader(row.place(last, say), separator));
			}
		}
	}
}

/** One row. Its methods take a column's key, or a position from `Table.others`. */
export class Row<Key extends string> {
	readonly number: number;
	readonly cells: readonly Cell[];

	constructor(
		private readonly table: Table<Key>,
		{ number, cells }: GridRow,
	) {
		this.number = number;
		this.cells = cells;
	}

	/** '' where the cell is empty or the table lacks the column. A failed formula throws. */
	cell(column: Key | number): Cell {
		const cell = this.cells[this.position(column)] ?? '';
		if (typeof cell === 'string' && FORMULA_ERROR.test(cell)) {
			throw new TableError((say) => say.formulaError(this.place(column, say), cell));
		}
		return cell;
	}

	text(column: Key | number): string {
		return String(this.cell(column));
	}

	/** The entries of a cell that lists several, split at commas, semicolons, bars or line breaks. */
	list(column: Key | number): string[] {
		const entries = this.text(column).split(/[,;|\r\n]/);
		return entries.map((entry) => entry.trim()).filter(Boolean);
	}

	/** Undefined for an empty cell, whose meaning is the caller's. Any other word throws. */
	yesNo(column: Key | number): boolean | undefined {
		const text = this.text(column);
		const answer = readYesNo(text);
		if (answer !== undefined || text === '') return answer;
		const quoted = shorten(text, QUOTED_LENGTH);
		throw new TableError((say) => say.notYesNo(this.place(column, say), quoted));
	}

	/** For a message: "cell C7", or without a column "row 7". Items have `item 6, field "limit"`. */
	place(column?: Key | number, say: Sentences['tables'] = SAY.en.tables): string {
		const position = column === undefined ? -1 : this.position(column);
		if (!this.table.grid.ofItems) {
			return position < 0 ? say.row(this.number) : say.cell(columnLetters(position) + this.number);
		}
		const field = this.table.headers[position];
		const parts = [this.number > 0 && say.item(this.number), field && say.field(field)];
		return parts.filter(Boolean).join(', ');
	}

	private position(column: Key | number): number {
		return typeof column === 'number' ? column : (this.table.positionOf(column) ?? -1);
	}
}
