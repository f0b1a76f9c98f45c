import type { IWebhookFunctions } from 'n8n-workflow';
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

export function sendPage(context: IWebhookFunctions, { status, headers, body }: Page): void {
	context.getResponseObject().status(status).set(headers).send(body);
}
