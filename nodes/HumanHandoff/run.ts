// Tells which of its uses a run or a request of Human Handoff is.
import type {
	IExecuteFunctions,
	INodeExecutionData,
	IWebhookFunctions,
	IWebhookResponseData,
} from 'n8n-workflow';
import { onlyOnce, shutFirstOutput } from '../shared/engine/node-settings';
import { rawParameter } from '../shared/engine/parameters';
import { errandOf } from '../shared/person/errand';
import { runAsPerson } from './as-person';
import { runAsReviewer } from './as-reviewer';
import { runAsStep } from './as-step';
import { runAsTool } from './as-tool';
import { resumeFirstRelease } from './first-release';
import { answerLink } from './link';
import { answerCallToSend } from './send-later';
import { runWaiter } from './waiter';
import { isWaiter, queuedOutput } from './waiting/queue';

export async function runHandoff(
	context: IExecuteFunctions,
): Promise<INodeExecutionData[][] | null> {
	const mode = rawParameter(context, 'mode');
	if (!context.isToolExecution()) {
		const queued = queuedOutput(context);
		if (queued) return queued;
		if (isWaiter(context, context.getExecuteData())) return await runWaiter(context);
		if (mode === 'flow') shutFirstOutput(context);
		const resumed = resumeFirstRelease(context);
		if (resumed) return await resumed;
	}
	const errand = errandOf(context);
	if (errand) return await runAsPerson(context, errand);
	if (mode === 'reviewer') return await runAsReviewer(context);
	if (mode === 'tool') return await runAsTool(context);
	return await onlyOnce(context, () => runAsStep(context));
}

export async function answerWebhook(context: IWebhookFunctions): Promise<IWebhookResponseData> {
	return (await answerCallToSend(context)) ?? (await answerLink(context));
}
