import { gaxios } from 'google-auth-library';
import { GoogleSpreadsheet } from 'google-spreadsheet';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { SettingsError } from '../../../core/errors';
import { fingerprint } from '../../../core/values/fingerprint';
import { addRow, fillMerges, type Grid, type Merge } from '../grid';
import { MAX_BYTES, MAX_CACHED_TABLES } from '../limits';
import { withRetries } from '../retry';
import { TableError } from '../table-error';
import { pickTab, type Tab } from '../tabs';
import { type Authorizer, authorizerFor, type GoogleAccount } from './account';
import type { SheetAddress } from './address';
import { explain, NoDocumentError } from './failures';

export interface GoogleTab extends Tab {
	gid: number;
	merges: Merge[];
}

type Api = GoogleSpreadsheet['sheetsApi'];

// Google leaves out whatever is zero, false or empty.
const index = z.number().default(0);
const Document = z.object({
	sheets: z.array(
		z.object({
			properties: z.object({
				sheetId: index,
				title: z.string(),
				hidden: z.boolean().default(false),
			}),
			merges: z
				.array(z.object({ startRowIndex: index, endRowIndex: index, startColumnIndex: index }))
				.default([]),
		}),
	),
});
const Values = z.object({ range: z.string(), values: z.array(z.array(z.string())).default([]) });

/** Kept between loads for their access tokens. */
const sessions = new LRUCache<string, { authorizer: Authorizer; signal: AbortSignal }>({
	max: MAX_CACHED_TABLES,
});

/** Unlike the global fetch, Google's own client honours HTTPS_PROXY and can cap an answer's size. */
async function fetchWithin(signal: AbortSignal, { url, headers }: Request): Promise<Response> {
	const { data } = await gaxios.request<unknown>({
		url,
		headers,
		signal,
		responseType: 'json',
		maxContentLength: MAX_BYTES,
	});
	return Response.json(data);
}

function sessionFor(key: string, account: GoogleAccount, signal: AbortSignal): Authorizer {
	const session: { authorizer: Authorizer; signal: AbortSignal } = sessions.get(key) ?? {
		authorizer: authorizerFor(account, () => session.signal),
		signal,
	};
	session.signal = signal;
	sessions.set(key, session);
	return session.authorizer;
}

async function withDocument<Result>(
	account: GoogleAccount,
	documentId: string,
	timeoutMs: number,
	read: (api: Api) => Promise<Result>,
): Promise<Result> {
	if (
		!URL.canParse(account.sheetsUrl) ||
		('tokenUrl' in account && !URL.canParse(account.tokenUrl))
	) {
		throw new SettingsError("The credential's API URL and Token URL must be whole URLs.");
	}
	const key = fingerprint(account);
	return await withRetries(async (signal) => {
		const attempt = async (): Promise<Result> => {
			const document = new GoogleSpreadsheet(documentId, sessionFor(key, account, signal));
			const api = document.sheetsApi.extend({
				prefix: `${account.sheetsUrl.replace(/\/$/, '')}/v4/spreadsheets/${documentId}`,
				retry: 0,
				timeout: false,
				fetch: (request) => fetchWithin(signal, request),
			});
			return await read(api).catch((error: unknown) => {
				sessions.delete(key);
				throw error;
			});
		};
		try {
			return await attempt().catch((error: unknown) => {
				// A token can be withdrawn before it expires. The second attempt has a new one.
				if (error instanceof gaxios.GaxiosError && error.status === 401) return attempt();
				throw error;
			});
		} catch (error) {
			throw explain(error, account, documentId);
		}
	}, timeoutMs);
}

async function readTabs(api: Api): Promise<GoogleTab[]> {
	const searchParams = { fields: 'sheets(properties(sheetId,title,hidden),merges)' };
	const { sheets } = Document.parse(await api.get('', { searchParams }).json());
	return sheets.map(({ properties: { sheetId, title, hidden }, merges }) => ({
		gid: sheetId,
		title,
		hidden,
		merges: merges.map((merge) => ({
			column: merge.startColumnIndex,
			top: merge.startRowIndex + 1,
			bottom: merge.endRowIndex,
		})),
	}));
}

function findTab(tabs: GoogleTab[], { gid, title }: SheetAddress): GoogleTab {
	if (title || gid === undefined) return pickTab(tabs, title);
	const tab = tabs.find((one) => one.gid === gid);
	if (tab) return tab;
	const titles = tabs.map((one) => one.title);
	throw new TableError((say) => say.noTab(`gid=${gid}`, titles));
}

export async function listTabs(
	account: GoogleAccount,
	documentId: string,
	timeoutMs: number,
): Promise<GoogleTab[]> {
	return await withDocument(account, documentId, timeoutMs, readTabs);
}

/** A tab's cells as the sheet shows them, so that 007 stays 007. */
export async function loadSheet(
	account: GoogleAccount,
	address: SheetAddress,
	timeoutMs: number,
): Promise<Grid> {
	return await withDocument(account, address.documentId, timeoutMs, async (api) => {
		const tab = findTab(await readTabs(api), address);
		const range = encodeURIComponent(`'${tab.title.replaceAll("'", "''")}'`);
		const { values } = Values.parse(await api.get(`values/${range}`).json());
		const grid: Grid = { rows: [] };
		for (const [position, cells] of values.entries()) addRow(grid, position + 1, cells);
		fillMerges(grid, tab.merges);
		return grid;
	});
}

/** Google checks who asks before it looks a document up, so "not found" means that we got in. */
export async function checkAccount(account: GoogleAccount, timeoutMs: number): Promise<void> {
	try {
		await listTabs(account, 'holdpoint-credential-test', timeoutMs);
	} catch (error) {
		if (!(error instanceof NoDocumentError)) throw error;
	}
}
