import type { Icon, ICredentialType, INodeProperties } from 'n8n-workflow';

// eslint-disable-next-line @n8n/community-nodes/credential-test-required -- see testedBy in Human Handoff's channel-form.ts
export class HoldpointWebhookApi implements ICredentialType {
	name = 'holdpointWebhookApi';
	displayName = 'Holdpoint Webhook API';
	documentationUrl = 'https://www.rfc-editor.org/rfc/rfc2104';
	icon: Icon = { light: 'file:holdpoint.svg', dark: 'file:holdpoint.dark.svg' };

	properties: INodeProperties[] = [
		{
			displayName: 'Signing Secret',
			name: 'secret',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			required: true,
			description:
				'At least 16 characters, shared with the receiver. X-Holdpoint-Signature is the HMAC-SHA256 of X-Holdpoint-Timestamp, a dot and the body.',
		},
	];
}
