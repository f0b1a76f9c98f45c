import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	type IWebhookFunctions,
	type IWebhookResponseData,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { onlyOnce, shutFirstOutput } from '../shared/engine/node-settings';
import { rawParameter } from '../shared/engine/parameters';
import { errandOf } from '../shared/person/errand';
import { WEBHOOKS } from './addresses';
import { runAsPerson } from './as-person';
import { runAsReviewer } from './as-reviewer';
import { runAsStep } from './as-step';
import { runAsTool } from './as-tool';
import { CHANNEL_CREDENTIALS } from './channels/channel-form';
import { testChatwoot, testSmtp, testWebhookSecret } from './channels/credential-tests';
import { resumeFirstRelease } from './first-release';
import { FORM } from './form';
import { answerLink } from './link';
import { answerCallToSend } from './send-later';
import { runWaiter } from './waiter';
import { OUTPUT_NAMES } from './waiting/outputs';
import { isWaiter, queuedOutput } from './waiting/queue';

const IS_SUB_NODE = '["reviewer", "tool"].includes($parameter.mode)';
const OUTPUTS = OUTPUT_NAMES.map((displayName) => ({
	type: NodeConnectionTypes.Main,
	displayName,
}));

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
		const mode = rawParameter(this, 'mode');
		if (!this.isToolExecution()) {
			const queued = queuedOutput(this);
			if (queued) return queued;
			if (isWaiter(this, this.getExecuteData())) return await runWaiter(this);
			if (mode === 'flow') shutFirstOutput(this);
			const resumed = resumeFirstRelease(this);
			if (resumed) return await resumed;
		}
		const errand = errandOf(this);
		if (errand) return await runAsPerson(this, errand);
		if (mode === 'reviewer') return await runAsReviewer(this);
		if (mode === 'tool') return await runAsTool(this);
		return await onlyOnce(this, () => runAsStep(this));
	}

	async webhook(this: IWebhookFunctions): Promise<IWebhookResponseData> {
		return (await answerCallToSend(this)) ?? (await answerLink(this));
	}
}
