import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { readSheetAddress } from '../../lib/sources/tables/google/address';
import { checkAccount, loadSheet } from '../../lib/sources/tables/google/sheets';
import { MAX_BYTES, MAX_LOAD_ATTEMPTS } from '../../lib/sources/tables/limits';
import { SourceDownError } from '../../lib/sources/tables/table-error';
import {
	API_DISABLED,
	QUOTA_EXCEEDED,
	SERVICE_ACCOUNT,
	Sheets,
	UNAVAILABLE,
} from '../../scripts/stand-ins/sheets';

const sheets = new Sheets();
beforeAll(() => sheets.listen());
afterAll(() => sheets.close());
beforeEach(() => {
	sheets.fault = sheets.tokenFault = undefined;
	sheets.readsPerMinute = 1000;
	sheets.requests.length = 0;
});

function account(kind = 'serviceAccount', changes = {}) {
	const fields = Object.assign({}, ...Object.values(sheets.credentials));
	const refreshToken = fields.oauthTokenData.refresh_token;
	return {
		...fields,
		kind,
		sheetsUrl: sheets.url,
		tokenUrl: fields.accessTokenUrl,
		refreshToken,
		...changes,
	};
}
const load = async (documentId: string, who = account(), tab = {}, timeoutMs = 20_000) =>
	(await loadSheet(who, { documentId, ...tab }, timeoutMs)).rows.map((row) => row.cells);

describe('reading', () => {
	it.each(['serviceAccount', 'oAuth2', 'apiKey'])('works with %s', async (kind) => {
		const { id } = sheets.add([['code', 'on'], [], ['007', true]]);
		expect(await load(id, account(kind))).toEqual([
			['code', 'on'],
			['007', 'TRUE'],
		]);
		await checkAccount(account(kind), 20_000);
	});

	it('finds a tab by title or ID, and otherwise the first visible one', async () => {
		const merges = [{ endRowIndex: 2, startColumnIndex: 1, endColumnIndex: 2 }];
		const tabs = [
			{ title: 'Old', hidden: true, rows: [['old']] },
			{ title: 'First', rows: [['first']] },
			{ title: "Ana's a/b?", rows: [['a', 'vip'], ['b']], merges },
		];
		const { id } = sheets.add([], { tabs });
		expect(await load(id)).toEqual([['first']]);
		expect(await load(id, account(), { gid: 0 })).toEqual([['old']]);
		expect(await load(id, account(), { title: "ana's A/B?" })).toEqual([
			['a', 'vip'],
			['b', 'vip'],
		]);
		await expect(load(id, account(), { gid: 5 })).rejects.toThrow('The tabs are "Old", "First"');
	});

	it('takes a private key however it was pasted', async () => {
		const key = account().privateKey;
		for (const privateKey of [key.replaceAll('\n', ' '), JSON.stringify({ private_key: key })]) {
			await checkAccount(account('serviceAccount', { privateKey }), 20_000);
		}
		await expect(load('a', account('serviceAccount', { privateKey: 'x' }))).rejects.toThrow(
			'Private Key',
		);
	});

	it('reuses an access token, and gets a new one if Google drops it', async () => {
		await load(sheets.models.id);
		const issued = sheets.tokens.size;
		await load(sheets.models.id);
		expect(sheets.tokens.size).toBe(issued);
		sheets.tokens.clear();
		expect(await load(sheets.models.id)).toHaveLength(13);
	});

	it.each([
		['abc_1-2', { documentId: 'abc_1-2' }],
		[
			'https://docs.google.com/spreadsheets/u/1/d/abc/edit?gid=7#gid=7',
			{ documentId: 'abc', gid: 7 },
		],
	])('reads the address %s', (text, address) => expect(readSheetAddress(text)).toEqual(address));

	it('refuses a published page', () => {
		expect(() => readSheetAddress('https://docs.google.com/spreadsheets/d/e/2PA/pubhtml')).toThrow(
			'URL or ID',
		);
	});
});

describe('when Google says no', () => {
	it.each([
		['serviceAccount', `not shared with ${SERVICE_ACCOUNT}`],
		['oAuth2', 'account that the credential signed in with'],
		['apiKey', 'only public sheets'],
	])('%s is told how to share, without a retry', async (kind, message) => {
		await expect(load(sheets.add([], { sharedWith: [] }).id, account(kind))).rejects.toThrow(
			message,
		);
		expect(sheets.requests).toHaveLength(1);
	});

	it.each([
		['apiKey', { apiKey: 'wrong' }, 'API key not valid'],
		['serviceAccount', { email: 'other@example.com' }, 'account not found'],
		['oAuth2', { refreshToken: 'revoked' }, 'expired or revoked'],
		['oAuth2', { refreshToken: '' }, 'sign in'],
	])('a bad %s fails the credential test', async (kind, changes, message) => {
		await expect(checkAccount(account(kind, changes), 20_000)).rejects.toThrow(message);
	});

	it('tells a missing document, an xlsx file, a disabled API and a huge sheet apart', async () => {
		await expect(load('gone')).rejects.toThrow('no spreadsheet with the ID "gone"');
		await expect(load(sheets.add([['a'.repeat(MAX_BYTES)]]).id)).rejects.toThrow('limit of 10 MB');
		await expect(load(sheets.add([], { isOfficeFile: true }).id)).rejects.toThrow(
			'Save as Google Sheets',
		);
		sheets.fault = API_DISABLED;
		await expect(load(sheets.models.id)).rejects.toThrow('or it is disabled');
	});
});

describe('when Google is down', { timeout: 30_000 }, () => {
	it('retries a 429, a 5xx and a dropped connection', async () => {
		sheets.nextFaults.push(QUOTA_EXCEEDED, UNAVAILABLE, 'drop');
		expect(await load(sheets.models.id)).toHaveLength(13);
	});

	it('gives up after a bounded number of attempts', async () => {
		sheets.readsPerMinute = 0;
		await expect(load(sheets.models.id)).rejects.toThrow('HTTP 429');
		expect(sheets.requests).toHaveLength(MAX_LOAD_ATTEMPTS);
	});

	it('does not ask again before Retry-After', async () => {
		sheets.fault = { ...QUOTA_EXCEEDED, headers: { 'retry-after': '60' } };
		await expect(load(sheets.models.id)).rejects.toThrow(SourceDownError);
		expect(sheets.requests).toHaveLength(1);
	});

	it.each(['fault', 'tokenFault'] as const)('outlasts a hang (%s), and recovers', async (where) => {
		const fresh = account('serviceAccount', { where });
		sheets[where] = 'hang';
		await expect(load(sheets.models.id, fresh, {}, 400)).rejects.toThrow('not answering (timeout)');
		sheets[where] = undefined;
		expect(await load(sheets.models.id, fresh)).toHaveLength(13);
	});

	it("does not take a proxy's page for an empty sheet", async () => {
		sheets.fault = { body: '<html>' };
		await expect(load(sheets.models.id, account(), {}, 600)).rejects.toThrow(SourceDownError);
	});
});
