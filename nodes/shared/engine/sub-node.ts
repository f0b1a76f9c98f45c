// n8n supplies all the sub-nodes of a kind at once, only to their own parent, and shows a tool the
// first item whichever one it is for. This has it supply one node for one item. It is private API.
import type { AINodeConnectionType, IExecuteFunctions, INode } from 'n8n-workflow';

interface Internals {
	workflow: { getNode(name: string): INode | null };
}

export async function suppliedBy(
	context: IExecuteFunctions,
	name: string,
	type: AINodeConnectionType,
	itemIndex: number,
): Promise<unknown> {
	const node = (context as IExecuteFunctions & Internals).workflow.getNode(name);
	const items = context.getInputData().slice(itemIndex, itemIndex + 1);
	const data = { main: [items] };
	const view = Object.create(context, {
		nodeInputs: { value: [{ type, maxConnections: 1 }] },
		getConnectedNodes: { value: () => [node] },
		connectionInputData: { value: items },
		inputData: { value: data },
		executeData: { value: { ...context.getExecuteData(), data } },
	}) as IExecuteFunctions;
	return await view.getInputConnectionData(type, 0);
}

/** What these of a node's sub-nodes supply, with the others left alone. */
export async function suppliedByOnly(
	context: Pick<IExecuteFunctions, 'getInputConnectionData'>,
	names: readonly string[],
	type: AINodeConnectionType,
): Promise<unknown> {
	const { workflow } = context as IExecuteFunctions & Internals;
	const view = Object.create(context, {
		nodeInputs: { value: [{ type }] },
		getConnectedNodes: { value: () => names.map((name) => workflow.getNode(name)) },
	}) as IExecuteFunctions;
	return await view.getInputConnectionData(type, 0);
}
