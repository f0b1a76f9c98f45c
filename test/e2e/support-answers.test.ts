import { expect, test } from 'vitest';
import { answer } from '../../scripts/host/case-page';
import { unique, useHarness } from './support/harness';

const { publishUpgraded, model, slack, recorder } = useHarness();

const SHIPPING = 'How much is shipping?';
const said = (conversation: string) =>
	recorder.received('/messages', conversation).map(({ body }: any) => body.text);

test('a covered question is answered; an uncovered one goes to a person and never to the model', async () => {
	const workflow = await publishUpgraded('support-answers');
	await workflow.run({}, { node: 'Load the pages' });

	const first = unique();
	const answered = await workflow.run({ conversation: first, message: SHIPPING });
	expect(answered.items('Coverage Gate', 0)).toHaveLength(1);
	expect(said(first)).toEqual([expect.stringContaining('$6.90')]);
	expect(model.turns).toMatchObject([
		{ user: SHIPPING, system: expect.stringContaining('name="Shipping"') },
	]);

	const second = unique();
	const message = 'Can I rent a tent for the weekend?';
	const waiting = await workflow.run({ conversation: second, message });
	expect(model.turns).toHaveLength(1);
	expect(said(second)).toEqual([expect.stringContaining('someone on our team')]);
	const posted = await slack.waitForMessage(message);
	const blocks = JSON.stringify(posted.blocks);
	for (const field of [
		/What was asked/i,
		/What the agent did/i,
		/Why it stopped/i,
		/already collected/i,
		/was NOT done/i,
		/What you need to do/,
	]) {
		expect(blocks).toMatch(field);
	}
	expect(blocks).toContain('a gap in the knowledge base');

	await answer(posted.links[0]!, { choice: 'replied', reply: 'We do not rent tents.' });
	await workflow.finished(waiting);
	expect(said(second).at(-1)).toBe('We do not rent tents.');
});

test.each([
	[
		'failing under On Error: Continue',
		{
			onError: { 'Coverage Gate': 'continueRegularOutput' },
			parameters: { 'Coverage Gate': { 'options.covered': 0.1, 'options.partial': 0.9 } },
		},
		'must not be above',
	],
])(
	'with the gate %s, the model is not reached and a person is told',
	async (_how, changes: any, reason) => {
		const workflow = await publishUpgraded('support-answers', changes);
		const conversation = unique();
		const execution = await workflow.run({ conversation, message: SHIPPING });
		expect(execution.ran('AI Agent')).toBe(false);
		expect(JSON.stringify((await slack.waitForMessage(reason)).blocks)).toContain(SHIPPING);
		expect(said(conversation)).toEqual([expect.stringContaining('our team')]);
	},
);
