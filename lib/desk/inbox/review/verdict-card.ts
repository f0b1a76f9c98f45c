import { SAY } from '../../../core/languages';
import { MAX_DESCRIPTION_LENGTH } from '../../../core/limits';
import { type Content, html, type Html } from '../../../core/text/html';
import { shorten } from '../../../core/text/shorten';
import { lastCoverage } from '../../../core/types/verdict';
import { readPath } from '../../../core/values/field-path';
import { readJson } from '../../../core/values/json';
import { formatTime } from '../../../core/values/written';
import { replyIdOf } from '../../../records/conversations/turns';
import { verdictOfRow } from '../../../records/verdicts/log';
import { type ErrorResult, reportError } from '../../metrics/errors';
import type { LoggedVerdict } from '../../metrics/passed';
import { postForm } from '../../pages/elements';
import type { Visit } from '../frame/view';

const MAX_SHOWN_PASSAGES = 3;

/** What a reviewer needs to tell whether a pass was right, then `actions`. */
export async function verdictCard(
	verdict: LoggedVerdict,
	scopeName: string,
	{ db, language, timeZone }: Visit,
	actions: Content,
): Promise<Html> {
	const say = SAY[language].review;
	const { question, node, reason, segment, conversationId, executionId } = verdict;
	const logged = await db
		.selectFrom('verdicts')
		.selectAll()
		.where('requestId', '=', verdict.requestId)
		.orderBy('seq')
		.execute();
	const { evidence = [] } = lastCoverage(logged.map(verdictOfRow))?.details ?? {};
	const passages = evidence
		.slice(0, MAX_SHOWN_PASSAGES)
		.map(({ text }) => html`<p class="text quiet">${shorten(text, 1000)}</p>`);
	const sent = db
		.selectFrom('turns')
		.select('content')
		.where('id', '=', replyIdOf({ id: verdict.requestId }));
	const reply = readPath(readJson((await sent.executeTakeFirst())?.content ?? ''), ['text']);
	const context = [
		formatTime(verdict.at, language, timeZone),
		scopeName,
		segment,
		conversationId,
		executionId && `${say.execution} ${executionId}`,
	];
	return html`<section class="card">
		<h2>${shorten(question ?? node, 300)}</h2>
		<p class="quiet text">${context.filter(Boolean).join(' · ')}</p>
		${typeof reply === 'string' && html`<p class="note text">${shorten(reply, 2000)}</p>`}
		<p class="quiet text">${`${node}: ${reason}`}</p>
		${
			passages.length > 0 &&
			html`<details>
				<summary>${say.evidence}</summary>
				${passages}
			</details>`
		}
		${actions}
	</section>`;
}

export function reportForm(visit: Visit, verdictId: string): Html {
	const say = SAY[visit.language].review;
	const fields = html`<label
			>${say.whatWentWrong}<textarea
				name="description"
				rows="2"
				maxlength="${MAX_DESCRIPTION_LENGTH}"
				required
			></textarea>
		</label>
		<div class="buttons"><button class="danger">${say.report}</button></div>`;
	return html`<details>
		<summary>${say.wasWrong}</summary>
		${postForm(visit, { do: 'report', verdictId }, fields)}
	</details>`;
}

/** Records the report that this visit sent, if it sent one. */
export async function reportIfAsked({
	db,
	form,
	reviewer,
	scopes,
	now,
}: Visit): Promise<ErrorResult | undefined> {
	if (form?.get('do') !== 'report') return undefined;
	const verdictId = form.get('verdictId') ?? '';
	// A browser counts a line break as one character, and sends two.
	const description = (form.get('description') ?? '').replaceAll('\r\n', '\n');
	return await reportError(db, { verdictId, by: reviewer, description, scopes }, now);
}

/** The status and the note with which a page answers a report or a link. */
export function outcomeOf(
	result: ErrorResult | undefined,
	{ language }: Visit,
): { status?: number; note?: Html } {
	if (!result) return {};
	if ('problem' in result) {
		return {
			status: 400,
			note: html`<p class="note bad" role="alert">
				${SAY[language].reviewProblems[result.problem]}
			</p>`,
		};
	}
	const say = SAY[language].review;
	const { linkedTo, linkedBy } = result.error;
	const text = linkedTo === null ? say.reported : say.linked(linkedTo, linkedBy ?? '');
	return { note: html`<p class="note good" role="status">${text}</p>` };
}
