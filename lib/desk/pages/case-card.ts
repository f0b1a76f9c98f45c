import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { Case } from '../../core/types/case';
import { formatTime, sixFields, titleOf } from '../../records/cases/display';
import { shownArguments } from '../../records/cases/edits';
import type { HistoryEntry } from '../../records/cases/history';
import { maskedHistory, maskedText } from '../../records/cases/masking';
import { argumentList, decisionForm, type FormState } from './decision-form';
import { type Content, html, type Html } from './html';
import { settledLine } from './settled-line';

function settlement(one: Case, language: Language): Html {
	const { decision, matter } = one;
	const line = settledLine(one, language);
	if (!decision) return html`<p class="note">${line}</p>`;
	const said = [decision.reason, decision.reply].map(
		(text) => text && html`<p class="text">${maskedText(matter, text)}</p>`,
	);
	return html`<div class="note ${decision.choice === 'rejected' ? 'bad' : 'good'}">
		<p><strong>${line}</strong></p>
		${said} ${decision.args && argumentList(shownArguments(matter, decision.args))}
	</div>`;
}

function historyList(one: Case, history: readonly HistoryEntry[], language: Language): Content {
	const say = SAY[language].pages;
	const entries = maskedHistory(one.matter, history).map(
		({ kind, at, by, text }) =>
			html`<li>
				<span class="quiet">${formatTime(at, language, one.matter.timeZone)}</span>
				${say.events[kind]}${by && ` · ${by}`} ${text && html`<div class="text">${text}</div>`}
			</li>`,
	);
	// What the customer has written since may change the answer, so it is not left folded away.
	const needsReading = history.some(({ kind }) => kind === 'message' || kind === 'stuck');
	return html`<details ${needsReading && 'open'}>
		<summary>${say.history}</summary>
		<ol class="history">
			${entries}
		</ol>
	</details>`;
}

/** One case: its six fields, its history, and its form or how it was settled. */
export function caseCard(
	one: Case,
	history: readonly HistoryEntry[],
	state: FormState,
	heading: 'h1' | 'h2',
): Html {
	const { language } = state;
	const title = titleOf(one, language);
	const open = one.status === 'open';
	const deadline = `${SAY[language].channels.deadline}: ${formatTime(one.deadline, language, one.matter.timeZone)}`;
	const fields = sixFields(one, language).map(
		({ name, label, text, recorded }) =>
			html`<dt>${label}</dt>
				<dd class="text ${recorded ? name : 'absent'}">${text}</dd>`,
	);
	return html`<article class="card" id="case-${one.id}">
		${heading === 'h1' ? html`<h1>${title}</h1>` : html`<h2>${title}</h2>`}
		${open ? html`<p class="quiet">${deadline}</p>` : settlement(one, language)}
		<dl>${fields}</dl>
		${historyList(one, history, language)} ${open && decisionForm(one, state)}
	</article>`;
}
