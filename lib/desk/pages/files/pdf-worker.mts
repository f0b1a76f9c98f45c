// Draws a PDF's first pages as PNG, on a thread of its own, which can be stopped whatever the file holds.
import { parentPort, workerData } from 'node:worker_threads';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { PNG } from 'pngjs';

const { content, pages, longestSide } = workerData as {
	content: Uint8Array;
	pages: number;
	longestSide: number;
};

const document = await (await PDFiumLibrary.init()).loadDocument(content);
const sheets: Uint8Array[] = [];
for (let at = 0; at < Math.min(pages, document.getPageCount()); at++) {
	const page = document.getPage(at);
	const { originalWidth, originalHeight } = page.getOriginalSize();
	const scale = longestSide / Math.max(originalWidth, originalHeight);
	const { width, height, data } = await page.render({ scale, render: 'bitmap' });
	const picture = Object.assign(new PNG(), { width, height, data: Buffer.from(data) });
	sheets.push(PNG.sync.write(picture, { filterType: 2 }));
}
parentPort?.postMessage({ sheets, pages: document.getPageCount() });
