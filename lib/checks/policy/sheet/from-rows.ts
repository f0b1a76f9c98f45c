// A sheet's rows, read into a policy. A row declares an action, adds a check to one, or holds one
// condition of a rule. A filled cell that nothing reads is an error, never ignored.
import { SAY } from '../../../core/languages';
import { currencyCodeOf } from '../../../core/values/currency';
import { readYesNo } from '../../../core/values/yes-no';
import type { Grid } from '../../../sources/tables/grid';
import { headerKey } from '../../../sources/tables/header';
import { type Row, Table } from '../../../sources/tables/table';
import { TableError } from '../../../sources/tables/table-error';
import { parsePolicy } from '../parse';
import type { Policy } from '../policy';
import { Mistake, PolicyError } from '../policy-error';
import type { PolicySettings } from '../schema';
import { IGNORED_COLUMNS, POLICY_COLUMNS, type PolicyColumn } from './columns';
import { PolicyDraft } from './draft';
import { brokenAt, RowCells } from './row-cells';

const IGNORED = new Set(IGNORED_COLUMNS.map(headerKey));
const CHECKBOXES: PolicyColumn[] = ['reversible', 'sensitive', 'needsCoverage'];

/** `factNames` are the facts that the node supplies by name. Throws a TableError that names the row. */
export function policyOfRows(
	grid: Grid,
	settings: Partial<PolicySettings> = {},
	factNames: readonly string[] = [],
): Policy {
	const table = new Table(grid, POLICY_COLUMNS);
	table.require('action');
	table.require('effect');
	refuseUnknownColumns(table);

	const lookupFacts = table.rows.map((row) => row.text('lookupFact')).filter(Boolean);
	const draft = new PolicyDraft(
		{ factNames: [...factNames, ...lookupFacts] },
		settings.numberFormat,
		currencyInHeaders(table),
	);
	for (const row of table.rows) {
		const cells = new RowCells(row, filledColumns(row));
		try {
			if (cells.unread.size > 0) draft.add(cells);
		} catch (error) {
			throw error instanceof Mistake ? brokenAt(row, error.explain) : error;
		}
		const stray = [...cells.unread].at(-1);
		if (stray) throw brokenAt(row, (say) => say.strayCell(table.header.text(stray)), stray);
	}

	try {
		return parsePolicy({ ...draft.finish(), ...settings });
	} catch (error) {
		if (!(error instanceof PolicyError)) throw error;
		const row = draft.rowAt(error.place);
		throw row
			? brokenAt(row, error.mistake.explain)
			: new TableError((_, language) =>
					SAY[language].policy.brokenPolicy('', error.mistake.in(language)),
				);
	}
}

/** Of a header such as "Limit (R$)". */
function currencyInHeaders(table: Table<PolicyColumn>): string | undefined {
	const marks = (['limit', 'budgetSum'] as const).map(
		(column) => /[([](.+)[)\]]/.exec(table.header.text(column))?.[1] ?? '',
	);
	return marks.map(currencyCodeOf).find(Boolean);
}

/** A column of checkboxes has an unticked one in every row, also in those that are otherwise empty. */
function filledColumns(row: Row<PolicyColumn>): PolicyColumn[] {
	return (Object.keys(POLICY_COLUMNS) as PolicyColumn[]).filter(
		(column) =>
			row.text(column) !== '' &&
			!(CHECKBOXES.includes(column) && readYesNo(row.cell(column)) === false),
	);
}

function refuseUnknownColumns(table: Table<PolicyColumn>): void {
	const others = new Set(table.others.map(({ position }) => position));
	const isUnknown = (position: number): boolean => {
		const header = table.headers[position];
		return (
			!header ||
			(others.has(position) && !header.startsWith('#') && !IGNORED.has(headerKey(header)))
		);
	};
	const unknown = table.headers.map((_, position) => isUnknown(position));
	for (const row of table.rows) {
		const position = row.cells.findIndex((cell, index) => cell !== '' && (unknown[index] ?? true));
		if (position < 0) continue;
		const header = table.headers[position];
		throw brokenAt(row, (say) => (header ? say.unknownColumn(header) : say.noHeader), position);
	}
}
