// Sends this node's queued notices, when upkeep calls its page for that.
import type { IWebhookFunctions, IWebhookResponseData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { sameSecret } from '../../lib/core/values/secret';
import { findHandoff } from '../../lib/records/cases/find';
import { SEND_PARAMETER } from '../../lib/records/cases/notices/due';
import { sendDue } from '../../lib/records/cases/notices/send-due';
import { instanceStore } from '../../lib/store/instance';
import type { Store } from '../../lib/store/store';
import { lastRuns } from '../shared/senders';
import { PAGE_WEBHOOK } from './addresses';
import { senderOf, type SendingContext } from './channels/channels';

/** The pages that this process is sending for. A channel that hangs gets no further calls meanwhile. */
const busy = new Set<string>();

async function send(
	context: SendingContext,
	db: Store,
	page: string,
	isPublished = true,
): Promise<void> {
	if (busy.has(page)) return;
	busy.add(page);
	await sendDue(
		db,
		page,
		(channel, address) => senderOf(context, { channel, address }),
		Date.now,
		isPublished,
	).finally(() => busy.delete(page));
}

export function standBy(context: SendingContext, page: string): void {
	lastRuns.set(page, (db, isPublished) => send(context, db, page, isPublished));
}

/** Nothing for any other call. Whoever has a link can make one, which only sends what is due anyway. */
export async function answerCallToSend(
	context: IWebhookFunctions,
): Promise<IWebhookResponseData | undefined> {
	const query = context.getQueryData() as Record<string, unknown>;
	const { handoff: id, key } = query;
	const isCall = SEND_PARAMETER in query && context.getWebhookName() === PAGE_WEBHOOK;
	if (!isCall || typeof id !== 'string' || typeof key !== 'string') return undefined;
	const response = context.getResponseObject();
	try {
		const db = await instanceStore();
		const { page, secret = '' } = (await findHandoff(db, id)) ?? {};
		// Another node's notices must not go out with this one's credentials.
		const isOwn = page?.endsWith(`/${context.getWorkflow().id}/${context.getNode().id}`);
		if (!page || !isOwn || !sameSecret(key, secret)) return undefined;
		response.status(202).end();
		await send(context, db, page);
	} catch (error) {
		context.logger.warn(`Human Handoff could not send its queue. ${messageOf(error)}`);
		if (!response.headersSent) response.status(503).end();
	}
	return { noWebhookResponse: true };
}
