// The questions that the documents lack, each with a box for its answer.
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { SAY } from '../../../core/languages';
import { type Content, html } from '../../../core/text/html';
import { shorten } from '../../../core/text/shorten';
import type { Case } from '../../../core/types/case';
import { decideCase } from '../../../records/cases/ending/decide';
import { caseOfRow } from '../../../records/cases/find';
import { scopeNames } from '../../../store/scope-names';
import { inScopes, isInScopes } from '../../../store/scopes';
import type { Tables } from '../../../store/store';
import { DEFAULT_DAYS } from '../../metrics/dashboard';
import { foldLogs } from '../../metrics/fold';
import { type KnowledgeGap, readGaps } from '../../metrics/gaps';
import { BATCHES_BEFORE_READING } from '../../metrics/limits';
import { lastDays } from '../../metrics/period';
import { answerFields, saveTypedAnswer, typedAnswer } from '../../pages/case/teach';
import { hidden, notice, type Notice, postForm, tag } from '../../pages/elements';
import { paged } from '../frame/paging';
import type { View, Visit } from '../frame/view';
import { answersHeading } from './heading';

const OFFERED_WORDINGS = 4;
const MAX_WORDING = 240;
const MAX_ANSWERED_AT_ONCE = 200;

/** Its first request stays the same while more are asked. */
function keyOf({ requestIds }: KnowledgeGap): string {
	return `gap-${requestIds.at(-1)}`;
}

function openQuestions({
	db,
	scopes,
	now,
}: Visit): SelectQueryBuilder<Tables, 'cases', Selectable<Tables['cases']>> {
	return db
		.selectFrom('cases')
		.selectAll()
		.where('status', '=', 'open')
		.where('guard', '=', 'coverageGate')
		.where('deadline', '>', now)
		.where(inScopes(scopes));
}

/** Only the cases that the page counted are answered: the reviewer has not seen later ones. */
async function answerWaiting(key: string, scope: string, visit: Visit): Promise<Case[]> {
	const { db, form, reviewer: by, language, now } = visit;
	const ids = form?.get(`send:${key}`)?.split(' ').slice(0, MAX_ANSWERED_AT_ONCE);
	const reply = typedAnswer(visit, key)?.answer;
	if (!ids || !reply) return [];
	const answered: Case[] = [];
	for (const row of await openQuestions(visit)
		.where('scope', '=', scope)
		.where('id', 'in', ids)
		.execute()) {
		const answer = { choice: 'replied', reply, by, language, via: 'inbox', needed: true } as const;
		if ((await decideCase(db, row.id, answer, now)).kind === 'decided')
			answered.push(caseOfRow(row));
	}
	return answered;
}

async function saveIfAsked(visit: Visit): Promise<{ said?: Notice; answered: Case[] }> {
	const key = visit.form?.get('save');
	const scope = visit.form?.get(`scope:${key}`);
	if (!key || !scope || !isInScopes(visit.scopes, scope)) return { answered: [] };
	const said = await saveTypedAnswer(visit, { id: key, scope, key });
	const answered = said.tone === 'good' ? await answerWaiting(key, scope, visit) : [];
	if (answered.length > 0) said.text += ` ${SAY[visit.language].learning.sentTo(answered.length)}`;
	return { said, answered };
}

async function gapCard(gap: KnowledgeGap, scopeName: string, visit: Visit): Promise<Content> {
	const say = SAY[visit.language].learning;
	const key = keyOf(gap);
	const waiting = await openQuestions(visit)
		.where('requestId', 'in', gap.requestIds)
		.limit(MAX_ANSWERED_AT_ONCE)
		.execute();
	const wordings = gap.wordings.map((text) => shorten(text.replace(/\s+/g, ' '), MAX_WORDING));
	const texts = typedAnswer(visit, key) ?? {
		question: wordings.slice(0, OFFERED_WORDINGS).join('\n'),
		answer: '',
	};
	const send = html`<label class="check"
		><input
			type="checkbox"
			name="send:${key}"
			value="${waiting.map(({ id }) => id).join(' ')}"
			${visit.form?.has(`send:${key}`) && 'checked'}
		/>${say.alsoSend(waiting.length)}</label
	>`;
	return html`<section class="card">
		<h2>${wordings[0]}</h2>
		<p class="quiet">${tag(say.asked(gap.requests))} ${scopeName}</p>
		${hidden({ [`scope:${key}`]: gap.scope })} ${answerFields(texts, visit, key)}
		${waiting.length > 0 && send}
		<div class="buttons">
			<button class="primary" name="save" value="${key}">${say.save}</button>
		</div>
	</section>`;
}

export const gapList: View = {
	label: (language) => SAY[language].learning.title,
	async show(visit) {
		const { db, scopes, language, now } = visit;
		const say = SAY[language].learning;
		const { said, answered } = await saveIfAsked(visit);
		await foldLogs(db, now, BATCHES_BEFORE_READING);
		const gaps = await readGaps(db, lastDays(DEFAULT_DAYS, now).since, { scopes });
		const { rows, links } = await paged(visit, ({ offset, limit }) =>
			Promise.resolve(gaps.slice(offset, offset + limit)),
		);
		const nameOf = await scopeNames(db);
		const cards: Content[] = [];
		for (const gap of rows) cards.push(await gapCard(gap, nameOf(gap.scope), visit));
		return {
			title: say.title,
			status: said?.tone === 'bad' ? 422 : 200,
			isTypedIn: true,
			wakes: answered.map(({ handoffId }) => handoffId),
			content: [
				answersHeading('gaps', visit),
				notice(said),
				cards.length > 0
					? postForm(visit, {}, cards, 'top')
					: html`<p class="card empty">${say.noGaps}</p>`,
				links,
			],
		};
	},
};
