import {
	type INodeType,
	type INodeTypeDescription,
	type ISupplyDataFunctions,
	NodeConnectionTypes,
	type SupplyData,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { REQUEST_OPTIONS } from '../shared/request/request-options';
import { keepUpFromStart } from '../shared/upkeep-from-start';

const SHARED_OPTIONS = ['conversationId', 'maskedFields', 'question', 'scope'];

const supply = lazily(() => import('./supply.js'));

export class ConversationMemory implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Conversation Memory',
		name: 'conversationMemory',
		icon: { light: 'file:conversationMemory.svg', dark: 'file:conversationMemory.dark.svg' },
		group: ['transform'],
		version: 1,
		subtitle: '={{ "last " + $parameter.contextWindowLength + " messages" }}',
		description:
			'Remembers what the customer really got and what a person said, and no answer that was held back',
		defaults: { name: 'Conversation Memory' },
		inputs: [],
		outputs: [NodeConnectionTypes.AiMemory],
		outputNames: ['Memory'],
		properties: [
			{
				displayName: 'Context Window Length',
				name: 'contextWindowLength',
				type: 'number',
				typeOptions: { minValue: 1, maxValue: 100, numberPrecision: 0 },
				default: 10,
				description:
					"How many of the customer's messages the agent gets, with all that followed each",
			},
			{
				displayName: 'Options',
				name: 'options',
				type: 'collection',
				placeholder: 'Add option',
				default: {},
				options: REQUEST_OPTIONS.filter(({ name }) => SHARED_OPTIONS.includes(name)),
			},
		],
	};

	/** n8n gives a package no start-up hook, but makes one of each node when it starts. */
	constructor() {
		keepUpFromStart();
	}

	async supplyData(this: ISupplyDataFunctions): Promise<SupplyData> {
		return await (await supply()).supplyMemory(this);
	}
}
