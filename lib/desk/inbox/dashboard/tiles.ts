import { type Content, html, type Html } from '../../../core/text/html';
import { standingOf } from '../../metrics/figures';
import { percent, percentRange, plain } from '../../metrics/format';
import { tag } from '../../pages/elements';
import { linkTo } from '../frame/view';
import type { Scene } from './scene';

function tile(title: string, figure: string, lines: Content[]): Html {
	return html`<section class="card">
		<h2>${title}</h2>
		<p class="figure">${figure}</p>
		${lines.map((line) => line && html`<p class="quiet">${line}</p>`)}
	</section>`;
}

export function tiles(scene: Scene): Html {
	const { say, language, figures, totals, queue, filter } = scene;
	const { abstention, precision, sampleErrors } = figures;
	const part = ({ count, of }: { count: number; of: number }): [string, string] => [
		plain(count, language),
		plain(of, language),
	];
	// One signal's share says nothing about a range that is meant for them all.
	const expected = filter.signal === undefined ? scene.settings.expected : undefined;
	const standing = expected && abstention.rate !== null && standingOf(abstention.rate, expected);
	const { load = null } = queue;
	return html`<div class="tiles">
		${tile(say.abstention, percent(abstention.rate, language), [
			say.ofRequests(...part(abstention)),
			standing &&
				tag(
					say.standing[standing](percentRange(expected, language)),
					standing !== 'within' && 'urgent',
				),
			totals.observed > 0 && say.observed(percent(figures.wouldAbstain.rate, language)),
		])}
		${tile(say.precision, percent(precision.rate, language), [
			say.differently(...part(precision)),
			precision.of > 0 && say.interval(percentRange(precision, language)),
		])}
		${tile(say.learned, plain(totals.learned, language), [
			html`<a href="${linkTo({ view: 'gaps' })}">${say.answerGaps}</a>`,
		])}
		${tile(say.errors, plain(totals.errors, language), [
			html`<a href="${linkTo({ view: 'errors' })}"
				>${say.stillOpen(plain(scene.openErrors, language))}</a
			>`,
			sampleErrors.of > 0 && say.inSample(...part(sampleErrors)),
		])}
		${tile(say.load, percent(load, language), [
			say.queue(plain(queue.open, language), plain(queue.openedInDay, language)),
			queue.scope !== filter.scope && say.sharedQueue,
			load === null ? say.noCapacity : load > 1 && tag(say.overCapacity, 'urgent'),
		])}
	</div>`;
}
