import type { IDisplayOptions, INodeProperties } from 'n8n-workflow';
import {
	DEFAULT_COMMAND,
	DEFAULT_PAUSE_SECONDS,
	DEFAULT_QUIET_HOURS,
	MAX_PAUSE_SECONDS,
} from '../../lib/records/messages/limits';
import { optionsField } from '../shared/request/request-options';

function on(...operations: string[]): IDisplayOptions {
	return { show: { '/operation': operations } };
}

const STATE_DESCRIPTION =
	'Where the conversation stands. A new label shows stall alerts that it is moving.';

export const form: INodeProperties[] = [
	{
		displayName: 'Operation',
		name: 'operation',
		type: 'options',
		noDataExpression: true,
		options: [
			{
				name: 'Check Message',
				value: 'check',
				description: "Decide who answers a customer's message",
				action: 'Check a message',
			},
			{
				name: 'Finish',
				value: 'finish',
				description: 'Mark the conversation as over, so that it raises no alert',
				action: 'Finish a conversation',
			},
			{
				name: 'Record Reply',
				value: 'recordReply',
				description: 'Note that a reply was sent to the customer',
				action: 'Record a reply',
			},
			{
				name: 'Release',
				value: 'release',
				description: 'Give the conversation back to the agent, with a note',
				action: 'Release a conversation',
			},
			{
				name: 'Set State',
				value: 'setState',
				description: 'Note where the conversation stands',
				action: 'Set the state of a conversation',
			},
			{
				name: 'Take Over',
				value: 'takeOver',
				description: 'Give the conversation to a person, and silence the agent',
				action: 'Take over a conversation',
			},
		],
		default: 'check',
	},
	{
		displayName:
			'If messages are checked in another workflow, give both gates the same Scope under Options',
		name: 'scopeNotice',
		type: 'notice',
		default: '',
		displayOptions: on('takeOver', 'release'),
	},
	{
		displayName: 'Conversation ID',
		name: 'conversationId',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.phone }}',
		hint: 'Leave empty after Evolution, WhatsApp, Chatwoot, Telegram, a Chat Trigger or another gate',
		description:
			'Who the agent is talking to. Later Holdpoint nodes get it from here. An item with no ID leaves by Stopped.',
	},
	{
		displayName: 'Message',
		name: 'question',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.text }}',
		hint: 'Leave empty after those too',
		description: "The customer's own words, in English, Portuguese or Spanish",
		displayOptions: on('check'),
	},
	{
		displayName: 'Message ID',
		name: 'messageId',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.messageId }}',
		description: 'With it, a message that is delivered twice is answered once',
		displayOptions: on('check'),
	},
	{
		displayName: 'Transcribe',
		name: 'transcribe',
		type: 'multiOptions',
		noDataExpression: true,
		options: [
			{ name: 'Documents', value: 'document' },
			{ name: 'Pictures', value: 'image' },
			{ name: 'Videos', value: 'video' },
			{ name: 'Voice Notes', value: 'audio' },
		],
		default: [],
		description:
			"These leave by a fourth output. Lead it through your own transcription, and back into this node's input.",
		displayOptions: on('check'),
	},
	{
		displayName: 'Person',
		name: 'by',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.user }}',
		description: 'Who is doing this, for the log',
		displayOptions: on('takeOver', 'release'),
	},
	{
		displayName: 'Give Back After (Hours)',
		name: 'holdHours',
		type: 'number',
		default: 24,
		description:
			'The agent answers again after this long, even with no release. Taking over again restarts the clock.',
		displayOptions: on('takeOver'),
	},
	{
		displayName: 'Note for the Agent',
		name: 'note',
		type: 'string',
		typeOptions: { rows: 3 },
		default: '',
		placeholder: 'e.g. I offered 10% off. Book the demo.',
		description:
			"Comes with the customer's next messages. Put holdpoint.prompt in the agent's system message.",
		displayOptions: on('release'),
	},
	{
		displayName: 'State',
		name: 'state',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. demo-booked',
		description: STATE_DESCRIPTION,
		displayOptions: on('setState'),
	},
	optionsField(
		[
			{
				displayName: 'Extra Phrases',
				name: 'phrases',
				type: 'string',
				typeOptions: { rows: 3 },
				default: '',
				placeholder: 'e.g. lawyer',
				description:
					'More words or phrases that call for a person, one on each line. Case and accents do not matter.',
				displayOptions: on('check'),
			},
			{
				displayName: 'Give Back After Quiet (Hours)',
				name: 'quietHours',
				type: 'number',
				default: DEFAULT_QUIET_HOURS,
				description:
					'When staff write to the customer, the agent is silent for this long after their last message',
				displayOptions: on('check'),
			},
			{
				displayName: 'Give Back Command',
				name: 'command',
				type: 'string',
				default: DEFAULT_COMMAND,
				description:
					'Staff start a message with this to give the conversation back. The rest is a note for the agent.',
				displayOptions: on('check'),
			},
			{
				displayName: 'Wait for More Messages (Seconds)',
				name: 'pauseSeconds',
				type: 'number',
				typeOptions: { minValue: 0, maxValue: MAX_PAUSE_SECONDS },
				default: DEFAULT_PAUSE_SECONDS,
				description:
					'Messages that follow each other within this time become one turn. Without this option, only those of a messaging provider do.',
				displayOptions: on('check'),
			},
			{
				displayName: 'Message Without Text',
				name: 'withoutText',
				type: 'options',
				options: [
					{ name: 'Stopped', value: 'needsHuman' },
					{ name: 'Agent', value: 'agent' },
				],
				default: 'needsHuman',
				description: 'Where a voice note or a picture goes if nothing transcribed it',
				displayOptions: on('check'),
			},
			{
				displayName: 'State',
				name: 'state',
				type: 'string',
				default: '',
				placeholder: 'e.g. qualifying',
				description: STATE_DESCRIPTION,
				displayOptions: on('check', 'recordReply'),
			},
		],
		['conversationId', 'question'],
	),
];
