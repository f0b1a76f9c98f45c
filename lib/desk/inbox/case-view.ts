import { SAY } from '../../core/languages';
import type { Case } from '../../core/types/case';
import { setClaim } from '../../records/cases/claim';
import { titleOf } from '../../records/cases/display';
import { expireCases } from '../../records/cases/expire';
import { findCase } from '../../records/cases/find';
import { historyOf } from '../../records/cases/history';
import { wakeIfReady } from '../../records/cases/wake';
import { caseCard } from '../pages/case-card';
import { submitDecision } from '../pages/decision-form';
import { resultNote, STATUS_OF_RESULT } from '../pages/handoff-page';
import { type Content, html } from '../pages/html';
import { releaseForm, releaseIfAsked } from './conversations';
import { postForm, type View, type Visit } from './view';

function claimBar({ status, claimedBy }: Case, visit: Visit): Content {
	const say = SAY[visit.language].inbox;
	const button = html`<button>${claimedBy ? say.unclaim : say.claim}</button>`;
	const claim = [
		claimedBy && html`<span class="tag claimed">${say.claimedBy(claimedBy)}</span>`,
		postForm(visit, { do: claimedBy ? 'unclaim' : 'claim' }, button),
	];
	return html`<div class="bar"><a href="?">← ${say.back}</a>${status === 'open' && claim}</div>`;
}

export const caseView: View = {
	async show(visit) {
		const { db, form, reviewer, token, language, now } = visit;
		const id = visit.query.get('id') ?? '';
		await expireCases(db, now, [id]);
		const before = await findCase(db, id);
		if (!before) return undefined;

		const task = form?.get('do');
		if (task === 'claim' || task === 'unclaim')
			await setClaim(db, id, reviewer, task === 'claim', now);
		await releaseIfAsked(visit);
		const result =
			form && !task
				? await submitDecision(db, before, form, { via: 'inbox', reviewer }, now)
				: undefined;

		const one = (form && (await findCase(db, id))) ?? before;
		const { scope, conversationId } = one;
		const held = conversationId && (await releaseForm(visit, { scope, conversationId }));
		const state = { language, reviewer, hidden: { token }, typed: result && form };
		return {
			title: titleOf(one, language),
			status: result && STATUS_OF_RESULT[result.kind],
			content: [
				claimBar(one, visit),
				resultNote(result, language),
				caseCard(one, await historyOf(db, id), state, 'h1'),
				held && html`<section class="card">${held}</section>`,
			],
			afterwards:
				result?.kind === 'decided' ? () => wakeIfReady(db, one.handoffId, now) : undefined,
		};
	},
};
