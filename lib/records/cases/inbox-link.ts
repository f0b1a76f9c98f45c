import type { Store } from '../../store/store';
import type { Handoff } from './find';
import { type PublishedInbox, readWorkspaces } from './workspaces';

/** Opens one handoff's page in the inbox, with no login. */
export function inboxLink(inbox: PublishedInbox, handoff: Pick<Handoff, 'id' | 'secret'>): string {
	return `${inbox.url}?${new URLSearchParams({ handoff: handoff.id, key: handoff.secret }).toString()}`;
}

/** n8n itself answers at a resume address while the run is busy and once it is over, so that comes last. */
export function linkAt(
	handoff: Pick<Handoff, 'id' | 'secret'> & Partial<Pick<Handoff, 'page' | 'resumeUrl'>>,
	inbox: PublishedInbox | undefined,
): string | undefined {
	const url = handoff.page ?? inbox?.url;
	return url ? inboxLink({ url }, handoff) : (handoff.resumeUrl ?? undefined);
}

export async function readInbox(db: Store, scope: string): Promise<PublishedInbox | undefined> {
	return (await readWorkspaces(db)).inboxFor(scope);
}

export async function linkOf(
	db: Store,
	handoff: Handoff,
	scope: string,
): Promise<string | undefined> {
	return linkAt(handoff, handoff.page ? undefined : await readInbox(db, scope));
}
