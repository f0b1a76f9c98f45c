// Searches one vector store or one search tool.
import { passagesInResult } from '../../lib/checks/coverage/passages/tool-passages';
import type { SearchResults } from '../../lib/checks/coverage/search';
import { SettingsError } from '../../lib/core/errors';
import { fieldWord } from '../../lib/core/languages';
import { shorten } from '../../lib/core/text/shorten';
import { callFailed } from '../../lib/core/values/call-result';
import { isFields } from '../../lib/core/values/json';
import { checkFiltered, type StoreFilter } from './store-filter';

/** The parts of LangChain's classes that we use. */
interface Store {
	vectorStore?: {
		similaritySearchWithScore?(
			query: string,
			limit: number,
			filter?: object,
		): Promise<[object, number][]>;
	};
	reranker?: { compressDocuments(documents: object[], query: string): Promise<object[]> };
}
interface Tool {
	schema?: { shape?: object; safeParse?(value: unknown): { success: boolean } };
	invoke(input: unknown): Promise<unknown>;
}

export interface Searched {
	name: string;
	supplied: unknown;
	filter: StoreFilter;
	isVectorSearch: boolean;
}

const QUERY_NAME = new RegExp(fieldWord('query'), 'i');

export async function searchStore(
	{ name, supplied, filter }: Searched,
	query: string,
	limit: number,
): Promise<SearchResults> {
	const { vectorStore, reranker } = (
		isFields(supplied) && supplied.reranker ? supplied : { vectorStore: supplied }
	) as Store;
	if (!vectorStore?.similaritySearchWithScore) {
		throw new SettingsError(
			`"${name}" cannot be searched. Set its operation to "Retrieve Documents (As Vector Store for Chain/Tool)".`,
		);
	}
	const hits = await vectorStore.similaritySearchWithScore(query, limit, filter.argument);
	const documents = hits.map(([document]) => document);
	checkFiltered(documents, filter, name);
	if (hits.length === 0) return { passages: [], isEmptyStore: true };
	if (!reranker) return { passages: hits.map(([document, score]) => ({ document, score })) };
	return { passages: await reranker.compressDocuments(documents, query), scores: 'similarity' };
}

function argumentsFor({ schema }: Tool, query: string, name: string): unknown {
	if (!schema?.shape) return query;
	const { likely = [], others = [] } = Object.groupBy(Object.keys(schema.shape), (key) =>
		QUERY_NAME.test(key) ? 'likely' : 'others',
	);
	// A tool without arguments, such as one that reads a whole sheet, is called with none.
	const tries = [...likely, ...others].map((key) => ({ [key]: query }));
	const fitting = [...tries, {}].find((args) => schema.safeParse?.(args).success);
	if (fitting) return fitting;
	throw new SettingsError(
		`"${name}" needs more than a question to search. Let the model fill in one field only.`,
	);
}

export async function searchTool(
	{ name, supplied, filter, isVectorSearch }: Searched,
	query: string,
): Promise<SearchResults> {
	const [tool, ...more] = (
		isFields(supplied) && Array.isArray(supplied.tools) ? supplied.tools : [supplied]
	) as Tool[];
	if (!tool || more.length > 0) {
		throw new SettingsError(`"${name}" must offer exactly one tool, the one that searches.`);
	}
	const result = await tool.invoke(argumentsFor(tool, query, name));
	const passages = passagesInResult(result, query);
	// Some tools give their error as their answer.
	if (!isVectorSearch && passages.length > 0 && callFailed(result, 'read')) {
		throw new Error(shorten(typeof result === 'string' ? result : JSON.stringify(result), 300));
	}
	checkFiltered(passages, filter, name);
	return { passages, isEmptyStore: isVectorSearch && passages.length === 0 };
}
