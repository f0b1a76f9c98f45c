import type { IWebhookFunctions, IWebhookResponseData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { readLanguage } from '../../lib/core/language';
import { problemPage } from '../../lib/desk/pages/page';
import { instanceStore } from '../../lib/store/instance';
import { browserLanguage, ownOrigin, postedForm, queryOf, sendPage } from '../shared/serve-page';
import { approversOf, slackAccountOf, standingOf } from './publishing';
import { reviewersOf } from './reviewers';

type Afterwards = (() => Promise<void>) | undefined;

async function answerSlack(context: IWebhookFunctions): Promise<Afterwards> {
	const { answerClick, isFromSlack } = await import('../../lib/desk/inbox/slack-clicks.js');
	const request = context.getRequestObject();
	const { rawBody = Buffer.alloc(0) } = request as { rawBody?: Buffer };
	const signed = {
		rawBody,
		timestamp: request.get('x-slack-request-timestamp'),
		signature: request.get('x-slack-signature'),
	};
	const account = await slackAccountOf(context);
	if (!account || !isFromSlack(signed, account.signingSecret, Date.now())) {
		context.getResponseObject().status(401).end();
		return undefined;
	}
	const approvers = approversOf(context);
	const { own, workspaces } = await standingOf(context);
	const afterwards = await answerClick(
		await instanceStore(),
		rawBody,
		{ account, approvers, scopes: workspaces.scopesOf(own) },
		Date.now(),
	);
	context.getResponseObject().status(200).end();
	return afterwards;
}

/** Answers a browser or Slack. No request starts an execution. */
export async function answerRequest(context: IWebhookFunctions): Promise<IWebhookResponseData> {
	const request = context.getRequestObject();
	const language =
		readLanguage(context.getNodeParameter('language', '')) ?? browserLanguage(context);
	const warn = (error: unknown): void => context.logger.warn(`Review Inbox: ${messageOf(error)}`);
	try {
		const form = postedForm(context);
		let afterwards: Afterwards;
		if (form === 'too_large') {
			sendPage(context, problemPage('tooLarge', language ?? 'en'));
		} else if (context.getWebhookName() === 'setup') {
			afterwards = await answerSlack(context);
		} else {
			const { serveInbox } = await import('../../lib/desk/inbox/serve.js');
			const { own, workspaces } = await standingOf(context);
			const inbox = {
				store: instanceStore,
				reviewers: reviewersOf(await context.getCredentials('holdpointInboxApi')),
				url: own.url,
				scopes: workspaces.scopesOf(own),
				servesLinks: (scope: string) => workspaces.servesLinks(own, scope),
				hasRival: workspaces.hasRival(own),
				timeZone: context.getTimezone(),
			};
			const visitor = {
				query: queryOf(context),
				ownOrigin: ownOrigin(context),
				form,
				language,
				authorization: request.get('authorization'),
				clientAddress: request.ip ?? '',
			};
			const served = await serveInbox(inbox, visitor, Date.now());
			sendPage(context, served.page);
			afterwards = served.afterwards;
		}
		afterwards?.().catch(warn);
	} catch (error) {
		warn(error);
		sendPage(context, problemPage('storeDown', language ?? 'en'));
	}
	return { noWebhookResponse: true };
}
