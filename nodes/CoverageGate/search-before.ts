// Finds the Get Many node that the gate's input came from, and the questions that went into it.
import type {
	IExecuteFunctions,
	INodeExecutionData,
	ISourceData,
	NodeTypeAndVersion,
} from 'n8n-workflow';
import type { Ancestry } from '../shared/engine/ancestry';

const MAX_OUTPUTS = 32;

interface Questions {
	items: INodeExecutionData[];
	source: ISourceData;
}

export interface SearchBefore {
	node: NodeTypeAndVersion;
	questions?: Questions;
}

export function pairedIndexes(item?: INodeExecutionData): number[] {
	return [item?.pairedItem ?? []]
		.flat()
		.map((paired) => (typeof paired === 'number' ? paired : paired.item));
}

/** n8n does not say which output and run fed another node, so they are found by one of its items. */
function outputHolding(
	context: IExecuteFunctions,
	node: string,
	item: INodeExecutionData,
): Questions | undefined {
	const data = context.getWorkflowDataProxy(0);
	const lastRun = (data.$node as Record<string, { runIndex: number }>)[node]?.runIndex ?? 0;
	const lookUp = data.$ as (name: string) => {
		all(output: number, run: number): INodeExecutionData[];
	};
	for (let run = lastRun; run >= 0; run--) {
		for (let output = 0; output < MAX_OUTPUTS; output++) {
			let items;
			try {
				items = lookUp(node).all(output, run);
			} catch {
				break;
			}
			const source = { previousNode: node, previousNodeOutput: output, previousNodeRun: run };
			if (items?.includes(item)) return { items, source };
		}
	}
	return undefined;
}

/** The item that `node` put out on the way to the search's first result. */
function askedAt(
	context: IExecuteFunctions,
	ancestry: Ancestry,
	node: NodeTypeAndVersion,
): INodeExecutionData | undefined {
	const item = ancestry.itemFrom(node, 0);
	const [only, ...others] = context.getInputData();
	if (item || others.length > 0 || Object.keys(only?.json ?? {}).length > 0) return item;
	// The empty item of Always Output Data pairs with several questions, which n8n will not follow.
	try {
		return (context.getWorkflowDataProxy(0).$ as (name: string) => { first(): INodeExecutionData })(
			node.name,
		).first();
	} catch {
		return undefined;
	}
}

export function searchBefore(
	context: IExecuteFunctions,
	ancestry: Ancestry,
): SearchBefore | undefined {
	const stores = ancestry.thatRan(({ type }) => /vectorStore/i.test(type));
	// n8n lists the farthest parents first. Without a store, the results are taken to be a search's own.
	const node =
		stores.find(({ name }) => name === ancestry.previous?.name) ??
		stores.findLast((store) => ancestry.itemFrom(store, 0)?.json.document !== undefined);
	if (!node) return ancestry.previous && { node: ancestry.previous };

	const parents = context.getParentNodes(node.name, { depth: 1 });
	const candidates = ancestry
		.thatRan(({ name }) => parents.some((parent) => parent.name === name))
		.flatMap((parent) => {
			const asked = askedAt(context, ancestry, parent);
			return (asked && outputHolding(context, parent.name, asked)) ?? [];
		});
	return { node, questions: candidates.length === 1 ? candidates[0] : undefined };
}
