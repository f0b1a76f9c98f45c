// One cluster serves the whole file. The last two tests take it apart, so the order matters.
import { existsSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../lib/store/open';
import { answer } from '../../../scripts/host/case-page';
import type { Reply } from '../../../scripts/host/live-workflow';
import { type QueueMode, startQueueMode } from '../../../scripts/host/queue-mode';
import { Stage } from '../../../scripts/host/stage';
import { evolutionEvent, evolutionMessage } from '../../../scripts/stand-ins/evolution';
import { addReviewer, asking, call, guardedAgent, obedient, plan } from '../support/guarded-agent';
import { unique, useHarness, waitFor, WorkflowBuilder } from '../support/harness';
import { counterFlow, creditFlow, eventFlow, reviewedCreditFlow } from '../support/shop-flows';

const { standIns, slack, recorder } = useHarness();
let cluster: QueueMode;
let stage: Stage;

beforeAll(async () => {
	cluster = await startQueueMode({
		// With its defaults, n8n's own health check fails under this load, and it answers 503.
		DB_POSTGRESDB_POOL_SIZE: '10',
		DB_PING_TIMEOUT_MS: '120000',
	});
	stage = new Stage(cluster.main.client, standIns);
}, 600_000);
afterAll(() => cluster?.close());
beforeEach(({ onTestFailed }) => {
	const logs = [cluster.main, ...cluster.workers].map(({ logFile }) => logFile);
	onTestFailed(() => console.error(`The cluster's logs: ${logs.join(', ')}`));
});

const jobsByWorker = () =>
	cluster.workers.map(({ logFile }) =>
		[...readFileSync(logFile, 'utf8').matchAll(/finished execution (\d+)/g)].map(([, id]) => id),
	);

/** Makes `total` calls, 50 at a time, and waits until the workers, both of them, have run them all. */
async function inParallel(total: number, send: (number: number) => Promise<Reply>) {
	const before = jobsByWorker();
	const results: Reply[] = [];
	let sent = 0;
	const sender = async () => {
		while (sent < total) results.push(await send(sent++));
	};
	await Promise.all(Array.from({ length: 50 }, sender));
	expect(results.filter(({ status }) => status !== 200)).toEqual([]);
	const taken = () => jobsByWorker().map((jobs, worker) => jobs.length - before[worker]!.length);
	await waitFor('the workers to run every call', () => taken()[0]! + taken()[1]! >= total, 800_000);
	expect(Math.min(...taken())).toBeGreaterThan(0);
}

test('bursts that two workers share become one turn for each customer', async () => {
	const flow = new WorkflowBuilder().webhook().add('Gate', 'holdpoint.conversationGate');
	const workflow = await stage.publish(flow);
	const customers = ['5531987650001', '5531987650002'];
	const texts = ['oi', 'tudo bem?', 'comprei um tênis', 'ficou apertado', 'dá para trocar?'];
	await inParallel(10, (at) => {
		const message = evolutionMessage(customers[at % 2]!, { conversation: texts[at >> 1] });
		return workflow.call(evolutionEvent('messages.upsert', { ...message, messageTimestamp: at }));
	});
	const turns = (await workflow.executions(10)).flatMap((one) => one.items<any>('Gate'));
	expect(turns.map((turn) => [turn.sessionId, turn.chatInput]).sort()).toEqual(
		customers.map((customer) => [customer, texts.join('\n')]),
	);
});

test('1,000 attempts sent 50 at a time count as 1,000', async () => {
	const workflow = await stage.publish(counterFlow());
	const from = unique();
	await inParallel(1000, () => workflow.call({ from }));

	const db = await openStore({ kind: 'postgres', url: cluster.databaseUrl });
	onTestFinished(() => db.destroy());
	const stored = db.selectFrom('attempts').select('count').where('conversationId', '=', from);
	expect(await stored.execute()).toEqual([{ count: 1000 }]);
	const logged = db.selectFrom('verdicts').select('details').where('conversationId', '=', from);
	const counts = (await logged.execute()).map(({ details }) => JSON.parse(details).count);
	expect(counts.sort((a, b) => a - b)).toEqual(Array.from({ length: 1000 }, (_, at) => at + 1));
}, 900_000);

test('a budget that two workflows share is never overspent', async () => {
	const [scope, from] = [unique(), unique()];
	const workflows = await Promise.all([1, 2].map(() => stage.publish(creditFlow(1000, { scope }))));
	await inParallel(60, (number) => workflows[number % 2]!.call({ items: [{ from, amount: 30 }] }));
	const runs = (await Promise.all(workflows.map((one) => one.executions(30, 120_000)))).flat();

	expect(recorder.received('/credits', from)).toHaveLength(33);
	const asked = runs.flatMap((run) => run.items<any>('Guard', 1));
	expect(asked.map(({ holdpoint }) => holdpoint.signal)).toEqual(Array(27).fill('budget_spent'));
});

test('each event reaches each trigger that wants it, once', async () => {
	const wanted = ['case_opened', 'case_decided', 'case_expired', 'case_undelivered'];
	const triggers = [
		await stage.publish(eventFlow('/all', wanted)),
		await stage.publish(eventFlow('/decided', ['case_decided'])),
	];
	const reviewed = await stage.publish(reviewedCreditFlow(1000));
	const unsent = { slackChannel: '#missing', wait: false, deadline: 5, deadlineUnit: 'seconds' };
	const lost = await stage.publish(reviewedCreditFlow(1000), {
		edit: ({ nodes }) => void Object.assign(nodes.at(-1)!.parameters, unsent),
	});
	const customers = Array.from({ length: 5 }, () => unique());
	await Promise.all(customers.map((from) => reviewed.call({ items: [{ from, amount: 900 }] })));
	await lost.call({ items: [{ from: 'nobody', amount: 900 }] });
	await reviewed.executions(customers.length);
	for (const from of customers) await answer((await slack.waitForMessage(from)).links[0]!);

	await Promise.all([triggers[0]!.executions(13), triggers[1]!.executions(5)]);
	await Promise.all(triggers.map((trigger) => trigger.unpublish()));
	const heard = (path: string) =>
		recorder
			.received(path)
			.map(({ body }: any) => `${body.event} ${body.conversationId}`)
			.sort();
	const decided = customers.map((from) => `case_decided ${from}`).sort();
	expect(heard('/decided')).toEqual(decided);
	expect(heard('/all')).toEqual(
		[
			...decided,
			...[...customers, 'nobody'].map((from) => `case_opened ${from}`),
			'case_undelivered nobody',
			'case_expired nobody',
		].sort(),
	);
});

test("an agent's tool call waits for a person on the workers, and runs once", async () => {
	recorder.routes.set('/order', () => ({ body: { total: 300 } }));
	const workflow = await stage.publish(addReviewer(guardedAgent(3.1)), { script: obedient });
	const order = unique();
	const waiting = await workflow.run(asking(order, plan([call('refund', { order, amount: 200 })])));
	expect([waiting.status, recorder.received('/refund', order)]).toEqual(['waiting', []]);

	await answer((await slack.waitForMessage(order)).links[0]!);
	await workflow.finished(waiting);
	expect(recorder.received('/refund', order)).toMatchObject([
		{ body: { amount: 200, owner: order } },
	]);
});

test('a case opened on one worker resumes on the other', async () => {
	const workflow = await stage.publish(reviewedCreditFlow(1000));
	const from = unique();
	const waiting = await workflow.run({ items: [{ from, amount: 900 }] });
	const tookIt = () => cluster.workers.filter((_, at) => jobsByWorker()[at]!.includes(waiting.id));
	expect(waiting.status).toBe('waiting');

	await (await waitFor('a worker to put it aside', () => tookIt()[0])).kill();
	const link = (await slack.waitForMessage(from)).links[0]!;
	await answer(link);
	await workflow.finished(waiting);
	expect(recorder.received('/credits', from)).toMatchObject([{ body: { amount: 900 } }]);
	// The link is the node's own page, which outlives the run and sends the queued notices.
	expect(await (await fetch(link)).text()).toContain('Reviewer');
	await waitFor('the other worker to have finished it', () => tookIt().length === 2);
});

test('a worker without the database says what to set, and counts nothing by itself', async () => {
	await Promise.all(cluster.workers.map((worker) => worker.kill()));
	const [worker] = cluster.workers;
	// Nor is it told of queue mode: `n8n worker` needs no telling.
	await worker.start({ HOLDPOINT_DATABASE_URL: '', EXECUTIONS_MODE: 'regular' });
	const from = unique();
	const counted = await (await stage.publish(counterFlow())).run({ from });
	const guarded = await (
		await stage.publish(creditFlow(1000))
	).run({ items: [{ from, amount: 1 }] });

	const reason = expect.stringContaining('Set HOLDPOINT_DATABASE_URL');
	expect([...counted.items('Counter', 1), ...guarded.items('Guard', 1)]).toMatchObject([
		{ holdpoint: { outcome: 'escalate', signal: 'store_down', reason } },
		{ holdpoint: { outcome: 'deny', signal: 'store_down', reason } },
	]);
	expect(existsSync(worker.storeFile)).toBe(false);
}, 400_000);
