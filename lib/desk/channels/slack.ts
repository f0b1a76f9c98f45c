import type { FetchFunction, WebClient } from '@slack/web-api';
import { fingerprint } from '../../core/values/fingerprint';
import { type Fields, isFields } from '../../core/values/json';
import type { Notice } from '../../records/cases/notices/notice';
import { post, rateLimited } from './http';
import { slackMessage } from './slack-message';

/** For a second try, where Slack counts a message's size otherwise than we do. */
const SHORT_MESSAGE_BYTES = 4000;

const HINTS: Record<string, string> = {
	channel_not_found: 'check the channel, and invite the app if it is private',
	not_in_channel: 'invite the app to the channel',
	invalid_auth: "check the credential's bot token",
	token_revoked: 'install the app again, and put its new bot token in the credential',
	account_inactive: 'install the app again, and put its new bot token in the credential',
	is_archived: 'choose a channel that is not archived',
	missing_scope: 'give the app the chat:write scope',
};

export interface SlackAccount {
	accessToken: string;
	signingSecret?: string;
	baseUrl?: string;
}

/** Tells one Slack app from another without keeping its secret. */
export function slackAppOf({ signingSecret }: SlackAccount): string | undefined {
	return signingSecret ? fingerprint(['slack', signingSecret]) : undefined;
}

/** The code of an answer with `ok: false`. */
function refusalIn(error: unknown): string | undefined {
	const { data } = error as { data?: unknown };
	return isFields(data) && typeof data.error === 'string' ? data.error : undefined;
}

const fetchByAgent: FetchFunction = async (url, { headers = {}, body } = {}) => {
	const {
		text,
		status,
		retryAfter = '1',
	} = await post(String(url), headers, typeof body === 'string' ? body : '');
	return new Response(text, { status, headers: { 'retry-after': retryAfter } });
};

export async function callSlack<Result>(
	account: SlackAccount,
	call: (client: WebClient) => Promise<Result>,
): Promise<Result> {
	const { LogLevel, WebClient } = await import('@slack/web-api');
	const client = new WebClient(account.accessToken, {
		slackApiUrl: account.baseUrl || undefined,
		fetch: fetchByAgent,
		retryConfig: { retries: 0 },
		rejectRateLimitedCalls: true,
		logLevel: LogLevel.ERROR,
	});
	try {
		return await call(client);
	} catch (error) {
		const { retryAfter } = error as { retryAfter?: number };
		if (retryAfter !== undefined) throw rateLimited('Slack', retryAfter);
		const refusal = refusalIn(error);
		if (refusal === undefined) throw error;
		const hint = Object.hasOwn(HINTS, refusal) ? ` (${HINTS[refusal]})` : '';
		throw new Error(`Slack answered ${refusal}${hint}`, { cause: error });
	}
}

/** Tries a shorter message if Slack refuses the size. */
function shortenedIfNeeded<Result>(
	notice: Notice,
	buttons: boolean,
	send: (message: ReturnType<typeof slackMessage>) => Promise<Result>,
): Promise<Result> {
	return send(slackMessage(notice, buttons)).catch((error: unknown) => {
		if (!refusalIn(error)?.endsWith('too_long')) throw error;
		return send(slackMessage(notice, buttons, SHORT_MESSAGE_BYTES));
	});
}

/** Only a first notice is rewritten once it is settled, so no other has buttons. */
function hasButtons(account: SlackAccount, { inbox, kind = 'opened' }: Notice): boolean {
	const app = slackAppOf(account);
	return kind === 'opened' && app !== undefined && app === inbox?.slackApp;
}

export async function sendToSlack(
	account: SlackAccount,
	channel: string,
	notice: Notice,
): Promise<Fields> {
	// A preview would fetch the link, and show the case to the whole channel's clients.
	const settings = { mrkdwn: false, unfurl_links: false, unfurl_media: false };
	const posted = await callSlack(account, (client) =>
		shortenedIfNeeded(notice, hasButtons(account, notice), (message) =>
			client.chat.postMessage({ channel, ...message, ...settings }),
		),
	);
	return { channel: posted.channel, ts: posted.ts, app: slackAppOf(account) };
}

export async function updateInSlack(
	account: SlackAccount,
	posted: { channel: string; ts: string },
	notice: Notice,
): Promise<void> {
	await callSlack(account, (client) =>
		shortenedIfNeeded(notice, true, (message) => client.chat.update({ ...posted, ...message })),
	);
}
