import type { Icon, ICredentialTestRequest, ICredentialType, INodeProperties } from 'n8n-workflow';

export class HoldpointTelegramApi implements ICredentialType {
	name = 'holdpointTelegramApi';
	displayName = 'Holdpoint Telegram API';
	documentationUrl = 'https://core.telegram.org/bots/api';
	icon: Icon = { light: 'file:holdpoint.svg', dark: 'file:holdpoint.dark.svg' };

	properties: INodeProperties[] = [
		{
			displayName: 'Bot Token',
			name: 'accessToken',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			required: true,
			description: 'From BotFather',
		},
		{
			displayName: 'API URL',
			name: 'baseUrl',
			type: 'string',
			default: 'https://api.telegram.org',
		},
	];

	test: ICredentialTestRequest = {
		request: {
			baseURL: '={{$credentials.baseUrl}}',
			url: '=/bot{{$credentials.accessToken}}/getMe',
		},
	};
}
