// One call under Agent 3. The guard never waits itself: it has the engine run whatever may.
import {
	type EngineRequest,
	type EngineResponse,
	type IDataObject,
	type IExecuteFunctions,
	type INodeExecutionData,
	NodeConnectionTypes,
	NodeOperationError,
} from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { isFields } from '../../lib/core/values/json';
import type { Call, Step, ToolGate } from '../../lib/records/tool-calls/gate';
import { logResult } from '../../lib/records/tool-calls/log';
import { parsedIfJson, readResult, type ToolResult } from '../../lib/records/tool-calls/results';
import { instanceStore } from '../../lib/store/instance';
import { answerAsTool, engineCallOf, outliveRestart } from '../shared/agent-engine';
import { type ConnectedTool, reportOf } from './connected-tools';
import { setUp, type Setup } from './setup';

/** What the guard has asked the engine for. It comes back with the response. */
export interface Errand {
	awaits?: 'reviewer' | 'tool';
	call?: Call;
}

export type Answer = INodeExecutionData[][] | EngineRequest<Errand>;

function request(nodeName: string, input: object, call: Call, awaits: Errand['awaits']): Answer {
	const action = { actionType: 'ExecutionNodeAction', type: NodeConnectionTypes.AiTool } as const;
	return {
		actions: [{ ...action, nodeName, input: input as IDataObject, id: call.id, metadata: {} }],
		metadata: { awaits, call },
	};
}

function items(values: unknown[]): INodeExecutionData[][] {
	const jsons = values.map((value) => (isFields(value) ? value : { response: value }));
	return [jsons.map((json) => ({ json: json as IDataObject, pairedItem: { item: 0 } }))];
}

function answer({ note }: Call, { text, failed }: ToolResult): Answer {
	const parsed = parsedIfJson(text);
	const values = failed && typeof parsed === 'string' ? [{ error: text }] : [parsed].flat();
	return items([...(note ? [{ note }] : []), ...(values.length > 0 ? values : [[]])]);
}

/**
 * Other tools are called directly: some older ones cannot be run by the engine at all, and to the
 * engine `$('Node').item` is always the first item's.
 */
function needsEngine({ node }: ConnectedTool, itemIndex = 0): boolean {
	if (node.parameters?.operation === 'sendAndWait') return true;
	const mayWait = node.type.endsWith('.toolWorkflow') && node.typeVersion >= 2;
	return mayWait && (itemIndex === 0 || !/\.item\b/.test(JSON.stringify(node.parameters)));
}

async function carryOn(
	context: IExecuteFunctions,
	setup: Setup,
	gate: ToolGate,
	tool: ConnectedTool,
	step: Step,
): Promise<Answer> {
	if (step.next === 'refuse') return items([step.refusal]);
	const { call } = step;
	outliveRestart(context, setup.input.agent);
	if (step.next === 'ask') {
		return setup.reviewer
			? request(setup.reviewer.node, { review: step.review }, call, 'reviewer')
			: items([(await gate.withoutReviewer(call, step.review)).refusal]);
	}
	if (needsEngine(tool, setup.input.itemIndex))
		return request(tool.node.name, call.args, call, 'tool');
	const result = await tool.run(call.args);
	await gate.finish(call, result);
	return answer(call, result);
}

export async function executeCall(
	context: IExecuteFunctions,
	response?: EngineResponse<Errand>,
): Promise<Answer> {
	answerAsTool(context);
	const asked = engineCallOf(context, context.getExecuteData());
	if (!asked) {
		throw new NodeOperationError(
			context.getNode(),
			'No tool was run, as n8n did not say which agent called. Run the agent, not Tool Guard by itself.',
		);
	}
	const { awaits, call } = response?.metadata ?? {};
	const returned = response?.actionResponses[0]?.data;
	const jsons = (returned?.data?.[NodeConnectionTypes.AiTool]?.[0] ?? []).map(({ json }) => json);
	if (call && awaits === 'tool') {
		const result = readResult(returned?.error ? [{ error: returned.error.message }] : jsons);
		// Not through the gate: the tool has run, whatever has become of the policy since.
		await instanceStore()
			.then((db) => logResult(db, call, result, Date.now()))
			.catch((error) =>
				context.logger.warn(`Tool Guard could not log a result. ${messageOf(error)}`),
			);
		return answer(call, result);
	}

	const setup = await setUp(context);
	// n8n writes `tool` after the model's arguments, so the model cannot.
	const { tool: name, ...sent } = asked.input;
	const tool = setup.tools.find((one) => one.name === name);
	if (!tool)
		throw new NodeOperationError(
			context.getNode(),
			`No tool called ${JSON.stringify(name)} is connected.`,
		);
	const gate = await setup.openGate();
	const { args, misfit } = tool.read(sent);
	const step = call
		? await gate.afterReview(call, reportOf(jsons[0]))
		: await gate.admit(tool.name, args, misfit);
	return await carryOn(context, setup, gate, tool, step);
}
