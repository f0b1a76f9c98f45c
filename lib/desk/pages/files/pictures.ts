// A file as pictures. No browser shows a PDF inside a sandbox, and a phone's shows none inside a page.
import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { contentOf } from '../../../records/cases/files';
import { inLine } from '../../../store/line';
import type { Store } from '../../../store/store';

const WORKER_FILE = path.join(
	__dirname,
	__filename.endsWith('.ts') ? 'pdf-worker.mts' : 'pdf-worker.mjs',
);
const DRAWING = { pages: 4, longestSide: 1600 };
const DRAWING_LIMIT_MS = 20_000;

/** By how a file begins, never by the type that it claims. SVG is left out: it can hold a script. */
const PICTURE_TYPES = [
	['image/png', /^\x89PNG/],
	['image/jpeg', /^\xff\xd8\xff/],
	['image/gif', /^GIF8/],
	['image/webp', /^RIFF.{4}WEBP/s],
] as const;

export interface Pictures {
	type: string;
	sheets: Uint8Array[];
	/** How many the whole file has. */
	pages: number;
}

const NONE: Pictures = { type: '', sheets: [], pages: 0 };

const drawn = new LRUCache<string, Pictures>({
	maxSize: 32 * 1024 * 1024,
	ttl: 10 * 60_000,
	sizeCalculation: ({ sheets }) => sheets.reduce((size, { length }) => size + length, 1024),
});

async function drawPdf(content: Buffer): Promise<Pictures> {
	const worker = new Worker(WORKER_FILE, {
		workerData: { content, ...DRAWING },
		execArgv: ['--disable-warning=ExperimentalWarning'],
	});
	try {
		const signal = AbortSignal.timeout(DRAWING_LIMIT_MS);
		const [result] = (await once(worker, 'message', { signal })) as [Omit<Pictures, 'type'>];
		return { ...result, type: 'image/png' };
	} catch {
		// A broken or locked PDF can still be downloaded.
		return NONE;
	} finally {
		await worker.on('error', () => undefined).terminate();
	}
}

async function draw(db: Store, digest: string): Promise<Pictures> {
	const content = await contentOf(db, digest);
	if (!content) return NONE;
	const start = content.toString('latin1', 0, 1024);
	const type = PICTURE_TYPES.find(([, opening]) => opening.test(start))?.[0];
	if (type) return { type, sheets: [content], pages: 1 };
	return start.includes('%PDF-') ? await drawPdf(content) : NONE;
}

export async function picturesOf(db: Store, digest: string): Promise<Pictures> {
	return (
		drawn.get(digest) ??
		(await inLine(db, ['pictures'], async () => {
			const pictures = drawn.get(digest) ?? (await draw(db, digest));
			drawn.set(digest, pictures);
			return pictures;
		}))
	);
}
