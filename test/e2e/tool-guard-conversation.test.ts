// What the guards know of an agent's calls across turns, and under sub-agents.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { callFailed } from '../../lib/core/values/call-result';
import { recentTurns } from '../../lib/records/conversations/turns';
import { openStore } from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import { answer } from '../../scripts/host/case-page';
import type { ModelScript, ToolCall } from '../../scripts/stand-ins/model-script';
import {
	addAgent,
	addGuard,
	addHttpTool,
	addReviewer,
	addSend,
	answerOf,
	asking,
	call,
	guardParameters,
	obedient,
	plan,
} from './support/guarded-agent';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, recorder, slack, n8n } = useHarness();
let db: Store;

beforeAll(async () => {
	db = await openStore({ kind: 'sqlite', file: n8n.storeFile });
	recorder.routes.set('/order', () => ({ body: { total: 300 } }));
	recorder.routes.set('/find', ({ body }: any) => ({
		body: body.name === 'Ana' ? { order_id: 'A-5501' } : { erro: true, name: body.name },
	}));
	recorder.routes.set('/cancel', ({ body }: any) => ({
		body: {
			sucesso:
				recorder.received('/cancel', body.order_id).length !== 1 || body.order_id !== '40404',
		},
	}));
});
afterAll(() => db.destroy());

/** A model whose calls are not in its input, so that it can invent an ID. */
const hidden = new Map<string, ToolCall[][]>();
const scripted: ModelScript = (turn) =>
	obedient({ ...turn, user: plan(...(hidden.get(turn.user) ?? [])) });
const cancel = (order_id: string) => [call('cancel', { order_id })];

test.each([2.2, 3.1])(
	'Agent %s: only an ID that nobody gave is stopped, and each call is one turn',
	async (version) => {
		const actions = [{ name: 'cancel', effect: 'write', reversible: true }];
		const agent = {
			text: '={{ $json.message }}',
			options: { systemMessage: '=Their last order is {{ 7000 + $json.number }}.' },
		};
		const memory = { sessionIdType: 'customKey', sessionKey: '={{ $json.customer }}' };
		const flow = new WorkflowBuilder()
			.webhookItems()
			.agent('Agent', agent, { typeVersion: version })
			.attach('Agent', 'ai_memory', 'Memory', 'ai.memoryBufferWindow', memory, { typeVersion: 1.3 })
			.attach('Agent', 'ai_tool', 'Guard', 'holdpoint.toolGuard', guardParameters({ actions }));
		addHttpTool(flow, 'Guard', 'cancel', { order_id: 'string' });
		addHttpTool(flow, 'Agent', 'find', { name: 'string' });
		const workflow = await publish(flow, { script: scripted });
		const customer = unique();
		async function say(message: string, ...turns: ToolCall[][]) {
			hidden.set(message, turns);
			const run = await workflow.run({ items: [{ customer, message, number: 123 }] });
			return answerOf(run).told.map((text) => /Nobody gave|NOT run|"sucesso":\w+/.exec(text)?.[0]);
		}
		const [done, invented] = ['"sucesso":true', 'Nobody gave'];

		await say('My order is 48213');
		const guess = [call('find', { name: '99001' })];
		expect(
			await say('Cancel all', [...cancel('48213'), ...cancel('7123'), ...guess], cancel('99001')),
		).toEqual([done, done, undefined, invented]);
		expect(
			await say('I am Ana', [call('find', { name: 'Ana' })], cancel('A-5501'), cancel('99002')),
		).toEqual([undefined, done, invented]);
		expect(await say('Try the last again', cancel('99002'))).toEqual([invented]);
		expect(recorder.received('/cancel', '9900')).toEqual([]);

		const turns = await recentTurns(db, { scope: workflow.id, conversationId: customer });
		const calls = turns.flatMap((turn) =>
			turn.role === 'tool'
				? `${turn.name} ${Object.values(turn.args).join()} ${callFailed(turn.result) ? 'no' : 'yes'}`
				: [],
		);
		expect(calls.sort()).toEqual([
			'cancel 48213 yes',
			'cancel 7123 yes',
			'cancel 99001 no',
			'cancel 99002 no',
			'cancel 99002 no',
			'cancel A-5501 yes',
			'find 99001 no',
			'find Ana yes',
		]);

		if (version < 3) return;
		expect(await say('And 40404', cancel('40404'), cancel('40404'), cancel('40404'))).toEqual([
			'"sucesso":false',
			done,
			'NOT run',
		]);
	},
);

test('Action Guard asks about an ID that a model made up, and not one that the workflow adds', async () => {
	const proposal = "={{ { order_id: $json.output, account_id: 'ACC-' + (1000 + 7) } }}";
	const flow = new WorkflowBuilder()
		.webhookItems()
		.agent('Agent', { text: '={{ $json.message }}' })
		.add('Proposal', 'base.set', { mode: 'raw', jsonOutput: proposal }, { typeVersion: 3.4 })
		.add('Guard', 'holdpoint.actionGuard', {
			source: 'json',
			policyJson: JSON.stringify({
				actions: [{ name: 'cancel', effect: 'write', reversible: true }],
			}),
			options: { conversationId: "={{ $('Items').item.json.customer }}" },
		});
	const workflow = await publish(flow, { script: ({ user }) => /\d+/.exec(user)?.[0] ?? '12345' });
	const run = await workflow.run({
		items: ['Cancel 48213', 'Cancel my order'].map((message) => ({ message, customer: unique() })),
	});
	expect([run.items('Guard', 0), run.items('Guard', 1)]).toMatchObject([
		[{ order_id: '48213' }],
		[{ holdpoint: { signal: 'invented_id', reason: expect.stringContaining('12345') } }],
	]);
});

const FROM_AI = "={{ $fromAI('input', '', 'string') }}";

// n8n itself cannot run a sub-agent 3 that has tools under Agent 2.
test.each([
	[3.1, 3],
	[3.1, 2.2],
	[2.2, 2.2],
])(
	'under Agent %s, a sub-agent %s is guarded on the facts of the real item',
	async (outer, inner) => {
		const helper = { toolDescription: 'Helps', text: FROM_AI, options: {} };
		const flow = addAgent(new WorkflowBuilder().webhookItems(), outer)
			.attach('Agent', 'ai_tool', 'helper', 'ai.agentTool', helper, { typeVersion: inner })
			.model('helper');
		addSend(addReviewer(addGuard(flow, guardParameters(), 'helper')));
		const workflow = await publish(flow, { script: obedient });
		const order = unique();
		const helped = (...turns: ToolCall[][]) => [
			call('helper', { input: plan(...turns), blocked: false }),
		];
		const credit = (amount: number) => [call('credit', { order, amount })];

		const blocked = await workflow.run(asking(order, plan(helped(credit(5))), { blocked: true }));
		expect(answerOf(blocked).told[0]).toContain('hard_rule');
		const turns = plan(helped(credit(1), credit(2)), helped(credit(2), credit(3), credit(90)));
		const waiting = await workflow.run(asking(order, turns));
		expect(answerOf(waiting).told[1]).toMatch(/repeated_call.*ok.*pending/);
		await answer((await slack.waitForMessage(order)).links[0]!);
		await workflow.finished(waiting);
		expect(recorder.received('/credit', order).map(({ body }: any) => body.amount)).toEqual([
			1, 2, 3, 90,
		]);
		expect(recorder.received('/send', order)).toHaveLength(3);
	},
);

test('a sub-agent behind the guard uses its own tools, which a second guard checks', async () => {
	const helper = { toolDescription: 'Helps', text: FROM_AI, options: {} };
	const outer = guardParameters({
		actions: [{ name: 'helper', effect: 'write', reversible: true }],
	});
	const flow = addAgent(new WorkflowBuilder().webhookItems(), 3.1)
		.attach('Agent', 'ai_tool', 'Outer', 'holdpoint.toolGuard', outer)
		.attach('Outer', 'ai_tool', 'helper', 'ai.agentTool', helper, { typeVersion: 3 })
		.model('helper');
	const workflow = await publish(addGuard(flow, guardParameters(), 'helper'), { script: obedient });
	const [good, bad] = [unique(), unique()];
	const items = [bad, good].flatMap((order) => {
		const input = plan([call('credit', { order, amount: 5 })]);
		return asking(order, plan([call('helper', { input })]), { blocked: order === bad }).items;
	});
	const run = await workflow.run({ items });
	expect(answerOf(run, 0).told[0]).toContain('hard_rule');
	expect([bad, good].map((order) => recorder.received('/credit', order).length)).toEqual([0, 1]);
});
