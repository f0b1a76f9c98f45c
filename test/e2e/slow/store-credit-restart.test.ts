import { expect, test } from 'vitest';
import { answer } from '../../../scripts/host/case-page';
import { publishUpgraded, unique, useHarness } from '../support/harness';

const { mailbox, recorder, ownN8n } = useHarness();

function request(amount: number) {
	const id = unique('order');
	return { conversation: id, message: `I want ${amount} back`, order: { id, total: 1000 } };
}
type Request = ReturnType<typeof request>;
const credits = ({ order }: Request) =>
	recorder.received('/credits', order.id).map(({ body }: any) => body.amount);
const linkFor = async ({ conversation }: Request) =>
	(await mailbox.waitForMail(conversation)).links[0]!;

test('across a kill -9, a waiting case is still approved once, and an unanswered one never runs', async () => {
	const { n8n, stage } = await ownN8n();
	const deadline = {
		deadline: '={{ $json.holdpoint.details.amount > 800 ? 3600 : 20 }}',
		deadlineUnit: 'seconds',
	};
	const workflow = await publishUpgraded(stage, 'store-credit', {
		parameters: { 'Ask a person': deadline },
	});
	const [approvedLate, approvedEarly, unanswered] = [request(900), request(600), request(700)];
	const long = await workflow.run({ requests: [approvedLate] });
	const short = await workflow.run({ requests: [approvedEarly, unanswered] });
	await answer(await linkFor(approvedEarly));
	await n8n.kill();
	await n8n.start();

	await answer(await linkFor(approvedLate));
	await workflow.finished(long);
	const expired = await workflow.finished(short, 120_000);
	expect([approvedLate, approvedEarly, unanswered].map(credits)).toEqual([[900], [600], []]);
	expect(expired.items('Ask a person', 0)).toMatchObject([
		{ output: expect.stringContaining("couldn't get an answer"), holdpoint: { signal: 'expired' } },
	]);
	expect(mailbox.containing(unanswered.conversation).at(-1)!.to).toEqual(['lead@example.com']);
});
