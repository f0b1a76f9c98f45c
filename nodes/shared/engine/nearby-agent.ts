// The AI Agent that a guard stands before or after, as far as its form and its wires tell.
import { type IExecuteFunctions, type INodeParameters, NodeConnectionTypes } from 'n8n-workflow';
import { typedText } from '../../../lib/core/text/expression';
import { isFields } from '../../../lib/core/values/json';
import { AI_AGENT } from './ancestry';

export interface NearbyAgent {
	name: string;
	parameters: INodeParameters;
	/** The enabled nodes on its tool input. */
	tools: { name: string; type: string }[];
	/**
	 * What the workflow's author typed as its system message. Expressions are left out: they may hold
	 * the customer's words or a model's, which are no source.
	 */
	systemMessage: string;
}

/** The nearest one on the main wires, on that side of this node. */
export function nearbyAgent(
	context: IExecuteFunctions,
	side: 'before' | 'after',
): NearbyAgent | undefined {
	const own = context.getNode().name;
	const parentsOf = (name: string): string[] =>
		context.getParentNodes(name, { depth: 1 }).map((node) => node.name);
	const options = { includeNodeParameters: true };
	const nodes =
		side === 'before' ? context.getParentNodes(own, options) : context.getChildNodes(own, options);
	const neighboursOf = (name: string): typeof nodes =>
		nodes.filter((node) =>
			side === 'before' ? parentsOf(name).includes(node.name) : parentsOf(node.name).includes(name),
		);
	const isAgent = (node: (typeof nodes)[number]): boolean =>
		node.type === AI_AGENT && !node.disabled;
	if (!nodes.some(isAgent)) return undefined;

	// A set is walked in the order that it grows in, which makes this a search by distance.
	const reached = new Set([own]);
	for (const name of reached) {
		const neighbours = neighboursOf(name);
		const agent = neighbours.find(isAgent);
		for (const node of neighbours) reached.add(node.name);
		if (!agent) continue;
		const { parameters = {} } = agent;
		const ownOptions: unknown = parameters.options;
		const connectionType = NodeConnectionTypes.AiTool;
		return {
			name: agent.name,
			parameters,
			tools: context
				.getParentNodes(agent.name, { connectionType, depth: 1 })
				.filter(({ disabled }) => !disabled),
			systemMessage: typedText(isFields(ownOptions) && ownOptions.systemMessage),
		};
	}
	return undefined;
}
