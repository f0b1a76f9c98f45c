// The IDs that a model before this node wrote in a conversation, and was never given.
import type { IExecuteFunctions, INodeExecutionData, NodeTypeAndVersion } from 'n8n-workflow';
import { type Identifier, identifiersIn } from '../../lib/checks/identifiers/find';
import { inventedIds } from '../../lib/checks/identifiers/invented';
import { hasCustomer } from '../../lib/core/types/request';
import type { Request } from '../../lib/core/types/verdict';
import type { Fields } from '../../lib/core/values/json';
import { textOf } from '../../lib/core/values/leaves';
import { givenToModel, hasFiles } from '../shared/agent/given-to-model';
import { runsOf } from '../shared/engine/agent-engine';
import { Ancestry } from '../shared/engine/ancestry';
import { rawParameter } from '../shared/engine/parameters';

const MODEL = /^@n8n\/n8n-nodes-langchain\.(?:agent|chainLlm|informationExtractor)$/;
/** What came before the model is searched whole, which is too much to do for each item of a big batch. */
const MAX_ITEMS_PER_NODE = 200;

export function inventedIdReader(
	context: IExecuteFunctions,
): (args: Fields, itemIndex: number, request: Request) => Promise<Identifier[]> {
	const self = context.getNode();
	const isOff = rawParameter(context, 'options.inventedIds') === 'allow';
	const models = context
		.getParentNodes(self.name, { includeNodeParameters: true })
		.filter(({ type, disabled }) => !isOff && MODEL.test(type) && !disabled);
	if (models.length === 0) return () => Promise.resolve([]);
	const ancestry = new Ancestry(context, { ...self, disabled: false });

	/** In a loop, what follows the model also comes before it, and holds the model's own words. */
	function itemsBefore({ name }: NodeTypeAndVersion, itemIndex: number): INodeExecutionData[] {
		const after = new Set([name, ...context.getChildNodes(name).map((node) => node.name)]);
		const line = ancestry.lineOf(itemIndex);
		const onLine = line.slice(line.findLastIndex(({ node }) => node === name) + 1);
		const beside = context
			.getParentNodes(name)
			.filter((node) => !after.has(node.name))
			.map((node) => runsOf(context, node.name).flatMap(({ data }) => data?.main?.flat() ?? []))
			.filter((items) => items.length <= MAX_ITEMS_PER_NODE);
		return [...onLine.map(({ item }) => item), ...beside.flat()].filter((item) => item !== null);
	}

	return async (args, itemIndex, request) => {
		if (!hasCustomer(request) || identifiersIn(args).length === 0) return [];
		const invented: Identifier[] = [];
		for (const model of models) {
			const written = textOf(ancestry.itemFrom(model, itemIndex)?.json);
			const before = written ? itemsBefore(model, itemIndex) : [];
			if (before.length === 0 || hasFiles(before)) continue;
			const input = before.map(({ json }) => json);
			const given = await givenToModel(context, model, request, { input });
			// An ID that a later node added is the workflow's own.
			invented.push(...inventedIds(args, given).filter(({ value }) => written.includes(value)));
		}
		return invented;
	};
}
