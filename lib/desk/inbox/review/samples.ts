import { SAY } from '../../../core/languages';
import { type Content, html } from '../../../core/text/html';
import { scopeNames } from '../../../store/scope-names';
import { foldLogs } from '../../metrics/fold';
import { BATCHES_BEFORE_READING } from '../../metrics/limits';
import { listSamples, settleSample } from '../../metrics/samples';
import { readReviewSettings } from '../../metrics/settings';
import { postForm } from '../../pages/elements';
import { paged } from '../frame/paging';
import type { View, Visit } from '../frame/view';
import { outcomeOf, reportForm, reportIfAsked, verdictCard } from './verdict-card';

async function confirmIfAsked({ db, form, scopes, language, now }: Visit): Promise<Content> {
	if (form?.get('do') !== 'confirm') return undefined;
	const say = SAY[language].review;
	const first = await settleSample(db, form.get('verdictId') ?? '', 'sampleRight', now, scopes);
	return html`<p class="note ${first && 'good'}" role="status">
		${first ? say.checked : say.checkedBefore}
	</p>`;
}

export const sampleList: View = {
	label: (language) => SAY[language].review.samples,
	async show(visit) {
		const { db, language, now } = visit;
		const say = SAY[language].review;
		const confirmed = await confirmIfAsked(visit);
		const { status, note } = outcomeOf(await reportIfAsked(visit), visit);
		await foldLogs(db, now, BATCHES_BEFORE_READING);
		const { rows, links } = await paged(visit, (range) => listSamples(db, range, visit.scopes));
		const nameOf = await scopeNames(db);
		const button = html`<div class="buttons"><button>${say.wasRight}</button></div>`;
		const cards = rows.map((one) =>
			verdictCard(one, nameOf(one.scope), visit, [
				postForm(visit, { do: 'confirm', verdictId: one.id }, button),
				reportForm(visit, one.id),
			]),
		);
		const { samplesAny } = await readReviewSettings(db);
		return {
			title: say.samples,
			status,
			content: [
				html`<h1>${say.samples}</h1>
					<p class="quiet">${say.samplesNote}</p>`,
				confirmed,
				note,
				cards.length > 0
					? await Promise.all(cards)
					: html`<p class="card empty">${samplesAny ? say.noSamples : say.samplingOff}</p>`,
				links,
			],
		};
	},
};
