/* eslint-disable n8n-nodes-base/node-param-description-missing-from-limit, n8n-nodes-base/node-param-min-value-wrong-for-limit, n8n-nodes-base/node-param-default-wrong-for-limit -- these limits are amounts, not page sizes */
import type { INodeProperties } from 'n8n-workflow';

export interface FormVariant {
	/** What makes a field take a dragged-in name. Without it, a drag writes an expression. */
	fieldName: Pick<INodeProperties, 'requiresDataPath'>;
	/** Changes an action's Name, for instance into a list of the connected tools. */
	actionName?: Partial<INodeProperties>;
	/** The same for a lookup's Tool. Only a guard that can call tools gives it, and has lookups. */
	lookupTool?: Partial<INodeProperties>;
}

const SEGMENT: INodeProperties = {
	displayName: 'Segment',
	name: 'segment',
	type: 'string',
	default: '',
	placeholder: 'e.g. vip',
};
const LIMIT: INodeProperties = {
	displayName: 'Limit',
	name: 'limit',
	type: 'number',
	typeOptions: { minValue: 0 },
	default: 0,
};

const BUDGETS: INodeProperties = {
	displayName: 'Budgets',
	name: 'budgets',
	type: 'fixedCollection',
	typeOptions: { multipleValues: true },
	placeholder: 'Add budget',
	default: {},
	description: 'Limits on all calls together. Once one is spent, a person is asked.',
	options: [
		{
			displayName: 'Budget',
			name: 'budget',
			values: [
				{
					displayName: 'Per',
					name: 'per',
					type: 'options',
					default: 'conversation',
					options: [
						{ name: 'Conversation', value: 'conversation' },
						{ name: 'Customer', value: 'customer', description: 'Needs the Customer ID option' },
						{
							name: 'Day',
							value: 'day',
							description: "Everyone together, in the workflow's time zone",
						},
						{
							name: 'Field',
							value: 'field',
							description: 'Each order, account or other value of a field, across conversations',
						},
					],
				},
				{
					displayName: 'Field',
					name: 'field',
					type: 'string',
					default: '',
					placeholder: 'e.g. order_id',
					displayOptions: { show: { per: ['field'] } },
				},
				{
					displayName: 'Resets',
					name: 'resets',
					type: 'options',
					default: 'never',
					options: [
						{ name: 'Never', value: 'never' },
						{ name: 'Daily', value: 'daily' },
						{ name: 'Monthly', value: 'monthly' },
					],
					displayOptions: { hide: { per: ['day'] } },
				},
				{
					displayName: 'What It Counts',
					name: 'measure',
					type: 'options',
					default: 'count',
					options: [
						{ name: 'Number of Calls', value: 'count' },
						{ name: 'Sum of Amounts', value: 'sum' },
					],
				},
				LIMIT,
				{ ...SEGMENT, placeholder: 'Every segment' },
			],
		},
	],
};

const SEGMENT_LIMITS: INodeProperties = {
	displayName: 'Limits by Segment',
	name: 'segmentLimits',
	type: 'fixedCollection',
	typeOptions: { multipleValues: true },
	placeholder: 'Add segment limit',
	default: {},
	description: 'A request in any other segment, or in none, gets the general limit',
	options: [{ displayName: 'Segment Limit', name: 'segmentLimit', values: [SEGMENT, LIMIT] }],
};

function verifyField({ fieldName }: FormVariant): INodeProperties {
	return {
		displayName: 'Verify Against a Record',
		name: 'verify',
		type: 'fixedCollection',
		typeOptions: { multipleValues: true },
		placeholder: 'Add field to verify',
		default: {},
		description: 'A mismatch or a missing record goes to a person',
		options: [
			{
				displayName: 'Match',
				name: 'match',
				values: [
					{
						displayName: 'Argument',
						name: 'field',
						type: 'string',
						default: '',
						placeholder: 'e.g. email',
						...fieldName,
					},
					{
						displayName: 'Must Equal',
						name: 'against',
						type: 'string',
						default: '',
						placeholder: 'e.g. order.email',
						description:
							'A fact. Drag it in from the node that fetched the record, or name one of the Facts.',
					},
				],
			},
		],
	};
}

function lookupsField(lookupTool: Partial<INodeProperties>): INodeProperties {
	return {
		displayName: 'Look Up a Record First',
		name: 'lookups',
		type: 'fixedCollection',
		typeOptions: { multipleValues: true },
		placeholder: 'Add lookup',
		default: {},
		description: 'The guard calls a read tool itself, and keeps the result as a fact',
		options: [
			{
				displayName: 'Lookup',
				name: 'lookup',
				values: [
					{ displayName: 'Tool', name: 'tool', type: 'string', default: '', ...lookupTool },
					{
						displayName: 'Its Arguments',
						name: 'args',
						type: 'string',
						default: '',
						placeholder: 'e.g. order=order_id, email',
						description:
							"Each of the read tool's arguments, with the field that fills it if that has another name",
					},
					{
						displayName: 'Keep as Fact',
						name: 'fact',
						type: 'string',
						default: '',
						placeholder: 'e.g. order',
					},
				],
			},
		],
	};
}

function checksField(variant: FormVariant): INodeProperties {
	return {
		displayName: 'More Checks',
		name: 'checks',
		type: 'collection',
		placeholder: 'Add check',
		default: {},
		options: [
			BUDGETS,
			SEGMENT_LIMITS,
			...(variant.lookupTool ? [lookupsField(variant.lookupTool)] : []),
			{
				displayName: 'Needs Coverage',
				name: 'needsCoverage',
				type: 'boolean',
				default: true,
				description: 'Whether an earlier Coverage Gate must have found support for the request',
			},
			{
				displayName: 'Sensitive',
				name: 'sensitive',
				type: 'boolean',
				default: true,
				description: 'Whether a person is asked every time, unless an allow rule matches',
			},
			verifyField(variant),
		],
	};
}

export function actionsField(variant: FormVariant): INodeProperties {
	const name = variant.actionName?.default ?? '';
	return {
		displayName: 'Actions',
		name: 'actions',
		type: 'fixedCollection',
		typeOptions: {
			multipleValues: true,
			fixedCollection: {
				itemTitle: '={{ $collection.item.value.name.value ?? $collection.item.value.name }}',
			},
		},
		placeholder: 'Add action',
		default: {
			action: [
				{
					name,
					effect: 'write',
					reversible: false,
					amountField: '',
					limit: 0,
					currency: '',
					checks: {},
				},
			],
		},
		displayOptions: { show: { source: ['form'] } },
		options: [
			{
				displayName: 'Action',
				name: 'action',
				// eslint-disable-next-line n8n-nodes-base/node-param-fixed-collection-type-unsorted-items -- in the order of filling in
				values: [
					{
						displayName: 'Name',
						name: 'name',
						type: 'string',
						default: '',
						required: true,
						placeholder: 'e.g. store_credit',
						...variant.actionName,
					},
					{
						displayName: 'Effect',
						name: 'effect',
						type: 'options',
						default: 'write',
						options: [
							{ name: 'Read', value: 'read', description: 'Only looks something up' },
							{ name: 'Write', value: 'write', description: 'Changes a record or moves money' },
							{ name: 'Send', value: 'send', description: 'Sends a message to someone' },
							{ name: 'Escalate', value: 'escalate', description: "Takes up a person's time" },
						],
					},
					{
						displayName: 'Reversible',
						name: 'reversible',
						type: 'boolean',
						default: false,
						description: 'Whether it can be undone',
						hint: 'While this is off, every call goes to a person',
						displayOptions: { hide: { effect: ['read'] } },
					},
					{
						displayName: 'Amount Field',
						name: 'amountField',
						type: 'string',
						default: '',
						placeholder: 'e.g. amount',
						description:
							'The field that holds its amount, if it has one. Text such as "R$ 1.200,00" is read too.',
						...variant.fieldName,
					},
					{ ...LIMIT, description: 'An amount above this goes to a person' },
					{
						displayName: 'Currency',
						name: 'currency',
						type: 'string',
						default: '',
						placeholder: 'e.g. BRL',
						description:
							'Of the limits and budgets. An amount that names any other currency goes to a person.',
					},
					checksField(variant),
				],
			},
		],
	};
}
