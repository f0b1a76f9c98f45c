import type { INodeProperties } from 'n8n-workflow';
import { MAX_RETRIES } from '../../lib/checks/answers/limits';
import { optionsField } from '../shared/request/request-options';
import { CONTRACT_FORM } from './contract-form';

const OPTIONS: INodeProperties[] = [
	{
		displayName: 'Agent Steps',
		name: 'agentSteps',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.intermediateSteps }}',
		description:
			'Only for an agent in another workflow. By default the steps come from the AI Agent that the item went through.',
		displayOptions: { show: { '/checks': ['reply', 'steps', 'figures', 'evaluator'] } },
	},
	{
		displayName: 'Date Order',
		name: 'dateOrder',
		type: 'options',
		options: [
			{ name: 'Not Known', value: 'auto' },
			{ name: 'Day First (31/12/2027)', value: 'dayFirst' },
			{ name: 'Month First (12/31/2027)', value: 'monthFirst' },
		],
		default: 'auto',
		description: 'Settles a date such as 01/02/2027',
	},
	{
		displayName: 'Model Timeout (Seconds)',
		name: 'evaluatorTimeout',
		type: 'number',
		typeOptions: { minValue: 1 },
		default: 60,
		description: 'For the evaluator or the judge',
		displayOptions: { show: { '/checks': ['reply', 'evaluator'] } },
	},
	{
		displayName: 'Number Format',
		name: 'numberFormat',
		type: 'options',
		options: [
			{ name: 'Not Known', value: 'auto' },
			{ name: 'Decimal Point (1,234.56)', value: 'decimalPoint' },
			{ name: 'Decimal Comma (1.234,56)', value: 'decimalComma' },
		],
		default: 'auto',
		description: 'Settles a number such as 1.234',
	},
	{
		displayName: 'Other Sources',
		name: 'otherSources',
		type: 'string',
		typeOptions: { rows: 2 },
		default: '',
		placeholder: "e.g. {{ $('Get Order').item.json }}",
		description:
			"Text or data that the answer may draw on, besides the evidence, tools' results, a person's words and the agent's system message",
		displayOptions: { show: { '/checks': ['reply', 'figures', 'evaluator'] } },
	},
	{
		displayName: 'Put Checked Data in Field',
		name: 'outputField',
		type: 'string',
		default: 'checked',
		description: 'Where an item that passes gets the JSON that met the contract',
		displayOptions: { show: { '/checks': ['contract'] } },
	},
	{
		displayName: 'Second Opinion',
		name: 'secondOpinion',
		type: 'multiOptions',
		noDataExpression: true,
		options: [
			{
				name: 'Embeddings',
				value: 'embeddings',
				description: 'Accept a statement that a source makes in other words',
			},
			{
				name: 'Judge',
				value: 'judge',
				description: 'Ask a chat model where the words leave doubt',
			},
		],
		default: [],
		description: 'Adds an input for each model. Most replies need neither.',
		displayOptions: { show: { '/checks': ['reply'] } },
	},
];

export const ANSWER_CHECK_FORM: INodeProperties[] = [
	{
		displayName: 'Answer',
		name: 'answer',
		type: 'string',
		default: '={{ $json.output }}',
		required: true,
		description: "The agent's reply, as text or as parsed data",
	},
	{
		displayName: 'Checks',
		name: 'checks',
		type: 'multiOptions',
		noDataExpression: true,
		required: true,
		options: [
			{
				name: 'Agreement',
				value: 'agreement',
				description: 'Two or more passes give the same values',
			},
			{
				name: 'Contract',
				value: 'contract',
				description: 'The answer holds JSON with the right fields',
			},
			{
				name: 'Evaluator',
				value: 'evaluator',
				description: 'A model finds that it meets your criteria',
			},
			{ name: 'Proof of a Step', value: 'steps', description: 'A required tool really ran' },
			{
				name: 'Reply',
				value: 'reply',
				description:
					'Its claims and figures have a source, its deeds were done and its promises are kept',
			},
			{
				name: 'Supported Figures',
				value: 'figures',
				description: 'Only the part of Reply that checks amounts, dates, codes and links',
			},
		],
		default: ['reply'],
	},
	{
		displayName: 'Other Passes',
		name: 'otherPasses',
		type: 'fixedCollection',
		typeOptions: { multipleValues: true },
		placeholder: 'Add pass',
		default: {},
		description: 'Independent answers to the same task, which must agree with Answer',
		displayOptions: { show: { checks: ['agreement'] } },
		options: [
			{
				displayName: 'Pass',
				name: 'pass',
				values: [
					{
						displayName: 'Answer',
						name: 'answer',
						type: 'string',
						default: '',
						placeholder: "e.g. {{ $('First Reading').item.json.output }}",
					},
				],
			},
		],
	},
	{
		displayName: 'Fields That Must Agree',
		name: 'agreementFields',
		type: 'string',
		default: '',
		placeholder: 'e.g. total, due, lines[].price',
		hint: 'Leave empty to compare the whole answer',
		displayOptions: { show: { checks: ['agreement'] } },
	},
	{
		displayName: 'Required Tools',
		name: 'requiredTools',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. Look Up Order, Issue Refund',

		description: 'Names of tools, separated by commas. Each must have run without an error.',
		displayOptions: { show: { checks: ['steps'] } },
	},
	{
		displayName: 'Criteria',
		name: 'criteria',
		type: 'string',
		typeOptions: { rows: 4 },
		default: '',
		required: true,
		placeholder: 'e.g. It answers every part of the question. It promises no refund.',
		description: 'What the evaluator model must find true of the answer',
		displayOptions: { show: { checks: ['evaluator'] } },
	},
	// Its list of fields grows long, and would bury the other checks' settings.
	...CONTRACT_FORM,
	{
		displayName: 'Max Retries',
		name: 'maxRetries',
		type: 'number',
		noDataExpression: true,
		typeOptions: { minValue: 0, maxValue: MAX_RETRIES, numberPrecision: 0 },
		default: 1,
		hint: 'Connect Retry back to the agent',
		description:
			'How often one item may leave by Retry before it fails. It stops at once while Retry is not connected, or after a tool has written.',
	},
	optionsField(OPTIONS),
];
