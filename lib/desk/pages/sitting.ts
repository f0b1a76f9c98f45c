import type { Language } from '../../core/language';
import type { Store } from '../../store/store';

/** How a page is read. */
export interface Reader {
	language: Language;
	timeZone: string;
	now: number;
}

/** One request of a person at the desk, who came by a case's link or by the inbox. */
export interface Sitting extends Reader {
	db: Store;
	/** The body of a POST. Without one, nothing changes. */
	form?: URLSearchParams;
	/** Set when the reviewer is logged in, and so is not asked for a name. */
	reviewer?: string;
	/** Against forged requests, where a login is. */
	token?: string;
	/** The address of something that the page loads by itself: see parts.ts. Not every link has one. */
	partUrl?: (part: Record<string, string>) => string;
	/** The address of another case, for someone who may open it. */
	caseUrl?: (id: string) => string;
}

/** What a form's field held. A browser sends a line break as two characters. */
export function typedIn({ form }: Pick<Sitting, 'form'>, name: string): string | undefined {
	return form?.get(name)?.replaceAll('\r\n', '\n');
}

export function nameOf(sitting: Sitting): string {
	return sitting.reviewer ?? typedIn(sitting, 'name')?.trim() ?? '';
}

export function viaOf({ reviewer }: Sitting): string {
	return reviewer === undefined ? 'link' : 'inbox';
}
