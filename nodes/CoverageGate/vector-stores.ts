// Searches the vector stores that are connected to the gate.
import {
	type IExecuteFunctions,
	type INode,
	NodeConnectionTypes,
	type NodeInputConnections,
} from 'n8n-workflow';
import type { ScoreDirection } from '../../lib/checks/coverage/scores';
import type { Search, SearchResults } from '../../lib/checks/coverage/search';
import { SettingsError } from '../../lib/core/errors';
import { canonicalJson, isFields } from '../../lib/core/values/json';
import { holdsExpression } from '../shared/parameters';

interface Document {
	pageContent: string;
	metadata?: object;
}

/** The parts of LangChain's classes that we use. */
interface VectorStore {
	similaritySearchWithScore(
		query: string,
		limit: number,
		filter?: object,
	): Promise<[Document, number][]>;
}
interface Reranker {
	compressDocuments(documents: Document[], query: string): Promise<Document[]>;
}

interface Supplied {
	vectorStore: VectorStore;
	reranker?: Reranker;
	filter?: object;
}

/** Every context has this method, though n8n's types leave it off this one. */
interface WithConnections {
	getConnections(node: INode, type: typeof TYPE): NodeInputConnections;
}

const TYPE = NodeConnectionTypes.AiVectorStore;

/**
 * n8n's Qdrant node keeps its filter on its class, and applies it only to searches without scores.
 * Left out here, one customer's search would read another's documents.
 */
function classFilterOf(store: VectorStore): object | undefined {
	return (store.constructor as { defaultFilter?: object }).defaultFilter;
}

export function readSupplied(response: unknown): Supplied {
	const supplied = (isFields(response) && response.reranker
		? response
		: { vectorStore: response }) as unknown as Supplied;
	if (typeof supplied.vectorStore?.similaritySearchWithScore !== 'function') {
		throw new SettingsError(
			'The connected store cannot be searched. Set its operation to "Retrieve Documents (As Vector Store for Chain/Tool)".',
		);
	}
	const filter = classFilterOf(supplied.vectorStore);
	return filter && Object.keys(filter).length > 0 ? { ...supplied, filter } : supplied;
}

export async function searchIn(
	{ vectorStore, reranker, filter }: Supplied,
	query: string,
	limit: number,
): Promise<SearchResults> {
	const hits = await vectorStore.similaritySearchWithScore(query, limit, filter);
	if (!reranker || hits.length === 0) {
		return { passages: hits.map(([document, score]) => ({ document, score })) };
	}
	const documents = hits.map(([document]) => document);
	return { passages: await reranker.compressDocuments(documents, query), scores: 'similarity' };
}

export function connectedStores(
	context: IExecuteFunctions,
): (itemIndex: number, secondScores?: ScoreDirection) => { search: Search; secondSearch?: Search } {
	const node = context.getNode();
	const nodes = context.getParentNodes(node.name, {
		connectionType: TYPE,
		depth: 1,
		includeNodeParameters: true,
	});
	const disabled = nodes.find((one) => one.disabled);
	if (disabled)
		throw new SettingsError(
			`The store "${disabled.name}" is disabled. Enable it or disconnect it.`,
		);
	// n8n supplies the stores in the order of `nodes`, which is not the order of the inputs.
	const [first = -1, second = -1] = (context as unknown as WithConnections)
		.getConnections(node, TYPE)
		.map((input) => nodes.findIndex(({ name }) => name === input?.[0]?.node));
	if (first < 0)
		throw new SettingsError('Connect a vector store under the gate, or change Passages From.');
	const qdrantOptions = nodes
		.filter(({ type }) => type.endsWith('.vectorStoreQdrant'))
		.map(({ parameters }) => canonicalJson(parameters?.options));
	if (new Set(qdrantOptions).size > 1) {
		throw new SettingsError(
			'n8n keeps one filter for all Qdrant stores. Give both stores the same options.',
		);
	}

	// Supplying a store can open a connection, so it is repeated only where it depends on the item.
	const dependsOnItem = nodes.some(({ parameters }) => holdsExpression(parameters));
	const supplies = new Map<number, Promise<Supplied[]>>();
	const supply = async (itemIndex: number): Promise<Supplied[]> =>
		[await context.getInputConnectionData(TYPE, itemIndex)].flat().map(readSupplied);

	return (itemIndex, secondScores) => {
		const searchOf =
			(position: number, scores?: ScoreDirection): Search =>
			async (query, limit) => {
				const key = dependsOnItem ? itemIndex : 0;
				if (!supplies.has(key)) supplies.set(key, supply(key));
				const store = (await supplies.get(key))?.[position];
				if (!store) throw new Error('n8n supplied no store.');
				return { scores, ...(await searchIn(store, query, limit)) };
			};
		return {
			search: searchOf(first),
			secondSearch: second < 0 ? undefined : searchOf(second, secondScores),
		};
	};
}
