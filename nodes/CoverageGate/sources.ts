// Where the gate searches: what is connected to it or, failing that, the agent's own vector stores.
import { type IExecuteFunctions, NodeConnectionTypes, type NodeTypeAndVersion } from 'n8n-workflow';
import type { ScoreDirection } from '../../lib/checks/coverage/passages/scores';
import type { Search } from '../../lib/checks/coverage/search';
import { SettingsError } from '../../lib/core/errors';
import type { NearbyAgent } from '../shared/engine/nearby-agent';
import { holdsExpression } from '../shared/engine/parameters';
import { suppliedBy } from '../shared/engine/sub-node';
import { nodesOnInput } from '../shared/engine/wiring';
import { type Searched, searchStore, searchTool } from './searches';
import { filterOf } from './store-filter';

const { AiTool, AiVectorStore } = NodeConnectionTypes;

/** These look nothing up and change nothing. */
const NO_TOOL_FOR_TASKS = /\.(?:humanHandoff|toolThink|toolCalculator)$/;

interface Source {
	node: NodeTypeAndVersion;
	type: typeof AiTool | typeof AiVectorStore;
}

export interface Sources {
	first: Source[];
	second: Source[];
}

const isVectorSearch = ({ type }: { type: string }): boolean => /vectorStore/i.test(type);

function under(context: IExecuteFunctions, parent: string, type: Source['type']): Source[] {
	return context
		.getParentNodes(parent, { connectionType: type, depth: 1, includeNodeParameters: true })
		.filter((node) => !node.type.endsWith('.humanHandoff'))
		.map((node) => ({ node, type }));
}

/** The Question Answer tool has a model write its result, and that is no source. Its store is. */
function searchable(context: IExecuteFunctions, source: Source): Source[] {
	const { name, type, disabled } = source.node;
	if (disabled) throw new SettingsError(`"${name}" is disabled. Enable it or disconnect it.`);
	if (!type.endsWith('.toolVectorStore')) return [source];
	return under(context, name, AiVectorStore).flatMap((store) => searchable(context, store));
}

/** Whether the agent has other tools than searches. */
export function hasToolsForTasks(context: IExecuteFunctions, agent?: NearbyAgent): boolean {
	const shared = under(context, context.getNode().name, AiTool).map(({ node }) => node.name);
	return !!agent?.tools.some(
		(tool) =>
			!isVectorSearch(tool) && !NO_TOOL_FOR_TASKS.test(tool.type) && !shared.includes(tool.name),
	);
}

export function sourcesOf(context: IExecuteFunctions, agent?: NearbyAgent): Sources {
	const gate = context.getNode().name;
	const onSecond = nodesOnInput(context, AiVectorStore, 1);
	const { stores = [], second = [] } = Object.groupBy(
		under(context, gate, AiVectorStore),
		({ node }) => (onSecond.includes(node.name) ? 'second' : 'stores'),
	);
	const own = [...stores, ...under(context, gate, AiTool)];
	// A store behind a Tool Guard is left alone: its policy may keep it from this customer.
	const agents = (agent ? under(context, agent.name, AiTool) : []).filter(
		({ node }) => isVectorSearch(node) && !node.disabled,
	);
	const usable = (sources: Source[]): Source[] =>
		sources.flatMap((one) => searchable(context, one));
	return { first: usable(own.length > 0 ? own : agents), second: usable(second) };
}

/** Gives, for an item, one search over all these sources. Their results keep their order. */
export function searcher(
	context: IExecuteFunctions,
	sources: readonly Source[],
): (itemIndex: number, scores?: ScoreDirection) => Search {
	// Supplying a store can open a connection, so it is repeated only where it depends on the item.
	const supplies = new Map<string, Promise<unknown>>();
	async function searched({ node, type }: Source, itemIndex: number): Promise<Searched> {
		const filter = isVectorSearch(node) ? filterOf(context, node, itemIndex) : {};
		const key = `${holdsExpression(node.parameters) || type === AiTool ? itemIndex : ''}:${node.name}`;
		if (!supplies.has(key)) supplies.set(key, suppliedBy(context, node.name, type, itemIndex));
		return {
			name: node.name,
			supplied: await supplies.get(key),
			filter,
			isVectorSearch: isVectorSearch(node),
		};
	}

	return (itemIndex, scores) => async (query, limit) => {
		const found = [];
		for (const source of sources) {
			const one = await searched(source, itemIndex);
			found.push(
				await (source.type === AiTool ? searchTool(one, query) : searchStore(one, query, limit)),
			);
		}
		// Two stores' scores cannot be compared.
		const stores = sources.filter(({ type }) => type === AiVectorStore).length;
		return {
			passages: found.flatMap(({ passages }) => passages),
			scores: stores > 1 ? 'ignore' : (found.find((one) => one.scores)?.scores ?? scores),
			isEmptyStore: found.some(({ isEmptyStore }) => isEmptyStore),
		};
	};
}
