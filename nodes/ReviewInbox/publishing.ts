import type {
	IHookFunctions,
	ITriggerFunctions,
	ITriggerResponse,
	IWebhookFunctions,
} from 'n8n-workflow';
import { readNames } from '../../lib/core/values/read-names';
import { type SlackAccount, slackAppOf } from '../../lib/desk/channels/slack';
import { updateSlackMessages } from '../../lib/desk/inbox/slack-updates';
import {
	type PublishedInbox,
	publishInbox,
	readWorkspaces,
	withdrawInbox,
	type Workspaces,
} from '../../lib/records/cases/workspaces';
import { instanceStore } from '../../lib/store/instance';
import { repeat } from '../shared/repeat';
import { joinUpkeep } from '../shared/upkeep';

const PAUSE_MS = 1000;

type Context = Pick<
	IHookFunctions,
	'getNodeParameter' | 'getCredentials' | 'getWorkflow' | 'getNode'
>;

/** Addresses that the store has yet to learn. Only a webhook's hooks can tell them, and only once. */
const unannounced = new Map<string, PublishedInbox>();

function idOf(context: Context): string {
	return `${context.getWorkflow().id}:${context.getNode().id}`;
}

export async function slackAccountOf(
	context: Pick<Context, 'getNodeParameter' | 'getCredentials'>,
): Promise<SlackAccount | undefined> {
	if (context.getNodeParameter('slackButtons', false) !== true) return undefined;
	return await context.getCredentials<SlackAccount>('holdpointSlackApi');
}

export function approversOf(context: Pick<Context, 'getNodeParameter'>): string[] {
	const listed = context.getNodeParameter('slackApprovers', '') as string;
	return listed
		.toUpperCase()
		.split(/[\s,;]+/)
		.filter(Boolean);
}

async function flushAnnouncement(id: string): Promise<void> {
	const inbox = unannounced.get(id);
	if (!inbox) return;
	await publishInbox(await instanceStore(), inbox, Date.now());
	unannounced.delete(id);
}

type Addressed = IHookFunctions | IWebhookFunctions;

function placeOf(context: Addressed): PublishedInbox {
	return {
		url: context.getNodeWebhookUrl('default') ?? '',
		id: idOf(context),
		workspace: readNames(context.getNodeParameter('workspace', '')),
	};
}

/** Tells Human Handoff where the inbox is. With the store down, the timer does so later. */
export async function announce(context: Addressed): Promise<void> {
	const place = placeOf(context);
	if (!place.url || context.getMode() === 'manual') return;
	const account = await slackAccountOf(context);
	unannounced.set(idOf(context), {
		...place,
		slackApp: account && slackAppOf(account),
		hasApprovers: approversOf(context).length > 0,
	});
	await flushAnnouncement(idOf(context)).catch(() => undefined);
}

export async function withdraw(context: IHookFunctions): Promise<void> {
	if (context.getMode() === 'manual') return;
	unannounced.delete(idOf(context));
	await withdrawInbox(await instanceStore(), placeOf(context), Date.now());
}

/** This inbox among the others. One that the store does not know, as after a restore, says so now. */
export async function standingOf(
	context: IWebhookFunctions,
): Promise<{ own: PublishedInbox; workspaces: Workspaces }> {
	const own = placeOf(context);
	const workspaces = await readWorkspaces(await instanceStore());
	if (!workspaces.knows(own)) await announce(context);
	return { own, workspaces };
}

/** The inbox's work between visits. It starts no executions. */
export function startTimers(context: ITriggerFunctions): ITriggerResponse {
	const id = idOf(context);
	const leaveUpkeep = joinUpkeep(context.logger);
	let account: SlackAccount | undefined;
	const stop = repeat('Review Inbox', context.logger, PAUSE_MS, async () => {
		await flushAnnouncement(id);
		account ??= await slackAccountOf(context);
		if (!account) return;
		await updateSlackMessages(await instanceStore(), id, account, Date.now()).catch(
			(error: Error) => {
				// The token may have been changed.
				account = undefined;
				throw error;
			},
		);
	});
	return {
		closeFunction() {
			stop();
			leaveUpkeep();
			return Promise.resolve();
		},
	};
}
