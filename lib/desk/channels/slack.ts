import { setTimeout as sleep } from 'node:timers/promises';
import type { ChatPostMessageResponse, WebClient } from '@slack/web-api';
import { fingerprint } from '../../core/values/fingerprint';
import { type Fields, isFields } from '../../core/values/json';
import { CHANNEL_TIMEOUT_MS, type Notice } from '../../records/cases/notice';
import { slackMessage } from './slack-message';

const MAX_TRIES = 3;
/** Past this, the workflow is better served by hearing that Slack did not take the message. */
const MAX_RETRY_AFTER_SECONDS = 30;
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

/** Repeats a call only after a 429: after any other failure, the message may have been posted. */
export async function callSlack<Result>(
	account: SlackAccount,
	call: (client: WebClient) => Promise<Result>,
): Promise<Result> {
	const { LogLevel, WebClient } = await import('@slack/web-api');
	const client = new WebClient(account.accessToken, {
		slackApiUrl: account.baseUrl || undefined,
		timeout: CHANNEL_TIMEOUT_MS,
		retryConfig: { retries: 0 },
		rejectRateLimitedCalls: true,
		logLevel: LogLevel.ERROR,
	});
	for (let tries = 1; ; tries++) {
		try {
			return await call(client);
		} catch (error) {
			const refusal = refusalIn(error);
			if (refusal !== undefined) {
				const hint = Object.hasOwn(HINTS, refusal) ? ` (${HINTS[refusal]})` : '';
				throw new Error(`Slack answered ${refusal}${hint}`, { cause: error });
			}
			const { retryAfter } = error as { retryAfter?: number };
			if (retryAfter === undefined || retryAfter > MAX_RETRY_AFTER_SECONDS || tries === MAX_TRIES)
				throw error;
			await sleep(retryAfter * 1000);
		}
	}
}

export async function sendToSlack(
	account: SlackAccount,
	channel: string,
	notice: Notice,
): Promise<Fields> {
	const app = slackAppOf(account);
	const buttons = app !== undefined && app === notice.inbox?.slackApp;
	const post = (client: WebClient, maxBytes?: number): Promise<ChatPostMessageResponse> =>
		client.chat.postMessage({
			channel,
			...slackMessage(notice, buttons, maxBytes),
			mrkdwn: false,
			// A preview would fetch the link, and show the case to the whole channel's clients.
			unfurl_links: false,
			unfurl_media: false,
		});
	const posted = await callSlack(account, (client) =>
		post(client).catch((error: unknown) => {
			if (refusalIn(error) !== 'msg_blocks_too_long') throw error;
			return post(client, SHORT_MESSAGE_BYTES);
		}),
	);
	return { channel: posted.channel, ts: posted.ts, app };
}
