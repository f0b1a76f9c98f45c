// One call under Agent 3, or one that a person has approved. The guard itself never waits.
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
import { shorten } from '../../lib/core/text/shorten';
import { isFields } from '../../lib/core/values/json';
import { readText } from '../../lib/core/values/read-text';
import { type Call, endCall } from '../../lib/records/tool-calls/call';
import { parsedIfJson, readResult, type ToolResult } from '../../lib/records/tool-calls/results';
import { instanceStore } from '../../lib/store/instance';
import { answerAsTool, engineCallOf, outliveRestart } from '../shared/engine/agent-engine';
import { isSubAgent } from '../shared/engine/tool-runs';
import { type ApprovedCall, approvedCallOf, reportCall } from '../shared/person/approved-call';
import { askIfNeeded, type Pending } from './ask';
import { type ConnectedTool, reportOf } from './connected-tools';
import { countsOf, setUp, type Setup } from './setup';

const MAX_ERROR_LENGTH = 1000;

/** What the guard has asked the engine for. It comes back with the response. */
export interface Errand {
	/** Only a run that began to wait under the first release awaits the reviewer. */
	awaits?: 'reviewer' | 'tool';
	call?: Call;
	/** Human Handoff awaits the result, and no agent does. */
	isApproved?: boolean;
}

export type Answer = INodeExecutionData[][] | EngineRequest<Errand>;

function request({ node }: ConnectedTool, call: Call, isApproved: boolean): Answer {
	const action = { actionType: 'ExecutionNodeAction', type: NodeConnectionTypes.AiTool } as const;
	return {
		actions: [
			{
				...action,
				nodeName: node.name,
				input: call.args as IDataObject,
				id: call.id,
				metadata: {},
			},
		],
		metadata: { awaits: 'tool', call, isApproved },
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
	// Called directly, this sub-agent fails as soon as it wants a tool of its own.
	if (isSubAgent(node) && node.typeVersion >= 3) return true;
	const mayWait = node.type.endsWith('.toolWorkflow') && node.typeVersion >= 2;
	return mayWait && (itemIndex === 0 || !/\.item\b/.test(JSON.stringify(node.parameters)));
}

function toolNamed(context: IExecuteFunctions, { tools }: Setup, name: unknown): ConnectedTool {
	const tool = tools.find((one) => one.name === name);
	if (tool) return tool;
	throw new NodeOperationError(
		context.getNode(),
		`No tool called ${JSON.stringify(name)} is connected.`,
	);
}

/** Not through the gate: the tool has run, whatever has become of the policy since. */
async function finish(
	context: IExecuteFunctions,
	call: Call,
	result: ToolResult,
	isApproved = false,
): Promise<Answer> {
	const { failed, text } = result;
	if (isApproved)
		reportCall(context, { failed, error: failed ? shorten(text, MAX_ERROR_LENGTH) : undefined });
	await endCall(
		{ counts: countsOf(context), store: instanceStore, clock: Date.now },
		call,
		result,
	).catch((error) => context.logger.warn(`Tool Guard could not log a result. ${messageOf(error)}`));
	return answer(call, result);
}

async function run(
	context: IExecuteFunctions,
	setup: Setup,
	call: Call,
	isApproved = false,
): Promise<Answer> {
	const tool = toolNamed(context, setup, call.tool);
	if (!needsEngine(tool, setup.input.itemIndex))
		return await finish(context, call, await tool.run(call.args, call.effect), isApproved);
	outliveRestart(context, setup.input.agent);
	return request(tool, call, isApproved);
}

/** The facts are read and the policy is checked again, and only spending the grant lets the tool run. */
async function runApproved(
	context: IExecuteFunctions,
	{ caseId, errand }: ApprovedCall,
): Promise<Answer> {
	const { call, place } = errand as Pending;
	const fail = (error: string): Answer => {
		reportCall(context, { failed: true, error });
		return items([{ error }]);
	};
	try {
		const setup = await setUp(context, { tool: call.tool, ended: place });
		const step = await (await setup.openGate()).afterReview(call, { caseId, told: true });
		return step.next === 'run'
			? await run(context, setup, step.call, true)
			: fail(step.reason ?? step.refusal.message);
	} catch (error) {
		return fail(messageOf(error));
	}
}

export async function executeCall(
	context: IExecuteFunctions,
	response?: EngineResponse<Errand>,
): Promise<Answer> {
	answerAsTool(context);
	const { awaits, call, isApproved } = response?.metadata ?? {};
	const returned = response?.actionResponses[0]?.data;
	const jsons = (returned?.data?.[NodeConnectionTypes.AiTool]?.[0] ?? []).map(({ json }) => json);
	if (call && awaits === 'tool') {
		const result = readResult(
			returned?.error ? [{ error: returned.error.message }] : jsons,
			call.effect,
		);
		return await finish(context, call, result, isApproved);
	}
	const approved = approvedCallOf(context);
	if (approved) return await runApproved(context, approved);

	const asked = engineCallOf(context, context.getExecuteData());
	if (!asked) {
		throw new NodeOperationError(
			context.getNode(),
			'No tool was run, as n8n did not say which agent called. Run the agent, not Tool Guard by itself.',
		);
	}
	// n8n writes `tool` after the model's arguments, so the model cannot.
	const { tool: name, ...sent } = asked.input;
	const setup = await setUp(context, { tool: readText(name) });
	const tool = toolNamed(context, setup, name);
	const gate = await setup.openGate();
	const { args, misfit } = tool.read(sent);
	const step = call
		? await gate.afterReview(call, reportOf(jsons[0]))
		: await askIfNeeded(gate, setup, await gate.admit(tool.name, args, misfit));
	return step.next === 'run' ? await run(context, setup, step.call) : items([step.refusal]);
}
