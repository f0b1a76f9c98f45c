import { SAY } from '../../../core/languages';
import type { Cell } from '../../../core/types/selection-verdict';
import type { Row } from '../../../sources/tables/table';
import { TableError } from '../../../sources/tables/table-error';
import { type Explanation, Mistake } from '../policy-error';
import type { PolicyColumn } from './columns';

export type PolicyRow = Row<PolicyColumn>;

export function brokenAt(
	row: PolicyRow,
	explain: Explanation,
	column?: PolicyColumn | number,
): TableError {
	return new TableError((say, language) =>
		SAY[language].policy.brokenPolicy(
			` (${row.place(column, say)})`,
			explain(SAY[language].policyMistakes, language),
		),
	);
}

/** One row, which remembers the filled cells that have not been used yet. */
export class RowCells {
	readonly unread: Set<PolicyColumn>;

	constructor(
		readonly row: PolicyRow,
		filled: PolicyColumn[],
	) {
		this.unread = new Set(filled);
	}

	has(...columns: PolicyColumn[]): boolean {
		return columns.some((column) => this.row.text(column) !== '');
	}

	text(column: PolicyColumn): string {
		this.unread.delete(column);
		return this.row.text(column);
	}

	isTicked(column: PolicyColumn): true | undefined {
		this.unread.delete(column);
		return this.row.yesNo(column) || undefined;
	}

	/** A mistake that `reader` finds is reported with this cell's address. */
	read<Result>(column: PolicyColumn, reader: (text: string, cell: Cell) => Result): Result {
		try {
			return reader(this.text(column), this.row.cell(column));
		} catch (error) {
			throw error instanceof Mistake ? brokenAt(this.row, error.explain, column) : error;
		}
	}
}
