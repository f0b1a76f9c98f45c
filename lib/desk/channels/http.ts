// How every channel calls out. Not by `fetch`: n8n puts its HTTPS_PROXY in Node's global agents.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { withinTime } from '../../core/time/within';
import { type Fields, isFields, readJson } from '../../core/values/json';
import { CHANNEL_TIMEOUT_MS, NotSent } from '../../records/cases/notices/notice';

const TOO_MANY_REQUESTS = 429;
const DEFAULT_PAUSE_SECONDS = 10;

export interface Answer {
	status: number;
	ok: boolean;
	text: string;
	/** Empty unless it is a JSON object. */
	json: Fields;
	retryAfter?: string;
}

/** It follows no redirect, which would take the credential elsewhere. */
export function post(url: string, headers: Record<string, string>, body: string): Promise<Answer> {
	return withinTime(CHANNEL_TIMEOUT_MS, 'Timed out: no answer came', async (signal) => {
		const client = url.toLowerCase().startsWith('https:') ? https : http;
		const request = client.request(url, { method: 'POST', headers, signal }).end(body);
		// The response reports a later failure too.
		request.on('error', () => {});
		const [response] = (await once(request, 'response')) as [IncomingMessage];
		const { statusCode: status = 0 } = response;
		const answer = await text(response);
		const json = readJson(answer);
		return {
			status,
			ok: status >= 200 && status < 300,
			text: answer,
			json: isFields(json) ? json : {},
			retryAfter: response.headers['retry-after'],
		};
	});
}

export function postJson(
	baseUrl: string,
	path: string,
	headers: Record<string, string>,
	body: object,
): Promise<Answer> {
	const all = { ...headers, 'content-type': 'application/json' };
	return post(baseUrl.trim().replace(/\/+$/, '') + path, all, JSON.stringify(body));
}

export function rateLimited(service: string, seconds: unknown): NotSent {
	const retryAfterMs = Math.ceil(
		1000 * (Number(seconds) > 0 ? Number(seconds) : DEFAULT_PAUSE_SECONDS),
	);
	return new NotSent(`${service}'s rate limit is reached`, { retryAfterMs });
}

/** `said` is the service's own explanation. */
export function refusal(service: string, answer: Answer, said?: string): Error {
	if (answer.status === TOO_MANY_REQUESTS) return rateLimited(service, answer.retryAfter);
	return new Error(`${service} answered ${answer.status}${said ? `: ${said.slice(0, 300)}` : ''}`);
}
