// Text for a terminal. Names come from users' files, and must not move the cursor or forge a line.
import { shorten } from '../lib/core/text/shorten';

const MAX_CELL_WIDTH = 48;

export function printable(text: string): string {
	return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

/** Aligned rows. The last column is neither padded nor cut. */
export function columns(rows: string[][]): string[] {
	const cells = rows.map((row) =>
		row.map((cell, at) => printable(at < row.length - 1 ? shorten(cell, MAX_CELL_WIDTH) : cell)),
	);
	const widths = (cells[0] ?? []).map((_, at) =>
		cells.reduce((width, row) => Math.max(width, row[at]?.length ?? 0), 0),
	);
	return cells.map((row) =>
		`  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd(),
	);
}

export function counted(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
