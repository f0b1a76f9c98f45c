import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { sameSecret } from '../../core/values/same-secret';
import { findHandoff } from '../../records/cases/find';
import { wakeIfReady } from '../../records/cases/wake';
import type { Store } from '../../store/store';
import { problemPage, visitHandoff } from '../pages/handoff-page';
import { html, type Html } from '../pages/html';
import { messagePage, page, type Page } from '../pages/page';
import { formToken, logIn, type Reviewer } from './login';
import { INBOX_STYLE } from './style';
import { linkTo, type Visit } from './view';
import { VIEWS } from './views';

export interface InboxRequest {
	query: URLSearchParams;
	/** The body of a POST. */
	form?: URLSearchParams;
	authorization?: string;
	clientAddress: string;
	language: Language;
}

export interface Inbox {
	store: () => Promise<Store>;
	reviewers: readonly Reviewer[];
	url?: string;
	timeZone: string;
}

export interface Served {
	page: Page;
	afterwards?: () => Promise<void>;
}

function menu(current: string, { language, reviewer }: Visit): Html {
	const links = [...VIEWS].map(
		([view, { label }]) =>
			label &&
			html`<a href="${linkTo({ view })}" aria-current="${view === current ? 'page' : 'false'}"
				>${label(language)}</a
			>`,
	);
	return html`<nav class="menu" aria-label="Holdpoint">${links}</nav>
		<span class="quiet who">${reviewer}</span>`;
}

/** A case's own link carries its key in place of a login, and opens that handoff alone. */
async function serveLink(
	{ store, url }: Inbox,
	{ query, form, language }: InboxRequest,
	now: number,
): Promise<Served> {
	const db = await store();
	const handoff = await findHandoff(db, query.get('handoff') ?? '');
	if (!handoff || !sameSecret(query.get('key') ?? '', handoff.secret))
		return { page: problemPage('unknown', language) };
	const { page, result } = await visitHandoff(
		db,
		{ handoffId: handoff.id, form, address: url, language },
		now,
	);
	return {
		page,
		afterwards: result?.kind === 'decided' ? () => wakeIfReady(db, handoff.id, now) : undefined,
	};
}

export async function serveInbox(
	inbox: Inbox,
	request: InboxRequest,
	now: number,
): Promise<Served> {
	const { query, form, language } = request;
	if (query.has('handoff')) return await serveLink(inbox, request, now);

	const say = SAY[language].inbox;
	const reviewer = logIn(request.authorization, request.clientAddress, inbox.reviewers, now);
	if (reviewer === 'locked')
		return { page: messagePage(429, language, say.locked.title, say.locked.text) };
	if (reviewer === 'refused') {
		const refusal = messagePage(401, language, say.login.title, say.login.text);
		refusal.headers['WWW-Authenticate'] = 'Basic realm="Holdpoint", charset="UTF-8"';
		return { page: refusal };
	}

	const db = await inbox.store();
	const token = await formToken(db, reviewer);
	if (form && !sameSecret(form.get('token') ?? '', token)) {
		return { page: messagePage(403, language, say.staleForm.title, say.staleForm.text) };
	}
	const name = query.get('view') ?? 'cases';
	const visit: Visit = {
		db,
		query,
		form,
		reviewer: reviewer.name.trim(),
		token,
		language,
		timeZone: inbox.timeZone,
		now,
	};
	const screen = await VIEWS.get(name)?.show(visit);
	if (!screen) return { page: problemPage('unknown', language) };
	const style = INBOX_STYLE + (screen.style ?? '');
	return {
		page: page({ ...screen, language, style, navigation: menu(name, visit), address: inbox.url }),
		afterwards: screen.afterwards,
	};
}
