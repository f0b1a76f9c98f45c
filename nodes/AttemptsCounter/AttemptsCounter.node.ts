import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { GUARD_VERSIONS, guardOutputs, PERSON_INPUT } from '../shared/guard-description';
import { runGuard } from '../shared/run-guard';
import { prepareCounter } from './count';
import { form } from './form';

export class AttemptsCounter implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Attempts Counter',
		name: 'attemptsCounter',
		icon: { light: 'file:attemptsCounter.svg', dark: 'file:attemptsCounter.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle:
			'={{ $parameter.operation === "recordProgress" ? "reset on progress" : ($parameter.operation === "read" ? "read" : "count") + ", escalate at " + $parameter.escalateAt }}',
		description: 'Stop an agent that is going in circles, and pass the conversation to a person',
		defaults: { name: 'Attempts Counter' },
		inputs: [NodeConnectionTypes.Main, PERSON_INPUT],
		outputs: guardOutputs(
			['Continue', 'Stopped', 'Rephrase'],
			['Escalate', 'Change Approach', 'Continue'],
		),
		properties: form,
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		return await runGuard(this, {
			name: 'attemptsCounter',
			outputs: [['continue'], ['escalate'], ['changeApproach']],
			prepare: () => prepareCounter(this),
		});
	}
}
