import { SAY } from '../../../core/languages';
import { type Content, html } from '../../../core/text/html';
import { linkTo, type Visit } from './view';

const PAGE_SIZE = 25;
const MAX_PAGE = 10_000;

/** Loads the page of rows that the query names, with links to its neighbours. */
export async function paged<Row>(
	{ query, language }: Visit,
	load: (range: { offset: number; limit: number }) => Promise<Row[]>,
): Promise<{ rows: Row[]; links: Content }> {
	const page = Math.min(MAX_PAGE, Math.max(1, Math.floor(Number(query.get('page'))) || 1));
	const rows = await load({ offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE + 1 });
	const say = SAY[language].inbox;
	const link = (to: number, label: string): Content =>
		html`<a href="${linkTo({ ...Object.fromEntries(query), page: to })}">${label}</a>`;
	const links = html`<p class="paging">
		${page > 1 && link(page - 1, say.previous)}
		${rows.length > PAGE_SIZE && link(page + 1, say.next)}
	</p>`;
	return { rows: rows.slice(0, PAGE_SIZE), links };
}
