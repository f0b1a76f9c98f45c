import { type ExpressionString, type INodeProperties, NodeConnectionTypes } from 'n8n-workflow';
import { chatModelInput } from '../shared/chat-model';
import { EMBEDDINGS_INPUT } from '../shared/embeddings';
import { PERSON_INPUT, toolsInput } from '../shared/guard-description';
import { optionsField } from '../shared/request/request-options';
import { OPTIONS, SCORE_OPTIONS } from './options';

const storeInput = (displayName: string, required: boolean): string =>
	JSON.stringify({
		type: NodeConnectionTypes.AiVectorStore,
		displayName,
		required,
		maxConnections: 1,
	});

/** It is there in every mode, so that Person is always the second tool input. */
const SEARCH_INPUT = toolsInput('Search', false);

export const INPUTS: ExpressionString = `={{ [
	"${NodeConnectionTypes.Main}",
	...($parameter.passagesFrom === "vectorStore" ? [${storeInput('Store', false)}] : []),
	...($parameter.passagesFrom === "vectorStore" && ($parameter.options?.searchAgain ?? []).includes("secondStore") ? [${storeInput('Second', true)}] : []),
	${JSON.stringify(SEARCH_INPUT, null, 1)},
	${JSON.stringify(EMBEDDINGS_INPUT)},
	${JSON.stringify(chatModelInput('Judge'))},
	${JSON.stringify(PERSON_INPUT, null, 1)}
] }}`;

const BY_RULES = { show: { grounding: ['byRules'] } };

export const FORM: INodeProperties[] = [
	{
		displayName: 'Question',
		name: 'question',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.message }}',
		description:
			"The customer's own words. If left empty, they come from an earlier guard or from the Chat Trigger.",
	},
	{
		displayName: 'Passages From',
		name: 'passagesFrom',
		type: 'options',
		noDataExpression: true,
		options: [
			{
				name: 'Its Own Search',
				value: 'vectorStore',
				description:
					"In the store or search tool under it, or else in the agent's own vector store",
			},
			{
				name: 'A Field of the Item',
				value: 'field',
				description: 'Each item has one question and its passages',
			},
			{
				name: '"Get Many" Items',
				value: 'getMany',
				description: 'The results of a vector store node, joined into one item per question',
			},
		],
		default: 'vectorStore',
	},
	{
		displayName: 'Passages',
		name: 'passages',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. {{ $json.passages }}',
		description:
			'A text, or a list of texts or of objects with "text" and optionally "score" and "source"',
		displayOptions: { show: { passagesFrom: ['field'] } },
	},
	{
		displayName:
			'Turn on "Always Output Data" in the vector store node\'s settings. Without it, n8n ends the run before this gate when nothing is found.',
		name: 'getManyNotice',
		type: 'notice',
		default: '',
		displayOptions: { show: { passagesFrom: ['getMany'] } },
	},
	{
		displayName: 'Scores Are',
		name: 'scores',
		type: 'options',
		options: SCORE_OPTIONS,
		default: 'auto',
	},
	{
		displayName: 'Sources Are Needed',
		name: 'grounding',
		type: 'options',
		noDataExpression: true,
		options: [
			{
				name: 'For Questions',
				value: 'unlessSmallTalk',
				description: 'Small talk, answers to the agent and tasks for its tools leave by Covered',
			},
			{ name: 'Always', value: 'always' },
			{
				name: 'Only When a Rule Matches',
				value: 'byRules',
				description: 'Any other message leaves by Covered, unchecked',
			},
		],
		default: 'unlessSmallTalk',
	},
	{
		displayName: 'Terms',
		name: 'groundingTerms',
		type: 'string',
		default: '',
		placeholder: 'e.g. refund, warranty, delivery',
		description: 'Separated by commas. Other forms of a word, synonyms and typos count too.',
		displayOptions: BY_RULES,
	},
	{
		displayName: 'Patterns',
		name: 'groundingPatterns',
		type: 'string',
		typeOptions: { rows: 2 },
		default: '',
		placeholder: 'e.g. model [a-z]+',
		description: 'Regular expressions, one on each line',
		displayOptions: BY_RULES,
	},
	{
		displayName: 'Figures',
		name: 'groundingFigures',
		type: 'multiOptions',
		options: [
			{ name: 'Amounts', value: 'amounts', description: 'Also a question for a price' },
			{ name: 'Dates', value: 'dates', description: 'Also a question for a deadline' },
			{ name: 'Identifiers', value: 'identifiers', description: 'Such as an order number' },
		],
		default: ['amounts', 'dates', 'identifiers'],
		displayOptions: BY_RULES,
	},
	optionsField(OPTIONS, ['question']),
];
