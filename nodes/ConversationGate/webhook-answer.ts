import type { IExecuteFunctions } from 'n8n-workflow';
import type { Ancestry } from '../shared/engine/ancestry';

const WEBHOOK = 'n8n-nodes-base.webhook';

/**
 * Chatwoot drops a bot that takes five seconds to answer its webhook, and reads nothing of the answer.
 * So the gate gives it at once, or says why n8n does not let it.
 */
export async function answerChatwoot(
	context: IExecuteFunctions,
	ancestry: Ancestry,
): Promise<string | undefined> {
	const [ran] = ancestry.thatRan(({ type }) => type === WEBHOOK);
	const mode = context
		.getParentNodes(context.getNode().name, { includeNodeParameters: true })
		.find(({ name }) => name === ran?.name)?.parameters?.responseMode;
	if (mode === 'responseNode')
		await context.sendResponse({ statusCode: 200, headers: {}, body: {} });
	if (mode !== 'lastNode') return undefined;
	return `Chatwoot waits five seconds for its webhook. In "${ran?.name}", set Respond to Immediately.`;
}
