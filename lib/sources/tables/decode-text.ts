import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** One stray byte must not spoil every accent of a UTF-8 file, so most of them must be wrong. */
function isWindows1252(bytes: Uint8Array): boolean {
	const accents = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, '');
	return accents.replaceAll('\ufffd', '').length * 2 < accents.length;
}

/** A text file as spreadsheets save it. A byte-order mark decides, and is dropped. */
export function decodeText(bytes: Uint8Array): string {
	return legacyHookDecode(bytes, isWindows1252(bytes) ? 'windows-1252' : 'utf-8');
}
