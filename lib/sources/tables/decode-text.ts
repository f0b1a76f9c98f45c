import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 1024;

export function encodingOf(bytes: Uint8Array): string {
	if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
	if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
	// Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
	const sample = bytes.subarray(0, SAMPLE_BYTES);
	const zerosAt = (parity: number): number =>
		sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
	if (zerosAt(1) > sample.length / 4) return 'utf-16le';
	if (zerosAt(0) > sample.length / 4) return 'utf-16be';
	if (isUtf8(bytes)) return 'utf-8';
	// Detectors take UTF-8 with one stray byte for Windows-1252, which would spoil every accent in it.
	const foreign = new TextDecoder().decode(bytes).replace(/[^\u0080-\uffff]+/g, '');
	return foreign.replaceAll('\ufffd', '').length * 2 >= foreign.length ? 'utf-8' : 'windows-1252';
}

/** A text file in any of the encodings that spreadsheets save, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
	// As a stream, since some Node.js versions otherwise read Windows-1252 as Latin-1 and lose "€".
	const decoder = new TextDecoder(encodingOf(bytes));
	return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
