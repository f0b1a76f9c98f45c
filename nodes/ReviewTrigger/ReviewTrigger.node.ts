import {
	type INodeType,
	type INodeTypeDescription,
	type ITriggerFunctions,
	type ITriggerResponse,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { FORM } from './form';

const listening = lazily(() => import('./listen.js'));

export class ReviewTrigger implements INodeType {
	description: INodeTypeDescription = {
		// The node search drops the word "Trigger", and "Review" alone would say too little.
		displayName: 'Review Events Trigger',
		name: 'reviewTrigger',
		icon: { light: 'file:reviewTrigger.svg', dark: 'file:reviewTrigger.dark.svg' },
		group: ['trigger'],
		version: 1,
		subtitle: '={{ $parameter.events.join(", ").replaceAll("_", " ") }}',
		description: 'Starts the workflow when a case opens or is settled, or a conversation stalls',
		eventTriggerDescription: 'Waiting for the next event. Open or decide a case to raise one.',
		defaults: { name: 'Review Trigger' },
		inputs: [],
		outputs: [NodeConnectionTypes.Main],
		properties: FORM,
	};

	async trigger(this: ITriggerFunctions): Promise<ITriggerResponse> {
		return await (await listening()).startListening(this);
	}
}
