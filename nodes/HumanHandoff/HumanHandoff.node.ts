import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	type IWebhookFunctions,
	type IWebhookResponseData,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { WEBHOOKS } from './addresses';
import { CHANNEL_CREDENTIALS } from './channels/channel-form';
import { testChatwoot, testSmtp, testWebhookSecret } from './channels/credential-tests';
import { FORM } from './form';
import { OUTPUT_NAMES } from './waiting/outputs';

const IS_SUB_NODE = '["reviewer", "tool"].includes($parameter.mode)';
const OUTPUTS = OUTPUT_NAMES.map((displayName) => ({
	type: NodeConnectionTypes.Main,
	displayName,
}));

const running = lazily(() => import('./run.js'));

export class HumanHandoff implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Human Handoff',
		name: 'humanHandoff',
		icon: { light: 'file:humanHandoff.svg', dark: 'file:humanHandoff.dark.svg' },
		group: ['output'],
		version: 1,
		subtitle:
			'={{ ($parameter.verb ?? "ask") + " by " + ($parameter.channels.join(", ") || "no channel") + ($parameter.wait ? ", waits" : "") }}',
		description: 'Pass a case to a person, with its context, and get their decision',
		defaults: { name: 'Human Handoff' },
		inputs: `={{ ${IS_SUB_NODE} ? [] : ["main"] }}`,
		outputs: `={{ ${IS_SUB_NODE} ? ["ai_tool"] : ${JSON.stringify(OUTPUTS, null, 1)} }}`,
		credentials: CHANNEL_CREDENTIALS,
		webhooks: WEBHOOKS,
		waitingNodeTooltip: 'Waiting for a person to decide, until the deadline',
		properties: FORM,
	};

	methods = { credentialTest: { testChatwoot, testSmtp, testWebhookSecret } };

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][] | null> {
		return await (await running()).runHandoff(this);
	}

	async webhook(this: IWebhookFunctions): Promise<IWebhookResponseData> {
		return await (await running()).answerWebhook(this);
	}
}
