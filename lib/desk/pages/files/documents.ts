import { SAY } from '../../../core/languages';
import { type Content, html } from '../../../core/text/html';
import { contentOf, filesOfCase } from '../../../records/cases/files';
import type { Store } from '../../../store/store';
import { type Page, PRIVATE_HEADERS } from '../page';
import type { Sitting } from '../sitting';
import { picturesOf } from './pictures';

/** A case's files, each as its pictures and a link to the original. Nothing if it has none. */
export async function documentsOf(
	caseId: string,
	{ db, language, partUrl }: Sitting,
): Promise<Content> {
	const say = SAY[language].casePage.files;
	const shown: Content[] = [];
	for (const { position, name, digest } of partUrl ? await filesOfCase(db, caseId) : []) {
		if (digest === null) {
			shown.push(html`<p class="quiet">${say.tooLarge(name)}</p>`);
			continue;
		}
		const file = { case: caseId, file: String(position) };
		const { sheets, pages } = await picturesOf(db, digest);
		const pictures = sheets.map((_, at) => {
			const url = partUrl?.({ ...file, sheet: String(at) });
			return html`<a href="${url}"
				><img class="sheet" src="${url}" alt="${say.page(name, at + 1)}"
			/></a>`;
		});
		const rest = pages > sheets.length && ` · ${say.firstPages(sheets.length, pages)}`;
		shown.push(html`<p><a href="${partUrl?.(file)}">${name}</a>${rest}</p>`, pictures);
	}
	return shown.length > 0 && shown;
}

/** One of a file's pictures, or the original as a download. */
export async function filePart(
	db: Store,
	caseId: string,
	query: URLSearchParams,
): Promise<Page | undefined> {
	const files = await filesOfCase(db, caseId);
	const { name, digest } =
		files.find(({ position }) => String(position) === query.get('file')) ?? {};
	if (!name || !digest) return undefined;
	const headers = {
		...PRIVATE_HEADERS,
		'Content-Security-Policy': "default-src 'none'; sandbox allow-downloads",
	};
	if (query.has('sheet')) {
		const { type, sheets } = await picturesOf(db, digest);
		const sheet = sheets[Number(query.get('sheet'))];
		return (
			sheet && {
				status: 200,
				headers: { ...headers, 'Content-Type': type },
				body: '',
				bytes: Buffer.from(sheet),
			}
		);
	}
	const bytes = await contentOf(db, digest);
	const encoded = encodeURIComponent(name.toWellFormed()).replace(/['()*]/g, '_');
	const download = {
		'Content-Type': 'application/octet-stream',
		'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
	};
	return bytes && { status: 200, headers: { ...headers, ...download }, body: '', bytes };
}
