// All that a model was given in this run, as the engine's records have it. IDs are looked for there.
import { type IExecuteFunctions, NodeConnectionTypes, type NodeTypeAndVersion } from 'n8n-workflow';
import type { Given } from '../../../lib/checks/identifiers/invented';
import type { Entry } from '../../../lib/core/types/turn';
import type { Request } from '../../../lib/core/types/verdict';
import { callFailed } from '../../../lib/core/values/call-result';
import { readPath } from '../../../lib/core/values/field-path';
import { isFields } from '../../../lib/core/values/json';
import { leavesOf, textOf } from '../../../lib/core/values/leaves';
import { turnOfCall } from '../../../lib/records/tool-calls/call-turns';
import { runsOf } from '../engine/agent-engine';
import { isToolGuard, toolAnswersOf, toolsUnder } from '../engine/tool-runs';
import { historyOf } from '../request/conversation';

/** An agent's memory also holds the calls that it made, in these words. */
const OWN_CALL = /^Calling \S+ with input: /;

/** The messages that the model's memory node loaded. */
function remembered(context: IExecuteFunctions, model: string, withOwnWords: boolean): string[] {
	const connectionType = NodeConnectionTypes.AiMemory;
	const messages = context
		.getParentNodes(model, { connectionType, depth: 1 })
		.flatMap(({ name }) => runsOf(context, name))
		.flatMap(({ data }) => {
			const { chatHistory, response } = data?.[connectionType]?.[0]?.[0]?.json ?? {};
			return [chatHistory ?? response ?? []].flat() as unknown[];
		});
	return messages.flatMap((message) => {
		// As LangChain stores it, which is all that is left of it after a wait.
		const stored: unknown = JSON.parse(JSON.stringify(message) ?? 'null');
		const kind = textOf(readPath(stored, ['role']) ?? readPath(stored, ['id']));
		const text = textOf(
			readPath(stored, ['kwargs', 'content']) ?? readPath(stored, ['content']) ?? stored,
		);
		if (/AIMessage|^assistant$/.test(kind)) return withOwnWords && !OWN_CALL.test(text) ? text : [];
		return /ToolMessage|^tool$/.test(kind) && callFailed(text) ? [] : text;
	});
}

/** Whether the model may have read an ID from a picture or a file, which nothing here can. */
export function hasFiles(items: readonly { binary?: object }[]): boolean {
	return items.some(({ binary }) => isFields(binary) && Object.keys(binary).length > 0);
}

/** What its expressions come to, where they can be evaluated from here. */
function evaluated(context: IExecuteFunctions, parameters: unknown, itemIndex: number): unknown[] {
	return [...leavesOf(parameters)].flatMap(({ value }) => {
		if (typeof value !== 'string' || !value.startsWith('=')) return [];
		try {
			return [context.evaluateExpression(value.slice(1), itemIndex)];
		} catch {
			return [];
		}
	});
}

/** `input` is what came to the model's node. Its expressions are evaluated for each of `itemIndexes`. */
export async function givenToModel(
	context: IExecuteFunctions,
	model: Pick<NodeTypeAndVersion, 'name' | 'parameters'>,
	request: Request,
	{ input, itemIndexes = [] }: { input: unknown[]; itemIndexes?: number[] },
): Promise<Given> {
	// The store only adds to what the model itself can know, so the check stands without it.
	const stored: Entry[] = request.conversationId
		? await historyOf(context, request).catch(() => [])
		: [];
	// Where earlier results were not stored, the agent's replies are all that is left of them.
	const resultsAreLost =
		!request.conversationId || !toolsUnder(context, model.name).every(isToolGuard);
	return {
		sources: [
			...input,
			request.question,
			request.conversationId,
			model.parameters,
			...itemIndexes.flatMap((index) => evaluated(context, model.parameters, index)),
			...toolsUnder(context, model.name, -1).map(({ parameters }) => parameters),
			...remembered(context, model.name, resultsAreLost),
		],
		history: [...stored, ...toolAnswersOf(context, model.name).map(turnOfCall)],
	};
}
