// Which column names the rows of a table that has no "choice" column, such as a menu or a price list.
import { SAY } from '../../core/languages';
import { fold } from '../../core/text/fold';
import { shorten } from '../../core/text/shorten';
import { readAmount } from '../../core/values/amount';
import { readYesNo } from '../../core/values/yes-no';
import { headerKey } from '../../sources/tables/header';
import type { Table } from '../../sources/tables/table';
import { TableError } from '../../sources/tables/table-error';
import { type ColumnKey, NAMING_HEADERS, PRICE_HEADERS, SERIAL_HEADERS } from './columns';

const QUOTED_LENGTH = 60;
const AMID_WORDS = /(?:^|[\s\p{Sc}])\d[\d.,]{0,15}(?:$|[\s/])/u;

export interface NamingColumn {
	position: number;
	/** No header said so. */
	guessed?: boolean;
}

interface Column {
	header: string;
	position: number;
	cells: string[];
}

function isHeaded({ header }: Column, names: readonly string[]): boolean {
	return names.some((name) => headerKey(name) === headerKey(header));
}

/** "Nome do produto" and "item_name" are names, and "Preço (R$)" and "Unit price" prices. */
function mentions({ header }: Column, names: readonly string[]): boolean {
	const words = fold(header.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).split(/[^\p{L}]+/u);
	return names.some((name) => words.includes(fold(name)));
}

function mostly({ cells }: Column, test: (cell: string) => boolean): boolean {
	return cells.filter(test).length > cells.length / 2;
}

const holdsNumbers = (column: Column): boolean =>
	mostly(column, (cell) => readAmount(cell).kind !== 'unreadable');

function holdsPrices(column: Column): boolean {
	const isHeadedSo = mentions(column, PRICE_HEADERS);
	if (holdsNumbers(column))
		return isHeadedSo || mostly(column, (cell) => /[^\d.,-]|[.,]\d\d$/.test(cell));
	// "A partir de 10", "R$ 12/kg" and "sob consulta".
	return isHeadedSo && column.position > 0 && column.cells.some((cell) => AMID_WORDS.test(cell));
}

/** A name may stand twice, for two segments. A category stands in row after row. */
function tellsRowsApart(column: Column, rowCount: number): boolean {
	const isTicks =
		rowCount > 1 && column.cells.every((cell) => !/\d/.test(cell) && readYesNo(cell) !== undefined);
	return (
		!isTicks &&
		new Set(column.cells.map(fold)).size === column.cells.length &&
		column.cells.length > rowCount / 2
	);
}

function columnsOf(table: Table<ColumnKey>): Column[] {
	return table.headers.map((header, position) => ({
		header,
		position,
		cells: table.rows.map(({ cells }) => String(cells[position] ?? '')).filter(Boolean),
	}));
}

/** Throws, and lists the columns to choose from, where none names the rows. */
export function findNamingColumn(table: Table<ColumnKey>): NamingColumn {
	const all = columnsOf(table);
	const at = (key: ColumnKey): Column | undefined => all[table.positionOf(key) ?? -1];
	const others = table.others.flatMap(({ position }) => all[position] ?? []);
	const texts = others.filter((column) => !holdsNumbers(column));
	const apart = (column: Column): boolean => tellsRowsApart(column, table.rows.length);

	const named = [
		...NAMING_HEADERS.exact.flatMap((name) => texts.filter((one) => isHeaded(one, [name]))),
		...texts.filter((one) => mentions(one, NAMING_HEADERS.inLonger)),
	];
	const name = named.find(apart) ?? named[0];
	// Beside a product, "Value" is its price. Beside a mere "Name", whole numbers may be codes.
	const value = at('value');
	const isPrice = (column: Column, beside: Column): boolean =>
		holdsPrices(column) ||
		(isHeaded(column, ['value']) &&
			holdsNumbers(column) &&
			!isHeaded(beside, NAMING_HEADERS.inLonger));
	if (value && !(name && isPrice(value, name))) return value;
	const vague = NAMING_HEADERS.vaguer.flatMap((one) => others.filter((c) => isHeaded(c, [one])));
	const headed =
		name ?? vague.find((one) => apart(one) && (others.length === 1 || !holdsPrices(one)));
	if (headed) return headed;

	// The first field of an item is as likely an ID, or the message of a node that failed.
	if (table.grid.ofItems && vague[0]) return vague[0];
	if (table.grid.ofItems) table.require('value');
	const plain = others.filter((one) => !holdsPrices(one) && !mentions(one, SERIAL_HEADERS));
	const candidates = [
		// "Descrição, Unidade" and "Pizza, Descrição" both begin with what names the row.
		...[...plain, ...[at('description') ?? []].flat()].sort((a, b) => a.position - b.position),
		...others.filter((one) => !holdsPrices(one)),
	];
	const guess =
		others.length === 1 && !at('description')
			? others[0]
			: (candidates.find(apart) ?? (table.has('segments') ? candidates[0] : undefined));
	if (guess) return { position: guess.position, guessed: !vague.includes(guess) };
	throw new TableError((_, language) => SAY[language].choices.noNamingColumn(quotedHeaders(table)));
}

export function quotedHeaders({ headers }: Table<ColumnKey>): string[] {
	return headers.filter(Boolean).map((header) => shorten(header, QUOTED_LENGTH));
}
