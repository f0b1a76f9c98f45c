import type { IDisplayOptions, INodeProperties } from 'n8n-workflow';
import { DEFAULT_ATTEMPTS, MAX_ATTEMPTS, MAX_SELECTED } from '../../lib/checks/choices/limits';
import { DEFAULT_MODEL_TIMEOUT_MS } from '../../lib/core/models/limits';
import { optionsField } from '../shared/request/request-options';
import {
	SOURCE_PARAMETERS,
	TABLE_SOURCE_OPTIONS,
	TABLE_SOURCES,
	tableSourceFields,
} from '../shared/table-source/fields';

const DEFAULT_MODEL_TIMEOUT_SECONDS = DEFAULT_MODEL_TIMEOUT_MS / 1000;

const during = (...operations: string[]): IDisplayOptions => ({
	show: { '/operation': operations },
});

function columnPicker(displayName: string, name: string, description: string): INodeProperties {
	return {
		displayName,
		name,
		type: 'resourceLocator',
		default: { mode: 'list', value: '' },
		description,
		typeOptions: { loadOptionsDependsOn: SOURCE_PARAMETERS },
		modes: [
			{
				displayName: 'From List',
				name: 'list',
				type: 'list',
				placeholder: 'Found by its header',
				typeOptions: { searchListMethod: 'searchColumns' },
			},
			{ displayName: 'By Name', name: 'name', type: 'string', placeholder: "The column's header" },
		],
		displayOptions: { hide: { '/source': ['typed'] } },
	};
}

const OPTIONS: INodeProperties[] = [
	{
		displayName: 'Answer Labels',
		name: 'labels',
		type: 'string',
		default: '',
		placeholder: 'e.g. warehouse, carrier',
		description:
			'Words of your own that may stand before the choice, as in "Warehouse: 007", or be its JSON key. Common ones, such as model and category, are known.',
		displayOptions: during('check'),
	},
	columnPicker(
		'Column for Aliases',
		'aliasesColumn',
		'Other answers that select the row, separated by commas',
	),
	columnPicker('Column for Description', 'descriptionColumn', 'Tells the model when a choice fits'),
	columnPicker(
		'Column for Enabled',
		'enabledColumn',
		'Only rows marked yes, x or with a tick are on the list',
	),
	columnPicker(
		'Column for Segment',
		'segmentsColumn',
		'A row that names segments is on the list for those alone',
	),
	{
		displayName: 'Fallback',
		name: 'fallback',
		type: 'string',
		default: '',
		placeholder: 'e.g. gpt-4o-mini',
		description:
			'Leaves by Selected in place of an invalid answer, with holdpoint.details.fallback set. It must be on the list.',
		displayOptions: during('check', 'choose'),
	},
	{
		displayName: 'Has Header Row',
		name: 'hasHeader',
		type: 'boolean',
		default: true,
		description:
			'Whether the table has a header. If not, the first column holds the choices, and columns are named by their letters.',
		displayOptions: { show: { '/source': ['googleSheets', 'file'] } },
	},
	{
		displayName: 'Max Attempts',
		name: 'maxAttempts',
		type: 'number',
		typeOptions: { minValue: 1, maxValue: MAX_ATTEMPTS },
		default: DEFAULT_ATTEMPTS,
		description: 'How often the model is asked before the item is invalid',
		displayOptions: during('choose'),
	},
	{
		displayName: 'Maximum Choices',
		name: 'max',
		type: 'number',
		typeOptions: { minValue: 1, maxValue: MAX_SELECTED },
		default: 1,
		description: 'Above 1, all selected rows are in holdpoint.details.choices',
		displayOptions: during('check', 'choose'),
	},
	{
		displayName: 'Minimum Choices',
		name: 'min',
		type: 'number',
		typeOptions: { minValue: 1, maxValue: MAX_SELECTED },
		default: 1,
		description: 'An answer that names fewer is invalid',
		displayOptions: during('check', 'choose'),
	},
	{
		displayName: 'Model Timeout (Seconds)',
		name: 'modelTimeoutSeconds',
		type: 'number',
		typeOptions: { minValue: 1 },
		default: DEFAULT_MODEL_TIMEOUT_SECONDS,
		description: 'For each attempt',
		displayOptions: during('choose'),
	},
	...TABLE_SOURCE_OPTIONS,
];

export const FORM: INodeProperties[] = [
	{
		displayName: 'Operation',
		name: 'operation',
		type: 'options',
		noDataExpression: true,
		options: [
			{
				name: 'Check an Answer',
				value: 'check',
				action: 'Check an answer against the list',
				description: 'After an agent: pass only an answer that is on the list',
			},
			{
				name: 'Choose With a Model',
				value: 'choose',
				action: 'Choose from the list with a model',
				description: 'In place of an agent: ask a chat model, and check its answer',
			},
			{
				name: 'List the Choices',
				value: 'list',
				action: 'List the choices for a prompt',
				description: 'Before an agent: add the choices to the item, for its prompt',
			},
		],
		default: 'check',
	},
	{
		displayName: 'Answer',
		name: 'answer',
		type: 'string',
		default: '={{ $json.output }}',
		required: true,
		description:
			'What the agent answered, as text or JSON. The selected row comes out in holdpoint.details.choice.',
		displayOptions: { show: { operation: ['check'] } },
	},
	{
		displayName: 'Text',
		name: 'text',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.message }}',
		description:
			'What to choose for. If empty, what was asked at an earlier guard or the Chat Trigger. The selected row comes out in holdpoint.details.choice.',
		displayOptions: { show: { operation: ['choose'] } },
	},
	{
		displayName: 'Instructions',
		name: 'instructions',
		type: 'string',
		typeOptions: { rows: 2 },
		default: '',
		placeholder: 'e.g. Pick the cheapest model that can do the task well.',
		description: 'What the model should go by. The node adds the list itself.',
		displayOptions: { show: { operation: ['choose'] } },
	},
	{
		displayName: 'Put Output in Field',
		name: 'outputField',
		type: 'string',
		default: 'choices',
		required: true,
		description:
			'It gets prompt (text for an agent), values and rows. Items leave by Selected, or by Invalid if there is no list.',
		displayOptions: { show: { operation: ['list'] } },
	},
	{
		displayName: 'Choices From',
		name: 'source',
		type: 'options',
		noDataExpression: true,
		options: TABLE_SOURCES,
		default: 'typed',
	},
	...tableSourceFields({
		displayName: 'Choices',
		placeholder: 'Billing | Invoices and refunds\nTechnical support\nSales',
		description:
			'One choice a line, with an optional description after |. A table pasted with its header works too.',
	}),
	columnPicker(
		'Choice Column',
		'valueColumn',
		'If empty, the column headed Choice, Value, Option, Model or Name, also in Portuguese or Spanish. For a file or items, give it by name.',
	),
	optionsField(OPTIONS),
];
