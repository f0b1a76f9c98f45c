import type { INodeProperties } from 'n8n-workflow';
import {
	DAYS,
	filtersField,
	HOW_MANY,
	requiredText,
	SCOPE,
	SEGMENT,
	shownFor,
	SIGNAL,
	textField,
} from './fields';

const DECISION: INodeProperties[] = [
	{
		displayName: 'Decision',
		name: 'decision',
		type: 'options',
		options: [
			{ name: 'Approve', value: 'approved' },
			{ name: 'Reject', value: 'rejected' },
			{ name: 'Reply', value: 'replied' },
		],
		default: 'rejected',
	},
	requiredText('Decided By', 'by', '{{ $json.user.name }}', {
		description:
			'The person who decided. This node takes their word for it, so check who they are before it.',
	}),
	requiredText('Reply', 'reply', 'We ship to Portugal in five days.', {
		typeOptions: { rows: 3 },
		displayOptions: { show: { decision: ['replied'] } },
	}),
	textField('Reason', 'reason', 'The order was refunded already', {
		hint: 'A rejection needs one',
	}),
	{
		displayName: 'Options',
		name: 'options',
		type: 'collection',
		placeholder: 'Add option',
		default: {},
		options: [
			{
				displayName: 'Confirm the Edit',
				name: 'confirmed',
				type: 'boolean',
				default: false,
				description:
					'Whether to accept an edit that raises the amount, or that still breaks a rule that asks',
			},
			{
				displayName: 'Edited Arguments',
				name: 'args',
				type: 'json',
				default: '{}',
				description: 'For an approval: the arguments to change. The policy checks them again.',
			},
			{
				displayName: 'Keep the Conversation',
				name: 'keepsConversation',
				type: 'boolean',
				default: false,
				description:
					'Whether the agent stays silent for a day, or until someone releases the conversation',
			},
			textField('Note to the Agent', 'note', 'Offer the voucher instead'),
			{
				displayName: 'The Stop Was Needed',
				name: 'needed',
				type: 'boolean',
				default: true,
				description: 'Whether the guard was right to stop. It counts for the guard’s precision.',
			},
		],
	},
];

export const CASE_FIELDS: INodeProperties[] = [
	...shownFor(
		'case',
		['get', 'decide', 'write'],
		[requiredText('Case ID', 'caseId', '{{ $json.case.id }}')],
	),
	...shownFor('case', ['decide'], DECISION),
	...shownFor(
		'case',
		['write'],
		[
			requiredText('Message', 'message', 'I am looking into it.', { typeOptions: { rows: 3 } }),
			requiredText('Written By', 'by', '{{ $json.user.name }}'),
		],
	),
	...shownFor(
		'case',
		['getAll'],
		[
			{
				displayName: 'Status',
				name: 'status',
				type: 'options',
				options: [
					{ name: 'Open', value: 'open' },
					{ name: 'Settled', value: 'settled', description: 'Decided or expired' },
				],
				default: 'open',
			},
			...HOW_MANY,
			filtersField(
				textField('Conversation ID', 'conversationId', '{{ $json.phone }}'),
				SCOPE,
				textField('Search', 'search', 'refund 1042'),
				SEGMENT,
				SIGNAL,
			),
		],
	),
	...shownFor(
		'case',
		['export'],
		[
			{
				displayName: 'Format',
				name: 'format',
				type: 'options',
				options: [
					{
						name: 'Items',
						value: 'items',
						description: 'One flat item for each case, ready for a Data table',
					},
					{ name: 'CSV File', value: 'csv', description: 'In the binary field "data"' },
				],
				default: 'items',
			},
			...HOW_MANY.map((field) =>
				field.name === 'returnAll' ? { ...field, default: true } : field,
			),
			filtersField(DAYS, SCOPE, SEGMENT, SIGNAL),
		],
	),
];
