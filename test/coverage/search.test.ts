import { expect, test } from 'vitest';
import { searchForCoverage } from '../../lib/checks/coverage/search';
import { readSupplied, searchIn } from '../../nodes/CoverageGate/vector-stores';
import { FAQ } from './faq';

const question = 'Do you accept credit cards?';
const answer = FAQ.en[2]!;
const nothing = async () => ({ passages: [] });
const down = async () => Promise.reject(new Error('store down'));
const strategies = (verdict: any) => verdict.details.searches.map((one: any) => one.strategy);

test.each([
	['wider', (_query: string, limit: number) => limit > 4],
	['reworded', (query: string) => query === 'accept credit cards'],
])('a %s search that finds it means that the search missed', async (strategy, finds) => {
	const search = async (query: string, limit: number) => ({
		passages: finds(query, limit) ? [answer] : [],
	});
	const verdict = await searchForCoverage({ question, search });
	expect(verdict).toMatchObject({ outcome: 'covered', details: { finding: 'search_missed' } });
	expect(strategies(verdict).at(-1)).toBe(strategy);
});

test('after every search, it is a gap', async () => {
	const verdict = await searchForCoverage({ question, search: nothing, secondSearch: nothing });
	expect(verdict).toMatchObject({
		outcome: 'none',
		details: { gap: true, finding: 'knowledge_gap' },
	});
	expect(strategies(verdict)).toEqual(['first', 'wider', 'reworded', 'secondStore']);
	expect(verdict.reason).toContain('After 4 searches');
});

test('a rewording cannot change what is asked', async () => {
	const search = async () => ({ passages: [answer] });
	const verdict = await searchForCoverage({
		question: 'Can I bring my dog?',
		reworded: question,
		search,
	});
	expect(verdict.outcome).toBe('none');
});

test.each([
	['fails', down],
	['hangs', () => new Promise<never>(() => {})],
])('a store that %s is not asked again, and proves no gap', async (_how, search) => {
	const verdict = await searchForCoverage({
		question,
		search,
		secondSearch: nothing,
		searchTimeoutMs: 5,
	});
	expect([verdict.outcome, verdict.signal, verdict.details.gap]).toEqual([
		'none',
		'search_failed',
		undefined,
	]);
	expect(strategies(verdict)).toEqual(['first', 'secondStore']);
});

test('a greeting is not searched for', async () => {
	expect((await searchForCoverage({ question: 'hello', search: down })).signal).toBe(
		'not_required',
	);
});

test('the judge sees the same results once', async () => {
	let calls = 0;
	const judge = async () => (calls++, '{"quote": null}');
	const verdict = await searchForCoverage({
		question,
		judge,
		search: async () => ({ passages: [answer] }),
	});
	expect([calls, verdict.signal, verdict.details.finding]).toEqual([
		1,
		'answer_absent',
		'knowledge_gap',
	]);
});

test("a reranker's scores are similarities, whatever the store's are", async () => {
	const store = readSupplied({
		vectorStore: { similaritySearchWithScore: async () => [[{ pageContent: answer }, 0.1]] },
		reranker: {
			compressDocuments: async ([one]: any) => [{ ...one, metadata: { relevanceScore: 0.95 } }],
		},
	});
	const verdict = await searchForCoverage({
		question,
		scores: 'distance',
		search: (query, limit) => searchIn(store, query, limit),
	});
	expect(verdict).toMatchObject({
		outcome: 'covered',
		details: { score: { direction: 'similarity', best: 0.95 } },
	});
});

test("a filter kept on the store's class, as Qdrant's is, reaches the search", async () => {
	const filters: unknown[] = [];
	class Store {
		static defaultFilter = { must: ['tenant-a'] };
		similaritySearchWithScore = async (_query: string, _limit: number, filter: unknown) => (
			filters.push(filter),
			[]
		);
	}
	await searchIn(readSupplied(new Store()), question, 4);
	expect(filters).toEqual([Store.defaultFilter]);
});
