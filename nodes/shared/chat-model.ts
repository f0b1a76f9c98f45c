import {
	type IExecuteFunctions,
	type INodeInputConfiguration,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import type { ChatModel } from '../../lib/core/models/chat-model';
import { replyText } from '../../lib/core/models/reply-text';
import { withTimeout } from '../../lib/core/models/timeout';

/** The part of a LangChain model that we use. */
interface LangChainModel {
	invoke(messages: [string, string][], options: { signal?: AbortSignal }): Promise<unknown>;
}

/** An optional input for one chat model, to list in a node's `inputs`. */
export function chatModelInput(displayName = 'Model'): INodeInputConfiguration {
	return {
		type: NodeConnectionTypes.AiLanguageModel,
		displayName,
		required: false,
		maxConnections: 1,
	};
}

/**
 * The chat model connected to this node, or undefined if there is none. n8n hides a disabled
 * sub-node, which would drop a check without a word, so that is a SettingsError.
 */
export async function connectedChatModel(
	context: IExecuteFunctions,
	timeoutMs?: number,
): Promise<ChatModel | undefined> {
	const connectionType = NodeConnectionTypes.AiLanguageModel;
	const connected = context.getParentNodes(context.getNode().name, { connectionType, depth: 1 });
	const [first] = connected;
	if (!first) return undefined;
	if (connected.every((node) => node.disabled)) {
		throw new SettingsError(`The model "${first.name}" is disabled. Enable it or disconnect it.`);
	}
	const supplied: unknown = await context.getInputConnectionData(connectionType, 0);
	const model = (Array.isArray(supplied) ? supplied[0] : supplied) as LangChainModel | undefined;
	if (typeof model?.invoke !== 'function') {
		throw new SettingsError(`"${first.name}" supplies no chat model. Connect a Chat Model node.`);
	}
	const ask = withTimeout(async ({ system, user }, signal) => {
		const messages: [string, string][] = [
			['system', system],
			['human', user],
		];
		return replyText(await model.invoke(messages, { signal }));
	}, timeoutMs);
	return (prompt, signal) => ask(prompt, signal ?? context.getExecutionCancelSignal());
}
