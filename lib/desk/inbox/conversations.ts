// The conversations in which the agent is kept silent, with or without a case.
import { SAY } from '../../core/languages';
import { type Content, html } from '../../core/text/html';
import { shorten } from '../../core/text/shorten';
import { writtenId } from '../../core/values/whatsapp-id';
import { listCases } from '../../records/cases/finding/list';
import type { ConversationKey } from '../../records/conversations/conversation';
import { holdsOn } from '../../records/conversations/ownership';
import { recentTurns } from '../../records/conversations/turns';
import { scopeNames } from '../../store/scope-names';
import { inScopes, isInScopes } from '../../store/scopes';
import { buttons, typedText, writingBox } from '../pages/case/composer';
import { giveBack, holdLine } from '../pages/case/give-back';
import { liveUrl } from '../pages/case/parts';
import { CASE_STYLE } from '../pages/case/style';
import { SHOWN_ENTRIES } from '../pages/case/timeline';
import { transcript } from '../pages/case/transcript';
import { postForm } from '../pages/elements';
import { paged } from './frame/paging';
import { linkTo, type View, type Visit } from './frame/view';

export function conversationIn(
	fields: URLSearchParams | undefined,
	{ scopes }: Visit,
): ConversationKey | undefined {
	const [scope, conversationId] = [fields?.get('scope'), fields?.get('conversationId')];
	return scope && conversationId && isInScopes(scopes, scope)
		? { scope, conversationId }
		: undefined;
}

export const conversationView: View = {
	under: 'conversations',
	async show(visit) {
		const { db, query, form, language, now } = visit;
		const key = conversationIn(query, visit);
		if (!key) return undefined;
		const { casePage: say, inbox } = SAY[language];
		const isRelease = form?.get('do') === 'release';
		if (isRelease) await giveBack(key, visit);
		const moments = await recentTurns(db, key, SHOWN_ENTRIES);
		const held = holdLine(await holdsOn(db, key, now), visit);
		const [open] = await listCases(db, { status: 'open', ...key }, { offset: 0, limit: 1 }, now);
		const typed = isRelease ? {} : typedText(visit);
		const content = html`<div class="bar">
				<a href="${linkTo({ view: 'conversations' })}">← ${inbox.conversations}</a>
				<button class="small" name="do" value="refresh">${say.refresh}</button>
			</div>
			<h1>${writtenId(key.conversationId)}</h1>
			<p class="quiet">${(await scopeNames(db))(key.scope)}</p>
			<div class="card chat">
				${transcript({ moments, isCut: moments.length === SHOWN_ENTRIES }, visit, liveUrl(visit, { ...key }, moments))}
				<div class="composer" id="write">
					<p class="quiet" role="status">${held ?? inbox.agentHasIt}</p>
					${open && html`<p><a href="${linkTo({ view: 'case', id: open.id })}">${inbox.openCase} →</a></p>`}
					${(held ?? typed.text) && [writingBox(['agent'], typed, visit), buttons([{ field: 'do', value: 'release', label: say.giveBack, look: 'primary' }])]}
				</div>
			</div>`;
		return {
			title: writtenId(key.conversationId),
			style: CASE_STYLE,
			isTypedIn: true,
			content: postForm(visit, {}, content, 'write'),
		};
	},
};

export const conversationList: View = {
	label: (language) => SAY[language].inbox.conversations,
	async show(visit) {
		const { db, form, scopes, language, now } = visit;
		const released = form?.get('do') === 'release' && conversationIn(form, visit);
		if (released) await giveBack(released, visit);
		const held = db
			.selectFrom('conversationHolds')
			.select(['scope', 'conversationId'])
			.where('until', '>', now)
			.where(inScopes(scopes))
			.groupBy(['scope', 'conversationId'])
			.orderBy(({ fn }) => fn.max('since'), 'desc')
			.orderBy('conversationId');
		const { rows, links } = await paged(visit, ({ offset, limit }) =>
			held.offset(offset).limit(limit).execute(),
		);
		const nameOf = await scopeNames(db);
		const say = SAY[language].inbox;
		const items: Content[] = [];
		for (const key of rows) {
			const [last] = await recentTurns(db, key, 1, ['customer']);
			const link = linkTo({ view: 'conversation', ...key });
			items.push(
				html`<li class="card row">
					<h2><a href="${link}">${writtenId(key.conversationId)}</a></h2>
					${last?.role === 'customer' && html`<p>${shorten(last.text, 200)}</p>`}
					<p class="quiet">
						${nameOf(key.scope)} · ${holdLine(await holdsOn(db, key, now), visit)}
					</p>
				</li>`,
			);
		}
		const list =
			items.length > 0
				? html`<ul class="rows">
						${items}
					</ul>`
				: html`<p class="card empty">${say.noneHeld}</p>`;
		return {
			title: say.conversations,
			content: [html`<h1>${say.conversations}</h1>`, list, links],
		};
	},
};
