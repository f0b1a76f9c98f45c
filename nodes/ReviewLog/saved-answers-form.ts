import type { INodeProperties } from 'n8n-workflow';
import { filtersField, HOW_MANY, requiredText, SCOPE, shownFor, textField } from './fields';

export const SAVED_ANSWER_FIELDS: INodeProperties[] = [
	{
		displayName: 'Operation',
		name: 'operation',
		type: 'options',
		noDataExpression: true,
		displayOptions: { show: { resource: ['savedAnswer'] } },
		options: [
			{
				name: 'Get Many',
				value: 'getAll',
				action: 'Get many saved answers',
				description: 'The last to change first',
			},
			{
				name: 'Retire',
				value: 'retire',
				action: 'Retire a saved answer',
				description: 'The agent stops using it',
			},
			{
				name: 'Save',
				value: 'save',
				action: 'Save an answer',
				description: 'Coverage Gate then covers its question',
			},
		],
		default: 'getAll',
	},
	...shownFor(
		'savedAnswer',
		['save'],
		[
			requiredText('Scope', 'scope', 'support-agent', {
				description: "A scope's name, or a workflow's ID",
			}),
			requiredText('Question', 'question', 'Do you ship to Portugal?', {
				typeOptions: { rows: 2 },
				hint: 'One wording on each line',
			}),
			requiredText('Answer', 'answer', 'Yes, in five days.', { typeOptions: { rows: 3 } }),
			textField('Answer ID', 'answerId', '{{ $json.answerId }}', {
				description: 'To change an answer that was saved before',
			}),
		],
	),
	...shownFor(
		'savedAnswer',
		['retire'],
		[requiredText('Answer ID', 'answerId', '{{ $json.answerId }}')],
	),
	...shownFor(
		'savedAnswer',
		['save', 'retire'],
		[requiredText('Changed By', 'by', '{{ $json.user.name }}')],
	),
	...shownFor(
		'savedAnswer',
		['getAll'],
		[
			{
				displayName: 'Status',
				name: 'status',
				type: 'options',
				options: [
					{ name: 'In Use', value: 'active' },
					{ name: 'Retired', value: 'retired' },
				],
				default: 'active',
			},
			...HOW_MANY,
			filtersField(SCOPE),
		],
	),
];
