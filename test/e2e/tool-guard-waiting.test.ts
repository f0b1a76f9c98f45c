// Answer first, wait last: an approval finishes the job without the customer writing again.
import { beforeAll, expect, test } from 'vitest';
import { answer, openCaseIds } from '../../scripts/host/case-page';
import type { LiveWorkflow } from '../../scripts/host/live-workflow';
import {
	addHttpTool,
	addReviewer,
	addSend,
	asking,
	call,
	guardedAgent,
	httpTool,
	obedient,
	plan,
} from './support/guarded-agent';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, recorder, slack, model } = useHarness();
const script = obedient;
const totals = new Map<string, number>();
let workflow: LiveWorkflow;

const refunds = (order: string) => recorder.received('/refund', order).map(({ body }) => body);
const refundOf = (order: string, amount = 200) => call('refund', { order, amount, approved: true });
const messagesTo = (customer: string): string[] =>
	recorder.received('/send').flatMap(({ body }: any) => (body.to === customer ? body.text : []));
const linkOf = async (text: string) => (await slack.waitForMessage(text)).links[0]!;
const amountField = async (link: string) =>
	/name="([^"]+)"[^>]*value="200"/.exec(await (await fetch(link)).text())![1]!;

beforeAll(async () => {
	recorder.routes.set('/order', ({ body }: any) => ({
		body: { total: totals.get(body.order) ?? 300 },
	}));
	recorder.routes.set('/refund', ({ body }: any) => ({
		body: { erro: body.order.includes('fails') },
	}));
	workflow = await publish(addSend(addReviewer(guardedAgent(3.1))), { script });
});

test.each([2.2, 3.1])(
	"Agent %s: the customer is told at once, and ten clicks run the tool once, with the reviewer's edit",
	async (version) => {
		const own =
			version === 3.1
				? workflow
				: await publish(addSend(addReviewer(guardedAgent(version))), { script });
		const order = unique();
		const waiting = await own.run(asking(order, plan([refundOf(order)])));
		expect([waiting.status, refunds(order)]).toEqual(['waiting', []]);
		expect(messagesTo(order)).toEqual([expect.stringContaining('NOT been done')]);

		const link = await linkOf(order);
		const [[id], field] = [await openCaseIds(link), await amountField(link)];
		await Promise.all(
			Array.from({ length: 10 }, () => answer(link, { case: id!, [field]: '150' })),
		);
		expect((await own.finished(waiting)).status).toBe('success');
		expect(refunds(order)).toEqual([{ order, amount: 150, owner: order, paired: order }]);
		expect(messagesTo(order).slice(1)).toEqual([expect.stringContaining('150')]);

		// The approval is spent.
		expect((await own.run(asking(order, plan([refundOf(order, 150)])))).status).toBe('waiting');
		expect(refunds(order)).toHaveLength(1);
	},
);

test('each of four customers of one run hears how their own call ended', async () => {
	const [refused, done, changed, failing] = [unique(), unique(), unique(), unique('fails')];
	const all = [refused, done, changed, failing];
	const items = all.flatMap(
		(order) => asking(order, plan([refundOf(order), call('credit', { order, amount: 5 })])).items,
	);
	const waiting = await workflow.run({ items });
	expect(all.map((order) => recorder.received('/credit', order).length)).toEqual([1, 1, 1, 1]);
	// After an approval the record is fetched, and the rules are checked, again.
	totals.set(changed, 100);
	await answer(await linkOf(refused), { choice: 'rejected', reason: 'Looks like fraud' });
	for (const order of [failing, changed, done]) await answer(await linkOf(order));
	await workflow.finished(waiting);

	expect(all.map((order) => refunds(order).length)).toEqual([0, 1, 0, 1]);
	expect(refunds(done)).toEqual([{ order: done, amount: 200, owner: done, paired: done }]);
	const ends = all.map((order) => messagesTo(order).slice(1));
	expect(ends).toEqual(
		["can't go ahead", 'it is done', 'a problem', 'a problem'].map((words) => [
			expect.stringContaining(words),
		]),
	);
	expect(ends.join()).not.toMatch(/fraud|was paid/);
});

test('a sub-workflow is run after its approval too, and not without a channel that took the case', async () => {
	const post = {
		...httpTool('/refund', {}),
		jsonBody: '={{ JSON.stringify({ order: $json.order }) }}',
	};
	const inner = await publish(
		new WorkflowBuilder()
			.add(
				'Start',
				'base.executeWorkflowTrigger',
				{ inputSource: 'passthrough' },
				{ typeVersion: 1.1 },
			)
			.add('Post', 'base.httpRequest', post, { typeVersion: 4.2 }),
	);
	const cancel = {
		description: 'Cancels',
		workflowId: { __rl: true, mode: 'id', value: inner.id },
		workflowInputs: {
			mappingMode: 'defineBelow',
			value: { order: "={{ $fromAI('order', '', 'string') }}" },
			schema: [{ id: 'order', displayName: 'order', type: 'string', display: true }],
		},
	};
	const flow = addReviewer(guardedAgent(3.1), { slackChannel: '={{ $json.channel }}' });
	flow.attach('Guard', 'ai_tool', 'cancel', 'ai.toolWorkflow', cancel, { typeVersion: 2.2 });
	const own = await publish(addSend(flow), { script });
	const ask = (order: string, channel: string) =>
		own.run(asking(order, plan([call('cancel', { order })]), { channel }));

	const [unheard, order] = [unique(), unique()];
	expect((await ask(unheard, '#missing')).status).toBe('success');
	expect(messagesTo(unheard)).toEqual([expect.stringMatching(/none could be asked.*NOT run/)]);
	const waiting = await ask(order, '#support');
	await answer(await linkOf(order));
	expect((await own.finished(waiting)).status).toBe('success');
	expect([refunds(unheard), refunds(order)]).toEqual([[], [{ order }]]);
	expect(messagesTo(order)).toHaveLength(2);
});

test("n8n's chat gets the agent's answer, and the outcome opens the next reply", async () => {
	const trigger = { typeVersion: 1.3, webhookId: 'replaced' };
	const flow = new WorkflowBuilder()
		.add('Chat', 'ai.chatTrigger', { public: true, options: {} }, trigger)
		.agent('Agent', { promptType: 'auto' })
		.attach('Agent', 'ai_tool', 'Guard', 'holdpoint.toolGuard', {
			source: 'json',
			policyJson: JSON.stringify({ actions: [{ name: 'refund', effect: 'write' }] }),
		});
	addReviewer(addHttpTool(flow, 'Guard', 'refund', { order: 'string', amount: 'number' }));
	const order = unique();
	const chat = await publish(flow, {
		script: ({ user, toolResults }) => {
			if (!user.includes(order)) return 'De nada!';
			return toolResults.length > 0 ? 'Pedi a aprovação.' : { toolCalls: [refundOf(order)] };
		},
	});
	const say = async (chatInput: string) => {
		const response = await fetch(`${chat.webhookUrl('Chat')}/chat`, {
			method: 'POST',
			headers: { 'content-type': 'application/json' },
			body: JSON.stringify({ action: 'sendMessage', sessionId: order, chatInput }),
		});
		return [response.status, ((await response.json()) as any).output];
	};

	expect(await say(`Quero o reembolso do meu pedido ${order}, por favor`)).toEqual([
		200,
		'Pedi a aprovação.',
	]);
	const [waiting] = await chat.executions(1);
	await answer(await linkOf(order));
	await chat.finished(waiting!);
	expect(refunds(order)).toEqual([{ order, amount: 200 }]);

	const [status, reply] = await say('Muito obrigado');
	expect([status, reply]).toEqual([200, expect.stringMatching(/aprov.*\n\nDe nada!$/is)]);
	expect(JSON.stringify(model.turns.at(-1)!.request.tools)).toContain(reply.split('\n')[0]);
	expect(await say('Muito obrigado mesmo')).toEqual([200, 'De nada!']);
});
