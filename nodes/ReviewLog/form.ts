import type { INodeProperties } from 'n8n-workflow';
import { CASE_FIELDS } from './case-form';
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
import { OPERATION_FIELDS } from './operations';
import { SAVED_ANSWER_FIELDS } from './saved-answers-form';
import { SETTING_FIELDS } from './settings-form';

const ERROR_FIELDS: INodeProperties[] = [
	...shownFor(
		'error',
		['report', 'link'],
		[
			requiredText('Verdict ID', 'verdictId', '{{ $json.holdpoint.id }}', {
				description: 'Of the guard that let it pass',
			}),
		],
	),
	...shownFor(
		'error',
		['report'],
		[
			requiredText('What Went Wrong', 'description', 'It quoted last year’s price', {
				typeOptions: { rows: 3 },
			}),
			requiredText('Reported By', 'by', 'customer survey'),
		],
	),
	...shownFor(
		'error',
		['link'],
		[
			requiredText('Rule or Signal', 'linkedTo', 'more than was paid', {
				description: 'The one that now catches this error',
			}),
			requiredText('Linked By', 'by', '{{ $json.user.name }}'),
		],
	),
	...shownFor(
		'error',
		['getAll'],
		[
			{
				displayName: 'Status',
				name: 'status',
				type: 'options',
				options: [
					{ name: 'Open', value: 'open' },
					{ name: 'Linked', value: 'linked' },
				],
				default: 'open',
			},
			...HOW_MANY,
			filtersField(SCOPE, SEGMENT),
		],
	),
];

const METRIC_FIELDS: INodeProperties[] = [
	...shownFor('metric', ['get', 'getGaps', 'getRules'], [DAYS]),
	...shownFor(
		'metric',
		['getAdvice'],
		[{ ...DAYS, typeOptions: { ...DAYS.typeOptions, minValue: 30 }, description: 'At least 30' }],
	),
	...shownFor(
		'metric',
		['get'],
		[
			{
				displayName: 'Split By',
				name: 'splitBy',
				type: 'options',
				options: [
					{ name: 'Nothing', value: 'nothing' },
					{ name: 'Scope', value: 'scope' },
					{ name: 'Segment', value: 'segment' },
					{ name: 'Signal', value: 'signal' },
				],
				default: 'nothing',
				description: 'Gives one item for each',
			},
			filtersField(SCOPE, SEGMENT, SIGNAL),
		],
	),
	...shownFor('metric', ['getAdvice', 'getGaps', 'getRules'], [filtersField(SCOPE, SEGMENT)]),
];

const ERASE_FIELDS = shownFor(
	'record',
	['eraseConversation'],
	[
		{
			displayName:
				'This cannot be undone, and open cases go too. Messages already sent and n8n’s own executions stay.',
			name: 'eraseNotice',
			type: 'notice',
			default: '',
		},
		requiredText('Conversation ID', 'conversationId', '{{ $json.phone }}'),
		SCOPE,
	],
);

export const FORM: INodeProperties[] = [
	...OPERATION_FIELDS,
	...SAVED_ANSWER_FIELDS,
	...CASE_FIELDS,
	...ERROR_FIELDS,
	...METRIC_FIELDS,
	...ERASE_FIELDS,
	...SETTING_FIELDS,
	textField('Workspace', 'workspace', 'acme-invoices, acme-support', {
		description:
			"Keeps the operation to one client's scopes, separated by commas, as in their Review Inbox. By default, all.",
	}),
];
