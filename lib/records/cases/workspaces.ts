// The published inboxes, and which scopes each serves. A scope whose inbox is unclear has none.
import { realScopeOf } from '../../core/types/test-scope';
import { isInScopes, type Scopes } from '../../store/scopes';
import { writeSetting } from '../../store/settings';
import { atomically, type Store } from '../../store/store';

/** The first release kept its one inbox under the bare name. */
const SETTING = 'inbox';

/** What a published Review Inbox tells the other nodes about itself. */
export interface PublishedInbox {
	url: string;
	/** Its workflow and node. */
	id?: string;
	/** The scopes that its form names. With none, it serves all while it is the only inbox. */
	workspace?: readonly string[];
	/** The fingerprint of the Slack app whose buttons it answers. */
	slackApp?: string;
	/** Whether only some of a channel's members may decide. */
	hasApprovers?: boolean;
}

interface KnownInbox extends PublishedInbox {
	key: string;
	since: number;
	/** Its scopes stay its own, or unpublishing it would show them to another client. */
	isWithdrawn?: boolean;
}

/** An inbox is known by its path, which stays when n8n gets another address. */
function pathOf({ url }: PublishedInbox): string {
	return URL.parse(url)?.pathname ?? url;
}

function isSame(a: PublishedInbox, b: PublishedInbox): boolean {
	return pathOf(a) === pathOf(b) || (a.id !== undefined && a.id === b.id);
}

/** The oldest first. */
async function knownInboxes(db: Store): Promise<KnownInbox[]> {
	const rows = await db
		.selectFrom('settings')
		.selectAll()
		.where((row) => row.or([row('key', '=', SETTING), row('key', 'like', `${SETTING}:%`)]))
		.execute();
	return rows
		.filter(({ value }) => value !== 'null')
		.map(({ key, value }) => ({ since: 0, ...(JSON.parse(value) as PublishedInbox), key }))
		.sort((a, b) => a.since - b.since);
}

export class Workspaces {
	private readonly published: KnownInbox[];

	constructor(private readonly known: readonly KnownInbox[]) {
		this.published = known.filter(({ isWithdrawn }) => !isWithdrawn);
	}

	knows(inbox: PublishedInbox): boolean {
		return this.known.some(({ id }) => id === inbox.id);
	}

	/** What this inbox's reviewers may see. It need not be published. */
	scopesOf(inbox: PublishedInbox): Scopes {
		const others = this.known.filter((one) => !isSame(one, inbox));
		const rivals = others.filter(({ isWithdrawn }) => !isWithdrawn);
		if (inbox.workspace?.length)
			return inbox.workspace.filter((scope) => !rivals.some((one) => names(one, scope)));
		if (rivals.length > 0) return [];
		const except = others.flatMap(({ workspace = [] }) => workspace);
		return except.length > 0 ? { except } : undefined;
	}

	/** Whether another inbox keeps this one from showing what its form asks for. */
	hasRival(inbox: PublishedInbox): boolean {
		const scopes = this.scopesOf(inbox);
		return Array.isArray(scopes) && scopes.length < (inbox.workspace?.length || 1);
	}

	/** Whether a scope has no inbox though one is published, or more than one. */
	isUnclear(scope: string): boolean {
		return this.published.length > 0 && !this.ownerOf(scope);
	}

	/**
	 * Where a scope's links lead. A link has its own key, so while the owner is unclear they stay with
	 * the oldest inbox that could be it. That one offers no buttons.
	 */
	inboxFor(scope: string): PublishedInbox | undefined {
		const owner = this.ownerOf(scope);
		if (owner) return owner;
		const oldest =
			this.published.find((one) => names(one, scope)) ??
			(this.known.some((one) => names(one, scope))
				? undefined
				: this.published.find(({ workspace }) => !workspace?.length));
		return oldest && { ...oldest, slackApp: undefined };
	}

	servesLinks(inbox: PublishedInbox, scope: string): boolean {
		const serving = this.inboxFor(scope);
		return serving ? isSame(serving, inbox) : isInScopes(this.scopesOf(inbox), scope);
	}

	private ownerOf(scope: string): PublishedInbox | undefined {
		return this.published.find((one) => isInScopes(this.scopesOf(one), scope));
	}
}

function names({ workspace }: PublishedInbox, scope: string): boolean {
	return workspace?.includes(realScopeOf(scope)) ?? false;
}

export async function readWorkspaces(db: Store): Promise<Workspaces> {
	return new Workspaces(await knownInboxes(db));
}

function replace(db: Store, inbox: Omit<KnownInbox, 'key' | 'since'>, now: number): Promise<void> {
	return atomically(db, async (transaction) => {
		const before = (await knownInboxes(transaction)).filter((one) => isSame(one, inbox));
		for (const { key } of before)
			await transaction.deleteFrom('settings').where('key', '=', key).execute();
		const since = before[0]?.since ?? now;
		await writeSetting(transaction, `${SETTING}:${pathOf(inbox)}`, { ...inbox, since });
	});
}

export function publishInbox(db: Store, inbox: PublishedInbox, now: number): Promise<void> {
	return replace(db, inbox, now);
}

/** It keeps its place, since n8n also withdraws an inbox to publish a new version of it. */
export function withdrawInbox(db: Store, inbox: PublishedInbox, now: number): Promise<void> {
	return replace(db, { ...inbox, isWithdrawn: true }, now);
}
