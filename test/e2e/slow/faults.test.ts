// What only a real n8n can show. test/faults/ tries many more faults on the library.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findCase, findHandoff } from '../../../lib/records/cases/find';
import { SENDING_LIMIT_MS } from '../../../lib/records/cases/handoff/open';
import { MAX_FORM_BYTES } from '../../../lib/records/cases/limits';
import { openStore } from '../../../lib/store/open';
import type { Store } from '../../../lib/store/store';
import { answer, openCaseIds } from '../../../scripts/host/case-page';
import { type N8n, startN8n } from '../../../scripts/host/n8n';
import { Stage } from '../../../scripts/host/stage';
import { REVIEWERS } from '../../../scripts/stand-ins/stand-ins';
import { freshDatabaseUrl } from '../../support/postgres';
import { proxyTo } from '../../support/proxy';
import { behindConnectProxy } from '../support/connect-proxy';
import { unique, useHarness, waitFor, WorkflowBuilder } from '../support/harness';
import { inboxAddresses } from '../support/inbox';
import { addPerson } from '../support/person-flows';
import { creditFlow, eventFlow, reviewedCreditFlow } from '../support/shop-flows';

const { standIns, slack, recorder } = useHarness();
const started = new AsyncDisposableStack();
const headers = { authorization: `Basic ${btoa(`${REVIEWERS[0].name}:${REVIEWERS[0].password}`)}` };
let publicUrl: string, tunnel: Awaited<ReturnType<typeof behindConnectProxy>>;
let n8n: N8n, stage: Stage, db: Store, network: Awaited<ReturnType<typeof proxyTo>>;

/** A reverse proxy that serves n8n under a path, which it strips. Gives that address. */
async function proxyWithPrefix(prefix: string) {
	const server = createServer((from, to) => {
		if (!from.url!.startsWith(prefix)) return void to.writeHead(404).end();
		const { method, headers } = from;
		const onward = request(
			n8n.url + from.url!.slice(prefix.length),
			{ method, headers },
			(answered) => answered.pipe(to.writeHead(answered.statusCode!, answered.headers)),
		);
		from.pipe(onward.on('error', () => to.destroy()));
	});
	await once(server.listen(0, '127.0.0.1'), 'listening');
	started.defer(() => void server.close().closeAllConnections());
	return `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
}

beforeAll(async () => {
	const url = await freshDatabaseUrl();
	db = started.adopt(await openStore({ kind: 'postgres', url }), (it) => it.destroy());
	network = await proxyTo(url, (close) => started.defer(close));
	publicUrl = await proxyWithPrefix('/automation');
	tunnel = started.use(await behindConnectProxy(slack.url));
	const env = { HOLDPOINT_DATABASE_URL: network.url, N8N_WEBHOOK_URL: publicUrl, ...tunnel.env };
	n8n = started.adopt(await startN8n({ env }), (it) => it.close());
	stage = new Stage(n8n.client, standIns);
});
afterAll(() => started.disposeAsync());

async function waitingCredit() {
	const workflow = await stage.publish(reviewedCreditFlow(1000));
	// A call lost in an earlier outage may time out only now, and the store then rests for a second.
	const { from, waiting } = await waitFor('a credit to wait', async () => {
		const from = unique();
		const waiting = await workflow.run({ items: [{ from, amount: 900 }] });
		if (waiting.status === 'waiting') return { from, waiting };
		expect(waiting.items('Guard', 1)).toMatchObject([{ holdpoint: { signal: 'store_down' } }]);
		return false;
	});
	const link = (await slack.waitForMessage(from)).links[0]!;
	expect(link.startsWith(`${publicUrl}/`)).toBe(true);
	return { workflow, from, waiting, link, caseId: (await openCaseIds(link))[0]! };
}

// It comes first, so that it meets a store that n8n has yet to open.
test('with the database silent, a large handoff still reaches a person and nothing is paid', async () => {
	const handoff = await stage.publish(
		new WorkflowBuilder()
			.webhookItems()
			.add(
				'Handoff',
				'holdpoint.humanHandoff',
				{ slackChannel: '#support' },
				{ credentials: ['holdpointSlackApi'] },
			),
	);
	const credit = await stage.publish(creditFlow(1000));
	const from = unique();
	network.silent = true;
	const items = Array.from({ length: 120 }, (_, number) => ({ from, number, amount: 5 }));
	await Promise.all([handoff.call({ items }), credit.call({ items })]);
	const [[handedOff], [judged]] = await Promise.all(
		[handoff, credit].map((one) => one.executions(1, 120_000)),
	);

	const stopped = items.map(({ number }) => ({ number, holdpoint: { signal: 'store_down' } }));
	expect(handedOff!.items('Handoff', 0)).toMatchObject(stopped);
	expect(judged!.items('Guard', 1)).toMatchObject(stopped);
	expect(slack.containing(from)).toHaveLength(3);
	expect(recorder.received('/credits', from)).toEqual([]);

	network.silent = false;
	await waitFor('a credit', async () => (await credit.run({ items: [items[0]] })).ran('Pay'));
	expect(recorder.received('/credits', from)).toHaveLength(1);
});

test('a wait outlasts an oversized form and a silent database, and is then approved', async () => {
	const { workflow, from, waiting, link, caseId } = await waitingCredit();
	const oversized = await answer(link, { case: caseId, reason: 'a'.repeat(MAX_FORM_BYTES) });
	network.silent = true;
	const unheard = await answer(link, { case: caseId });
	expect([oversized.status, unheard.status]).toEqual([413, 503]);
	expect((await n8n.client.execution(waiting.id)).status).toBe('waiting');

	network.silent = false;
	await waitFor(
		'the answer to be taken',
		async () => (await answer(link, { case: caseId })).status === 200,
	);
	await workflow.finished(waiting);
	expect(recorder.received('/credits', from)).toHaveLength(1);
});

test("Slack is called through n8n's HTTPS_PROXY", async () => {
	const credentials = { holdpointSlackApi: { baseUrl: `https://${tunnel.host}/api/` } };
	const workflow = await stage.publish(reviewedCreditFlow(1000), { credentials });
	const from = unique();
	await workflow.run({ items: [{ from, amount: 900 }] });
	expect([slack.containing(from).length, tunnel.asked]).toEqual([1, [tunnel.host]]);
});

test('kill -9 while one case is being sent, another waits to resume and a write is under way loses none', async () => {
	const inboxNode = new WorkflowBuilder().add(
		'Review Inbox',
		'holdpoint.reviewInbox',
		{ path: 'holdpoint' },
		{ credentials: ['holdpointInboxApi'] },
	);
	const { inbox } = inboxAddresses(await stage.publish(inboxNode));
	const page = async (query: string) => (await fetch(`${inbox}?${query}`, { headers })).text();
	await stage.publish(eventFlow('/undelivered', ['case_undelivered']));
	const { workflow, from, waiting, caseId } = await waitingCredit();
	const link = (await findHandoff(db, (await findCase(db, caseId))!.handoffId))!.resumeUrl!;

	// The call that wakes the execution is led to a server that holds it until the kill.
	const moveWakeUp = (was: string, resumeUrl: string) =>
		db.updateTable('handoffs').set({ resumeUrl }).where('resumeUrl', '=', was).execute();
	recorder.routes.set('/wake', () => 'hang');
	await moveWakeUp(link, `${recorder.url}/wake`);
	const view = `view=case&id=${caseId}`;
	const token = /name="token" value="([^"]+)"/.exec(await page(view))![1]!;
	const body = new URLSearchParams({ token, case: caseId, choice: 'approved' });
	await fetch(`${inbox}?${view}`, { method: 'POST', headers, body });
	await recorder.waitForRequest('/wake');

	const keyed = creditFlow(1000, { idempotencyKey: '={{ $json.from }}' });
	const writing = await stage.publish(addPerson(keyed, 'Guard'));
	const cutOff = { from: unique(), amount: 5 };
	recorder.routes.set('/credits', () => 'hang');
	await writing.call({ items: [cutOff] });
	await recorder.waitForRequest('/credits', cutOff.from);

	const unsent = unique();
	const sentBefore = slack.calls.length;
	slack.fault = 'hang';
	await workflow.call({ items: [{ from: unsent, amount: 900 }] });
	await waitFor('the call to Slack', () => slack.calls.length > sentBefore);
	await n8n.kill();
	recorder.routes.delete('/credits');
	slack.fault = undefined;
	expect(recorder.received('/credits', from)).toEqual([]);

	await moveWakeUp(`${recorder.url}/wake`, link);
	// As if n8n had stayed down for longer than any sending takes.
	const aged = await db
		.updateTable('handoffs')
		.set({ at: Date.now() - SENDING_LIMIT_MS })
		.where('delivery', '=', 'pending')
		.executeTakeFirst();
	expect(aged.numUpdatedRows).toBe(1n);
	await n8n.start();

	await workflow.finished(waiting);
	expect(recorder.received('/credits', from)).toHaveLength(1);
	const event = (await recorder.waitForRequest('/undelivered', unsent)).body as any;
	expect(await page('show=undelivered')).toContain(event.case.id);
	expect(recorder.received('/credits', unsent)).toEqual([]);

	// Nobody knows whether that write ran, so the same request is neither run nor called a duplicate.
	const again = await writing.run({ items: [cutOff] });
	expect(again.items('Guard', 1)).toMatchObject([{ holdpoint: { signal: 'cut_off' } }]);
	await answer((await slack.waitForMessage(cutOff.from)).links[0]!);
	await writing.finished(again);
	const third = await writing.run({ items: [cutOff] });
	expect(third.items('Guard', 1)).toMatchObject([{ holdpoint: { signal: 'duplicate' } }]);
	expect(recorder.received('/credits', cutOff.from)).toHaveLength(2);
}, 400_000);
