import { expect, test } from 'vitest';
import { searchForCoverage } from '../../lib/checks/coverage/search';
import { searchStore } from '../../nodes/CoverageGate/searches';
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

test('the judge sees only the best results', async () => {
	let calls = 0;
	const judge = async () => (calls++, '{"quote": null}');
	const verdict = await searchForCoverage({
		question: `${question} Is there parking?`,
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
	const supplied = {
		vectorStore: { similaritySearchWithScore: async () => [[{ pageContent: answer }, 0.1]] },
		reranker: {
			compressDocuments: async ([one]: any) => [{ ...one, metadata: { relevanceScore: 0.95 } }],
		},
	};
	const verdict = await searchForCoverage({
		question,
		scores: 'distance',
		search: (query, limit) =>
			searchStore({ name: 'Store', supplied, filter: {}, isVectorSearch: true }, query, limit),
	});
	expect(verdict).toMatchObject({
		outcome: 'covered',
		details: { score: { direction: 'similarity', best: 0.95 } },
	});
});

test('an empty store is a fault and no gap, and a task goes on without it', async () => {
	const search = async () => ({ passages: [], isEmptyStore: true });
	const verdict = await searchForCoverage({ question, search });
	expect([verdict.signal, verdict.details.gap, strategies(verdict)]).toEqual([
		'empty_store',
		undefined,
		['first'],
	]);
	const task = await searchForCoverage({
		question: 'Cancel my order',
		search,
		agentHasTools: true,
	});
	expect([task.outcome, task.warning]).toEqual(['covered', verdict.reason]);
});

test('a follow-up is searched with what it refers to', async () => {
	const history = [
		{ role: 'customer', text: 'Is there a warranty?' },
		{ role: 'agent', text: 'Yes.' },
	] as const;
	const search = async (query: string) => ({ passages: query.includes('warranty') ? FAQ.en : [] });
	expect(await searchForCoverage({ question: 'how long?', history, search })).toMatchObject({
		outcome: 'covered',
		details: {
			evidence: [{ text: FAQ.en[6] }],
			searches: [{ query: 'Is there a warranty? how long?' }],
		},
	});
});
