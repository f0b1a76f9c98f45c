import type { Icon, ICredentialType, INodeProperties } from 'n8n-workflow';

// eslint-disable-next-line @n8n/community-nodes/credential-test-required -- see testedBy in Human Handoff's channel-form.ts
export class HoldpointSmtpApi implements ICredentialType {
	name = 'holdpointSmtpApi';
	displayName = 'Holdpoint SMTP API';
	documentationUrl = 'https://nodemailer.com/smtp';
	icon: Icon = { light: 'file:holdpoint.svg', dark: 'file:holdpoint.dark.svg' };

	properties: INodeProperties[] = [
		{
			displayName: 'Host',
			name: 'host',
			type: 'string',
			default: '',
			required: true,
			placeholder: 'smtp.example.com',
		},
		{ displayName: 'Port', name: 'port', type: 'number', default: 587 },
		{
			displayName: 'Security',
			name: 'security',
			type: 'options',
			options: [
				{ name: 'STARTTLS (Usually Port 587)', value: 'starttls' },
				{ name: 'TLS (Usually Port 465)', value: 'tls' },
				{ name: 'None', value: 'none' },
			],
			default: 'starttls',
		},
		{
			displayName: 'Authentication',
			name: 'authentication',
			type: 'options',
			options: [
				{ name: 'Password', value: 'password' },
				{ name: 'Microsoft 365 App (OAuth2)', value: 'microsoft' },
			],
			default: 'password',
		},
		{ displayName: 'User', name: 'user', type: 'string', default: '' },
		{
			displayName: 'Password',
			name: 'password',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			displayOptions: { hide: { authentication: ['microsoft'] } },
		},
		{
			displayName: 'Tenant ID',
			name: 'tenantId',
			type: 'string',
			default: '',
			displayOptions: { show: { authentication: ['microsoft'] } },
		},
		{
			displayName: 'Client ID',
			name: 'clientId',
			type: 'string',
			default: '',
			description: "Of an app that has SMTP.SendAsApp and access to the user's mailbox",
			displayOptions: { show: { authentication: ['microsoft'] } },
		},
		{
			displayName: 'Client Secret',
			name: 'clientSecret',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			displayOptions: { show: { authentication: ['microsoft'] } },
		},
		{
			displayName: 'Login URL',
			name: 'loginUrl',
			type: 'string',
			default: 'https://login.microsoftonline.com',
			displayOptions: { show: { authentication: ['microsoft'] } },
		},
		{
			displayName: 'From',
			name: 'from',
			type: 'string',
			default: '',
			required: true,
			placeholder: 'Holdpoint <agent@example.com>',
		},
		{
			displayName: 'Client Host Name',
			name: 'hostName',
			type: 'string',
			default: '',
			description: 'What to greet the server with. By default it is the domain in From.',
		},
	];
}
