// What can still be done about a case that expired, or whose write failed.
import { SAY } from '../../../core/languages';
import { type Content, html } from '../../../core/text/html';
import type { Case } from '../../../core/types/case';
import { canBeReopened } from '../../../records/cases/ending/reopen';
import type { Sitting } from '../sitting';
import { buttons } from './composer';

/** What a decision does once the run that asked has gone on. */
export function afterReopening({ matter }: Case, { language }: Sitting): string {
	const say = SAY[language].casePage.again;
	return matter.proposal && !matter.barred ? say.approvalWaits : say.replyWaits;
}

export function secondChance(one: Case, sitting: Sitting): Content {
	const say = SAY[sitting.language].casePage.again;
	if (one.result?.state === 'failed') {
		const { retryAt } = one.result;
		if (!retryAt) return html`<p>${say.askAnew}</p>`;
		return html`<p>${say.retry}</p>
			<p><a href="${retryAt}">${say.openExecution} →</a></p>`;
	}
	if (!canBeReopened(one)) return undefined;
	// A link would otherwise never expire.
	if (sitting.reviewer === undefined) return html`<p class="quiet">${say.inInbox}</p>`;
	return html`<p class="quiet">${afterReopening(one, sitting)}</p>
		${buttons([{ field: 'do', value: 'reopen', label: say.reopen }])}`;
}
