import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import { HOUR_MS, MINUTE_MS } from '../../core/time/units';
import { titleOf } from '../../records/cases/display';
import {
	type CaseFilter,
	type Facet,
	facetsOf,
	listCases,
	type ListedCase,
} from '../../records/cases/list';
import { scopeNames } from '../../store/scope-names';
import { FACETS } from '../metrics/totals';
import { html, type Html } from '../pages/html';
import { settledLine } from '../pages/settled-line';
import { chosenFacets, facetFilters, tabs } from './controls';
import { paged } from './paging';
import { linkTo, type View, type Visit } from './view';

const SHOWN = ['open', 'mine', 'undelivered', 'settled'] as const;

function timeLeft(ms: number, language: Language): string {
	const minutes = Math.ceil(ms / MINUTE_MS);
	const format = new Intl.RelativeTimeFormat(language);
	if (minutes < 90) return format.format(minutes, 'minute');
	return minutes < 48 * 60
		? format.format(Math.round(minutes / 60), 'hour')
		: format.format(Math.round(minutes / 1440), 'day');
}

function caseRow(one: ListedCase, scopeName: string, { language, now }: Visit): Html {
	const say = SAY[language].inbox;
	const open = one.status === 'open';
	const left = one.deadline - now;
	const tags = [
		open &&
			html`<span class="tag ${left < HOUR_MS && 'urgent'}"
				>${say.due(timeLeft(left, language))}</span
			>`,
		open &&
			one.delivery !== 'delivered' &&
			html`<span class="tag urgent">${say.undelivered}</span>`,
		open && one.waiting && html`<span class="tag">${say.waiting}</span>`,
		open && one.claimedBy && html`<span class="tag claimed">${say.claimedBy(one.claimedBy)}</span>`,
	];
	const summary = open
		? (one.brief.why ?? SAY[language].cases.tasks[one.verb])
		: settledLine(one, language);
	return html`<li class="card row">
		<h2><a href="${linkTo({ view: 'case', id: one.id })}">${titleOf(one, language)}</a></h2>
		<p>${shorten(summary, 200)}</p>
		<p class="quiet">
			${tags} ${[scopeName, one.segment, one.conversationId].filter(Boolean).join(' · ')}
		</p>
	</li>`;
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
		nameOf: (facet, value) => (facet === 'scope' ? nameOf(value) : value),
	});
	return html`${tabBar}
		<form role="search">
			<input type="hidden" name="show" value="${shown}" />
			<div class="search">
				<input type="search" name="q" value="${query.get('q')}" aria-label="${say.search}" />
				<button>${say.search}</button>
			</div>
			${selects}
		</form>`;
}

export const caseList: View = {
	label: (language) => SAY[language].inbox.cases,
	async show(visit) {
		const { db, query, language, now } = visit;
		const say = SAY[language].inbox;
		const shown = SHOWN.find((name) => name === query.get('show')) ?? 'open';
		const filter: CaseFilter = {
			status: shown === 'settled' ? 'settled' : 'open',
			claimedBy: shown === 'mine' ? visit.reviewer : undefined,
			undelivered: shown === 'undelivered',
			search: query.get('q') ?? undefined,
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
				filters(visit, shown, await facetsOf(db), nameOf),
				list,
				links,
			],
		};
	},
};
