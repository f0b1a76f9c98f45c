import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Sorts by time on disk, so that memory holds three numbers for each entry and never the entries. */
export async function* oldestFirst<Entry extends { at: number }>(
	entries: AsyncIterable<Entry>,
): AsyncGenerator<[entry: Entry, total: number]> {
	const folder = await mkdtemp(path.join(tmpdir(), 'holdpoint-'));
	const file = await open(path.join(folder, 'spool'), 'w+');
	// Customers' words must not outlast an interrupted command. Windows removes it at the end instead.
	await rm(folder, { recursive: true }).catch(() => undefined);
	try {
		const places: { at: number; start: number; length: number }[] = [];
		let start = 0;
		for await (const entry of entries) {
			const bytes = Buffer.from(JSON.stringify(entry));
			await file.appendFile(bytes);
			places.push({ at: entry.at, start, length: bytes.length });
			start += bytes.length;
		}
		// n8n lists the newest first, which settles the order of those that began together.
		for (const place of places.reverse().sort((a, b) => a.at - b.at)) {
			const { buffer } = await file.read(Buffer.alloc(place.length), 0, place.length, place.start);
			yield [JSON.parse(buffer.toString()) as Entry, places.length];
		}
	} finally {
		await file.close();
		await rm(folder, { recursive: true, force: true });
	}
}
