import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { html, type Html } from '../../core/text/html';
import { sameSecret } from '../../core/values/secret';
import { findHandoff } from '../../records/cases/find';
import { wakeIfReady } from '../../records/cases/handoff/wake';
import { isInScopes, type Scopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { partOfCase, partOfConversation } from '../pages/case/parts';
import { visitHandoff } from '../pages/handoff/handoff-page';
import { messagePage, page, type Page, problemPage } from '../pages/page';
import { caseFor } from './case-view';
import { conversationIn } from './conversations';
import { linkTo, type Visit } from './frame/view';
import { formToken, hasPass, logIn, type Reviewer, withPass } from './login';
import { INBOX_STYLE } from './style';
import { VIEWS } from './views';

export interface InboxRequest {
	query: URLSearchParams;
	/** The body of a POST. */
	form?: URLSearchParams;
	authorization?: string;
	clientAddress: string;
	/** Where n8n itself listens, for waking an execution. */
	ownOrigin?: string;
	/** The node's, or the browser's if we speak it. */
	language?: Language;
}

export interface Inbox {
	store: () => Promise<Store>;
	reviewers: readonly Reviewer[];
	url?: string;
	timeZone: string;
	/** What it serves, by any page or link. */
	scopes?: Scopes;
	/** Where its links reach further than its pages. */
	servesLinks?: (scope: string) => boolean;
	/** Whether another inbox keeps it from showing what its form asks for. */
	hasRival?: boolean;
}

export interface Served {
	page: Page;
	afterwards?: () => Promise<void>;
}

function menu(current: string, { language, reviewer }: Visit): Html {
	const section = VIEWS.get(current)?.under ?? current;
	const links = [...VIEWS].map(
		([view, { label }]) =>
			label &&
			html`<a href="${linkTo({ view })}" aria-current="${view === section ? 'page' : 'false'}"
				>${label(language)}</a
			>`,
	);
	return html`<nav class="menu" aria-label="Holdpoint">${links}</nav>
		<span class="quiet reviewer">${reviewer}</span>`;
}

function waking(
	db: Store,
	handoffIds: readonly string[],
	now: number,
	ownOrigin?: string,
): Served['afterwards'] {
	if (handoffIds.length === 0) return undefined;
	return async () => {
		for (const id of new Set(handoffIds)) await wakeIfReady(db, id, now, ownOrigin);
	};
}

/** A case's own link carries its key in place of a login, and opens that handoff alone. */
async function serveLink(
	{ store, url, timeZone, scopes, servesLinks = (scope) => isInScopes(scopes, scope) }: Inbox,
	{ query, form, language, ownOrigin }: InboxRequest,
	now: number,
): Promise<Served> {
	const db = await store();
	const handoff = await findHandoff(db, query.get('handoff') ?? '');
	if (!handoff || !sameSecret(query.get('key') ?? '', handoff.secret))
		return { page: problemPage('unknown', language ?? 'en') };
	const visit = { handoffId: handoff.id, form, query, address: url, language, timeZone };
	const { page, wakes } = await visitHandoff(db, { ...visit, serves: servesLinks }, now);
	return { page, afterwards: waking(db, wakes ? [handoff.id] : [], now, ownOrigin) };
}

async function visitOf(
	reviewer: Reviewer,
	inbox: Inbox,
	request: InboxRequest,
	now: number,
): Promise<Visit> {
	const { query, form, language = 'en' } = request;
	const db = await inbox.store();
	const token = await formToken(db, reviewer);
	return {
		db,
		query,
		form,
		token,
		language,
		now,
		reviewer: reviewer.name.trim(),
		timeZone: reviewer.timeZone ?? inbox.timeZone,
		scopes: inbox.scopes,
		caseUrl: (id) => linkTo({ view: 'case', id }),
		partUrl: (part) => withPass(part, reviewer, token, now),
	};
}

/** What a page loads by itself comes with a pass: a sandbox's requests may not carry the login. */
async function servePart(
	inbox: Inbox,
	request: InboxRequest,
	now: number,
): Promise<Page | undefined> {
	const { query } = request;
	const reviewer = inbox.reviewers.find(({ name }) => name === query.get('for'));
	const visit = reviewer && (await visitOf(reviewer, inbox, request, now));
	if (!visit || !hasPass(query, visit.token, now)) return undefined;
	const key = conversationIn(query, visit);
	if (key) return await partOfConversation(key, query, visit);
	const one = await caseFor(visit, query.get('case') ?? '');
	return one && (await partOfCase(one, query, visit));
}

export async function serveInbox(
	inbox: Inbox,
	request: InboxRequest,
	now: number,
): Promise<Served> {
	const { query, form, language = 'en' } = request;
	if (query.has('handoff')) return await serveLink(inbox, request, now);
	if (query.has('pass'))
		return { page: (await servePart(inbox, request, now)) ?? problemPage('unknown', language) };

	const say = SAY[language].inbox;
	const reviewer = logIn(request.authorization, request.clientAddress, inbox.reviewers, now);
	if (reviewer === 'locked')
		return { page: messagePage(429, language, say.locked.title, say.locked.text) };
	if (reviewer === 'refused') {
		const refusal = messagePage(401, language, say.login.title, say.login.text);
		refusal.headers['WWW-Authenticate'] = 'Basic realm="Holdpoint", charset="UTF-8"';
		return { page: refusal };
	}

	const visit = await visitOf(reviewer, inbox, request, now);
	if (form && !sameSecret(form.get('token') ?? '', visit.token)) {
		return { page: messagePage(403, language, say.staleForm.title, say.staleForm.text) };
	}
	const name = query.get('view') ?? 'cases';
	const screen = await VIEWS.get(name)?.show(visit);
	if (!screen) return { page: problemPage('unknown', language) };
	if ('file' in screen) return { page: screen.file };
	const rival = inbox.hasRival && html`<p class="note bad">${SAY[language].workspaces.rival}</p>`;
	const content = [rival, screen.content];
	const style = INBOX_STYLE + (screen.style ?? '');
	return {
		page: page({
			...screen,
			content,
			language,
			style,
			navigation: menu(name, visit),
			address: inbox.url,
		}),
		afterwards: waking(visit.db, screen.wakes ?? [], now, request.ownOrigin),
	};
}
