import { readSetting, writeSetting } from '../../store/settings';
import type { Store } from '../../store/store';
import type { Handoff } from './find';

const INBOX_SETTING = 'inbox';

/** What a published Review Inbox tells the other nodes about itself. */
export interface PublishedInbox {
	url: string;
	/** The fingerprint of the Slack app whose buttons it answers. */
	slackApp?: string;
	/** Whether only some of a channel's members may decide. */
	hasApprovers?: boolean;
}

export async function readInbox(db: Store): Promise<PublishedInbox | undefined> {
	return ((await readSetting(db, INBOX_SETTING)) as PublishedInbox | null) ?? undefined;
}

export async function writeInbox(db: Store, inbox: PublishedInbox | null): Promise<void> {
	await writeSetting(db, INBOX_SETTING, inbox);
}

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

export async function linkOf(db: Store, handoff: Handoff): Promise<string | undefined> {
	return linkAt(handoff, handoff.page ? undefined : await readInbox(db));
}
