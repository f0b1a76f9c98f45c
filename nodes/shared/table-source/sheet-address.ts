import { SettingsError } from '../../../lib/core/errors';
import { isFields } from '../../../lib/core/values/json';
import { readText } from '../../../lib/core/values/read-text';
import { readSheetAddress, type SheetAddress } from '../../../lib/sources/tables/google/address';

export function locatorText(locator: unknown): string | undefined {
	return readText(isFields(locator) ? locator.value : locator);
}

/** Where the Document and Tab fields point. */
export function sheetAddress(document: unknown, tab?: unknown): SheetAddress {
	const urlOrId = locatorText(document);
	if (!urlOrId) throw new SettingsError("Document is empty. Paste the sheet's URL there.");
	const address = readSheetAddress(urlOrId);
	const picked = locatorText(tab);
	if (picked === undefined) return address;
	const isId = isFields(tab) && tab.mode === 'list' && /^\d+$/.test(picked);
	return isId ? { ...address, gid: Number(picked) } : { ...address, title: picked };
}
