import { megabytes, quoted } from '../../text/phrasing';

export const tables = {
	cell: (address: string) => `cell ${address}`,
	row: (number: number) => `row ${number}`,
	item: (number: number) => `item ${number}`,
	field: (name: string) => `field "${name}"`,
	tooManyBytes: (limit: number) => `The table is larger than the limit of ${megabytes(limit)}.`,
	tooManyUnpacked: (limit: number) =>
		`The workbook unpacks to more than the limit of ${megabytes(limit)}.`,
	tooManyRows: (limit: number) => `The table has more than the limit of ${limit} rows.`,
	tooManyColumns: (limit: number) => `The table has more than the limit of ${limit} columns.`,
	cellTooLong: (cell: string, limit: number) =>
		`The text in ${cell} is longer than the limit of ${limit} characters.`,
	empty: () => 'The table is empty.',
	notATable: () => 'The file is neither CSV nor xlsx. Save it in one of those formats.',
	oldWorkbook: () =>
		'The file is an old .xls workbook, or has a password. Save it as xlsx or CSV, without one.',
	damagedWorkbook: () => 'The file is damaged or is not an xlsx workbook. Save it as xlsx or CSV.',
	brokenQuote: (row: number) => `A quotation mark in row ${row} is not closed where its cell ends.`,
	pastHeader: (cell: string, separator: string) =>
		`There is text in ${cell}, past the header's last column. Put quotation marks around text that contains "${separator}".`,
	noTab: (tab: string, tabs: readonly string[]) =>
		`There is no tab "${tab}". The tabs are ${quoted(tabs)}.`,
	noTabGiven: () => 'The expression under Tab gives no name for this item.',
	noColumn: (names: readonly string[], headers: readonly string[]) =>
		`No column is headed ${quoted(names)}. The headers found are ${quoted(headers)}.`,
	sameColumn: (first: string, firstCell: string, second: string, secondCell: string) =>
		`The header "${first}" (${firstCell}) appears twice: "${second}" (${secondCell}) names the same column. Rename or remove one.`,
	formulaError: (cell: string, text: string) => `The formula in ${cell} gives ${text}.`,
	notYesNo: (cell: string, text: string) => `"${text}" in ${cell} is neither yes nor no.`,
	noFile: (field: string) => `The item has no file in the binary field "${field}".`,
	nodeNotRun: (node: string) => `The node "${node}" is disabled or has not run before this one.`,
	notShared: (address: string) =>
		`The sheet is not shared with ${address}. Share it with that address, as Viewer.`,
	notSharedWithUser: () =>
		'The sheet is not shared with the Google account that the credential signed in with. Share it with that account, as Viewer.',
	notPublic: () =>
		'An API key reads only public sheets. Share the sheet with "Anyone with the link", or use a service account.',
	noDocument: (id: string) => `Google has no spreadsheet with the ID "${id}".`,
	officeFile: () =>
		'The document is an Excel file kept in Drive. Open it and choose File > Save as Google Sheets.',
	refused: (cause: string) => `Google refused the request: ${cause}`,
	down: (cause: string) => `Google Sheets is not answering (${cause}).`,
	lastGoodCopy: (cause: string, seconds: number) =>
		`${cause} The last good copy, read ${seconds} s ago, was used.`,
};
