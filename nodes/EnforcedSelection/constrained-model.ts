import { type IExecuteFunctions, NodeConnectionTypes } from 'n8n-workflow';
import type { ConstrainedModel } from '../../lib/checks/choices/choose';
import { replyText } from '../../lib/core/models/reply-text';
import { withTimeout } from '../../lib/core/models/timeout';

const TOOL = 'select';

/** The part of a LangChain chat model that calls tools. */
interface ToolCaller {
	bindTools?(tools: object[]): {
		invoke(
			messages: [string, string][],
			options: { signal?: AbortSignal },
		): Promise<{ tool_calls?: { args: unknown }[] }>;
	};
}

/**
 * The connected model, offered a tool to answer through: the one way to a schema that most providers
 * share. It is not forced to use it, which Mistral's client and thinking models refuse.
 */
export async function constrainedModel(
	context: IExecuteFunctions,
	timeoutMs: number,
): Promise<ConstrainedModel | undefined> {
	const supplied = await context.getInputConnectionData(NodeConnectionTypes.AiLanguageModel, 0);
	const model = (Array.isArray(supplied) ? supplied[0] : supplied) as ToolCaller | undefined;
	const bindTools = model?.bindTools?.bind(model);
	if (!bindTools) return undefined;
	return (prompt, parameters) => {
		const tool = {
			type: 'function',
			function: { name: TOOL, description: 'Gives your selection', parameters },
		};
		const ask = withTimeout(async ({ system, user }, signal) => {
			const messages: [string, string][] = [
				['system', system],
				['human', user],
			];
			const reply = await bindTools([tool]).invoke(messages, { signal });
			const calls = reply.tool_calls?.map(({ args }) => args) ?? [];
			if (calls.length === 0) return replyText(reply);
			return JSON.stringify(calls.length === 1 ? calls[0] : calls);
		}, timeoutMs);
		return ask(prompt, context.getExecutionCancelSignal());
	};
}
