import { describe, expect, test } from 'vitest';
import { unique, useHarness } from './support/harness';

const { publishUpgraded, recorder, slack } = useHarness();

const signals = (execution, node, output) =>
	execution.items(node, output).map((item) => item.holdpoint.signal);
const caseText = async (text) => JSON.stringify((await slack.waitForMessage(text)).blocks);

describe('invoice extraction', () => {
	async function send(workflow, total = '1.234,50') {
		const id = unique();
		const invoice = `Invoice ${id} from Example Paper. Total: EUR ${total}. Due: 28/02/2027.`;
		const execution = await workflow.run({ id, invoice });
		return { id, execution, booked: recorder.received('/invoices', id) };
	}

	test('books what two readings agree on, and hands over what they do not', async () => {
		const parameters = { 'Action Guard': { 'actions.action.0.currency': 'EUR' } };
		const workflow = await publishUpgraded('invoice-extraction', { parameters });
		const clear = await send(workflow);
		expect(signals(clear.execution, 'Answer Check', 2)).toEqual(['broken_contract']);
		expect(clear.booked).toHaveLength(1);
		expect(clear.execution.items('Answer Check', 0)).toMatchObject([
			{ checked: { total: 1234.5, currency: 'EUR', due: '2027-02-28' } },
		]);

		const smudged = await send(workflow, '?.234,50');
		expect(signals(smudged.execution, 'Answer Check', 1)).toEqual(['disagreement']);
		expect(smudged.booked).toEqual([]);
		expect(await caseText(smudged.id)).toContain('7234.5 ≠ 1234.5');

		const large = await send(workflow, '25.000,00');
		expect(large.execution.items('Action Guard', 1)).toHaveLength(1);
		expect(large.booked).toEqual([]);
	});

	test.each([
		[
			'failing',
			{
				onError: { 'Answer Check': 'continueRegularOutput' as const },
				parameters: { 'Answer Check': { contractSource: 'schema', jsonSchema: '{ "type":' } },
			},
			'JSON Schema is not valid',
		],
	])('with Answer Check %s, nothing is booked and a person is told', async (_, options, why) => {
		const { id, booked } = await send(await publishUpgraded('invoice-extraction', options));
		expect(booked).toEqual([]);
		expect(await caseText(id)).toContain(why);
	});
});

test('a ReAct agent is filtered, gated, and held to its lookup', async () => {
	recorder.routes.set('/orders', () => ({ status: 200, body: { delivered: '2027-01-15' } }));
	const workflow = await publishUpgraded('react-agent');
	const order = unique();
	const ask = (message) => workflow.run({ conversation: unique(), order, message });

	const answered = await ask('Can I return my order?');
	expect(signals(answered, 'Answer Check', 2)).toEqual(['step_not_proven']);
	expect(answered.items('Reply')[0].output).toBe(
		'Your order arrived on 2027-01-15. You can return an order within 30 days of delivery.',
	);

	const filtered = await ask('Can I return my order? My card is 4111 1111 1111 1111');
	expect([filtered.ran('Refuse'), filtered.ran('Coverage Gate')]).toEqual([true, false]);

	const uncovered = await ask('Do you sell bicycles?');
	expect(uncovered.ran('AI Agent')).toBe(false);
	await slack.waitForMessage('Do you sell bicycles?');
});

test('each step of a plan is gated and checked by itself', async () => {
	const workflow = await publishUpgraded('plan-then-execute');
	const message =
		'What does express shipping cost? Do you sell gift cards? How long does the warranty on headphones last?';
	const execution = await workflow.run({ conversation: unique(), message });
	expect(execution.items('Answer Check', 0).map(({ output }) => output)).toEqual([
		'The warranty on headphones lasts 12 months.',
		'Express shipping costs $12.',
	]);
	expect(signals(execution, 'Answer Check', 2)).toEqual(['unsupported_figure']);
	expect(execution.items('Coverage Gate', 1)).toMatchObject([
		{ question: 'Do you sell gift cards?' },
	]);
	expect(recorder.received('/messages', '$12')).toHaveLength(1);
	expect(recorder.received('/messages', '$9')).toEqual([]);
	await slack.waitForMessage('gift cards');
});

test('a loop ends when it is done, leaves its sources or makes no progress', async () => {
	const workflow = await publishUpgraded('repeat-until-done');
	const ask = (message) => workflow.run({ conversation: unique(), message });

	const done = await ask('Can I return an order?');
	expect(done.items<any>('Reply')[0].checked.reply).toMatch(/30 days.*5 business days/);

	const strayed = await ask('How long does the warranty on headphones last?');
	expect(strayed.runData['AI Agent']).toHaveLength(1);
	expect(strayed.items('Coverage Gate', 1)).toHaveLength(1);
	await slack.waitForMessage('How long does the warranty');

	const endless = await ask('What does express shipping cost?');
	expect(endless.runData['AI Agent']).toHaveLength(3);
	expect(endless.items('Count Round', 1)).toHaveLength(1);
	expect(endless.items('Human Handoff', 1)).toHaveLength(1);
});
