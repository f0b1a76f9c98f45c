import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { rawParameter } from '../shared/engine/parameters';
import { GUARD_VERSIONS, guardOutputs, PERSON_INPUT } from '../shared/guard-description';
import { runGuard } from '../shared/run/run-guard';
import { Deliveries } from './deliveries';
import { form } from './form';

const check = lazily(() => import('./check.js'));
const otherOperations = lazily(() => import('./operation.js'));

export class ConversationGate implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Conversation Gate',
		name: 'conversationGate',
		icon: { light: 'file:conversationGate.svg', dark: 'file:conversationGate.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle:
			'={{ ({ check: "check message", takeOver: "silence the agent", release: "back to the agent", recordReply: "record reply", setState: "set state", finish: "finish" })[$parameter.operation] }}',
		description:
			'Read a chat or WhatsApp message, and keep the agent silent while a person is there',
		defaults: { name: 'Conversation Gate' },
		inputs: [NodeConnectionTypes.Main, PERSON_INPUT],
		outputs: guardOutputs(['Agent', 'Stopped', 'Silent'], ['Needs Human', 'Stay Silent', 'Agent'], {
			name: 'Transcribe',
			when: '$parameter.operation === "check" && $parameter.transcribe && $parameter.transcribe.length > 0',
		}),
		properties: form,
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const operation = rawParameter(this, 'operation');
		const deliveries = new Deliveries(this);
		const isCheck = operation === 'check';
		const transcribes = isCheck && [rawParameter(this, 'transcribe') ?? []].flat().length > 0;
		return await runGuard<'conversationGate'>(this, {
			name: 'conversationGate',
			outputs: [
				['agent'],
				['needsHuman'],
				['staySilent'],
				...(transcribes ? [['transcribe'] as const] : []),
			],
			partsOf: (ancestry, index) => (isCheck ? deliveries.countIn(ancestry, index) : 1),
			prepare: async ({ trails: { ancestry } }) =>
				isCheck
					? (await check()).prepareCheck(this, deliveries, ancestry)
					: (await otherOperations()).prepareOperation(this, operation, deliveries, ancestry),
		});
	}
}
