// Stands for Meta's WhatsApp Cloud API with one number and one approved template.
import { randomUUID } from 'node:crypto';
import { type HttpAnswer, type HttpRequest, HttpStandIn } from './http';

export const CLOUD_ACCOUNT = {
	accessToken: 'stand-in-cloud-token',
	phoneNumberId: '100200300',
	template: 'novo_caso',
	templateLanguage: 'pt_BR',
};
const MAX_TEXT = 4096;

interface Sent {
	to: string;
	text?: { body: string };
	template?: { name: string; components: { parameters: { text: string }[] }[] };
}

function refusal(code: number, message: string, status = 400): HttpAnswer {
	return { status, body: { error: { message: `(#${code}) ${message}`, code } } };
}

export class WhatsAppCloud extends HttpStandIn {
	/** All that it accepted. A text outside the window is accepted too, and never arrives. */
	readonly messages: { id: string; to: string; text: string; isTemplate: boolean }[] = [];
	/** While set, the code of the error that every message gets. */
	errorCode?: number;

	/** The webhook that says that a message did not arrive. */
	failureOf(id: string, to: string): object {
		const errors = [{ code: 131047, title: 'Re-engagement message' }];
		return {
			messaging_product: 'whatsapp',
			metadata: { phone_number_id: CLOUD_ACCOUNT.phoneNumberId },
			statuses: [{ id, status: 'failed', recipient_id: to, errors }],
		};
	}

	protected handle({ method, path, headers, body }: HttpRequest): HttpAnswer {
		const { accessToken, phoneNumberId, template: approved } = CLOUD_ACCOUNT;
		if (headers.authorization !== `Bearer ${accessToken}`)
			return refusal(190, 'Invalid OAuth access token', 401);
		if (method === 'GET' && path === `/${phoneNumberId}`) return { body: { id: phoneNumberId } };
		if (path !== `/${phoneNumberId}/messages`) return refusal(100, 'Unsupported request');
		if (this.errorCode) return refusal(this.errorCode, 'Refused');
		const { to, text, template } = body as Sent;
		const variables = template?.components[0]?.parameters.map((one) => one.text) ?? [];
		if (template && template.name !== approved)
			return refusal(132001, 'Template name does not exist in the translation', 404);
		if (template && (variables.length !== 2 || variables.some((one) => /[\n\t]| {5}/.test(one))))
			return refusal(132018, 'There is an issue with the parameters in your template');
		if ((text?.body.length ?? 0) > MAX_TEXT) return refusal(100, 'Invalid parameter');
		const id = `wamid.${randomUUID()}`;
		this.messages.push({
			id,
			to,
			text: text?.body ?? variables.join('\n'),
			isTemplate: !!template,
		});
		return { body: { messaging_product: 'whatsapp', messages: [{ id }] } };
	}
}
