import { expect, test } from 'vitest';
import { answer } from '../../scripts/host/case-page';
import { unique, useHarness } from './support/harness';

const { publishUpgraded, recorder, slack } = useHarness();

test('the example credits, denies, waits for a refund and escalates', async () => {
	const customer = unique();
	const order = unique('order');
	recorder.routes.set('/orders', () => ({ body: { customer, total: 300 } }));
	const workflow = await publishUpgraded('tool-guard');
	const write = (message: string, from = customer) => workflow.run({ customer: from, message });

	await write(`Give me $20 on order ${order}`, unique());
	for (let times = 0; times < 2; times++) await write(`Give me $49 on order ${order}`);
	await write(`Refund $900 for order ${order}`);
	const overBudget = await write(`Give me $48 on order ${order}`);
	await answer((await slack.waitForMessage('Give me $48')).links[0]!, {
		choice: 'rejected',
		reason: 'Enough',
	});
	await workflow.finished(overBudget);
	const waiting = await write(`Refund $300 for order ${order}`);
	await answer((await slack.waitForMessage('Refund $300')).links[0]!);
	await workflow.finished(waiting);
	await write('Is anyone there?');

	const amounts = (path: string) =>
		recorder.received(path, order).map(({ body }) => (body as any).amount);
	expect([amounts('/credits'), amounts('/refunds')]).toEqual([[49, 49], [300]]);
	const pending = 'I have asked a colleague to approve that.';
	const [done, refused] = ['That is done.', "Sorry, I can't do that."];
	expect(recorder.received('/messages', customer).map(({ body }) => (body as any).text)).toEqual([
		done,
		done,
		refused,
		pending,
		"Our team looked at your request, and we can't go ahead with it.",
		pending,
		'Our team has approved your request, and it is done.',
		'A colleague will write to you.',
	]);
});
