// The judge, the embeddings, the evaluator and the agreement check on real models, through n8n's own
// model nodes. It downloads them, so it runs only with HOLDPOINT_MODELS=on.
import { expect, onTestFinished, test } from 'vitest';
import { MODELS } from '../../../scripts/eval/models/real-models';
import { type LocalModel, serveModel } from '../../../scripts/eval/models/server';
import { FAQ } from '../../coverage/faq';
import { useHarness, WorkflowBuilder } from '../support/harness';

const { publish } = useHarness();
const withModels = test.runIf(process.env.HOLDPOINT_MODELS === 'on');
const SLOW_MODEL_MS = 280_000;

async function stampsOf(flow: WorkflowBuilder, model: LocalModel, items: object[], node: string) {
	const server = await serveModel(model);
	onTestFinished(() => server.stop());
	for (const { type, parameters } of flow.nodes) {
		if (type.endsWith('lmChatOpenAi'))
			parameters.options = { maxTokens: 80, timeout: SLOW_MODEL_MS };
	}
	const workflow = await publish(flow, { credentials: { openAiApi: { url: server.url } } });
	await workflow.call({ items });
	const [execution] = await workflow.executions(1, SLOW_MODEL_MS);
	expect(execution!.error).toBeUndefined();
	return [0, 1, 2]
		.flatMap((output) => execution!.items<any>(node, output))
		.map(({ holdpoint }) => holdpoint);
}

const gate = () =>
	new WorkflowBuilder().webhookItems().add('Gate', 'holdpoint.coverageGate', {
		question: '={{ $json.q }}',
		passagesFrom: 'field',
		passages: '={{ $json.passages }}',
		options: { risk: 'medium', timeout: SLOW_MODEL_MS / 1000 },
	});

withModels(
	'embeddings find a passage in another language, and none for a stray question',
	async () => {
		const settings = { typeVersion: 1.2, credentials: ['openAiApi'] };
		const flow = gate().attach(
			'Gate',
			'ai_embedding',
			'Embeddings',
			'ai.embeddingsOpenAi',
			{ options: {} },
			settings,
		);
		const items = ['Como redefino a minha senha?', 'Vocês vendem bicicletas?'].map((q) => ({
			q,
			passages: FAQ.en,
		}));
		const stamps = await stampsOf(flow, MODELS.multilingual, items, 'Gate');
		expect(stamps.map(({ outcome }) => outcome)).toEqual(['partial', 'none']);
		expect(stamps[0].details.evidence[0].text).toBe(FAQ.en[4]);
	},
	SLOW_MODEL_MS,
);

withModels(
	"the judge's quote is read and found",
	async () => {
		const items = [{ q: 'Do you accept credit cards?', passages: [FAQ.en[2]] }];
		const [stamp] = await stampsOf(gate().model('Gate'), MODELS.chat, items, 'Gate');
		expect(stamp.details.judge).toMatchObject({ result: 'quoted' });
	},
	SLOW_MODEL_MS,
);

withModels(
	"the evaluator's ruling is read",
	async () => {
		const parameters = {
			checks: ['evaluator'],
			criteria: 'It is polite.',
			options: { evaluatorTimeout: SLOW_MODEL_MS / 1000 },
		};
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Check', 'holdpoint.answerCheck', parameters)
			.model('Check');
		const [stamp] = await stampsOf(
			flow,
			MODELS.chat,
			[{ output: 'Thank you! I am glad to help.' }],
			'Check',
		);
		expect([stamp.signal, stamp.reason]).toEqual([
			expect.stringMatching(/^criteria_/),
			expect.any(String),
		]);
	},
	SLOW_MODEL_MS,
);

withModels(
	'two passes over one invoice agree',
	async () => {
		const text = `={{ $('Items').item.json.invoice }}\n\nGive the total as JSON, under the key "total".`;
		const flow = new WorkflowBuilder()
			.webhookItems()
			.agent('First', { text })
			.agent('Second', { text })
			.add('Check', 'holdpoint.answerCheck', {
				checks: ['agreement'],
				otherPasses: { pass: [{ answer: "={{ $('First').item.json.output }}" }] },
			});
		const [stamp] = await stampsOf(
			flow,
			MODELS.chat,
			[{ invoice: 'Invoice from Acme. Total: 149.90' }],
			'Check',
		);
		expect(stamp.reason).toBe('All 2 passes agree.');
	},
	SLOW_MODEL_MS,
);
