import { SAY } from '../../core/languages';
import { type Content, html, type Html } from '../../core/text/html';
import { shorten } from '../../core/text/shorten';
import { fieldInWords, titleOf } from '../../records/cases/account/display';
import { signalInWords } from '../../records/cases/account/wording';
import {
	type CaseFilter,
	type Facet,
	facetsOf,
	listCases,
	type ListedCase,
	sharedCauses,
} from '../../records/cases/finding/list';
import { scopeNames } from '../../store/scope-names';
import { catalogCases } from '../metrics/catalog';
import { BATCHES_BEFORE_READING } from '../metrics/limits';
import { FACETS } from '../metrics/totals';
import { openTags } from '../pages/case/screen';
import { hasGoneWrong } from '../pages/case/settled';
import { customerOf } from '../pages/customer';
import { tag } from '../pages/elements';
import { settledLine } from '../pages/settled-line';
import { chosenFacets, facetFilters, facetNames, tabs } from './frame/controls';
import { paged } from './frame/paging';
import { linkTo, type View, type Visit } from './frame/view';

const OFFERED_CAUSES = 3;
const SHOWN = ['open', 'mine', 'undelivered', 'settled'] as const;

function caseRow(one: ListedCase, scopeName: string, visit: Visit): Html {
	const { language, timeZone } = visit;
	const { inbox: say, casePage } = SAY[language];
	const open = one.status === 'open';
	const tags = [
		openTags(one, visit),
		open && one.delivery !== 'delivered' && tag(say.undelivered, 'urgent'),
		one.result &&
			one.result.state !== 'ran' &&
			tag(casePage.results[one.result.state], hasGoneWrong(one) && 'urgent'),
	];
	const why =
		(one.matter.proposal && fieldInWords(one, 'why', language)) ??
		signalInWords(one.signal, language);
	return html`<li class="card row">
		<h2><a href="${linkTo({ view: 'case', id: one.id })}">${titleOf(one, language)}</a></h2>
		<p>${shorten(open ? why : settledLine(one, language, timeZone), 200)}</p>
		<p class="quiet">
			${tags} ${[customerOf(one), scopeName, one.segment].filter(Boolean).join(' · ')}
		</p>
	</li>`;
}

async function causeLinks(
	{ db, scopes, language, now }: Visit,
	nameOf: (scope: string) => string,
): Promise<Content> {
	const say = SAY[language].batch;
	const causes = (await sharedCauses(db, scopes, now)).slice(0, OFFERED_CAUSES);
	const links = causes.map(
		({ scope, signal, count }) =>
			html`<p>
				<a href="${linkTo({ view: 'together', scope, signal })}"
					>${say.together(say.count(count))}</a
				>
				<br /><span class="quiet">${signalInWords(signal, language)} · ${nameOf(scope)}</span>
			</p>`,
	);
	return links.length > 0 && html`<div class="note">${links}</div>`;
}

function filters(
	{ query, language }: Visit,
	shown: (typeof SHOWN)[number],
	facets: Record<Facet, string[]>,
	nameOf: (scope: string) => string,
): Html {
	const say = SAY[language].inbox;
	const kept = Object.fromEntries(query);
	const tabBar = tabs(say.show, SHOWN, shown, (show) => ({
		text: say.filters[show],
		href: linkTo({ ...kept, show, page: undefined }),
	}));
	const selects = facetFilters({
		title: say.moreFilters,
		language,
		chosen: chosenFacets(query),
		offered: (facet) => facets[facet],
		nameOf: facetNames(nameOf, language),
	});
	return html`${tabBar}
		<form role="search">
			<input type="hidden" name="show" value="${shown}" />
			<div class="search">
				<input
					type="search"
					name="q"
					value="${query.get('q')}"
					aria-label="${say.search}"
					placeholder="${say.searchHint}"
				/>
				<button>${say.search}</button>
			</div>
			${selects}
		</form>`;
}

export const caseList: View = {
	label: (language) => SAY[language].inbox.cases,
	async show(visit) {
		const { db, query, scopes, language, now } = visit;
		const say = SAY[language].inbox;
		const shown = SHOWN.find((name) => name === query.get('show')) ?? 'open';
		const search = query.get('q')?.trim() || undefined;
		const isCurrent = !search || (await catalogCases(db, now, BATCHES_BEFORE_READING));
		const filter: CaseFilter = {
			// Whoever searches for a reply or a name does not know where the case is.
			status: shown === 'settled' ? 'settled' : search && shown === 'open' ? undefined : 'open',
			scopes,
			claimedBy: shown === 'mine' ? visit.reviewer : undefined,
			undelivered: shown === 'undelivered',
			search,
			...chosenFacets(query),
		};
		const { rows, links } = await paged(visit, (range) => listCases(db, filter, range, now));
		const nameOf = await scopeNames(db);
		const narrowed = shown !== 'open' || ['q', 'page', ...FACETS].some((name) => query.get(name));
		const list =
			rows.length > 0
				? html`<ul class="rows">
						${rows.map((one) => caseRow(one, nameOf(one.scope), visit))}
					</ul>`
				: html`<p class="card empty">${narrowed ? say.nothingFound : say.nothingOpen}</p>`;
		return {
			title: say.cases,
			content: [
				html`<h1>${say.cases}</h1>`,
				filters(visit, shown, await facetsOf(db, scopes), nameOf),
				!isCurrent && html`<p class="note" role="status">${say.stillIndexing}</p>`,
				!narrowed && (await causeLinks(visit, nameOf)),
				list,
				links,
			],
		};
	},
};
