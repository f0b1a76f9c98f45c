import { SettingsError } from '../../../core/errors';
import { shorten } from '../../../core/text/shorten';

export const SHEETS_URL = 'https://sheets.googleapis.com';
export const TOKEN_URL = 'https://oauth2.googleapis.com/token';
export const READ_ONLY_SCOPE = 'https://www.googleapis.com/auth/spreadsheets.readonly';

export interface SheetAddress {
	documentId: string;
	/** The tab's ID, which survives renaming. */
	gid?: number;
	/** The tab's title. It outranks `gid`; with neither, the first visible tab is read. */
	title?: string;
}

/** Reads a document's ID, or its URL, which may name a tab. */
export function readSheetAddress(urlOrId: string): SheetAddress {
	const text = urlOrId.trim();
	const documentId = /^[\w-]+$/.test(text) ? text : /(?:\/d\/|[?&]id=)([\w-]+)/.exec(text)?.[1];
	// "/d/e/…" is a page from Publish to Web, which the API does not know.
	if (!documentId || documentId === 'e') {
		throw new SettingsError(
			`"${shorten(text, 80)}" is not a Google Sheet's URL or ID. Under Document, paste the address that the browser shows while you edit the sheet.`,
		);
	}
	const gid = /[#?&]gid=(\d+)/.exec(text)?.[1];
	return gid === undefined ? { documentId } : { documentId, gid: Number(gid) };
}
