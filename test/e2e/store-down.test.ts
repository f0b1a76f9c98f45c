// A store that cannot be opened loosens no guard. faults.test.ts has Action Guard and Human Handoff.
import { mkdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startN8n } from '../../scripts/host/n8n';
import { Stage } from '../../scripts/host/stage';
import { EVOLUTION_KEY, evolutionEvent, evolutionMessage } from '../../scripts/stand-ins/evolution';
import { FAQ } from '../coverage/faq';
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
} from './support/guarded-agent';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { standIns, slack, recorder } = useHarness();
const started = new AsyncDisposableStack();
let stage: Stage;

beforeAll(async () => {
	const n8n = started.adopt(await startN8n(), (it) => it.close());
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
		passing: 2,
	},
	{
		node: 'answerCheck',
		form: { checks: ['contract'], contractFields: { field: [{ name: 'total', type: 'number' }] } },
		outputs: ['{"total": "x"}', '{"total": 5}'],
		passing: 2,
	},
	{
		node: 'enforcedSelection',
		form: { list: 'Billing\nSales' },
		outputs: ['Legal', 'Sales'],
		passing: 1,
	},
])('$node keeps its verdicts, and warns', async ({ node, form, outputs, passing }) => {
	const flow = new WorkflowBuilder().webhookItems().add('Guard', `holdpoint.${node}`, form);
	const items = outputs.map((output) => ({ output, passages: FAQ.en }));
	const run = await (await stage.publish(flow)).run({ items });
	expect(run.items('Guard', 0)).toMatchObject([{ output: outputs[0] }]);
	expect(run.items('Guard', passing)).toMatchObject([{ output: outputs[1] }]);
	expect(JSON.stringify(run.runData.Guard![0]!.hints)).toContain('not logged');
});
