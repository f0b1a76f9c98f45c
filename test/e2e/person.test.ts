// Answer first, wait last: a guard's Person input in real n8n.
import { afterAll, beforeAll, describe, test } from 'vitest';
import { SAY } from '../../lib/core/languages';
import { messagesOf, writeToCustomer } from '../../lib/records/cases/ending/messages';
import { findCase } from '../../lib/records/cases/find';
import { recentTurns } from '../../lib/records/conversations/turns';
import { openStore } from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import { answer, openCaseIds } from '../../scripts/host/case-page';
import { SHOP_URL, unique, useHarness, waitFor, WorkflowBuilder } from './support/harness';
import {
	addGuard,
	addPerson,
	addPost,
	addSend,
	addWrite,
	GO_ON,
	refundFlow,
	shopSeenBy,
	STOPPED,
} from './support/person-flows';

const harness = useHarness();
const { publish, recorder, slack, client, n8n } = harness;
const { told, toldUpTo, written, link } = shopSeenBy(harness);
const en = SAY.en.outcomes.customer;
const text = 'I would like my money back for this order, please';
const refund = (from: string, amount: number, more = {}) => ({ from, amount, text, ...more });
const AMOUNT = 'arg1';

/** A request to the shop fails once for each time that its customer is listed. */
const failing: Record<string, string[]> = { '/write': [], '/send': [] };
let db: Store;
let shop: Awaited<ReturnType<typeof publish>>;

beforeAll(async () => {
	for (const [path, customers] of Object.entries(failing)) {
		recorder.routes.set(path, ({ body }: any) => {
			const at = customers.indexOf(body.from ?? body.to);
			if (at >= 0) customers.splice(at, 1);
			return at < 0 ? { body: { ok: true } } : { status: 500, body: { message: 'down' } };
		});
	}
	// No setting of the guard's may let a waiting item out.
	const settings = { alwaysOutputData: true, onError: 'continueRegularOutput' } as const;
	shop = await publish(
		refundFlow({}, { options: { idempotencyKey: '={{ $json.from }}' } }, settings),
	);
	db = await openStore({ kind: 'sqlite', file: n8n.storeFile });
});
afterAll(() => db?.destroy());

const caseOf = (run: any, at = 0, guard = 'Guard'): string =>
	run.items(guard, STOPPED)[at].holdpoint.details.caseId;

describe.concurrent('a guard with a Person', () => {
	test('each item of a batch is told at once, and ends as soon as it is decided', async ({
		expect,
	}) => {
		const [small, lowered, denied, refused, plain] = Array.from({ length: 5 }, () => unique());
		const waiting = await shop.run({
			items: [
				refund(small!, 5),
				refund(lowered!, 900, { text: 'Olá, eu quero o meu dinheiro de volta, por favor' }),
				refund(denied!, 5, { country: 'XX' }),
				refund(refused!, 800),
				refund(plain!, 700),
			],
		});
		expect([waiting.status, waiting.error]).toEqual(['waiting', undefined]);
		const pt = SAY.pt.outcomes.customer;
		expect([small, lowered, denied, refused].map((from) => told(from!))).toEqual([
			[],
			[pt.asking],
			[en.denied],
			[en.asking],
		]);
		expect(recorder.received('/write').filter(({ body }: any) => !body.from)).toEqual([]);
		expect([small, lowered].map((from) => written(from!))).toEqual([[5], []]);
		expect(caseOf(waiting, 1)).toBeUndefined();

		const page = await link(lowered!);
		expect(page).toContain(`/webhook/holdpoint/${shop.id}/`);
		await answer(page, { [AMOUNT]: '300' });
		expect(await toldUpTo(lowered!, 2)).toEqual([pt.asking, pt.doneChanged(pt.newAmount('300'))]);
		expect(written(lowered!)).toEqual([300]);

		const others = await link(refused!);
		await answer(others, { case: caseOf(waiting, 2), choice: 'rejected', reason: 'A known fraud' });
		await answer(others, { case: caseOf(waiting, 3) });
		const run = await shop.finished(waiting);
		expect([run.status, run.error]).toEqual(['success', undefined]);
		expect([told(refused!), told(plain!)]).toEqual([
			[en.asking, en.rejected],
			[en.asking, en.done],
		]);
		expect([refused, plain, denied].map((from) => written(from!))).toEqual([[], [700], []]);
		expect((await findCase(db, caseOf(waiting, 3)))?.result).toEqual({
			state: 'ran',
			node: 'Write',
		});
		const turns = await recentTurns(db, { scope: shop.id, conversationId: refused! });
		expect(turns.map((turn: any) => turn.text)).toEqual([text, en.asking, en.rejected]);

		const settled = await fetch(page);
		expect([settled.status, await settled.text()]).toEqual([
			200,
			expect.stringContaining('Reviewer'),
		]);
		expect((await fetch(page.replace(/key=./, 'key=!'))).status).toBe(404);
	});

	test('a failing send and a failing write cost no other approval, and are on the case', async ({
		expect,
	}) => {
		const [allowed, first, second] = [unique(), unique(), unique()];
		failing['/write']!.push(allowed, first);
		failing['/send']!.push(second, second);
		const waiting = await shop.run({
			items: [refund(allowed, 5), refund(first, 900), refund(second, 800)],
		});
		expect(waiting.status).toBe('waiting');
		const [firstCase, secondCase] = [caseOf(waiting, 0), caseOf(waiting, 1)];
		const page = await link(first);
		await answer(page, { case: firstCase });
		expect(await toldUpTo(first, 2)).toEqual([en.asking, en.failed]);
		await answer(page, { case: secondCase });

		const run = await shop.finished(waiting);
		expect([run.status, run.error]).toEqual(['error', expect.stringContaining('"Write" failed')]);
		expect(written(second)).toEqual([800]);
		expect((await findCase(db, firstCase))?.result).toMatchObject({
			state: 'failed',
			node: 'Write',
			retryAt: expect.stringMatching(`^http.*/workflow/${shop.id}/executions/${run.id}$`),
		});
		const events = db.selectFrom('events').select('type').where('caseId', '=', firstCase);
		expect(await events.execute()).toContainEqual({ type: 'action_failed' });
		expect(await messagesOf(db, secondCase)).toMatchObject([
			{ text: en.done, state: 'kept', error: expect.stringContaining('Send') },
		]);

		// n8n's Retry runs the approved write again, and the write that failed after Allowed is no duplicate.
		await client.rest('POST', `/executions/${run.id}/retry`, {});
		expect(await toldUpTo(first, 3)).toEqual([en.asking, en.failed, en.done]);
		expect(written(first)).toEqual([900, 900]);
		for (let tries = 0; tries < 2; tries++) await shop.run({ items: [refund(allowed, 5)] });
		expect([written(allowed), told(allowed)]).toEqual([
			[5, 5],
			[SAY.en.actions.duplicateForCustomer],
		]);
	});

	test('a request that a failed run left in doubt goes to a person when it comes again', async ({
		expect,
	}) => {
		const options = { idempotencyKey: '={{ $json.from }}' };
		const flow = addGuard(new WorkflowBuilder().webhookItems(), { options });
		const lookUp = { url: `=${SHOP_URL}/order?from={{ $json.from }}` };
		flow.add('Look Up', 'base.httpRequest', lookUp, { typeVersion: 4.2 });
		const body = "{ from: $('Guard').item.json.from, amount: $('Guard').item.json.amount }";
		const workflow = await publish(addPerson(addPost(flow, 'Write', '/write', body), 'Guard'));
		const [unknown, other] = [unique(), unique()];
		recorder.routes.set('/order', (request) => ({
			status: JSON.stringify(request).includes(unknown) ? 404 : 200,
			body: {},
		}));
		const failed = await workflow.run({ items: [refund(unknown, 5), refund(other, 5)] });
		expect([failed.status, written(other)]).toEqual(['error', []]);

		const again = await workflow.run({ items: [refund(other, 5)] });
		expect(again.items('Guard', STOPPED)).toMatchObject([{ holdpoint: { signal: 'cut_off' } }]);
		await answer(await link(other));
		await workflow.finished(again);
		await workflow.run({ items: [refund(other, 5)] });
		expect([written(other), slack.containing(other).length]).toEqual([[5], 1]);
	});

	test('a repeat tells nobody twice, unless the run that waited was stopped', async ({
		expect,
	}) => {
		const from = unique();
		const first = await shop.run({ items: [refund(from, 900)] });
		expect((await shop.run({ items: [refund(from, 900)] })).status).toBe('success');
		expect([told(from), slack.containing(from).length]).toEqual([[en.asking, en.alreadyAsked], 1]);

		await client.rest('POST', `/executions/${first.id}/stop`);
		const again = await shop.run({ items: [refund(from, 900)] });
		await link(from, 2);
		await answer(await link(from, 1));
		await shop.finished(again);
		expect([written(from), told(from).at(-1)]).toEqual([[900], en.done]);
	});

	test('under a workflow timeout, a case still expires by Stopped', async ({ expect }) => {
		const flow = refundFlow({ deadline: 1, deadlineUnit: 'seconds' });
		const workflow = await publish(
			Object.assign(flow, { settings: { executionOrder: 'v1', executionTimeout: 20 } }),
		);
		const from = unique();
		await workflow.call({ items: [refund(from, 900)] });
		expect(await toldUpTo(from, 2)).toEqual([en.asking, en.unresolved]);
		expect(written(from)).toEqual([]);
	});

	test('two wires, two guards that both ask and a Merge, in the legacy order', async ({
		expect,
	}) => {
		const flow = new WorkflowBuilder().webhookItems();
		flow.add('First', 'base.limit', { maxItems: 1 }, { after: 'Items' });
		flow.add('Last', 'base.limit', { maxItems: 1, keep: 'lastItems' }, { after: 'Items' });
		addGuard(flow, {}, { after: 'First' }).connect('Last', 'Guard');
		addWrite(addGuard(flow, { name: 'Second', limit: 500 }), 'Second');
		flow.add('Merge', 'base.merge', {}, { typeVersion: 3.2, after: ['Guard', STOPPED] });
		addSend(flow.connect('Second', 'Merge', { output: STOPPED, input: 1 }), ['Merge', 0]);
		addPerson(addPerson(flow, 'Guard'), 'Second');

		for (const executionOrder of ['v1', 'v0']) {
			const workflow = await publish(Object.assign(flow, { settings: { executionOrder } }));
			const [once, twice] = [unique(), unique()];
			const waiting = await workflow.run({ items: [refund(once, 200), refund(twice, 900)] });
			expect([waiting.status, told(once), told(twice)]).toEqual([
				'waiting',
				[en.asking],
				[en.asking],
			]);
			await answer(await link(twice));
			await answer(await link(once));
			expect(await toldUpTo(once, 2)).toEqual([en.asking, en.done]);
			expect(written(twice)).toEqual([]);
			await answer(await link(twice, 2));
			await workflow.finished(waiting);
			expect([written(once), written(twice)]).toEqual([[200], [900]]);
			// In the legacy order, n8n never runs a Merge whose first input is empty.
			const later = executionOrder === 'v1' ? [en.asking, en.done] : [];
			expect(told(twice)).toEqual([en.asking, ...later]);
			const firstCase = waiting.items<any>('Guard', STOPPED).find((item) => item.from === twice);
			expect((await findCase(db, firstCase.holdpoint.details.caseId))?.result?.state).toBe('ran');
		}
	});

	test('a loop goes on past a stop, and its late item is done once', async ({ expect }) => {
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Loop', 'base.splitInBatches', { options: {} }, { typeVersion: 3 })
			.add('Done', 'base.noOp');
		addSend(addWrite(addGuard(flow, {}, { after: ['Loop', 1] }), 'Guard'), ['Guard', STOPPED]);
		const workflow = await publish(
			addPerson(flow.connect('Write', 'Loop').connect('Send', 'Loop'), 'Guard'),
		);
		const [large, small] = [unique(), unique()];
		const waiting = await workflow.run({ items: [refund(large, 900), refund(small, 5)] });
		expect([written(small), waiting.items('Done').length]).toEqual([[5], 2]);
		await answer(await link(large));
		const run = await workflow.finished(waiting);
		expect([written(large), written(small), told(large)]).toEqual([
			[900],
			[5],
			[en.asking, en.done],
		]);
		expect(run.items('Done')).toHaveLength(4);
	});

	test('a sub-workflow waits alone, while its caller answers the customer', async ({ expect }) => {
		const inner = new WorkflowBuilder().add(
			'Start',
			'base.executeWorkflowTrigger',
			{ inputSource: 'passthrough' },
			{ typeVersion: 1.1 },
		);
		addWrite(addGuard(inner), 'Guard').add('Back', 'base.noOp', {}, { after: ['Guard', STOPPED] });
		const child = await publish(addPerson(inner, 'Guard'));
		const call = { workflowId: { __rl: true, mode: 'id', value: child.id }, options: {} };
		const outer = new WorkflowBuilder().webhookItems();
		const parent = await publish(
			addSend(outer.add('Call', 'base.executeWorkflow', call, { typeVersion: 1.2 }), ['Call', 0]),
		);
		const from = unique();
		const run = await parent.run({ items: [refund(from, 900)] });
		expect([run.status, told(from)]).toEqual(['success', [en.asking]]);
		await answer(await link(from));
		const [waiting] = await child.executions(1);
		await child.finished(waiting!);
		await parent.run({ items: [refund(from, 5, { country: 'XX' })] });
		expect([written(from), told(from)]).toEqual([[900], [en.asking, `${en.done}\n\n${en.denied}`]]);
	});

	test('a write that reads an earlier node offers no edit, and a shared sender speaks once', async ({
		expect,
	}) => {
		const flow = addGuard(new WorkflowBuilder().webhookItems());
		addPost(flow, 'Write', '/write', `{ from: $json.from, amount: $('Items').item.json.amount }`);
		const words = { mode: 'raw', jsonOutput: '{ "output": "Refunded." }' };
		addSend(flow.add('Words', 'base.set', words, { typeVersion: 3.4 }), ['Words', 0]);
		const workflow = await publish(
			addPerson(flow.connect('Guard', 'Send', { output: STOPPED }), 'Guard'),
		);
		const from = unique();
		const waiting = await workflow.run({ items: [refund(from, 900)] });
		const page = await link(from);
		expect(await (await fetch(page)).text()).not.toContain(`name="${AMOUNT}"`);
		await answer(page, { [AMOUNT]: '1' });
		await workflow.finished(waiting);
		expect([written(from), told(from)]).toEqual([[900], [en.asking, 'Refunded.']]);
	});

	test('a person writes several times, and a conversation given back is asked for anew', async ({
		expect,
	}) => {
		const gate = { conversationId: '={{ $json.from }}', question: '={{ $json.text }}' };
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Gate', 'holdpoint.conversationGate', gate);
		const workflow = await publish(addPerson(addSend(flow, ['Gate', STOPPED]), 'Gate'));
		const from = unique();
		const asking = { items: [{ from, text: 'I want to talk to a human' }] };
		const waiting = await workflow.run(asking);
		const page = await link(from);
		for (const [count, words] of ['Hello, this is the shop.', 'How can I help?'].entries()) {
			await writeToCustomer(
				db,
				caseOf(waiting, 0, 'Gate'),
				{ text: words, by: 'Reviewer' },
				Date.now(),
			);
			await fetch(page);
			expect((await toldUpTo(from, count + 2)).at(-1)).toBe(words);
		}
		await answer(page, { choice: 'replied', reply: 'Goodbye!' });
		const run = await workflow.finished(waiting);
		expect([told(from).at(-1), told(from).length, run.items('Gate', GO_ON)]).toEqual([
			'Goodbye!',
			4,
			[],
		]);
		await workflow.run(asking);
		expect(await openCaseIds(await link(from, 2))).toHaveLength(1);
	});

	test('nobody is promised a person who was not told', async ({ expect }) => {
		const alone = addSend(addGuard(new WorkflowBuilder().webhookItems()), ['Guard', STOPPED]);
		for (const flow of [alone, refundFlow({ slackChannel: '#missing' })]) {
			const from = unique();
			const run = await (await publish(flow)).run({ items: [refund(from, 900)] });
			expect([run.status, told(from)]).toEqual(['success', [en.nobody]]);
		}
	});

	test("in n8n's chat a stop is a sentence, and the outcome opens the next reply once", async ({
		expect,
	}) => {
		const trigger = { public: true, mode: 'webhook', options: { responseMode: 'lastNode' } };
		const flow = new WorkflowBuilder()
			.add('Chat', 'ai.chatTrigger', trigger, { typeVersion: 1.3, webhookId: crypto.randomUUID() })
			.add('Gate', 'holdpoint.conversationGate')
			.agent('Agent', { text: '={{ $json.chatInput }}' });
		const workflow = await publish(addPerson(flow, 'Gate'), { script: () => 'You are welcome.' });
		const sessionId = unique();
		const say = async (chatInput: string) => {
			const response = await fetch(`${workflow.webhookUrl('Chat')}/chat`, {
				method: 'POST',
				headers: { 'content-type': 'application/json' },
				body: JSON.stringify({ action: 'sendMessage', sessionId, chatInput }),
			});
			return [response.status, ((await response.json()) as any).output];
		};
		expect(await say('I want to talk to a human')).toEqual([200, expect.stringMatching(/team/)]);
		const [waiting] = await workflow.executions(1);
		await answer(await link(sessionId), { choice: 'replied', reply: 'It ships on Monday.' });
		await workflow.finished(waiting!);
		expect(await say('Thanks a lot')).toEqual([200, 'It ships on Monday.\n\nYou are welcome.']);
		expect(await say('Thanks again')).toEqual([200, 'You are welcome.']);
	});

	test('a held-back answer goes on once approved, and a corrected one leaves by Stopped', async ({
		expect,
	}) => {
		const options = { conversationId: '={{ $json.from }}', question: '={{ $json.text }}' };
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Check', 'holdpoint.answerCheck', { options });
		addSend(flow, ['Check', GO_ON]).connect('Check', 'Send', { output: STOPPED });
		const workflow = await publish(addPerson(flow, 'Check'));
		const [approved, corrected] = [unique(), unique()];
		const draft = { text: 'How much does the delivery cost?', output: 'The delivery costs $99.' };
		const waiting = await workflow.run({
			items: [approved, corrected].map((from) => ({ from, ...draft })),
		});
		const page = await link(approved);
		await answer(page, { case: caseOf(waiting, 0, 'Check') });
		await answer(page, { case: caseOf(waiting, 1, 'Check'), reply: 'It costs $19.' });
		const run = await workflow.finished(waiting);
		const first = SAY.en.answers.customerMessage;
		expect([told(approved), told(corrected)]).toEqual([
			[first, draft.output],
			[first, 'It costs $19.'],
		]);
		expect(run.items('Check', GO_ON)).toMatchObject([{ from: approved }]);
	});

	test('a Merge that combines keeps its other input for the approved item', async ({ expect }) => {
		const flow = addGuard(new WorkflowBuilder().webhookItems());
		const combine = { mode: 'combine', combineBy: 'combineByPosition', options: {} };
		flow.add('Merge', 'base.merge', combine, { typeVersion: 3.2 });
		const extra = { mode: 'raw', jsonOutput: '{ "account": "main" }' };
		flow.add('Account', 'base.set', extra, { typeVersion: 3.4, after: 'Items' });
		addSend(addWrite(flow.connect('Account', 'Merge', { input: 1 }), 'Merge'), ['Guard', STOPPED]);
		const workflow = await publish(addPerson(flow, 'Guard'));
		const from = unique();
		const waiting = await workflow.run({ items: [refund(from, 900)] });
		await answer(await link(from));
		expect((await workflow.finished(waiting)).items('Merge')).toMatchObject([{ account: 'main' }]);
		expect([written(from), told(from)]).toEqual([[900], [en.asking, en.done]]);
	});

	test('a test run waits and resumes too', async ({ expect }) => {
		const workflow = await harness.save(refundFlow());
		const from = unique();
		const waiting = await workflow.testRun({ items: [refund(from, 900)] });
		await answer(await link(from));
		await workflow.finished(waiting);
		await waitFor('the write', () => written(from).length > 0);
		expect([written(from), told(from)]).toEqual([[900], [en.asking, en.done]]);
	});
});
