import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { wiresFrom } from '../shared/engine/wiring';
import { GUARD_VERSIONS, guardOutputs, PERSON_INPUT } from '../shared/guard-description';
import { runGuard } from '../shared/run/run-guard';
import { form } from './form';

const REPHRASE = 2;

const counter = lazily(() => import('./count.js'));

export class AttemptsCounter implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Attempts Counter',
		name: 'attemptsCounter',
		icon: { light: 'file:attemptsCounter.svg', dark: 'file:attemptsCounter.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle:
			'={{ $parameter.operation === "recordProgress" ? "reset on progress" : ($parameter.operation === "read" ? "read" : "count") + ", stop at " + $parameter.escalateAt }}',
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
		const wires = wiresFrom(this, this.getNode().name);
		// An item on an output that leads nowhere is dropped, and the customer would get no answer.
		const canRephrase = wires?.some(({ output }) => output === REPHRASE) ?? true;
		return await runGuard(this, {
			name: 'attemptsCounter',
			outputs: canRephrase
				? [['continue'], ['escalate'], ['changeApproach']]
				: [['continue', 'changeApproach'], ['escalate'], []],
			prepare: async ({ trails }) =>
				(await counter()).prepareCounter(this, trails.ancestry, canRephrase),
		});
	}
}
