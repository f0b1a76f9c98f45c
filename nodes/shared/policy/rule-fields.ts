import type { INodeProperties } from 'n8n-workflow';
import type { OperatorName } from '../../../lib/checks/policy/operators';
import type { FormVariant } from './action-fields';

const COMPARISONS: Record<OperatorName, [label: string, description?: string]> = {
	equals: ['Equals', 'Letter case and outer spaces are ignored'],
	notEquals: ['Does Not Equal'],
	greaterThan: ['Is Greater Than', 'For numbers and dates'],
	atLeast: ['Is at Least'],
	lessThan: ['Is Less Than'],
	atMost: ['Is at Most'],
	in: ['Is One Of', 'A list, such as BR, PT'],
	notIn: ['Is Not One Of'],
	contains: ['Contains', 'Part of a text, or an entry of a list'],
	notContains: ['Does Not Contain'],
	startsWith: ['Starts With'],
	endsWith: ['Ends With'],
	matches: ['Matches Pattern', 'A regular expression, without slashes'],
	notMatches: ['Does Not Match Pattern'],
	present: ['Is Present'],
	missing: ['Is Missing'],
	moreItemsThan: ['Has More Items Than'],
	fewerItemsThan: ['Has Fewer Items Than'],
	olderThan: ['Is Older Than', 'Such as 30 days or 24 hours'],
	newerThan: ['Is Newer Than'],
};

const TAKES_NO_VALUE = { is: ['present', 'missing'] };

function conditionFields({ fieldName }: FormVariant): INodeProperties[] {
	return [
		{
			displayName: 'Field',
			name: 'field',
			type: 'string',
			default: '',
			placeholder: 'e.g. amount',
			description:
				'For a list, write count(items), sum(items[*].price), any(items[*].sku) or all(items[*].sku)',
			...fieldName,
		},
		{
			displayName: 'Comparison',
			name: 'is',
			type: 'options',
			noDataExpression: true,
			default: 'equals',
			options: Object.entries(COMPARISONS).map(([value, [name, description]]) => ({
				name,
				value,
				description,
			})),
		},
		{
			displayName: 'Compare With',
			name: 'compareWith',
			type: 'options',
			noDataExpression: true,
			default: 'value',
			options: [
				{ name: 'A Value', value: 'value' },
				{ name: 'Another Field', value: 'field' },
			],
			displayOptions: { hide: TAKES_NO_VALUE },
		},
		{
			displayName: 'Value',
			name: 'value',
			type: 'string',
			default: '',
			placeholder: 'e.g. 500',
			displayOptions: { hide: { ...TAKES_NO_VALUE, compareWith: ['field'] } },
		},
		{
			displayName: 'Other Field',
			name: 'otherField',
			type: 'string',
			default: '',
			placeholder: 'e.g. order.total',
			displayOptions: { show: { compareWith: ['field'] }, hide: TAKES_NO_VALUE },
			...fieldName,
		},
	];
}

export function rulesField(variant: FormVariant): INodeProperties {
	return {
		displayName: 'Rules',
		name: 'rules',
		type: 'fixedCollection',
		typeOptions: {
			multipleValues: true,
			fixedCollection: { itemTitle: '={{ $collection.item.value.name }}' },
		},
		placeholder: 'Add rule',
		default: {},
		description:
			'Deny beats ask, and ask beats allow, whatever their order. A rule that cannot be checked asks.',
		displayOptions: { show: { source: ['form'] } },
		options: [
			{
				displayName: 'Rule',
				name: 'rule',
				values: [
					{
						displayName: 'Name',
						name: 'name',
						type: 'string',
						default: '',
						placeholder: 'e.g. more than was paid',
						description: 'Shown to the person who gets the case',
					},
					{
						displayName: 'Result',
						name: 'then',
						type: 'options',
						noDataExpression: true,
						default: 'ask',
						options: [
							{ name: 'Deny', value: 'deny', description: 'Not even a person can approve it' },
							{ name: 'Ask', value: 'ask', description: 'A person decides' },
							{
								name: 'Allow',
								value: 'allow',
								description: 'Lifts an amount limit or Sensitive, and nothing else',
							},
						],
					},
					{
						displayName: 'For Actions',
						name: 'action',
						type: 'string',
						default: '*',
						description: 'Their names, separated by commas, or * for every action',
					},
					{
						displayName: 'When All of These Hold',
						name: 'conditions',
						type: 'fixedCollection',
						typeOptions: { multipleValues: true },
						placeholder: 'Add condition',
						default: {},
						options: [
							{ displayName: 'Condition', name: 'condition', values: conditionFields(variant) },
						],
					},
				],
			},
		],
	};
}
