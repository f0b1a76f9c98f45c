import { describe, expect, onTestFinished, test } from 'vitest';
import { saveAnswer } from '../../lib/records/saved-answers/saved-answers';
import { openStore } from '../../lib/store/open';
import { type HttpRequest, HttpStandIn } from '../../scripts/stand-ins/http';
import { FAQ } from '../coverage/faq';
import { unique, useHarness, WorkflowBuilder } from './support/harness';
import { TenantStores } from './support/tenant-stores';

const { publish, model, n8n } = useHarness();

const [COVERED, STOPPED] = [0, 1];
const GATE = 'holdpoint.coverageGate';
const PAYMENT = 'Do you accept credit cards?';
const DOG = 'Can I bring my dog?';

/** A help desk's search, which repeats its query. */
class Pages extends HttpStandIn {
	protected handle({ query }: HttpRequest) {
		return { body: { query: query.q, results: [{ title: query.tenant, content: FAQ.en[2] }] } };
	}
}

const memory = (key: string) => ({ __rl: true, mode: 'id', value: key });
const embeddings = (flow: WorkflowBuilder, parent: string) =>
	flow.attach(
		parent,
		'ai_embedding',
		`${parent} Embeddings`,
		'ai.embeddingsOpenAi',
		{ options: {} },
		{ typeVersion: 1.2, credentials: ['openAiApi'] },
	);

function withStore(flow: WorkflowBuilder, name: string, key: string, input = 0) {
	flow.attach(
		'Gate',
		'ai_vectorStore',
		name,
		'ai.vectorStoreInMemory',
		{ memoryKey: memory(key) },
		{ typeVersion: 1.3, input },
	);
	return embeddings(flow, name);
}

async function fillStore(texts: string[]) {
	const key = unique('pages');
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add(
			'Insert',
			'ai.vectorStoreInMemory',
			{ mode: 'insert', memoryKey: memory(key) },
			{ typeVersion: 1.3 },
		)
		.attach(
			'Insert',
			'ai_document',
			'Text',
			'ai.documentDefaultDataLoader',
			{ jsonMode: 'expressionData', jsonData: '={{ $json.text }}', options: {} },
			{ typeVersion: 1.1 },
		);
	const execution = await (
		await publish(embeddings(flow, 'Insert'))
	).run({ items: texts.map((text) => ({ text })) });
	expect(execution.error).toBeUndefined();
	return key;
}
let faqStore: Promise<string> | undefined;
const faq = () => (faqStore ??= fillStore(FAQ.en));

const fromField = (options = {}) =>
	new WorkflowBuilder().webhookItems().add('Gate', GATE, {
		question: '={{ $json.q }}',
		passagesFrom: 'field',
		passages: '={{ $json.passages }}',
		options,
	});

describe('passages from a field', () => {
	test('each item of a mixed batch leaves once, with its fields and pairing', async () => {
		const rule = [{ segment: 'new', risk: 'any', covered: 1, partial: 0.4 }];
		const flow = fromField({
			segment: '={{ $json.segment }}',
			thresholdRules: { rule },
			stopOnPartial: '={{ !!$json.strict }}',
		});
		const items = [
			{ q: PAYMENT, passages: FAQ.en },
			{ q: DOG, passages: FAQ.en, holdpoint: { outcome: 'covered' } },
			{ q: PAYMENT, passages: FAQ.en, segment: 'new' },
			{ q: 'hello!' },
			{ passages: FAQ.en },
			{ q: PAYMENT, passages: [{ error: PAYMENT }] },
			{ q: PAYMENT, passages: FAQ.en, segment: 'new', strict: true },
			{ q: 'Vocês vendem bicicletas?', passages: FAQ.pt },
		];
		const execution = await (await publish(flow)).run({ items });
		const left = (output: number) =>
			execution
				.output('Gate', output)
				.map(({ json, pairedItem }: any) => [
					pairedItem.item,
					json.holdpoint.signal,
					json.holdpoint.stopped,
				]);
		expect(left(STOPPED)).toEqual([
			[1, 'no_coverage', true],
			[4, 'unreadable_input', true],
			[5, 'unreadable_input', true],
			[6, 'partial_coverage', true],
			[7, 'no_coverage', true],
		]);
		expect(execution.items<any>('Gate', STOPPED).at(-1).output).toContain('informação');
		expect(left(COVERED)).toEqual([
			[0, 'covered', false],
			[2, 'partial_coverage', false],
			[3, 'not_required', false],
		]);
		expect(execution.items('Gate', COVERED)[0]).toMatchObject({
			...items[0],
			holdpoint: { request: { question: PAYMENT } },
		});
	});

	test('a judge is believed only with a real quote, and not when it fails or hangs', async () => {
		const replies: Record<string, any> = {
			real: '{"quote": "We accept credit cards, PayPal and bank transfer."}',
			invented: '{"quote": "We accept every card there is."}',
			absent: '{"quote": null}',
			failing: { fault: { status: 400, body: { error: { message: 'no' } } } },
			hanging: { fault: 'hang' },
		};
		const script = ({ user }: any) => replies[/Case: (\w+)/.exec(user)![1]!];
		const workflow = await publish(
			fromField({ timeout: '={{ $json.timeout }}', risk: 'medium' }).model('Gate'),
			{
				script,
			},
		);
		const items = Object.keys(replies).map((name) => ({
			q: PAYMENT,
			timeout: name === 'hanging' ? 1 : 60,
			passages: [`${FAQ.en[2]} Case: ${name}`],
		}));
		const execution = await workflow.run({ items });
		expect(
			execution.items<any>('Gate', COVERED).map((item) => item.holdpoint.details.judge.result),
		).toEqual(['quoted']);
		expect(execution.items<any>('Gate', STOPPED).map((item) => item.holdpoint.signal)).toEqual([
			'false_quote',
			'answer_absent',
			'judge_failed',
			'judge_failed',
		]);
	});
});

describe('its own search', () => {
	const searching = (options = {}) =>
		new WorkflowBuilder().webhookItems().add('Gate', GATE, { question: '={{ $json.q }}', options });

	test('tells a missed search from a gap, with a store chosen per item', async () => {
		const flow = searching({ searchAgain: ['wider', 'reworded', 'secondStore'] });
		withStore(flow, 'Second', await fillStore(['You can bring your dog to the store.']), 1);
		withStore(flow, 'First', '={{ $json.store }}');
		const store = await faq();
		const items = [
			{ q: PAYMENT, store },
			{ q: DOG, store },
			{ q: PAYMENT, store: unique('empty') },
			{ q: 'Is there parking?', store },
		];
		const execution = await (await publish(flow)).run({ items });
		const [direct, second] = execution
			.items<any>('Gate', COVERED)
			.map((item) => item.holdpoint.details);
		expect(direct.searches).toHaveLength(1);
		expect(direct.evidence[0]).toEqual({ text: FAQ.en[2], score: expect.any(Number) });
		expect(second.finding).toBe('search_missed');
		expect(second.searches.map((search: any) => search.strategy)).toEqual([
			'first',
			'wider',
			'reworded',
			'secondStore',
		]);
		expect(execution.items('Gate', STOPPED)).toMatchObject([
			{
				...items[2],
				holdpoint: { signal: 'empty_store', warning: expect.stringContaining('empty') },
			},
			{ holdpoint: { details: { gap: true, finding: 'knowledge_gap' } } },
		]);
		expect(execution.items<any>('Gate', STOPPED)[0].holdpoint.details.gap).toBeUndefined();
	});

	test('warns of scores read backwards, and a search that fails is no gap', async () => {
		const flow = withStore(searching(), 'Store', await faq());
		const workflow = await publish(flow, { parameters: { Gate: { scores: 'distance' } } });
		const backwards = await workflow.run({ items: [{ q: PAYMENT }] });
		const [item] = [COVERED, STOPPED].flatMap((output) => backwards.items<any>('Gate', output));
		expect(item.holdpoint.warning).toContain('read as distances');

		model.fault = { status: 400, body: { error: { message: 'no' } } };
		const [failed] = (await workflow.run({ items: [{ q: PAYMENT }] })).items<any>('Gate', STOPPED);
		expect(failed.holdpoint.signal).toBe('search_failed');
		expect(failed.holdpoint.details.gap).toBeUndefined();
	});
});

describe("a store's filter", () => {
	const collection = { __rl: true, mode: 'id', value: 'pages' };
	const byTenant = {
		metadata: { metadataValues: [{ name: 'tenant', value: '={{ $json.tenant }}' }] },
	};
	const must =
		'={ "must": [{ "key": "metadata.tenant", "match": { "value": "{{ $json.tenant }}" } }] }';
	const qdrant = { qdrantCollection: collection, options: { searchFilterJson: must } };
	const chroma = { chromaCollection: collection, options: byTenant };
	const asTool = { mode: 'retrieve-as-tool', toolDescription: 'Help pages' };

	test("keeps each item to its own tenant's passages, as a store and as a tool", async () => {
		const stores = await new TenantStores().listen();
		onTestFinished(() => stores.close());
		const gates = [
			['Qdrant', 'ai_vectorStore', 'ai.vectorStoreQdrant', qdrant, 'qdrantApi'],
			['Qdrant Tool', 'ai_tool', 'ai.vectorStoreQdrant', { ...qdrant, ...asTool }, 'qdrantApi'],
			['Chroma', 'ai_vectorStore', 'ai.vectorStoreChromaDB', chroma, 'chromaSelfHostedApi'],
			[
				'Chroma Tool',
				'ai_tool',
				'ai.vectorStoreChromaDB',
				{ ...chroma, ...asTool },
				'chromaSelfHostedApi',
			],
		] as const;
		const flow = new WorkflowBuilder().webhookItems();
		for (const [name, input, type, parameters, credential] of gates) {
			flow
				.add(name, GATE, { question: PAYMENT }, { after: 'Items' })
				.attach(name, input, `${name} Store`, type, parameters, {
					typeVersion: 1.3,
					credentials: [credential],
				});
			embeddings(flow, `${name} Store`);
		}
		const credentials = {
			qdrantApi: { qdrantUrl: stores.url, apiKey: '' },
			chromaSelfHostedApi: { baseUrl: stores.url, authentication: 'none' },
		};
		const items = [{ tenant: 'a' }, { tenant: 'b' }, { tenant: 'a' }, {}];
		const execution = await (await publish(flow, { credentials })).run({ items });
		expect(execution.error).toBeUndefined();
		for (const [name] of gates) {
			const shops = (output: number) =>
				execution.items<any>(name, output).map(
					({ holdpoint }) =>
						JSON.stringify(holdpoint)
							.match(/Alpha|Beta/g)
							?.filter((shop, at, all) => all.indexOf(shop) === at) ?? holdpoint.reason,
				);
			expect([name, ...shops(COVERED), ...shops(STOPPED)]).toEqual([
				name,
				['Alpha'],
				['Beta'],
				['Alpha'],
				expect.stringMatching(/filter/),
			]);
		}
	});
});

describe('before an agent', () => {
	const lookUp = { description: 'Finds an order', jsCode: 'return "shipped"' };

	test("with its defaults, it uses the agent's store and system message through a whole chat", async () => {
		const systemMessage = '=You are Lia. Gift wrapping is free.\n\n{{ $json.holdpoint.prompt }}';
		const store = {
			mode: 'retrieve-as-tool',
			toolDescription: 'Help pages',
			memoryKey: memory(await faq()),
		};
		const options = { conversationId: '={{ $json.body.who }}' };
		const flow = new WorkflowBuilder()
			.webhook()
			.add('Gate', GATE, { question: '={{ $json.body.message }}', options })
			.agent('Agent', { options: { systemMessage } })
			.attach('Agent', 'ai_tool', 'Pages', 'ai.vectorStoreInMemory', store, { typeVersion: 1.3 })
			.attach('Agent', 'ai_tool', 'Orders', 'ai.toolCode', lookUp, { typeVersion: 1.3 })
			.add('Check', 'holdpoint.answerCheck');
		const prompts: string[] = [];
		const script = ({ system, user, toolResults }: any) => {
			if (user.includes('warranty') && toolResults.length === 0) {
				return { toolCalls: [{ name: 'Pages', args: { input: 'warranty' } }] };
			}
			prompts.push(system);
			return user.includes('return') ? 'Which item is it?' : 'Can I help with anything else?';
		};
		const workflow = await publish(embeddings(flow, 'Pages'), { script });
		const who = unique();
		const turns = [
			['hi Lia', 'not_required'],
			['Is there a warranty?', 'covered'],
			['for how long?', 'not_required'],
			['Is gift wrapping free?', 'covered'],
			['I want to return my jacket', 'not_required'],
			['blue parka', 'not_required'],
			['Thanks. Is there parking nearby?', 'no_coverage'],
			['blue parka', 'no_coverage'],
		];
		for (const [message, signal] of turns) {
			const execution = await workflow.run({ who, message });
			expect(execution.error).toBeUndefined();
			const [{ holdpoint }] = execution.items<any>(
				'Gate',
				signal === 'no_coverage' ? STOPPED : COVERED,
			);
			expect([message, holdpoint.signal]).toEqual([message, signal]);
		}
		expect(prompts[1]).toContain(FAQ.en[6]);
		expect(prompts[2]).toContain(FAQ.en[6]);
		expect(prompts[3]!.match(/Gift wrapping/g)).toHaveLength(1);
		expect(prompts[4]).toContain(FAQ.en[0]);

		const db = await openStore({ kind: 'sqlite', file: n8n.storeFile });
		onTestFinished(() => db.destroy());
		const answer = {
			id: unique(),
			question: 'Is there parking nearby?',
			answer: 'Yes, behind the shop.',
		};
		await saveAnswer(db, { ...answer, scope: workflow.id, by: 'test' }, Date.now());
		const reworded = await workflow.run({ who, message: 'where can I park?' });
		expect(reworded.items('Gate', COVERED)).toMatchObject([
			{ holdpoint: { details: { savedAnswerId: answer.id } } },
		]);
		expect(prompts.at(-1)).toContain(answer.answer);
	});

	test("of a Question Answer tool, it searches the store and believes no model's words", async () => {
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Gate', GATE, { question: '={{ $json.q }}' })
			.agent('Agent', { text: '={{ $json.q }}' })
			.attach(
				'Agent',
				'ai_tool',
				'Ask',
				'ai.toolVectorStore',
				{ description: 'Help' },
				{ typeVersion: 1.1 },
			)
			.model('Ask')
			.attach(
				'Ask',
				'ai_vectorStore',
				'Store',
				'ai.vectorStoreInMemory',
				{ memoryKey: memory(await faq()) },
				{ typeVersion: 1.3 },
			);
		const execution = await (
			await publish(embeddings(flow, 'Store'))
		).run({ items: [{ q: PAYMENT }, { q: DOG }] });
		expect(
			[COVERED, STOPPED].map((output) => execution.items<any>('Gate', output).map(({ q }) => q)),
		).toEqual([[PAYMENT], [DOG]]);
		expect(execution.ran('Ask Model')).toBe(false);
	});

	test('it shares any search tool, item by item, beside a Person and embeddings', async () => {
		const request = {
			toolDescription: 'Searches the help pages',
			sendQuery: true,
			queryParameters: {
				parameters: [
					{ name: 'q', value: "={{ $fromAI('words', 'What to look for', 'string') }}" },
					{ name: 'tenant', value: "={{ $json.tenant }}/{{ $('Items').item.json.tenant }}" },
				],
			},
		};
		const pages = await new Pages().listen();
		onTestFinished(() => pages.close());
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Gate', GATE, { question: '={{ $json.q }}' })
			.agent('Agent', { text: '={{ $json.q }}' })
			.attach(
				'Agent',
				'ai_tool',
				'Search',
				'base.httpRequestTool',
				{ ...request, url: pages.url },
				{ typeVersion: 4.2 },
			)
			.connect('Search', 'Gate', { type: 'ai_tool' })
			.attach(
				'Gate',
				'ai_tool',
				'Team',
				'holdpoint.humanHandoff',
				{ mode: 'reviewer', slackChannel: '#support' },
				{ input: 1, credentials: ['holdpointSlackApi'] },
			);
		const items = [
			{ q: PAYMENT, tenant: 'a' },
			{ q: PAYMENT, tenant: 'b' },
			{ q: 'I want to bring my dog', tenant: 'a' },
		];
		const execution = await (await publish(embeddings(flow, 'Gate'))).run({ items });
		expect(execution.error).toBeUndefined();
		expect(
			execution.items<any>('Gate', COVERED).map(({ holdpoint }) => holdpoint.details.evidence),
		).toEqual([[{ text: FAQ.en[2], source: 'a/a' }], [{ text: FAQ.en[2], source: 'b/b' }]]);
		expect(execution.items<any>('Gate', STOPPED)).toMatchObject([
			{ holdpoint: { signal: 'no_coverage', details: { gap: true, closeness: 0 } } },
		]);
		expect(execution.ran('Team')).toBe(true);
	});
});

describe('Get Many items', () => {
	test('are joined by question, and a question without results keeps its verdict and pairing', async () => {
		const search = {
			mode: 'load',
			memoryKey: memory('={{ $json.store }}'),
			prompt: '={{ $json.q }}',
			topK: 3,
		};
		const who = {
			mode: 'raw',
			jsonOutput: `={{ { who: $('Items').item.json.who } }}`,
			options: {},
		};
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Search', 'ai.vectorStoreInMemory', search, { typeVersion: 1.3, alwaysOutputData: true })
			.add('Gate', GATE, {
				question: `={{ $('Items').item.json.q }}`,
				passagesFrom: 'getMany',
				options: { conversationId: `={{ $('Items').item.json.who }}` },
			})
			.add('Stopped', 'base.set', who, { typeVersion: 3.4, after: ['Gate', STOPPED] })
			.add('Passed', 'base.set', who, { typeVersion: 3.4, after: ['Gate', COVERED] });
		const workflow = await publish(embeddings(flow, 'Search'));
		const [store, empty] = [await faq(), unique('empty')];
		const items = [
			{ who: 'a', q: 'Is there parking?', store: empty },
			{ who: 'b', q: PAYMENT, store },
			{ who: 'c', q: DOG, store },
			{ who: 'd', q: PAYMENT, store },
		];
		const execution = await workflow.run({ items });
		expect(execution.error).toBeUndefined();
		expect(execution.items('Passed')).toEqual([{ who: 'b' }, { who: 'd' }]);
		expect(execution.items('Stopped')).toEqual([{ who: 'c' }, { who: 'a' }]);
		expect(
			execution.items<any>('Gate', COVERED).map(({ who, results }) => [who, results.length]),
		).toEqual([
			['b', 3],
			['d', 3],
		]);
		expect(execution.items<any>('Gate', STOPPED)[1].holdpoint.request).toMatchObject({
			question: 'Is there parking?',
			conversationId: 'a',
		});

		for (const asked of [items.slice(0, 1), items.slice(0, 2)]) {
			const nothing = await workflow.run({
				items: asked.map((item) => ({ ...item, store: empty })),
			});
			expect(nothing.items('Stopped')).toEqual(asked.map(({ who }) => ({ who })));
		}
	});
});
