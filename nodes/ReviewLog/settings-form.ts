import type { INodeProperties } from 'n8n-workflow';
import { SCOPE, SEGMENT, shownFor } from './fields';

const PERCENTAGE = { minValue: 0, maxValue: 100 };

const SETTINGS: INodeProperties[] = [
	{
		displayName: 'Capacity (Cases a Day)',
		name: 'capacity',
		type: 'number',
		typeOptions: { minValue: 1 },
		default: 50,
		description: 'How many cases the team can settle in a day',
	},
	{
		displayName: 'Cost of an Error',
		name: 'errorCost',
		type: 'options',
		options: [
			{ name: 'Cheap and Visible', value: 'cheapVisible', description: 'Tolerates 10% wrong' },
			{ name: 'Costly and Visible', value: 'costlyVisible', description: 'Tolerates 3% wrong' },
			{ name: 'Costly and Silent', value: 'costlySilent', description: 'Tolerates 1% wrong' },
		],
		default: 'costlySilent',
		description: 'How careful the threshold advice is',
	},
	{
		displayName: 'Expected Abstention From (%)',
		name: 'expectedLow',
		type: 'number',
		typeOptions: PERCENTAGE,
		default: 5,
		description: 'Below this, the guards may be missing things',
	},
	{
		displayName: 'Expected Abstention To (%)',
		name: 'expectedHigh',
		type: 'number',
		typeOptions: PERCENTAGE,
		default: 20,
		description: 'Above this, people are asked too often',
	},
	{
		displayName: 'Keep Conversations For (Days)',
		name: 'conversationDays',
		type: 'number',
		typeOptions: { minValue: 1 },
		default: 90,
		description: 'Older turns of conversations are deleted for good. Unless set, it is 90.',
	},
	{
		displayName: 'Keep Records For (Days)',
		name: 'retentionDays',
		type: 'number',
		typeOptions: { minValue: 1 },
		default: 90,
		description: 'Older verdicts and settled cases are deleted for good',
	},
	{
		displayName: 'Sample for Review (%)',
		name: 'samplePercent',
		type: 'number',
		typeOptions: PERCENTAGE,
		default: 2,
		description: 'The share of passed verdicts that goes to the inbox, to find confident errors',
	},
];

const REMOVE: INodeProperties = {
	displayName: 'Settings to Remove',
	name: 'remove',
	type: 'multiOptions',
	options: SETTINGS.map(({ displayName, name }) => ({ name: displayName, value: name })),
	default: [],
	description: 'These go back to the wider setting, or to none',
};

export const SETTING_FIELDS: INodeProperties[] = [
	...shownFor(
		'setting',
		['update'],
		[
			{
				displayName: 'Settings',
				name: 'settings',
				type: 'collection',
				placeholder: 'Add setting',
				default: {},
				description: 'They are stored, so run this node once. Those left out stay as they are.',
				options: [...SETTINGS, REMOVE],
			},
		],
	),
	...shownFor('setting', ['get', 'update'], [SCOPE, SEGMENT]),
];
