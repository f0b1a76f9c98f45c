import type { ILoadOptionsFunctions, INodeListSearchResult } from 'n8n-workflow';
import { readText } from '../../../lib/core/values/read-text';
import { readGrid } from '../../../lib/sources/tables/file';
import type { Grid } from '../../../lib/sources/tables/grid';
import { type Columns, findNamedHeader, guessHeader } from '../../../lib/sources/tables/header';
import { DEFAULT_TIMEOUT_SECONDS } from '../../../lib/sources/tables/limits';
import { readAccount, testSheetsCredential } from './credentials';
import { sheetAddress } from './sheet-address';

const TIMEOUT_MS = DEFAULT_TIMEOUT_SECONDS * 1000;

async function searchTabs(this: ILoadOptionsFunctions): Promise<INodeListSearchResult> {
	const { documentId } = sheetAddress(this.getCurrentNodeParameter('document'));
	const account = await readAccount(this, this.getCurrentNodeParameter('authentication'));
	const { listTabs } = await import('../../../lib/sources/tables/google/sheets.js');
	const tabs = await listTabs(account, documentId, TIMEOUT_MS);
	return { results: tabs.map(({ title, gid }) => ({ name: title, value: String(gid) })) };
}

/** Files and items exist only in an execution, so the editor has no grid for them. */
async function gridInEditor(context: ILoadOptionsFunctions, columns: Columns): Promise<Grid> {
	const parameter = (name: string): unknown => context.getCurrentNodeParameter(name);
	if (parameter('source') === 'typed') {
		return await readGrid(readText(parameter('list')) ?? '', { columns });
	}
	if (parameter('source') !== 'googleSheets') return { rows: [] };
	const address = sheetAddress(parameter('document'), parameter('tab'));
	const account = await readAccount(context, parameter('authentication'));
	const { loadSheet } = await import('../../../lib/sources/tables/google/sheets.js');
	return await loadSheet(account, address, TIMEOUT_MS);
}

/** A `listSearch` method that offers the table's headers. */
export function columnSearch(
	columns: Columns,
): (this: ILoadOptionsFunctions) => Promise<INodeListSearchResult> {
	return async function (this: ILoadOptionsFunctions) {
		const { rows } = await gridInEditor(this, columns);
		const header = findNamedHeader(rows, Object.values(columns).flat())?.row ?? guessHeader(rows);
		const names = new Set(header?.cells.map(String).filter(Boolean));
		return { results: [...names].map((name) => ({ name, value: name })) };
	};
}

/** For the node's `methods`. */
export const TABLE_SOURCE_METHODS = {
	credentialTest: { testSheetsCredential },
	listSearch: { searchTabs },
};
