import { mkdirSync, rmSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { UNDER_WAY_MS } from '../../lib/records/conversations/limits';
import type { Execution } from '../../scripts/host/execution';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, ownN8n, n8n: shared } = useHarness();

const ids = { conversationId: '={{ $json.from }}' };
const gate = { ...ids, question: '={{ $json.text }}', messageId: '={{ $json.id }}' };

function counting(parameters = {}) {
	const counter = { ...ids, ...parameters };
	return new WorkflowBuilder().webhookItems().add('Counter', 'holdpoint.attemptsCounter', counter);
}

/** The verdicts on each of a node's three outputs. */
function verdicts(execution: Execution, node: string) {
	return [0, 1, 2].map((output) => execution.items<any>(node, output).map((it) => it.holdpoint));
}

function signals(execution: Execution, node: string) {
	return verdicts(execution, node).map((output) => output.map(({ signal }) => signal));
}

test('50 simultaneous messages count as 50, and a manual run goes on from there', async () => {
	const workflow = await publish(counting());
	const body = { items: [{ from: unique() }] };
	await Promise.all(Array.from({ length: 50 }, () => workflow.call(body)));
	const executions = await workflow.executions(50);
	const counts = executions.flatMap((one) => verdicts(one, 'Counter').flat()[0].details.count);
	expect(counts.sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, at) => at + 1));
	for (const count of [51, 52]) {
		const manual = await workflow.testRun(body);
		expect(manual.record.mode).toBe('manual');
		expect(verdicts(manual, 'Counter')[0]).toMatchObject([{ details: { count, limit: 3 } }]);
	}
});

test('the counter routes each item of a batch, and reading changes nothing', async () => {
	const flow = counting({ intent: '={{ $json.intent }}' }).add(
		'Read',
		'holdpoint.attemptsCounter',
		{ operation: 'read', intent: 'a' },
		{ after: ['Counter', 2] },
	);
	const items = [
		...[...'abc'].map((intent) => ({ from: 'x', intent, output: 'Please restart it.' })),
		...[1, 2].map(() => ({ from: 5511, intent: 'a' })),
		{ from: '' },
		{ holdpoint: { request: { conversationId: 'x' }, earlier: [] } },
	];
	const execution = await (await publish(flow)).run({ items });
	expect(signals(execution, 'Counter')).toEqual([
		['repeated_reply', 'no_conversation', 'no_conversation'],
		['approach_failed'],
		['within_limit', 'within_limit', 'within_limit'],
	]);
	const read = verdicts(execution, 'Read').flat();
	expect(read.map(({ details }) => details.count)).toEqual([1, 1, 2]);
});

test('a loop ends though every round has the same message ID', async () => {
	const flow = counting({ options: { messageId: 'm1' } })
		.add('Work', 'base.noOp', {}, { after: ['Counter', 2] })
		.connect('Counter', 'Work', { output: 1 })
		.connect('Work', 'Counter');
	const execution = await (await publish(flow)).run({ items: [{ from: 'x' }] });
	expect(signals(execution, 'Counter').flat()).toHaveLength(3);
});

test('the gate routes each item of a batch, and knows a redelivery after a success', async () => {
	const parameters = { ...gate, options: { phrases: 'procon' } };
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Gate', 'holdpoint.conversationGate', parameters)
		.add(
			'State',
			'holdpoint.conversationGate',
			{ operation: 'setState', state: 'a' },
			{ after: ['Gate', 2] },
		)
		.add('Finish', 'holdpoint.conversationGate', { operation: 'finish' }, { after: ['State', 2] });
	const workflow = await publish(flow);
	const hello = { from: 'a', id: '1', text: 'hola' };
	const items = [
		hello,
		hello,
		{ from: 'b', id: '1', text: 'pásame con un asesor' },
		{ from: 'c', text: 'vou ao Procon' },
		{ from: 'd' },
		{ text: 'hello' },
	];
	const execution = await workflow.run({ items });
	expect(signals(execution, 'Gate')).toEqual([
		['human_requested', 'human_requested', 'no_text', 'no_conversation'],
		['redelivered'],
		['agent_has_it'],
	]);
	expect(signals(execution, 'Finish')).toEqual([[], [], ['finished']]);
	expect(verdicts(execution, 'Gate')[1]![0]).not.toHaveProperty('customerMessage');

	// This late, and with no reply recorded, only n8n's record of the success holds it back.
	using store = new DatabaseSync(shared.storeFile, { timeout: 5000 });
	const age = store.prepare('update conversationMessages set at = at - ? where scope = ?');
	expect(age.run(2 * UNDER_WAY_MS, workflow.id).changes).toBe(2);
	expect(signals(await workflow.run({ items: [hello] }), 'Gate')[1]).toEqual(['redelivered']);
});

test('with the store down both take the safe output; counts and holds outlive a crash', async () => {
	const { n8n, stage } = await ownN8n();
	mkdirSync(n8n.storeFile, { recursive: true });
	const flow = counting()
		.add('Gate', 'holdpoint.conversationGate', gate, { after: 'Items' })
		.add('Take', 'holdpoint.conversationGate', { operation: 'takeOver' }, { after: ['Gate', 2] });
	const workflow = await stage.publish(flow);
	const body = { items: [{ from: 'x', text: 'oi' }] };
	const down = await workflow.run(body);
	expect(signals(down, 'Counter')).toEqual([['store_down'], [], []]);
	expect(signals(down, 'Gate')).toEqual([['store_down'], [], []]);

	rmSync(n8n.storeFile, { recursive: true });
	expect(signals(await workflow.run(body), 'Take')[1]).toEqual(['taken_over']);
	await n8n.kill();
	await n8n.start();
	const after = await workflow.run(body);
	expect(verdicts(after, 'Counter')[1]).toMatchObject([{ details: { count: 2 } }]);
	expect(signals(after, 'Gate')[1]).toEqual(['person_has_it']);
}, 240_000);
