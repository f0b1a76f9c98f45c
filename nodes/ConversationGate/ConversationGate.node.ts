import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { GUARD_VERSIONS, guardOutputs, PERSON_INPUT } from '../shared/guard-description';
import { rawParameter } from '../shared/parameters';
import { runGuard } from '../shared/run-guard';
import { prepareCheck } from './check';
import { form } from './form';
import { prepareOperation } from './operation';

export class ConversationGate implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Conversation Gate',
		name: 'conversationGate',
		icon: { light: 'file:conversationGate.svg', dark: 'file:conversationGate.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle:
			'={{ ({ check: "check message", takeOver: "silence the agent", release: "back to the agent", recordReply: "record reply", setState: "set state", finish: "finish" })[$parameter.operation] }}',
		description: 'Notice a request for a person, and keep the agent silent while one is there',
		defaults: { name: 'Conversation Gate' },
		inputs: [NodeConnectionTypes.Main, PERSON_INPUT],
		outputs: guardOutputs(['Agent', 'Stopped', 'Silent'], ['Needs Human', 'Stay Silent', 'Agent']),
		properties: form,
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const operation = rawParameter(this, 'operation');
		return await runGuard(this, {
			name: 'conversationGate',
			outputs: [['agent'], ['needsHuman'], ['staySilent']],
			prepare: () =>
				operation === 'check' ? prepareCheck(this) : prepareOperation(this, operation),
		});
	}
}
