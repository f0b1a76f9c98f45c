import type { IDisplayOptions, INodeProperties, INodePropertyOptions } from 'n8n-workflow';
import {
	DEFAULT_CACHE_SECONDS,
	DEFAULT_LAST_GOOD_MINUTES,
	DEFAULT_TIMEOUT_SECONDS,
	MAX_TIMEOUT_SECONDS,
} from '../../../lib/sources/tables/limits';

/** Entries for the node's own `source` parameter, which may have others beside them. */
export const TABLE_SOURCES: INodePropertyOptions[] = [
	{ name: 'Typed List', value: 'typed', description: 'Typed here, or pasted from a spreadsheet' },
	{ name: 'Google Sheet', value: 'googleSheets', description: 'A sheet that the team can edit' },
	{ name: 'CSV or Excel File', value: 'file', description: 'A file in a binary field of the item' },
	{
		name: 'Items of Another Node',
		value: 'node',
		description: 'The rows that a data table, Airtable or database node put out',
	},
];

/** What a picker's entries depend on. */
export const SOURCE_PARAMETERS = [
	'source',
	'authentication',
	'document.value',
	'tab.value',
	'list',
];

/** The fields below `source`. `typed` words the typed list; `show` holds any further condition. */
export function tableSourceFields(
	typed: Pick<INodeProperties, 'displayName' | 'placeholder' | 'description'>,
	show: IDisplayOptions['show'] = {},
): INodeProperties[] {
	const shownFor = (source: string): IDisplayOptions => ({ show: { ...show, source: [source] } });
	return [
		{
			...typed,
			name: 'list',
			type: 'string',
			typeOptions: { rows: 6 },
			default: '',
			required: true,
			displayOptions: shownFor('typed'),
		},
		{
			displayName: 'Authentication',
			name: 'authentication',
			type: 'options',
			noDataExpression: true,
			options: [
				{ name: 'Service Account', value: 'serviceAccount' },
				{ name: 'OAuth2', value: 'oAuth2' },
				{ name: 'API Key (Public Sheets Only)', value: 'apiKey' },
			],
			// No displayOptions: n8n moves this field to the credential dialog, and would hide `source` with it.
			default: 'serviceAccount',
		},
		// Without this, n8n puts the credential above the field that asks for a sheet.
		{
			displayName: 'Credentials',
			name: 'credentials',
			type: 'credentials',
			default: '',
			displayOptions: shownFor('googleSheets'),
		},
		{
			displayName: 'Document',
			name: 'document',
			type: 'resourceLocator',
			default: { mode: 'url', value: '' },
			required: true,
			modes: [
				{
					displayName: 'By URL',
					name: 'url',
					type: 'string',
					placeholder: 'https://docs.google.com/spreadsheets/d/…',
				},
				{ displayName: 'By ID', name: 'id', type: 'string' },
			],
			displayOptions: shownFor('googleSheets'),
		},
		{
			displayName: 'Tab',
			name: 'tab',
			type: 'resourceLocator',
			default: { mode: 'list', value: '' },
			description: 'If empty, the tab that the URL names, or else the first',
			typeOptions: { loadOptionsDependsOn: ['document.value', 'authentication'] },
			modes: [
				{
					displayName: 'From List',
					name: 'list',
					type: 'list',
					placeholder: 'As in the URL, or the first',
					typeOptions: { searchListMethod: 'searchTabs' },
				},
				{ displayName: 'By Name', name: 'name', type: 'string', placeholder: 'e.g. Sheet1' },
			],
			displayOptions: shownFor('googleSheets'),
		},
		{
			displayName: 'Input Binary Field',
			name: 'binaryField',
			type: 'string',
			default: 'data',
			required: true,
			description:
				"The field that holds the file. For a file that an earlier node had, use {{ $('Node').item.binary.data }}.",
			displayOptions: shownFor('file'),
		},
		{
			displayName: 'Tab',
			name: 'fileTab',
			type: 'string',
			default: '',
			placeholder: 'The first',
			description: 'The name of the tab to read, if the file is a workbook',
			displayOptions: shownFor('file'),
		},
		{
			displayName: 'Node Name',
			name: 'sourceNode',
			type: 'string',
			default: '',
			required: true,
			placeholder: 'e.g. Get Rows',
			description: 'The name on the canvas of an earlier node. All of its items are the rows.',
			displayOptions: shownFor('node'),
		},
	];
}

const FOR_SHEETS: IDisplayOptions = { show: { '/source': ['googleSheets'] } };

/** For the node's Options. */
export const TABLE_SOURCE_OPTIONS: INodeProperties[] = [
	{
		displayName: 'Sheet Cache Time (Seconds)',
		name: 'cacheSeconds',
		type: 'number',
		typeOptions: { minValue: 0 },
		default: DEFAULT_CACHE_SECONDS,
		description: 'How long one load serves every execution. An edit shows after this time.',
		displayOptions: FOR_SHEETS,
	},
	{
		displayName: 'Sheet Outage Cover (Minutes)',
		name: 'lastGoodMinutes',
		type: 'number',
		typeOptions: { minValue: 0 },
		default: DEFAULT_LAST_GOOD_MINUTES,
		description:
			'While Google is not answering, the last good copy is used up to this age, with a warning. 0 never uses it.',
		displayOptions: FOR_SHEETS,
	},
	{
		displayName: 'Sheet Timeout (Seconds)',
		name: 'sheetTimeoutSeconds',
		type: 'number',
		typeOptions: { minValue: 1, maxValue: MAX_TIMEOUT_SECONDS },
		default: DEFAULT_TIMEOUT_SECONDS,
		description: 'How long a load may take, retries included',
		displayOptions: FOR_SHEETS,
	},
];
