// Finds where a node's outputs lead: to a retry, the write or the sending node.
import { type IConnection, type IExecuteFunctions, NodeConnectionTypes } from 'n8n-workflow';

/** n8n's context has this, and its published type does not. */
interface Wired {
	getConnections?(node: { name: string }, type: string): (IConnection[] | null)[];
}

/** Each wire that leaves a node. Nothing, if this n8n does not say. */
export function wiresFrom(
	context: IExecuteFunctions & Wired,
	name: string,
): { output: number; to: string }[] | undefined {
	if (!context.getConnections) return undefined;
	return context.getChildNodes(name).flatMap((child) => {
		const sources = context.getConnections?.(child, NodeConnectionTypes.Main).flat() ?? [];
		return sources.flatMap((source) =>
			source?.node === name ? [{ output: source.index, to: child.name }] : [],
		);
	});
}

/** The names of the nodes on one of this node's inputs of a kind. */
export function nodesOnInput(
	context: IExecuteFunctions & Wired,
	type: string,
	input: number,
): string[] {
	return (context.getConnections?.(context.getNode(), type)[input] ?? []).map(({ node }) => node);
}
