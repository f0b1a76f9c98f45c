import type { INodeProperties, INodePropertyOptions } from 'n8n-workflow';
import {
	DEFAULT_MAX_EVIDENCE,
	DEFAULT_RESULTS,
	MAX_RESULTS_PER_SEARCH,
} from '../../lib/checks/coverage/passages/limits';
import { DEFAULT_SCORE_LIMITS } from '../../lib/checks/coverage/passages/scores';
import { DEFAULT_THRESHOLDS } from '../../lib/checks/coverage/passages/thresholds';

const { covered: COVERED_SUPPORT, partial: PARTIAL_SUPPORT } = DEFAULT_THRESHOLDS;
const { covered: COVERED_SCORE, partial: PARTIAL_SCORE } = DEFAULT_SCORE_LIMITS.similarity;
const WHEN_SEARCHING = { show: { '/passagesFrom': ['vectorStore'] } };
const SHARE = { minValue: 0, maxValue: 1, numberPrecision: 2 };

const RISKS: INodePropertyOptions[] = [
	{ name: 'Low', value: 'low', description: 'An answer that is easy to correct' },
	{ name: 'Medium', value: 'medium', description: 'A reversible action' },
	{ name: 'High', value: 'high', description: 'A payment, a promise or anything irreversible' },
];

export const SCORE_OPTIONS: INodePropertyOptions[] = [
	{ name: 'Worked Out', value: 'auto', description: 'From the order and the range of the results' },
	{ name: 'Similarities (Higher Is Better)', value: 'similarity' },
	{ name: 'Distances (Lower Is Better)', value: 'distance' },
	{ name: 'Ignored', value: 'ignore', description: 'Judge by the words alone' },
];

const SUPPORT_FIELDS: INodeProperties[] = [
	{
		displayName: 'Support for Covered',
		name: 'covered',
		type: 'number',
		typeOptions: SHARE,
		default: COVERED_SUPPORT,
		description: "How much of the question's words a passage must hold, from 0 to 1",
	},
	{
		displayName: 'Support for Partial',
		name: 'partial',
		type: 'number',
		typeOptions: SHARE,
		default: PARTIAL_SUPPORT,
		description: 'Below this, the question is Not Covered',
	},
];

export const OPTIONS: INodeProperties[] = [
	...SUPPORT_FIELDS,
	{
		displayName: 'Agent Has Tools',
		name: 'agentHasTools',
		type: 'boolean',
		default: true,
		description:
			'Whether tasks go on to the agent. Without this option, the gate looks at the AI Agent after it.',
	},
	{
		displayName: 'Stop on Partial',
		name: 'stopOnPartial',
		type: 'boolean',
		default: false,
		description:
			'Whether a question that is covered only in part leaves by Stopped, instead of by Covered with a caveat',
	},
	{
		displayName: 'Check Names and Figures',
		name: 'checkData',
		type: 'boolean',
		default: true,
		description:
			'Whether an order number, plan, date or figure in the question, and a price or deadline that it asks for, must be in the evidence',
	},
	{
		displayName: 'Passages to Keep',
		name: 'maxEvidence',
		type: 'number',
		typeOptions: { minValue: 1 },
		default: DEFAULT_MAX_EVIDENCE,
		description: 'The most passages that go into the evidence and the prompt',
	},
	{
		displayName: 'Results per Search',
		name: 'results',
		type: 'number',
		typeOptions: { minValue: 1, maxValue: MAX_RESULTS_PER_SEARCH },
		default: DEFAULT_RESULTS,
		displayOptions: WHEN_SEARCHING,
	},
	{
		displayName: 'Reworded Question',
		name: 'reworded',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.searchTerms }}',
		description: "What the reworded search looks for. By default, the question's keywords.",
		displayOptions: WHEN_SEARCHING,
	},
	{
		displayName: 'Risk of What Follows',
		name: 'risk',
		type: 'options',
		options: RISKS,
		default: 'low',
		description: 'A higher risk raises the support that is needed',
	},
	{
		displayName: 'Score for Covered',
		name: 'coveredScore',
		type: 'number',
		default: COVERED_SCORE,
		description:
			'A passage with a worse score gives Partial at most. Without this option it is 0.35 for a similarity and 0.65 for a distance.',
	},
	{
		displayName: 'Score for Partial',
		name: 'partialScore',
		type: 'number',
		default: PARTIAL_SCORE,
		description:
			'A passage with a worse score is left out. Without this option it is 0.2 for a similarity and 0.8 for a distance.',
	},
	{
		displayName: 'Search Again',
		name: 'searchAgain',
		type: 'multiOptions',
		noDataExpression: true,
		options: [
			{ name: 'Wider', value: 'wider', description: 'For three times as many results' },
			{ name: 'Reworded', value: 'reworded' },
			{ name: 'In a Second Store', value: 'secondStore', description: 'Adds an input for it' },
		],
		default: ['wider', 'reworded'],
		description: 'Each is tried once, in this order, until the question is covered',
		displayOptions: WHEN_SEARCHING,
	},
	{
		displayName: "Second Store's Scores Are",
		name: 'secondScores',
		type: 'options',
		options: SCORE_OPTIONS,
		default: 'auto',
		description: "Without this option, they are read like the first store's",
		displayOptions: WHEN_SEARCHING,
	},
	{
		displayName: 'Synonyms',
		name: 'synonyms',
		type: 'string',
		typeOptions: { rows: 3 },
		default: '',
		placeholder: 'e.g. sneakers, trainers, shoes',
		description: 'Single words that mean the same in your business, one group on each line',
	},
	{
		displayName: 'Thresholds by Segment and Risk',
		name: 'thresholdRules',
		type: 'fixedCollection',
		typeOptions: { multipleValues: true },
		placeholder: 'Add thresholds',
		default: {},
		options: [
			{
				displayName: 'Thresholds',
				name: 'rule',
				values: [
					{
						displayName: 'Segment',
						name: 'segment',
						type: 'string',
						default: '',
						placeholder: 'e.g. new-customer',
						description: 'Leave it empty for any segment',
					},
					{
						displayName: 'Risk',
						name: 'risk',
						type: 'options',
						options: [{ name: 'Any', value: 'any' }, ...RISKS],
						default: 'any',
					},
					...SUPPORT_FIELDS,
				],
			},
		],
	},
	{
		displayName: 'Timeout (Seconds)',
		name: 'timeout',
		type: 'number',
		typeOptions: { minValue: 1, maxValue: 3600 },
		default: 60,
		description: 'For each search and each call to a model. One that takes longer has failed.',
	},
];
