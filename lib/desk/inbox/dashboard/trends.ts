import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { LOCALES } from '../../../core/values/written';
import type { Facet } from '../../../records/cases/finding/list';
import { percent, percentRange, plain } from '../../metrics/format';
import { share } from '../../metrics/share';
import { chart, sparkline } from './charts';
import type { Scene } from './scene';
import { table } from './tables';

export function chartsOverTime(scene: Scene): Html {
	const { say, language, timeZone, period, series, filter, queue } = scene;
	const times = new Intl.DateTimeFormat(
		LOCALES[language],
		period.span === 'day'
			? { day: 'numeric', month: 'short', timeZone: 'UTC' }
			: { weekday: 'short', hour: '2-digit', minute: '2-digit', timeZone },
	);
	const labels = period.starts.map((start) => times.format(start));
	const expected = filter.signal === undefined ? scene.settings.expected : undefined;
	const showsWholeQueue =
		period.span === 'day' &&
		queue.scope === filter.scope &&
		(filter.signal ?? filter.segment) === undefined;
	const capacity = showsWholeQueue ? queue.capacity : undefined;
	const rates = chart({
		title: say.rateOverTime,
		shape: 'line',
		points: series.map(({ abstained, requests }, n) => {
			const { rate } = share(abstained, requests);
			const counts = say.ofRequests(plain(abstained, language), plain(requests, language));
			return {
				label: labels[n] ?? '',
				value: rate,
				text: `${percent(rate, language)} (${counts})`,
			};
		}),
		format: (value) => percent(value, language),
		leastTop: 0.02,
		guide: expected && {
			...expected,
			label: `${say.settingNames.expected}: ${percentRange(expected, language)}`,
		},
		tableLabel: say.asTable,
	});
	const cases = chart({
		title: say.casesOverTime,
		shape: 'bars',
		points: series.map(({ opened }, n) => ({
			label: labels[n] ?? '',
			value: opened,
			text: plain(opened, language),
		})),
		format: (value) => plain(value, language),
		leastTop: 4,
		guide: capacity
			? { low: capacity, high: capacity, label: say.capacity(plain(capacity, language)) }
			: undefined,
		tableLabel: say.asTable,
	});
	return html`<div class="pair">${rates}${cases}</div>`;
}

export function breakdown(scene: Scene, facet: Facet): Content {
	const { say, language } = scene;
	const { rows } = scene.by[facet];
	if (rows.every(({ value }) => value === '')) return undefined;
	const top = Math.max(
		1,
		...rows.flatMap(({ series }) => series.map(({ abstained }) => abstained)),
	);
	const lines = rows.map(({ value, totals, series }) => {
		const { rate } = share(totals.abstained, (facet === 'signal' ? scene.totals : totals).requests);
		const name = scene.nameOf(facet, value);
		return html`<tr>
			<th scope="row">
				${value ? html`<a href="${scene.linkWith({ [facet]: value })}">${name}</a>` : name}
			</th>
			<td>
				${sparkline(
					series.map(({ abstained }) => abstained),
					top,
				)}
			</td>
			<td>${plain(totals.abstained, language)}</td>
			<td>${percent(rate, language)}</td>
		</tr>`;
	});
	const heads = [SAY[language].inbox[facet], say.overTime, say.stops, say.rate];
	return html`<section class="card">
		<h2>${say.by[facet]}</h2>
		${table(heads, lines, 'breakdown')}
	</section>`;
}
