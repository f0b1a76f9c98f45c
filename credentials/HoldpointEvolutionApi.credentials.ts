import type {
	IAuthenticateGeneric,
	Icon,
	ICredentialTestRequest,
	ICredentialType,
	INodeProperties,
} from 'n8n-workflow';

export class HoldpointEvolutionApi implements ICredentialType {
	name = 'holdpointEvolutionApi';
	displayName = 'Holdpoint Evolution API';
	documentationUrl = 'https://github.com/EvolutionAPI/evolution-api';
	icon: Icon = { light: 'file:holdpoint.svg', dark: 'file:holdpoint.dark.svg' };

	properties: INodeProperties[] = [
		{
			displayName: 'Server URL',
			name: 'baseUrl',
			type: 'string',
			default: '',
			required: true,
			placeholder: 'https://evolution.example.com',
		},
		{
			displayName: 'Instance',
			name: 'instance',
			type: 'string',
			default: '',
			required: true,
			description: 'The name of the instance that sends the notices',
		},
		{
			displayName: 'API Key',
			name: 'apiKey',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			required: true,
			description: "The instance's key",
		},
	];

	authenticate: IAuthenticateGeneric = {
		type: 'generic',
		properties: { headers: { apikey: '={{$credentials.apiKey}}' } },
	};

	test: ICredentialTestRequest = {
		request: {
			baseURL: '={{$credentials.baseUrl}}',
			url: '=/instance/connectionState/{{encodeURIComponent($credentials.instance)}}',
		},
	};
}
