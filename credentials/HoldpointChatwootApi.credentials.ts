import type { Icon, ICredentialType, INodeProperties } from 'n8n-workflow';

// eslint-disable-next-line @n8n/community-nodes/credential-test-required -- see testedBy in Human Handoff's channel-form.ts
export class HoldpointChatwootApi implements ICredentialType {
	name = 'holdpointChatwootApi';
	displayName = 'Holdpoint Chatwoot API';
	documentationUrl = 'https://developers.chatwoot.com/api-reference/introduction';
	icon: Icon = { light: 'file:holdpoint.svg', dark: 'file:holdpoint.dark.svg' };

	properties: INodeProperties[] = [
		{
			displayName: 'Server URL',
			name: 'baseUrl',
			type: 'string',
			default: '',
			required: true,
			placeholder: 'https://chatwoot.example.com',
		},
		{
			displayName: 'Access Token',
			name: 'accessToken',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			required: true,
			description: "The agent bot's, or a user's",
		},
	];
}
