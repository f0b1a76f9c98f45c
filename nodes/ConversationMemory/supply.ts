import {
	type IDataObject,
	type IExecuteFunctions,
	type ISupplyDataFunctions,
	NodeConnectionTypes,
	NodeOperationError,
	type SupplyData,
} from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import type { Entry, StoredEntry } from '../../lib/core/types/turn';
import type { Request } from '../../lib/core/types/verdict';
import {
	rememberedOf,
	rememberedTurns,
	transcriptOf,
} from '../../lib/records/conversations/remembered';
import {
	messageIdOf,
	type NewTurn,
	recordTurns,
	replyIdOf,
} from '../../lib/records/conversations/turns';
import { instanceStore } from '../../lib/store/instance';
import { agentInput } from '../shared/agent/agent-input';
import { checkAfter } from '../shared/engine/streaming';
import { isToolGuard, toolsUnder } from '../shared/engine/tool-runs';
import { hearConversation } from '../shared/request/conversation';
import { TrailFinder } from '../shared/request/trail';
import { isNewMessage } from '../shared/run/guard-turns';
import { keepUp } from '../shared/upkeep';
import { ItemQueue, parentOf, promptsOf } from './item-queue';
import { asLangChainMemory, type Remembering } from './langchain';

const { AiMemory } = NodeConnectionTypes;
const MAX_WINDOW = 100;
const NO_CONVERSATION =
	'This item has no conversation, so nothing is remembered. Add the option Conversation ID, or a field named sessionId.';

/** By the agent's run. Agent 1 asks for its memory anew for each item. */
const supplied = new WeakMap<object, object>();

function readWindow(context: IExecuteFunctions): number {
	const length = Number(context.getNodeParameter('contextWindowLength', 0));
	if (Number.isInteger(length) && length >= 1 && length <= MAX_WINDOW) return length;
	throw new NodeOperationError(
		context.getNode(),
		`Context Window Length must be a whole number from 1 to ${MAX_WINDOW}.`,
		{ functionality: 'configuration-node' },
	);
}

async function remembering(subNode: ISupplyDataFunctions): Promise<Remembering> {
	const { context, trails } = await agentInput(subNode);
	const [node, agent] = [context.getNode(), parentOf(subNode)];
	const window = readWindow(context);
	// An agent that is another's tool reads the conversation, and has no part in it.
	const talksToCustomer = !agent.type.endsWith('.agentTool');
	const prompts = talksToCustomer ? promptsOf(context, agent) : trails.map(() => undefined);
	const queue = new ItemQueue(node, agent, prompts);
	const finder = new TrailFinder(context, node, agent);
	// A guard after the agent stores the reply that it passes.
	const isLast = !checkAfter(context, agent.name);
	const storesCalls = isLast && !toolsUnder(context, agent.name, -1).some(isToolGuard);

	const requests: Request[] = [];
	const unheard = new Set<Request>();
	for (const [index, { request, earlier }] of trails.entries()) {
		if (earlier.length === 0 || request.question === undefined) unheard.add(request);
		finder.override(request, index);
		request.question ??= prompts[index];
		await hearConversation(context, request);
		requests.push(request);
	}

	/** The agent answers without its memory rather than not at all. */
	async function onStore<Result>(
		action: string,
		work: () => Promise<Result>,
	): Promise<Result | undefined> {
		try {
			const result = await work();
			keepUp(context.logger);
			return result;
		} catch (error) {
			context.logger.warn(`"${node.name}" could not ${action}. ${messageOf(error)}`);
			return undefined;
		}
	}

	async function read(request: Request): Promise<StoredEntry[]> {
		const work = async (): Promise<StoredEntry[]> =>
			await rememberedTurns(await instanceStore(), request, window);
		return (await onStore('read the conversation', work)) ?? [];
	}

	async function write(index: number, entries: [Entry, id: string][]): Promise<void> {
		const [of, fields] = [requests[index], context.getInputData()[index]?.json];
		if (!of || !talksToCustomer || entries.length === 0) return;
		const turns = entries.map(([entry, id]): NewTurn => ({
			of,
			entry,
			id,
			at: Date.now(),
			context: fields,
		}));
		await onStore('store this turn', async () => await recordTurns(await instanceStore(), turns));
	}

	/** For the editor's log. */
	function show(input: IDataObject, output: IDataObject): void {
		const { index } = subNode.addInputData(AiMemory, [[{ json: input }]]);
		subNode.addOutputData(AiMemory, index, [[{ json: output }]]);
	}

	return {
		async load(message) {
			const index = queue.next(message);
			const request = requests[index];
			if (!request) return [];
			const { question, conversationId } = request;
			const chatHistory = rememberedOf(await read(request), request, window);
			if (unheard.has(request) && question !== undefined && isNewMessage(context, request)) {
				await write(index, [[{ role: 'customer', text: question }, messageIdOf(request)]]);
			}
			const warning = conversationId ? undefined : NO_CONVERSATION;
			show({ action: 'loadMemoryVariables', conversationId }, { chatHistory, warning });
			return chatHistory;
		},
		async save(message, reply, calls) {
			const index = queue.current(message);
			const request = requests[index];
			if (!request || !isLast) return;
			const made = calls.map((call, at): [Entry, string] => [call, `${request.id}:call:${at}`]);
			await write(index, [
				...(storesCalls ? made : []),
				[{ role: 'agent', text: reply }, replyIdOf(request)],
			]);
		},
		transcript: async () => (requests[0] ? transcriptOf(await read(requests[0])) : []),
	};
}

export async function supplyMemory(context: ISupplyDataFunctions): Promise<SupplyData> {
	// Both kinds of context have the same base class, though n8n's types hide part of it.
	const run = (context as unknown as IExecuteFunctions).getExecuteData();
	if (parentOf(context).name !== run.node.name) {
		return { response: asLangChainMemory(await remembering(context)) };
	}
	const response = supplied.get(run) ?? asLangChainMemory(await remembering(context));
	supplied.set(run, response);
	return { response, closeFunction: () => Promise.resolve(void supplied.delete(run)) };
}
