// The saved answers: to read, change, retire, bring back and export.
import { SAY } from '../../../core/languages';
import { html, type Html } from '../../../core/text/html';
import { shorten } from '../../../core/text/shorten';
import { formatTime } from '../../../core/values/written';
import {
	findSavedAnswer,
	listSavedAnswers,
	retireAnswer,
	type SavedAnswerRow,
} from '../../../records/saved-answers/saved-answers';
import { scopeNames } from '../../../store/scope-names';
import { answerFields, saveTypedAnswer, typedAnswer } from '../../pages/case/teach';
import { notice, type Notice, postForm } from '../../pages/elements';
import { once } from '../../pages/once';
import { type Page, PRIVATE_HEADERS } from '../../pages/page';
import { MAX_LISTED_ROWS } from '../../review/limits';
import { answersAsCsv } from '../../review/saved-answers';
import { paged } from '../frame/paging';
import { linkTo, type View, type Visit } from '../frame/view';
import { answersHeading } from './heading';

async function changeIfAsked(visit: Visit): Promise<Notice | undefined> {
	const { db, form, scopes, reviewer, language, now } = visit;
	const id = form?.get('save') ?? form?.get('retire');
	const saved = id && (await findSavedAnswer(db, id, scopes));
	if (!saved) return undefined;
	if (form?.has('save')) return await saveTypedAnswer(visit, { id, scope: saved.scope, key: id });
	await once(visit, (transaction) => retireAnswer(transaction, id, reviewer, now));
	return { tone: 'good', text: SAY[language].learning.retired };
}

function card(row: SavedAnswerRow, scopeName: string, visit: Visit): Html {
	const { language, timeZone } = visit;
	const say = SAY[language].learning;
	const { id, question, answer, by, at, retiredAt } = row;
	const typed = typedAnswer(visit, id);
	const isChanged = typed && (typed.question.trim() !== question || typed.answer.trim() !== answer);
	const isInUse = retiredAt === null;
	return html`<section class="card">
		<h2>${shorten(question.split('\n')[0] ?? '', 240)}</h2>
		<p class="text">${answer}</p>
		<p class="quiet">${scopeName} · ${by} · ${formatTime(at, language, timeZone)}</p>
		<details ${isChanged && 'open'}>
			<summary>${say.edit}</summary>
			${answerFields(typed ?? row, visit, id)}
			<div class="buttons">
				<button class="primary" name="save" value="${id}">
					${isInUse ? say.update : say.restore}
				</button>
				${isInUse && html`<button class="danger" name="retire" value="${id}">${say.retire}</button>`}
			</div>
		</details>
	</section>`;
}

async function csvFile({ db, scopes }: Visit): Promise<Page> {
	const rows = await listSavedAnswers(db, { scopes }, { offset: 0, limit: MAX_LISTED_ROWS });
	const headers = {
		...PRIVATE_HEADERS,
		'Content-Type': 'text/csv; charset=utf-8',
		'Content-Disposition': 'attachment; filename="saved-answers.csv"',
	};
	return { status: 200, headers, body: answersAsCsv(rows) };
}

export const answerList: View = {
	under: 'gaps',
	async show(visit) {
		const { db, query, scopes, language } = visit;
		if (query.get('format') === 'csv') return { file: await csvFile(visit) };
		const say = SAY[language].learning;
		const said = await changeIfAsked(visit);
		const status = query.get('show') === 'retired' ? 'retired' : 'active';
		const { rows, links } = await paged(visit, (range) =>
			listSavedAnswers(db, { status, scopes }, range),
		);
		const nameOf = await scopeNames(db);
		const cards = rows.map((row) => card(row, nameOf(row.scope), visit));
		const download = html`<p>
			<a href="${linkTo({ view: 'answers', format: 'csv' })}">${say.export}</a>
		</p>`;
		return {
			title: say.title,
			status: said?.tone === 'bad' ? 422 : 200,
			isTypedIn: true,
			offersFile: true,
			content: [
				answersHeading(status, visit),
				notice(said),
				cards.length > 0
					? [postForm(visit, {}, cards, 'top'), download]
					: html`<p class="card empty">${say.none}</p>`,
				links,
			],
		};
	},
};
