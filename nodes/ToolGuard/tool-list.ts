// The form's list of connected tools.
import {
	type ILoadOptionsFunctions,
	type INode,
	type INodeListSearchResult,
	type ISupplyDataFunctions,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { readNames } from '../../lib/core/values/read-names';
import { readText } from '../../lib/core/values/read-text';
import { toolEffectOf } from '../../lib/offline/audit/node-effect';
import { readWorkflow } from '../../lib/offline/workflows/workflow';
import { isMcpClient } from '../../lib/records/tool-calls/results';
import { type ListedTool, listedTools, noteTools } from '../../lib/records/tool-calls/tool-lists';
import { instanceStore } from '../../lib/store/instance';
import { toolNameOf } from '../shared/engine/tool-runs';
import { isReviewer } from './connected-tools';
import { savedWorkflow } from './saved-workflow';

type Offered = ListedTool & { hint?: string };

/** The agent does not wait for this, and does not mind if it fails. */
export function noteConnectedTools(
	context: ISupplyDataFunctions,
	tools: readonly ListedTool[],
): void {
	const key = `${context.getWorkflow().id}/${context.getNode().id}`;
	instanceStore()
		.then((db) => noteTools(db, key, tools, Date.now()))
		.catch(() => undefined);
}

async function toolNodesOf(
	context: ILoadOptionsFunctions,
	key: string,
): Promise<INode[] | undefined> {
	const [workflowId = '', nodeId] = key.split('/');
	const saved = await savedWorkflow(context, workflowId);
	const guard = saved?.nodes.find(({ id }) => id === nodeId);
	if (!saved || !guard) return undefined;
	const feedsGuard = ({ name }: INode): boolean =>
		saved.connections[name]?.[NodeConnectionTypes.AiTool]
			?.flat()
			.some((wire) => wire?.node === guard.name) ?? false;
	return saved.nodes.filter((node) => feedsGuard(node) && !node.disabled && !isReviewer(node));
}

/** The audit's guess, which is only shown: a wrong guess of "read" must not open a write. */
function proposedEffect(node: INode): string | undefined {
	const [read] = readWorkflow({}, [node], '').nodes;
	const { effect = 'unknown', kind = effect } = read ? toolEffectOf(read) : {};
	return effect === 'unknown' ? undefined : `looks like: ${kind}`;
}

/** Only its server knows an MCP client's tools: those that the form selects, or else the last run's. */
function toolsOf(node: INode, lastRun: ListedTool[]): Offered[] {
	const { toolDescription, description, include, includeTools } = node.parameters;
	if (!isMcpClient(node.type)) {
		const name = toolNameOf({ ...node, disabled: false });
		return [
			{
				name,
				description: readText(toolDescription ?? description) ?? '',
				hint: proposedEffect(node),
			},
		];
	}
	const prefix = `${node.name.replace(/[^a-zA-Z0-9]/g, '_')}_`;
	return include === 'selected'
		? readNames(includeTools).map((name) => ({ name: prefix + name, description: '' }))
		: lastRun.filter(({ name }) => name.startsWith(prefix));
}

export async function connectedTools(
	this: ILoadOptionsFunctions,
	filter = '',
): Promise<INodeListSearchResult> {
	const key = readText(this.getCurrentNodeParameter('guardKey')) ?? '';
	const lastRun = await instanceStore()
		.then((db) => listedTools(db, key))
		.catch(() => []);
	const nodes = await toolNodesOf(this, key);
	return {
		results: (nodes?.flatMap((node) => toolsOf(node, lastRun)) ?? lastRun)
			.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()))
			.map(({ name, description, hint }: Offered) => ({
				name: hint ? `${name} (${hint})` : name,
				value: name,
				description,
			})),
	};
}
