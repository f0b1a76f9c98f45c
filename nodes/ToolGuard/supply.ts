// What the agent is shown. Agents 1.x and 2.x, sub-agents and the MCP Server Trigger call these directly.
import { createRequire } from 'node:module';
import {
	type IDataObject,
	type ISupplyDataFunctions,
	NodeConnectionTypes,
	NodeOperationError,
	type SupplyData,
} from 'n8n-workflow';
import type { Fields } from '../../lib/core/values/json';
import type { ToolGate } from '../../lib/records/tool-calls/gate';
import { isOnMenu } from '../../lib/records/tool-calls/menu';
import { askIfNeeded } from './ask';
import type { ConnectedTool, LangChainTool } from './connected-tools';
import { joinConversation } from './reply';
import { setUp, type Setup } from './setup';
import { noteConnectedTools } from './tool-list';

interface N8nCore {
	StructuredToolkit: new (tools: LangChainTool[]) => object;
}

async function callDirectly(
	gate: ToolGate,
	setup: Setup,
	tool: ConnectedTool,
	args: Fields,
): Promise<string> {
	const step = await askIfNeeded(gate, setup, await gate.admit(tool.name, args));
	if (step.next === 'refuse') return JSON.stringify(step.refusal);
	const result = await tool.run(step.call.args, step.call.effect);
	await gate.finish(step.call, result);
	return step.call.note ? `${step.call.note}\n${result.text}` : result.text;
}

export async function supplyTools(context: ISupplyDataFunctions): Promise<SupplyData> {
	const setup = await setUp(context);
	noteConnectedTools(context, setup.tools);
	// A tool's description is all that a sub-node can tell the model.
	const notice = await joinConversation(setup.input);
	let opening: Promise<ToolGate> | undefined;

	const guarded = async (tool: ConnectedTool, args: Fields): Promise<string> => {
		const { AiTool } = NodeConnectionTypes;
		const { index } = context.addInputData(AiTool, [
			[{ json: { ...(args as IDataObject), tool: tool.name } }],
		]);
		try {
			const response = await callDirectly(await (opening ??= setup.openGate()), setup, tool, args);
			context.addOutputData(AiTool, index, [[{ json: { response } }]]);
			return response;
		} catch (error) {
			const failure = new NodeOperationError(context.getNode(), error as Error);
			context.addOutputData(AiTool, index, failure);
			throw failure;
		}
	};
	const menu = setup.tools
		.filter(({ name }) => setup.input.trails.some((trail) => isOnMenu(setup.policy, name, trail)))
		.map((tool, at) => tool.behind((args) => guarded(tool, args), at === 0 ? notice : undefined));
	// The host's own copy, which only `require` finds: n8n puts it on NODE_PATH.
	const { StructuredToolkit } = createRequire(__filename)('n8n-core') as N8nCore;
	return { response: new StructuredToolkit(menu) };
}
