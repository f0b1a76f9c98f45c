import { describe, expect, test } from 'vitest';
import { readPassages } from '../../lib/checks/coverage/passages/passages';
import { passagesInResult } from '../../lib/checks/coverage/passages/tool-passages';
import { SettingsError } from '../../lib/core/errors';
import { searchStore, searchTool } from '../../nodes/CoverageGate/searches';
import { filterOf } from '../../nodes/CoverageGate/store-filter';

test.each([
	[[{ type: 'text', text: '{"pageContent":"A","metadata":{}}' }], ['A']],
	['[{"query":"dog","results":[{"content":"A"},{"content":"B"}]}]', ['A', 'B']],
	['[{"query":"dog","results":[]}]', []],
	['[{"response":"A"}]', ['A']],
	['[{"asked":"dog","item":"Leash","price":9}]', ['item: Leash; price: 9']],
	['[Pets] Plain text', ['[Pets] Plain text']],
])("a search tool's %j has the passages %j", (result, texts) => {
	expect(readPassages(passagesInResult(result, 'dog'))).toEqual(texts.map((text) => ({ text })));
});

test("a tool's error is no passage, though it repeats the question", async () => {
	const supplied = { invoke: async (query: string) => `There was an error: "${query}"` };
	await expect(
		searchTool({ name: 'Search', supplied, filter: {}, isVectorSearch: false }, 'dogs?'),
	).rejects.toThrow('error');
});

describe("a store's filter", () => {
	const metadata = (...values: unknown[]) => ({
		metadata: { metadataValues: values.map((value, at) => ({ name: `key${at}`, value })) },
	});
	const of = (store: string, options: object, value?: string) =>
		filterOf(
			{ evaluateExpression: () => value },
			{ name: store, type: `vectorStore${store}`, parameters: { options } } as any,
			0,
		);

	test.each([
		['Qdrant', { searchFilterJson: '{"must":[1]}' }, { must: [1] }],
		['ChromaDB', metadata('={{ tenant }}'), { key0: 'a' }],
		['ChromaDB', metadata('a', 'b'), { $and: [{ key0: 'a' }, { key1: 'b' }] }],
		// These hold their own, and two of them throw when given another.
		...['Pinecone', 'Supabase', 'PGVector', 'OracleDB'].map(
			(store) => [store, metadata('a'), undefined] as const,
		),
		['Weaviate', { searchFilterJson: '{"path":["a"]}' }, undefined],
	] as const)('%s with %j is searched with %j', (store, options, argument) => {
		expect(of(store, options, 'a').argument).toEqual(argument);
	});

	test.each([
		['PGVector', metadata('={{ tenant }}')],
		['Redis', { metadataFilter: '={{ tenant }}' }],
		['AzureAISearch', { filter: '={{ tenant }}' }],
		['MongoDBAtlas', { preFilter: '={{ tenant }}' }],
		['Qdrant', { searchFilterJson: '={{ tenant }}' }],
	])('that comes out empty stops a search of %s', (store, options) => {
		expect(() => of(store, options)).toThrow('no value');
	});

	test('that n8n ignores or the model fills in is refused', () => {
		expect(() => of('MongoDBAtlas', metadata('a'))).toThrow(SettingsError);
		expect(() => of('Pinecone', metadata('={{ $fromAI("tenant") }}'), 'a')).toThrow(SettingsError);
	});

	test("that a store drops yields none of another tenant's passages", async () => {
		const search = (key0: string) => {
			const supplied = {
				similaritySearchWithScore: async () => [[{ pageContent: 'Secret', metadata: { key0 } }, 1]],
			};
			return searchStore(
				{ name: 'Zep', supplied, filter: of('Zep', metadata('a')), isVectorSearch: true },
				'q',
				4,
			);
		};
		expect((await search('a')).passages).toHaveLength(1);
		await expect(search('b')).rejects.toThrow('outside its Metadata Filter');
	});
});
