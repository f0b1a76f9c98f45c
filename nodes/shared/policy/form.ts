// The policy's form, which Action Guard and Tool Guard share.
import type { INodeProperties } from 'n8n-workflow';
import { TABLE_SOURCE_OPTIONS, TABLE_SOURCES, tableSourceFields } from '../table-source/fields';
import { actionsField, type FormVariant } from './action-fields';
import { rulesField } from './rule-fields';

const EXAMPLE = {
	actions: [
		{
			name: 'store_credit',
			effect: 'write',
			reversible: true,
			amount: { field: 'args.amount', limit: 500 },
		},
	],
	rules: [],
};

const FACTS: INodeProperties = {
	displayName: 'Facts',
	name: 'facts',
	type: 'fixedCollection',
	typeOptions: {
		multipleValues: true,
		fixedCollection: { itemTitle: '={{ $collection.item.value.name }}' },
	},
	placeholder: 'Add fact',
	default: {},
	description:
		'What the workflow knows, for rules to use by name. Never take a fact from what the model wrote.',
	options: [
		{
			displayName: 'Fact',
			name: 'fact',
			values: [
				{
					displayName: 'Name',
					name: 'name',
					type: 'string',
					noDataExpression: true,
					default: '',
					placeholder: 'e.g. order',
				},
				{
					displayName: 'Value',
					name: 'value',
					type: 'string',
					default: '',
					placeholder: "e.g. {{ $('Get Order').item.json }}",
				},
			],
		},
	],
};

export function policyFields(variant: FormVariant): INodeProperties[] {
	return [
		{
			displayName: 'Policy',
			name: 'source',
			type: 'options',
			noDataExpression: true,
			default: 'form',
			options: [
				{ name: 'Define Below', value: 'form' },
				{
					name: 'JSON',
					value: 'json',
					description: 'The same file that the library and the command read',
				},
				...TABLE_SOURCES,
			],
		},
		actionsField(variant),
		rulesField(variant),
		{
			displayName: 'Policy JSON',
			name: 'policyJson',
			type: 'json',
			typeOptions: { rows: 12 },
			default: '',
			required: true,
			hint: `e.g. ${JSON.stringify(EXAMPLE, null, 1)}`,
			displayOptions: { show: { source: ['json'] } },
		},
		...tableSourceFields({
			displayName: 'Policy Table',
			placeholder:
				'action, effect, reversible, amount field, limit\nstore_credit, write, yes, amount, 500',
			description: 'A header, then a row for each action and for each condition of a rule',
		}),
		FACTS,
	];
}

/** For `optionsField`. */
export const POLICY_OPTIONS: INodeProperties[] = [
	{
		displayName: 'Action Not in the Policy',
		name: 'unknownAction',
		type: 'options',
		noDataExpression: true,
		default: 'ask',
		options: [
			{ name: 'Ask', value: 'ask' },
			{ name: 'Deny', value: 'deny' },
		],
	},
	{
		displayName: 'Customer ID',
		name: 'customerId',
		type: 'string',
		default: '',
		placeholder: "e.g. {{ $('Webhook').item.json.body.customer }}",
		description: 'For budgets per customer. Never take it from what the model wrote.',
	},
	{
		displayName: 'Date Order',
		name: 'dateOrder',
		type: 'options',
		noDataExpression: true,
		default: 'auto',
		description: 'Settles a date such as 01/02/2026',
		options: [
			{ name: 'Ask When Unclear', value: 'auto' },
			{ name: 'Day First', value: 'dayFirst' },
			{ name: 'Month First', value: 'monthFirst' },
		],
	},
	{
		displayName: 'Idempotency Key',
		name: 'idempotencyKey',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.order_id }}',
		description:
			'An action runs once under each key. A repeat, as from a retried workflow, is denied.',
	},
	{
		displayName: 'Invented IDs',
		name: 'inventedIds',
		type: 'options',
		noDataExpression: true,
		default: 'ask',
		description:
			"For a write with an ID that neither the customer, a tool nor the agent's input gave",
		options: [
			{ name: 'Ask', value: 'ask' },
			{ name: 'Allow', value: 'allow', description: 'Where the model is meant to make IDs up' },
		],
	},
	{
		displayName: 'Number Format',
		name: 'numberFormat',
		type: 'options',
		noDataExpression: true,
		default: 'auto',
		description: 'Settles an amount such as 1.234',
		options: [
			{ name: 'Ask When Unclear', value: 'auto' },
			{ name: '1,234.56', value: 'decimalPoint' },
			{ name: '1.234,56', value: 'decimalComma' },
		],
	},
	{
		displayName: 'Observe Only',
		name: 'observe',
		type: 'boolean',
		noDataExpression: true,
		default: false,
		description:
			'Whether to let through, and log, what would have gone to a person. Deny rules and irreversible actions are still enforced.',
	},
	{
		displayName: 'Support Needed at High Risk',
		name: 'highRiskSupport',
		type: 'number',
		noDataExpression: true,
		typeOptions: { minValue: 0, maxValue: 1, numberPrecision: 2 },
		default: 0.8,
		description:
			"For an action that needs coverage and is sensitive or over its limit: the Coverage Gate's least support",
	},
	...TABLE_SOURCE_OPTIONS,
];
