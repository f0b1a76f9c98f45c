import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { ATTEMPT_OUTCOMES } from '../../lib/records/conversations/attempts/judge';
import { runGuard } from '../shared/run-guard';
import { prepareCounter } from './count';
import { form } from './form';

export class AttemptsCounter implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Attempts Counter',
		name: 'attemptsCounter',
		icon: { light: 'file:attemptsCounter.svg', dark: 'file:attemptsCounter.dark.svg' },
		group: ['transform'],
		version: 1,
		subtitle:
			'={{ $parameter.operation === "recordProgress" ? "reset on progress" : ($parameter.operation === "read" ? "read" : "count") + ", escalate at " + $parameter.escalateAt }}',
		description: 'Stop an agent that is going in circles, and pass the conversation to a person',
		defaults: { name: 'Attempts Counter' },
		inputs: [NodeConnectionTypes.Main],
		outputs: [NodeConnectionTypes.Main, NodeConnectionTypes.Main, NodeConnectionTypes.Main],
		outputNames: ['Escalate', 'Change Approach', 'Continue'],
		properties: form,
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		return await runGuard(this, {
			name: 'attemptsCounter',
			outcomes: ATTEMPT_OUTCOMES,
			stops: ['escalate'],
			prepare: () => prepareCounter(this),
		});
	}
}
