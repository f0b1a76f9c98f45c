// A vector store's Get Many puts out one item per result. The gate judges one item per question.
import type { IExecuteFunctions, INodeExecutionData, IPairedItemData } from 'n8n-workflow';
import { Ancestry } from '../shared/engine/ancestry';
import { parameterReader, quietly } from '../shared/engine/parameters';
import { pairedIndexes, searchBefore } from './search-before';

/** Where a question's item keeps the results that were joined into it. */
export const RESULTS_FIELD = 'results';

interface Group {
	/** The input item on which its expressions are evaluated. */
	index: number;
	/** The item that went into the search, if it can be found. */
	asked?: INodeExecutionData;
	results: INodeExecutionData[];
	pairedItem: IPairedItemData[];
}

/** Adds to `items` a stand-in for each question that found nothing, so that expressions work on it. */
function groupsOf(context: IExecuteFunctions, items: INodeExecutionData[]): Group[] {
	const ancestry = new Ancestry(context, { ...context.getNode(), disabled: false });
	const search = searchBefore(context, ancestry);
	const readers = ['question', 'options.conversationId'].map((name) =>
		parameterReader(context, name),
	);
	const groups = new Map<string, Group>();
	const answered = new Set<number>();

	for (const [index, item] of items.entries()) {
		const origins = pairedIndexes(search && ancestry.itemFrom(search.node, index));
		const origin = origins.length === 1 ? origins[0] : undefined;
		// Always Output Data stands for all the questions with one empty item.
		if (search?.questions && origins.length > 1 && Object.keys(item.json).length === 0) continue;
		if (origin !== undefined) answered.add(origin);
		// Results of unknown origin are never joined: they may be two customers'.
		const key = JSON.stringify([
			origin ?? `item ${index}`,
			...readers.map((read) => quietly(read, index)),
		]);
		const asked = origin === undefined ? undefined : search?.questions?.items[origin];
		const group = groups.get(key) ?? { index, asked, results: [], pairedItem: [] };
		groups.set(key, group);
		group.results.push(item);
		group.pairedItem.push({ item: index });
	}

	// Behind an If or a Filter, a question without results here may have taken another branch.
	const questions = search?.node.name === ancestry.previous?.name ? search?.questions : undefined;
	for (const [origin, asked] of questions?.items.entries() ?? []) {
		if (answered.has(origin)) continue;
		const pairedItem = { item: origin, sourceOverwrite: questions?.source };
		const index = items.push({ json: asked.json, pairedItem }) - 1;
		groups.set(`unanswered ${origin}`, { index, asked, results: [], pairedItem: [pairedItem] });
	}
	return [...groups.values()];
}

function joined({ asked, results }: Group, input?: INodeExecutionData): INodeExecutionData {
	const found = results.map(({ json }) => json).filter((json) => Object.keys(json).length > 0);
	const { document, score, ...otherFields } = found[0] ?? {};
	const binaries = [asked, ...results].flatMap((item) => Object.entries(item?.binary ?? {}));
	return {
		json: { ...asked?.json, ...otherFields, [RESULTS_FIELD]: found },
		pairedItem: input?.pairedItem,
		...(binaries.length > 0 && { binary: Object.fromEntries(binaries) }),
	};
}

/** Runs `guard` on a context whose input has one item per question, and pairs its output back. */
export async function withQuestionsAsItems(
	context: IExecuteFunctions,
	guard: (context: IExecuteFunctions) => Promise<INodeExecutionData[][]>,
): Promise<INodeExecutionData[][]> {
	const items = context.getInputData();
	const count = items.length;
	try {
		const groups = groupsOf(context, items);
		const questions = groups.map((group) => joined(group, items[group.index]));
		const view = Object.create(context) as IExecuteFunctions;
		view.getInputData = () => questions;
		view.getNodeParameter = ((name: string, index: number, ...rest: [unknown]) =>
			context.getNodeParameter(
				name,
				groups[index]?.index ?? 0,
				...rest,
			)) as IExecuteFunctions['getNodeParameter'];
		const outputs = await guard(view);
		for (const item of outputs.flat()) {
			const paired = groups[pairedIndexes(item)[0] ?? 0]?.pairedItem;
			item.pairedItem = paired?.length === 1 ? paired[0] : paired;
		}
		return outputs;
	} finally {
		items.length = count;
	}
}
