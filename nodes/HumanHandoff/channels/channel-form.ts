// The part of Human Handoff's form that says whom to tell, and when.
import type { INodeCredentialDescription, INodeProperties } from 'n8n-workflow';
import { DEFAULT_PER_MINUTE } from '../../../lib/records/cases/notices/limits';

export const DEFAULT_REMINDER_MINUTES = 60;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

function credential(
	channel: string,
	displayName: string,
	name: string,
	testedBy?: string,
): INodeCredentialDescription {
	return {
		name,
		displayName,
		required: true,
		...(testedBy && { testedBy }),
		displayOptions: { show: { channels: [channel] } },
	};
}

export const CHANNEL_CREDENTIALS = [
	credential('slack', 'Slack', 'holdpointSlackApi'),
	credential('email', 'Mail Server', 'holdpointSmtpApi', 'testSmtp'),
	credential('evolution', 'Evolution API', 'holdpointEvolutionApi'),
	credential('whatsapp', 'WhatsApp Cloud API', 'holdpointWhatsAppApi'),
	credential('telegram', 'Telegram Bot', 'holdpointTelegramApi'),
	credential('chatwoot', 'Chatwoot', 'holdpointChatwootApi', 'testChatwoot'),
	credential('webhook', 'Webhook Secret', 'holdpointWebhookApi', 'testWebhookSecret'),
];

export const CHANNEL_FIELDS: INodeProperties[] = [
	{
		displayName: 'Send To',
		name: 'channels',
		type: 'multiOptions',
		noDataExpression: true,
		options: [
			{
				name: 'Chatwoot',
				value: 'chatwoot',
				description: "A private note in the customer's conversation, which is opened",
			},
			{ name: 'Email', value: 'email' },
			{
				name: 'Review Trigger',
				value: 'trigger',
				description: "Another workflow sends it, with any of n8n's nodes",
			},
			{ name: 'Signed Webhook', value: 'webhook' },
			{ name: 'Slack', value: 'slack' },
			{ name: 'Telegram', value: 'telegram' },
			{ name: 'WhatsApp (Cloud API)', value: 'whatsapp' },
			{ name: 'WhatsApp (Evolution API)', value: 'evolution' },
		],
		default: ['slack'],
		description:
			'One that works is enough. To route by expression, leave an address empty for the items that should skip it.',
	},
	// Without this, credentials go above Send To, and its open list moves with each pick.
	{ displayName: 'Credentials', name: 'credentials', type: 'credentials', default: '' },
	{
		displayName: 'Slack Channel',
		name: 'slackChannel',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. #support',
		description: "A channel's name or ID, or a member's ID. Invite the app to the channel.",
		displayOptions: { show: { channels: ['slack'] } },
	},
	{
		displayName: 'Email Address',
		name: 'emailTo',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. support@example.com',
		description: 'One or more, separated by commas',
		displayOptions: { show: { channels: ['email'] } },
	},
	{
		displayName: 'WhatsApp Number or Group',
		name: 'evolutionTo',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. +55 11 98765-4321',
		description: "The reviewer's number, or a group's JID, which ends in @g.us",
		displayOptions: { show: { channels: ['evolution'] } },
	},
	{
		displayName: 'WhatsApp Number',
		name: 'whatsappTo',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. +55 11 98765-4321',
		description: "The reviewer's number",
		displayOptions: { show: { channels: ['whatsapp'] } },
	},
	{
		displayName: 'Telegram Chat ID',
		name: 'telegramChat',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. -1001234567890',
		description: 'A group that has the bot in it, or a person who has started the bot',
		displayOptions: { show: { channels: ['telegram'] } },
	},
	{
		displayName: 'Chatwoot Team ID',
		name: 'chatwootTeam',
		type: 'string',
		default: '',
		placeholder: 'e.g. 3',
		description: 'The team that gets the conversation. If empty, its team stays as it is.',
		displayOptions: { show: { channels: ['chatwoot'] } },
	},
	{
		displayName: 'Webhook URL',
		name: 'webhookUrl',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. https://example.com/cases',
		displayOptions: { show: { channels: ['webhook'] } },
	},
];

function secondContact(channel: string, what: string, name: string): INodeProperties {
	return {
		displayName: `Second Contact (${what})`,
		name,
		type: 'string',
		default: '',
		description: 'Who is told if the reminder goes unheeded for as long again',
		displayOptions: { show: { '/channels': [channel] } },
	};
}

export const QUEUE_OPTIONS: INodeProperties[] = [
	{
		displayName: 'Holidays',
		name: 'holidays',
		type: 'string',
		default: '',
		placeholder: 'e.g. BR-SP, 12-24, 2027-02-08',
		description:
			'A country or state for its public holidays, and other days off, separated by commas',
	},
	{
		displayName: 'Messages per Minute',
		name: 'messagesPerMinute',
		type: 'number',
		noDataExpression: true,
		typeOptions: { minValue: 0 },
		default: DEFAULT_PER_MINUTE,
		description:
			'Beyond this, cases for one address are gathered in a digest. With 0, they never are.',
	},
	{
		displayName: 'Remind After (Minutes)',
		name: 'reminderMinutes',
		type: 'number',
		typeOptions: { minValue: 0 },
		default: DEFAULT_REMINDER_MINUTES,
		description:
			'Of working time, if nobody has claimed the case or written on it. With 0, nobody is reminded.',
	},
	secondContact('slack', 'Slack Channel', 'secondSlackChannel'),
	secondContact('email', 'Email Address', 'secondEmailTo'),
	secondContact('evolution', 'WhatsApp Number or Group', 'secondEvolutionTo'),
	secondContact('whatsapp', 'WhatsApp Number', 'secondWhatsappTo'),
	secondContact('telegram', 'Telegram Chat ID', 'secondTelegramChat'),
	secondContact('chatwoot', 'Chatwoot Team ID', 'secondChatwootTeam'),
	{
		displayName: 'Time Zone',
		name: 'timeZone',
		type: 'string',
		default: '',
		placeholder: 'e.g. America/Sao_Paulo',
		description: "Of the working hours. By default it is the workflow's.",
	},
	{
		displayName: 'Working Hours',
		name: 'workingHours',
		type: 'fixedCollection',
		typeOptions: { multipleValues: true },
		default: {},
		placeholder: 'Add hours',
		description:
			'Deadlines and reminders count only these. Outside them, the customer is told when the team is back.',
		options: [
			{
				displayName: 'Hours',
				name: 'shifts',
				values: [
					{
						displayName: 'Days',
						name: 'days',
						type: 'multiOptions',
						options: WEEKDAYS.map((name, at) => ({ name, value: at + 1 })),
						default: [1, 2, 3, 4, 5],
					},
					{ displayName: 'From', name: 'from', type: 'string', default: '09:00' },
					{ displayName: 'To', name: 'to', type: 'string', default: '18:00' },
				],
			},
		],
	},
];
