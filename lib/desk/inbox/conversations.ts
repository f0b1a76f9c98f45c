import { SAY } from '../../core/languages';
import { formatTime } from '../../records/cases/display';
import { addHistory } from '../../records/cases/history';
import { listCases } from '../../records/cases/list';
import type { ConversationKey } from '../../records/conversations/conversation';
import { holdsOn, release } from '../../records/conversations/ownership';
import { scopeNames } from '../../store/scope-names';
import { atomically } from '../../store/store';
import { type Content, html } from '../pages/html';
import { paged } from './paging';
import { postForm, type View, type Visit } from './view';

/** Does what a release form asks, if this visit sent one. */
export async function releaseIfAsked({ db, form, reviewer: by, now }: Visit): Promise<void> {
	const [scope, conversationId] = [form?.get('scope'), form?.get('conversationId')];
	if (form?.get('do') !== 'release' || !scope || !conversationId) return;
	const note = form.get('note')?.trim() || undefined;
	await atomically(db, async (transaction) => {
		if (!(await release(transaction, { scope, conversationId, by, note }, now))) return;
		const open = await listCases(
			transaction,
			{ status: 'open', scope, conversationId },
			{ offset: 0, limit: 100 },
			now,
		);
		for (const { id } of open)
			await addHistory(transaction, id, { kind: 'released', at: now, by, text: note });
	});
}

/** Who holds a conversation, and the form that gives it back. Nothing if the agent has it. */
export async function releaseForm(visit: Visit, key: ConversationKey): Promise<Content> {
	const { db, language, timeZone, now } = visit;
	const holds = await holdsOn(db, key, now);
	if (!holds[0]) return undefined;
	const say = SAY[language].inbox;
	const until = formatTime(Math.max(...holds.map((hold) => hold.until)), language, timeZone);
	return postForm(
		visit,
		{ do: 'release', ...key },
		html`<p>${say.heldBy(holds[0].by ?? say.aCase, until)}</p>
			<label>${SAY[language].pages.note}<input name="note" autocomplete="off" /></label>
			<div class="buttons"><button>${say.release}</button></div>`,
	);
}

export const conversationList: View = {
	label: (language) => SAY[language].inbox.conversations,
	async show(visit) {
		const { db, language, now } = visit;
		await releaseIfAsked(visit);
		const held = db
			.selectFrom('conversationHolds')
			.select(['scope', 'conversationId'])
			.distinct()
			.where('until', '>', now)
			.orderBy('conversationId')
			.orderBy('scope');
		const { rows, links } = await paged(visit, ({ offset, limit }) =>
			held.offset(offset).limit(limit).execute(),
		);
		const nameOf = await scopeNames(db);
		const say = SAY[language].inbox;
		const cards: Content[] = [];
		for (const key of rows) {
			cards.push(
				html`<section class="card">
					<h2>${key.conversationId}</h2>
					<p class="quiet">${nameOf(key.scope)}</p>
					${await releaseForm(visit, key)}
				</section>`,
			);
		}
		const list = cards.length > 0 ? cards : html`<p class="card empty">${say.noneHeld}</p>`;
		return {
			title: say.conversations,
			content: [html`<h1>${say.conversations}</h1>`, list, links],
		};
	},
};
