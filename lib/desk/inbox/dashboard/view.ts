import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { shorten } from '../../../core/text/shorten';
import { scopeNames } from '../../../store/scope-names';
import { DEFAULT_DAYS, readDashboard } from '../../metrics/dashboard';
import { percent, percentRange, plain } from '../../metrics/format';
import { chosenFacets, facetFilters, facetNames, tabs } from '../frame/controls';
import { linkTo, type View } from '../frame/view';
import { adviceCard } from './advice';
import { quietGuards, rulesAndGuards } from './rules';
import type { Scene } from './scene';
import { DASHBOARD_STYLE } from './style';
import { listCard } from './tables';
import { tiles } from './tiles';
import { breakdown, chartsOverTime } from './trends';

const PERIODS = [1, 7, DEFAULT_DAYS, 90];

function controls({ say, language, filter, by, nameOf, linkWith }: Scene, days: number): Html {
	const periods = tabs(say.period, PERIODS, days, (one) => ({
		text: one === 1 ? say.lastDay : say.lastDays(one),
		href: linkWith({ days: one }),
	}));
	const selects = facetFilters({
		title: say.filters,
		language,
		chosen: filter,
		offered: (facet) => by[facet].values,
		nameOf,
	});
	return html`${periods}
		<form role="search">
			<input type="hidden" name="view" value="dashboard" />
			<input type="hidden" name="days" value="${days}" />
			${selects}
		</form>`;
}

function settledAndGaps({ say, language, totals, gaps }: Scene): Html {
	const outcomes = (['different', 'same', 'mandatory', 'incomparable', 'expired'] as const).map(
		(measure): [string, string] => [say.outcomes[measure], plain(totals[measure], language)],
	);
	const topics = gaps.map(({ question, requests }): [string, string] => [
		shorten(question, 140),
		plain(requests, language),
	]);
	return html`<div class="pair">
		${listCard(say.settled, outcomes, say.apart)}
		${listCard(say.gaps, topics, topics.length === 0 && say.noGaps)}
	</div>`;
}

function settingsCard({ say, language, settings }: Scene): Html {
	const { expected, capacity, samplePercent, errorCost, retentionDays } = settings;
	const names = say.settingNames;
	const rows: [string, string][] = [
		[names.expected, expected ? percentRange(expected, language) : say.notSet],
		[names.capacity, capacity ? plain(capacity, language) : say.notSet],
		[names.samplePercent, percent(samplePercent / 100, language)],
		[names.errorCost, SAY[language].metrics.costs[errorCost]],
		[names.retentionDays, retentionDays ? plain(retentionDays, language) : say.notSet],
	];
	return listCard(say.settings, rows, `${say.settingsNote} ${say.days}`);
}

function numbers(scene: Scene): Content {
	const { say, language, totals, figures, queue } = scene;
	if (Object.values(totals).every((count) => count === 0) && queue.open + scene.openErrors === 0) {
		return html`<p class="card empty">${say.empty}</p>`;
	}
	const fatigue = say.fatigue(
		percent(figures.approval.rate, language),
		percent(figures.quickApproval.rate, language),
	);
	return [
		tiles(scene),
		figures.fatigued && html`<p class="note bad">${fatigue}</p>`,
		chartsOverTime(scene),
		rulesAndGuards(scene),
		(['signal', 'scope', 'segment'] as const).map((facet) => breakdown(scene, facet)),
		settledAndGaps(scene),
		adviceCard(scene),
	];
}

export const dashboardView: View = {
	label: (language) => SAY[language].dashboard.title,
	async show({ db, query, scopes, language, timeZone, now }) {
		const say = SAY[language].dashboard;
		const days = PERIODS.find((one) => String(one) === query.get('days')) ?? DEFAULT_DAYS;
		const filter = chosenFacets(query);
		const scopeName = await scopeNames(db);
		const scene: Scene = {
			...(await readDashboard(db, { ...filter, days, scopes }, now)),
			say,
			language,
			timeZone,
			filter,
			nameOf: facetNames(scopeName, language),
			linkWith: (change) => linkTo({ view: 'dashboard', days, ...filter, ...change }),
		};
		return {
			title: say.title,
			style: DASHBOARD_STYLE,
			content: [
				html`<h1>${say.title}</h1>`,
				controls(scene, days),
				!scene.upToDate && html`<p class="note" role="status">${say.counting}</p>`,
				quietGuards(scene),
				numbers(scene),
				settingsCard(scene),
			],
		};
	},
};
