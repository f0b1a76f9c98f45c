import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { GO_ON } from '../shared/guard';
import { GUARD_VERSIONS, guardOutputs, PERSON_INPUT } from '../shared/guard-description';
import { runGuard } from '../shared/run/run-guard';
import { sheetCredentials } from '../shared/table-source/credentials';
import { TABLE_SOURCE_METHODS } from '../shared/table-source/methods';
import { FORM, SUBTITLE } from './form';
import type { Spending } from './give-back';

const judge = lazily(() => import('./judge-item.js'));
const givingBack = lazily(() => import('./give-back.js'));

export class ActionGuard implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Action Guard',
		name: 'actionGuard',
		icon: { light: 'file:actionGuard.svg', dark: 'file:actionGuard.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle: SUBTITLE,
		description: 'Denies, asks a person about, or allows an action before it runs',
		defaults: { name: 'Action Guard' },
		inputs: [NodeConnectionTypes.Main, PERSON_INPUT],
		outputs: guardOutputs(['Allowed', 'Stopped'], ['Deny', 'Ask', 'Allow']),
		credentials: sheetCredentials(),
		properties: FORM,
	};

	methods = TABLE_SOURCE_METHODS;

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const spending: Spending = new Map();
		const outputs = await runGuard(this, {
			name: 'actionGuard',
			outputs: [['allow'], ['deny', 'ask']],
			prepare: async () => (await judge()).prepareJudge(this, spending),
		}).catch(async (error: unknown) => {
			await (await givingBack()).giveAllBack(this, spending);
			throw error;
		});
		(await givingBack()).giveBackOnFailure(this, outputs[GO_ON] ?? [], spending);
		return outputs;
	}
}
