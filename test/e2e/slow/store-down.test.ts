// A store that cannot be opened loosens no guard. faults.test.ts has Human Handoff.
import { mkdirSync, rmSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startN8n } from '../../../scripts/host/n8n';
import { Stage } from '../../../scripts/host/stage';
import {
	EVOLUTION_KEY,
	evolutionEvent,
	evolutionMessage,
} from '../../../scripts/stand-ins/evolution';
import { FAQ } from '../../coverage/faq';
import { everyMix, GUARDS, STOPPED_ITEM } from '../support/guard-settings';
import {
	addReviewer,
	AGENT_VERSIONS,
	answerOf,
	asking,
	call,
	guardedAgent,
	guardParameters,
	obedient,
	plan,
	POLICY,
} from '../support/guarded-agent';
import { unique, useHarness, waitFor, WorkflowBuilder } from '../support/harness';

const { standIns, slack, recorder } = useHarness();
const started = new AsyncDisposableStack();
let n8n: Awaited<ReturnType<typeof startN8n>>;
let stage: Stage;

beforeAll(async () => {
	n8n = started.adopt(await startN8n(), (it) => it.close());
	mkdirSync(n8n.storeFile, { recursive: true });
	stage = new Stage(n8n.client, standIns);
	recorder.routes.set('/order', () => ({ body: { total: 300 } }));
});
afterAll(() => started.disposeAsync());

test.each(AGENT_VERSIONS)(
	'under Agent %s, Tool Guard runs only what its rules allow, and a person is still told',
	async (version) => {
		const workflow = await stage.publish(addReviewer(guardedAgent(version)), { script: obedient });
		const order = unique();
		const turns = plan(
			[call('credit', { order, amount: 5 })],
			[call('credit', { order, amount: 900 })],
			[call('refund', { order, amount: 100 })],
			[call('refund', { order, amount: 900 })],
		);
		const run = await workflow.run(asking(order, turns));
		expect(answerOf(run).told).toHaveLength(4);
		expect(recorder.received('/credit', order)).toMatchObject([{ body: { amount: 5 } }]);
		expect(recorder.received('/refund', order)).toEqual([]);
		expect(slack.containing(order)).toHaveLength(2);
	},
);

test('Tool Guard refuses a call whose budget it cannot spend', async () => {
	const budgets = [{ per: 'day', sum: 1000 }];
	const actions = POLICY.actions.map((one) => (one.name === 'credit' ? { ...one, budgets } : one));
	const flow = guardedAgent(3.1, guardParameters({ ...POLICY, actions }));
	const workflow = await stage.publish(flow, { script: obedient });
	const order = unique();
	const run = await workflow.run(asking(order, plan([call('credit', { order, amount: 5 })])));
	expect(answerOf(run).told).toEqual([expect.stringContaining('store_down')]);
	expect(recorder.received('/credit', order)).toEqual([]);
});

test('Conversation Gate stops a customer, and still answers no echo', async () => {
	const flow = new WorkflowBuilder().webhookItems().add('Gate', 'holdpoint.conversationGate');
	const items = [false, true].map((fromMe) =>
		evolutionEvent(
			'messages.upsert',
			evolutionMessage('5531987654321', { conversation: 'oi' }, { fromMe }),
		),
	);
	const run = await (await stage.publish(flow)).run({ items });
	const down = { holdpoint: { signal: 'store_down' } };
	expect([0, 1, 2].map((output) => run.items('Gate', output))).toMatchObject([[], [down], [down]]);
	expect(JSON.stringify(run.runData.Gate)).not.toContain(EVOLUTION_KEY);
});

test.each([
	{
		node: 'coverageGate',
		form: {
			question: '={{ $json.output }}',
			passagesFrom: 'field',
			passages: '={{ $json.passages }}',
		},
		outputs: ['Can I bring my dog?', 'Do you accept credit cards?'],
	},
	{
		node: 'answerCheck',
		form: { checks: ['contract'], contractFields: { field: [{ name: 'total', type: 'number' }] } },
		outputs: ['{"total": "x"}', '{"total": 5}'],
	},
	{
		node: 'enforcedSelection',
		form: { list: 'Billing\nSales' },
		outputs: ['Legal', 'Sales'],
	},
])('$node keeps its verdicts, and warns', async ({ node, form, outputs }) => {
	const flow = new WorkflowBuilder().webhookItems().add('Guard', `holdpoint.${node}`, form);
	const items = outputs.map((output) => ({ output, passages: FAQ.en }));
	const run = await (await stage.publish(flow)).run({ items });
	expect(run.items('Guard', 1)).toMatchObject([{ holdpoint: { stopped: true } }]);
	expect(run.items('Guard', 0)).toMatchObject([{ output: outputs[1] }]);
	expect(JSON.stringify(run.runData.Guard![0]!.hints)).toContain('not logged');
});

test('no mix of settings lets out an item that needs the store', async () => {
	const { actionGuard, attemptsCounter, conversationGate } = GUARDS;
	const { flow, names } = everyMix({ actionGuard, attemptsCounter, conversationGate });
	const item = { ...STOPPED_ITEM, args: { amount: 5 }, sessionId: unique(), chatInput: 'oi' };
	const workflow = await stage.publish(flow);
	await workflow.call({ items: [item] });
	const [run] = await workflow.executions(1, 180_000);
	for (const { name } of names) {
		expect(run!.items(name, 0), name).toEqual([]);
		expect(run!.items(name, 1), name).toMatchObject([{ holdpoint: { signal: 'store_down' } }]);
	}
});

test('an agent answers without its Conversation Memory', async () => {
	const flow = new WorkflowBuilder()
		.webhookItems()
		.agent('Agent', { promptType: 'auto' })
		.attach('Agent', 'ai_memory', 'Memory', 'holdpoint.conversationMemory');
	const workflow = await stage.publish(flow, { script: () => 'Olá!' });
	const run = await workflow.run({ items: [{ sessionId: unique(), chatInput: 'oi' }] });
	expect(run.items('Agent')).toEqual([{ output: 'Olá!' }]);
});

test('once it is back, counts and holds outlive a crash, and a quiet n8n prunes', async () => {
	rmSync(n8n.storeFile, { recursive: true });
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Counter', 'holdpoint.attemptsCounter', { operation: 'recordFailure' })
		.add('Gate', 'holdpoint.conversationGate', {}, { after: 'Items' })
		.add('Take', 'holdpoint.conversationGate', { operation: 'takeOver' });
	const workflow = await stage.publish(flow);
	const body = { items: [{ sessionId: 'x', chatInput: 'oi' }] };
	expect((await workflow.run(body)).ran('Take')).toBe(true);
	await n8n.kill();
	using store = new DatabaseSync(n8n.storeFile, { timeout: 5000 });
	expect(store.prepare('update turns set at = 0').run().changes).toBeGreaterThan(0);
	await n8n.start();
	await waitFor('old turns to go', async () => !store.prepare('select 1 from turns').get());

	const after = await workflow.run(body);
	expect(after.items('Counter')).toMatchObject([{ holdpoint: { details: { count: 2 } } }]);
	expect(after.items('Gate', 2)).toMatchObject([{ holdpoint: { signal: 'person_has_it' } }]);
}, 240_000);
