import type { IWebhookFunctions } from 'n8n-workflow';
import { type Language, readLanguage } from '../../lib/core/language';
import type { Page } from '../../lib/desk/pages/page';
import { MAX_FORM_BYTES } from '../../lib/records/cases/limits';

/** What a POST's form holds, read from its exact bytes so that a name is never taken for a path. */
export function postedForm(context: IWebhookFunctions): URLSearchParams | 'too_large' | undefined {
	const request = context.getRequestObject();
	if (request.method !== 'POST') return undefined;
	const { rawBody } = request as { rawBody?: Buffer };
	if (rawBody && rawBody.length > MAX_FORM_BYTES) return 'too_large';
	return new URLSearchParams(rawBody?.toString('utf8'));
}

export function sendPage(context: IWebhookFunctions, { status, headers, body, bytes }: Page): void {
	context
		.getResponseObject()
		.status(status)
		.set(headers)
		.send(bytes ?? body);
}

/** Where this very request reached n8n, behind any proxy. */
export function ownOrigin(context: IWebhookFunctions): string | undefined {
	const { socket } = context.getRequestObject();
	const { localAddress: host, localPort } = socket;
	if (!host || 'encrypted' in socket) return undefined;
	return `http://${host.includes(':') ? `[${host}]` : host}:${localPort}`;
}

export function queryOf(context: IWebhookFunctions): URLSearchParams {
	return new URL(context.getRequestObject().originalUrl, 'http://n8n').searchParams;
}

/** The first of the browser's languages that we speak. */
export function browserLanguage(context: IWebhookFunctions): Language | undefined {
	return context.getRequestObject().acceptsLanguages().map(readLanguage).find(Boolean);
}
