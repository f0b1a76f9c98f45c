import type {
	IAuthenticateGeneric,
	Icon,
	ICredentialTestRequest,
	ICredentialType,
	INodeProperties,
} from 'n8n-workflow';

export class HoldpointWhatsAppApi implements ICredentialType {
	name = 'holdpointWhatsAppApi';
	displayName = 'Holdpoint WhatsApp Cloud API';
	documentationUrl = 'https://developers.facebook.com/docs/whatsapp/cloud-api';
	icon: Icon = { light: 'file:holdpoint.svg', dark: 'file:holdpoint.dark.svg' };

	properties: INodeProperties[] = [
		{
			displayName: 'Access Token',
			name: 'accessToken',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			required: true,
			description: "A system user's, with whatsapp_business_messaging",
		},
		{
			displayName: 'Phone Number ID',
			name: 'phoneNumberId',
			type: 'string',
			default: '',
			required: true,
			description: 'Of the number that sends the notices',
		},
		{
			displayName: 'Template',
			name: 'template',
			type: 'string',
			default: '',
			placeholder: 'new_case',
			description:
				"An approved template whose body has two numbered variables: the case's title and its link. Without one, only a reviewer who wrote to the agent in the last day is reached.",
		},
		{
			displayName: 'Template Language',
			name: 'templateLanguage',
			type: 'string',
			default: 'pt_BR',
		},
		{
			displayName: 'API URL',
			name: 'baseUrl',
			type: 'string',
			default: 'https://graph.facebook.com/v23.0',
		},
	];

	authenticate: IAuthenticateGeneric = {
		type: 'generic',
		properties: { headers: { Authorization: '=Bearer {{$credentials.accessToken}}' } },
	};

	test: ICredentialTestRequest = {
		request: { baseURL: '={{$credentials.baseUrl}}', url: '=/{{$credentials.phoneNumberId}}' },
	};
}
