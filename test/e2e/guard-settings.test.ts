// What holds for every guard, whatever n8n is set to do around it.
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { everyMix, GUARDS, MIXES, STOPPED_ITEM } from './support/guard-settings';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, n8n } = useHarness();

const COUNTER = 'holdpoint.attemptsCounter';
const COUNT = { operation: 'recordFailure' };

test('no mix of settings lets a stopped or broken item out of the first output', async () => {
	const { flow, names } = everyMix();
	const run = await (await publish(flow)).run({ items: [STOPPED_ITEM, { broken: true }] });
	expect(run.error).toBeUndefined();
	for (const { name, once } of names) {
		expect(run.items(name, 0), name).toEqual([]);
		const signals = run.items<any>(name, 1).map(({ holdpoint }) => holdpoint.signal);
		expect(signals, name).toEqual([
			expect.not.stringMatching('guard_error'),
			...(once ? [] : ['guard_error']),
		]);
	}
});

test('a guard at version 1 ends the run, whatever On Error says', async () => {
	const mixes = MIXES.filter((mix) => mix.alwaysOutputData && mix.executeOnce === mix.retryOnFail);
	const all = Object.entries(GUARDS).flatMap(([guard, form]) =>
		mixes.map((mix) => ({ guard, form, mix })),
	);
	const choose = { mode: 'expression', numberOutputs: all.length, output: '={{ $json.body.at }}' };
	const flow = new WorkflowBuilder()
		.webhook()
		.add('Choose', 'base.switch', choose, { typeVersion: 3.2 });
	flow.add('Write', 'base.noOp', {}, { after: null });
	for (const [at, { guard, form, mix }] of all.entries()) {
		flow.add(`Old ${at}`, `holdpoint.${guard}`, form, {
			...mix,
			typeVersion: 1,
			after: ['Choose', at],
		});
		for (const output of [0, 1, 2]) flow.connect(`Old ${at}`, 'Write', { output });
	}
	const workflow = await publish(flow);
	await Promise.all(all.map((_one, at) => workflow.call({ at })));
	for (const run of await workflow.executions(all.length)) {
		expect([run.error, run.ran('Write')]).toEqual([expect.stringContaining('upgrade'), false]);
	}
});

test('Retry On Fail judges once, a disabled guard leaves no trace, and branches share a message', async () => {
	const retrying = { retryOnFail: true, maxTries: 3, waitBetweenTries: 1 };
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Off', 'holdpoint.answerCheck', {}, { disabled: true })
		.add('Counter', COUNTER, COUNT, retrying)
		.add('Beside', COUNTER, { operation: 'read' }, { after: 'Items' });
	const sessionId = unique();
	const run = await (
		await publish(flow)
	).run({ items: [{ sessionId, chatInput: 'hi', error: 'x' }] });
	expect(run.items('Counter')).toMatchObject([
		{ holdpoint: { details: { count: 1 }, earlier: [] } },
	]);
	using store = new DatabaseSync(n8n.storeFile, { timeout: 5000 });
	const roles = store.prepare('select role from turns where conversationId = ?').all(sessionId);
	expect(roles).toEqual([{ role: 'customer' }]);
});

test('an item keeps its message, its session and its files after an agent', async () => {
	const flow = new WorkflowBuilder()
		.webhook()
		.agent('Agent', { text: '={{ $json.body.chatInput }}' })
		.add('Counter', COUNTER);
	const [form, sessionId] = [new FormData(), unique()];
	form.set('sessionId', sessionId);
	form.set('chatInput', 'hola, tengo una duda');
	form.set('receipt', new File(['paid'], 'receipt.bin'));
	const run = await (await publish(flow, { script: () => 'Dime.' })).run(form);
	expect(run.output('Counter')).toMatchObject([
		{
			json: {
				output: 'Dime.',
				sessionId,
				chatInput: 'hola, tengo una duda',
				holdpoint: { request: { language: 'es' } },
			},
			binary: { receipt: { fileName: 'receipt.bin' } },
		},
	]);
});

test('a test run has a scope of its own, also in a sub-workflow and after pinned data', async () => {
	const [scope, sessionId] = [unique(), unique()];
	const inner = await publish(
		new WorkflowBuilder()
			.add(
				'Start',
				'base.executeWorkflowTrigger',
				{ inputSource: 'passthrough' },
				{ typeVersion: 1.1 },
			)
			.add('Counter', COUNTER, { ...COUNT, options: { scope } }),
	);
	const workflowId = { __rl: true, mode: 'id', value: inner.id };
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Call', 'base.executeWorkflow', { workflowId, options: {} }, { typeVersion: 1.2 })
		.add('First', COUNTER, { operation: 'read' }, { after: 'Items' })
		.add('Second', COUNTER, COUNT);
	const body = { items: [{ sessionId }] };
	const real = await (await publish(flow)).run(body);
	const pinned = Object.assign(flow, { pinData: { First: real.output('First') } });
	const tried = await (await publish(pinned)).testRun(body);

	const [first] = real.items<any>('First');
	const counted = (where: string) => [
		{ holdpoint: { request: { scope: where }, details: { count: 1 } } },
	];
	expect(real.items('Call')).toMatchObject(counted(scope));
	expect(tried.items('Call')).toMatchObject(counted(`test:${scope}`));
	expect(tried.items('Second')).toMatchObject(counted(`test:${first.holdpoint.request.scope}`));
});

test('a test run spends no real key or budget, and silences no real customer', async () => {
	const form = { ...GUARDS.actionGuard, options: { idempotencyKey: 'one' } };
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Gate', 'holdpoint.conversationGate')
		.add('Guard', 'holdpoint.actionGuard', form)
		.add('Take', 'holdpoint.conversationGate', { operation: 'takeOver' });
	const workflow = await publish(flow);
	const body = { items: [{ sessionId: unique(), chatInput: 'hi', args: { amount: 40 } }] };
	expect((await workflow.testRun(body)).ran('Take')).toBe(true);
	expect((await workflow.run(body)).ran('Take')).toBe(true);
	expect((await workflow.run(body)).ran('Guard')).toBe(false);
});
