import type {
	IExecuteFunctions,
	INodeExecutionData,
	INodeType,
	INodeTypeDescription,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { GUARD_VERSIONS, guardOutputs } from '../shared/guard-description';
import { runGuard } from '../shared/run/run-guard';
import { FORM, INPUTS } from './form';
import { withQuestionsAsItems } from './get-many';

const judge = lazily(() => import('./judge-item.js'));

export class CoverageGate implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Coverage Gate',
		name: 'coverageGate',
		icon: { light: 'file:coverageGate.svg', dark: 'file:coverageGate.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle:
			'={{ { vectorStore: "search, then check", field: "check passages", getMany: "check search results" }[$parameter.passagesFrom] }}',
		description:
			'Stops a question that your documents do not cover, and lets the rest of a conversation go on',
		defaults: { name: 'Coverage Gate' },
		inputs: INPUTS,
		outputs: guardOutputs(['Covered', 'Stopped'], ['Not Covered', 'Partial', 'Covered']),
		properties: FORM,
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const guard = (context: IExecuteFunctions): Promise<INodeExecutionData[][]> =>
			runGuard(context, {
				name: 'coverageGate',
				outputs: [['covered', 'partial'], ['none']],
				prepare: async () => await (await judge()).prepareJudge(context),
			});
		const isGetMany = this.getNodeParameter('passagesFrom', 0) === 'getMany';
		return await (isGetMany ? withQuestionsAsItems(this, guard) : guard(this));
	}
}
