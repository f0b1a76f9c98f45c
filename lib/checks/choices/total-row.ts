import { readAmount } from '../../core/values/amount';
import type { Row } from '../../sources/tables/table';
import type { ColumnKey } from './columns';

const TOTAL = /^(?:sub|grand )?tota(?:l|is|les)(?: ge(?:ne)?ral)?:?$/i;
const HALF_CENT = 0.005;

function amountIn(row: Row<ColumnKey>, column: number): number {
	const reading = readAmount(row.cells[column]);
	return 'value' in reading ? reading.value : 0;
}

/** A plan may be called "Total" too, so the last row is only a total if it adds up a column. */
export function withoutTotalRow(
	rows: readonly Row<ColumnKey>[],
	nameAt: number,
): readonly Row<ColumnKey>[] {
	const last = rows.at(-1);
	if (!last || rows.length < 3 || !TOTAL.test(last.text(nameAt))) return rows;
	const above = rows.slice(0, -1);
	const addsUp = last.cells.some((_, column) => {
		const sum = above.reduce((total, row) => total + amountIn(row, column), 0);
		return sum > 0 && Math.abs(sum - amountIn(last, column)) < HALF_CENT;
	});
	return addsUp ? above : rows;
}
