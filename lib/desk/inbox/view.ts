import type { Language } from '../../core/language';
import type { Store } from '../../store/store';
import { type Content, html, type Html } from '../pages/html';

/** A logged-in reviewer's request. */
export interface Visit {
	db: Store;
	query: URLSearchParams;
	/** The body of a POST, whose token has been checked. */
	form?: URLSearchParams;
	reviewer: string;
	token: string;
	language: Language;
	timeZone: string;
	now: number;
}

export interface Screen {
	title: string;
	content: Content;
	status?: number;
	/** CSS of its own. The page's policy allows no `style` attributes. */
	style?: string;
	/** Work to do once the reviewer has the page. */
	afterwards?: () => Promise<void>;
}

/** One page of the inbox, at `?view=<its name>`. Nothing means that there is no such thing. */
export interface View {
	/** Its name in the menu, if it is there. */
	label?: (language: Language) => string;
	show(visit: Visit): Promise<Screen | undefined>;
}

/** A link within the inbox. Empty values are left out. */
export function linkTo(query: Record<string, string | number | undefined>): string {
	const entries = Object.entries(query).flatMap(([key, value]) =>
		value ? [[key, String(value)]] : [],
	);
	return `?${new URLSearchParams(Object.fromEntries(entries) as Record<string, string>).toString()}`;
}

/** A form that posts to the page that it is on. */
export function postForm({ token }: Visit, fields: Record<string, string>, content: Content): Html {
	const hidden = Object.entries({ ...fields, token }).map(
		([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
	);
	return html`<form method="post">${hidden}${content}</form>`;
}
