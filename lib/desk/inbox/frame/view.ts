import type { Language } from '../../../core/language';
import type { Scopes } from '../../../store/scopes';
import type { Page, Screen } from '../../pages/page';
import type { Sitting } from '../../pages/sitting';

/** A logged-in reviewer's request. The token of its form has been checked. */
export interface Visit extends Sitting {
	query: URLSearchParams;
	reviewer: string;
	token: string;
	/** What this inbox serves. Every query of a view goes through it. */
	scopes?: Scopes;
}

export interface InboxScreen extends Screen {
	/** The handoffs whose executions have something new to do, once the reviewer has the page. */
	wakes?: string[];
}

/** One page of the inbox, at `?view=<its name>`. Nothing means that there is no such thing. */
export interface View {
	/** Its name in the menu, if it is there. */
	label?: (language: Language) => string;
	/** Or else the view in the menu that it belongs under. */
	under?: string;
	show(visit: Visit): Promise<InboxScreen | { file: Page } | undefined>;
}

/** A link within the inbox. Empty values are left out. */
export function linkTo(query: Record<string, string | number | undefined>): string {
	const entries = Object.entries(query).flatMap(([key, value]) =>
		value ? [[key, String(value)]] : [],
	);
	return `?${new URLSearchParams(Object.fromEntries(entries) as Record<string, string>).toString()}`;
}
