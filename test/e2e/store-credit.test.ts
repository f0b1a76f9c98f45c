import { expect, test } from 'vitest';
import { answer, openCaseIds } from '../../scripts/host/case-page';
import { nodeNamed, unique, useHarness } from './support/harness';

const { publishUpgraded, mailbox, recorder, newPage } = useHarness();

function request(amount: number) {
	const id = unique('order');
	return { conversation: id, message: `I want ${amount} back`, order: { id, total: 1000 } };
}
type Request = ReturnType<typeof request>;
const credits = ({ order }: Request) =>
	recorder.received('/credits', order.id).map(({ body }: any) => body.amount);
const linkFor = async ({ conversation }: Request) =>
	(await mailbox.waitForMail(conversation)).links[0]!;

test('a small credit runs; a large one is lowered and approved from the email, and runs once', async () => {
	const workflow = await publishUpgraded('store-credit');
	const [small, large] = [request(40), request(900)];
	expect((await workflow.run({ requests: [small] })).status).toBe('success');
	const waiting = await workflow.run({ requests: [large] });
	expect([credits(small), credits(large), waiting.status]).toEqual([[40], [], 'waiting']);
	expect(recorder.received('/messages', large.conversation)).toHaveLength(1);

	const mail = await newPage({ viewport: { width: 390, height: 844 } });
	await mail.setContent((await mailbox.waitForMail(large.conversation)).html);
	await mail.getByRole('link', { name: 'Open and decide' }).click();
	await mail.getByLabel('Your name').fill('Reviewer');
	await mail.getByLabel('amount').fill('5000');
	await mail.getByRole('button', { name: 'Approve' }).click();
	expect(await mail.getByRole('alert').textContent()).toContain('more than was paid');
	await mail.getByLabel('amount').fill('300,50');
	await mail.getByRole('button', { name: 'Approve' }).click();
	await mail.getByText('Your decision is saved').waitFor();

	const run = await workflow.finished(waiting);
	await mail.reload();
	expect(credits(large)).toEqual([300.5]);
	expect(run.items('Ask a person', 4)).toMatchObject([
		{ holdpoint: { details: { decidedBy: 'Reviewer', comparison: 'different' } } },
	]);
});

test('a mixed batch loses no item, and only what was allowed or approved runs', async () => {
	const workflow = await publishUpgraded('store-credit');
	const requests = [request(900), request(10), request(5000), request(600), request(20)];
	const waiting = await workflow.run({ requests });
	expect(requests.map(credits)).toEqual([[], [10], [], [], [20]]);
	expect((await mailbox.waitForMail(requests[2]!.conversation)).text).toContain(
		'cannot be approved',
	);

	const link = await linkFor(requests[0]!);
	const [first, second] = await openCaseIds(link);
	await answer(link, { case: first!, choice: 'rejected', reason: 'Too much' });
	await answer(link, { case: second! });
	await workflow.finished(waiting);
	expect(requests.map(credits)).toEqual([[], [10], [], [600], [20]]);
	expect(recorder.received('/messages', requests[0]!.conversation)).toHaveLength(2);
});

const brokenGuard = { 'Action Guard': { 'actions.action.0.amountField': 'output..amount' } };

test.each([
	[
		'Action Guard fails and continues',
		{ parameters: brokenGuard, onError: { 'Action Guard': 'continueRegularOutput' } },
		40,
		'could not be made',
	],
	[
		'Action Guard fails to an error output',
		{ parameters: brokenGuard, onError: { 'Action Guard': 'continueErrorOutput' } },
		40,
		'could not be made',
	],
	[
		'Human Handoff fails and continues',
		{
			parameters: { 'Ask a person': { verb: '={{ "shrug" }}' } },
			onError: { 'Ask a person': 'continueRegularOutput' },
		},
		900,
		'The Person Must',
	],
])('when %s, the write does not run and a person is told', async (_name, changes, amount, told) => {
	const one = request(amount);
	const run = await (
		await publishUpgraded('store-credit', changes as object)
	).run({ requests: [one] });
	expect([run.status, credits(one)]).toEqual(['success', []]);
	const [mail] = mailbox.containing(one.conversation);
	expect(mail!.subject + mail!.text).toContain(told);
});

test('a denied item that lost its pairing cannot be approved', async () => {
	const edit = (file: any) => {
		const jsCode = 'return [{ json: { output: { amount: 5000 } } }, { json: {} }, { json: {} }]';
		file.nodes.push({
			name: 'Reshape',
			type: 'n8n-nodes-base.code',
			typeVersion: 2,
			position: [900, 600],
			parameters: { jsCode },
		});
		file.connections['Action Guard'].main[1] = [{ node: 'Reshape', type: 'main', index: 0 }];
		file.connections.Reshape = { main: [[{ node: 'Ask a person', type: 'main', index: 0 }]] };
		nodeNamed(file, 'Ask a person').parameters.options = { why };
	};
	const why = unique();
	await (
		await publishUpgraded('store-credit', { edit })
	).run({ requests: [request(5000), request(6000)] });
	const { status, body } = await answer((await mailbox.waitForMail(why)).links[0]!);
	expect([status, body.includes('not checked against the rules')]).toEqual([422, true]);
});
