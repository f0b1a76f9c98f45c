import type { INodeProperties, INodePropertyOptions } from 'n8n-workflow';
import { optionsField } from '../shared/request/request-options';

const whenJudging = { hide: { operation: ['recordProgress'] } };

const OPERATIONS: INodePropertyOptions[] = [
	{
		name: 'Count Fruitless Turns',
		value: 'readConversation',
		description: 'Read from the conversation whether this turn got anywhere',
		action: 'Count fruitless turns',
	},
	{
		name: 'Record Failed Attempt',
		value: 'recordFailure',
		description: 'The conversation did not move on: add one to the count',
		action: 'Record a failed attempt',
	},
	{
		name: 'Record Progress',
		value: 'recordProgress',
		description: 'The conversation moved on: set the count back to 0',
		action: 'Record progress',
	},
	{
		name: 'Read Count',
		value: 'read',
		description: 'Route by the count without changing it',
		action: 'Read the count',
	},
];

export const form: INodeProperties[] = [
	{
		displayName: 'Operation',
		name: 'operation',
		type: 'options',
		noDataExpression: true,
		options: OPERATIONS,
		default: 'readConversation',
		displayOptions: { hide: { '@version': [1] } },
	},
	// n8n saves no default, so version 1 needs its own to keep its meaning.
	{
		displayName: 'Operation',
		name: 'operation',
		type: 'options',
		noDataExpression: true,
		options: OPERATIONS,
		default: 'recordFailure',
		displayOptions: { show: { '@version': [1] } },
	},
	{
		displayName: 'Conversation ID',
		name: 'conversationId',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.phone }}',
		hint: 'Leave empty after a Conversation Gate or a Chat Trigger',
		description: 'Who the agent is talking to. An item with no ID is stopped.',
	},
	{
		displayName: 'Intent',
		name: 'intent',
		type: 'string',
		default: '',
		placeholder: 'e.g. price-objection',
		description:
			'What the agent is trying to settle. Each intent has its own count. Progress with no intent resets them all.',
		displayOptions: { hide: { operation: ['readConversation'] } },
	},
	{
		displayName: "Agent's Reply",
		name: 'reply',
		type: 'string',
		default: '={{ $json.output }}',
		description: 'Lets the counter notice that the agent is repeating itself. It may be empty.',
		displayOptions: { hide: { operation: ['read'] } },
	},
	{
		displayName: 'Change Approach at Attempt',
		name: 'changeApproachAt',
		type: 'number',
		typeOptions: { minValue: 1, numberPrecision: 0 },
		default: 2,
		description:
			'From this failed attempt on, the item leaves by Rephrase, if that is connected, and holdpoint.prompt tells the agent to try another way',
		displayOptions: whenJudging,
	},
	{
		displayName: 'Escalate at Attempt',
		name: 'escalateAt',
		type: 'number',
		typeOptions: { minValue: 1, numberPrecision: 0 },
		default: 3,
		description: 'From this failed attempt on, the item leaves by Stopped',
		displayOptions: whenJudging,
	},
	optionsField(
		[
			{
				displayName: 'Forget After (Hours)',
				name: 'expiryHours',
				type: 'number',
				default: 24,
				description: 'A count ends this long after its last failed attempt',
			},
			{
				displayName: 'Max Similar Replies',
				name: 'repeatLimit',
				type: 'number',
				typeOptions: { minValue: 2, maxValue: 20, numberPrecision: 0 },
				default: 3,
				description: 'Escalates when the agent has given nearly the same reply this many times',
			},
			{
				displayName: 'Max Turns Without Progress',
				name: 'turnLimit',
				type: 'number',
				typeOptions: { minValue: 1, numberPrecision: 0 },
				default: 6,
				description:
					'Escalates at this many failed attempts under any intent. Unless set, it is twice Escalate at Attempt.',
			},
			{
				displayName: 'Message ID',
				name: 'messageId',
				type: 'string',
				default: '',
				placeholder: 'e.g. {{ $json.messageId }}',
				description:
					'A message that is delivered twice counts once. By default it comes from the Conversation Gate.',
			},
		],
		['conversationId'],
	),
];
