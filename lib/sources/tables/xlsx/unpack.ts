import { Unzip, UnzipInflate } from 'fflate';
import { decodeText } from '../decode-text';
import { MAX_UNPACKED_BYTES } from '../limits';
import { TableError } from '../table-error';

/** Deflate packs at most about 1,000 to 1, so one step cannot overshoot the limit by much. */
const STEP_BYTES = 8 * 1024;
const END_OF_ARCHIVE = 'PK\x05\x06';

/** Returns a reader of the archive's XML parts. Counts real bytes, since stated sizes can be wrong. */
export function unpack(bytes: Uint8Array): (path: string) => string {
	// A download that was cut between two parts would otherwise read as a smaller workbook.
	if (!Buffer.from(bytes).includes(END_OF_ARCHIVE)) throw new Error('The archive is cut short.');
	const parts = new Map<string, Uint8Array[]>();
	let unpacked = 0;
	let failure: Error | undefined;
	const archive = new Unzip((entry) => {
		if (!/\.(?:xml|rels)$/i.test(entry.name)) return;
		const chunks: Uint8Array[] = [];
		parts.set(entry.name.replaceAll('\\', '/').toLowerCase(), chunks);
		entry.ondata = (error, chunk) => {
			if (error) failure ??= error;
			else unpacked += chunk.length;
			chunks.push(chunk);
		};
		entry.start();
	});
	archive.register(UnzipInflate);
	for (let at = 0; at < bytes.length; at += STEP_BYTES) {
		archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
		if (failure) throw failure;
		if (unpacked > MAX_UNPACKED_BYTES) {
			throw new TableError((say) => say.tooManyUnpacked(MAX_UNPACKED_BYTES));
		}
	}
	return (path) => decodeText(Buffer.concat(parts.get(path.toLowerCase()) ?? []));
}
