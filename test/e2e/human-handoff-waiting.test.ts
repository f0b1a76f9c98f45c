import { expect, test } from 'vitest';
import { SAY } from '../../lib/core/languages';
import { answer, openCaseIds } from '../../scripts/host/case-page';
import { unique, useHarness, waitFor, WorkflowBuilder } from './support/harness';
import { addGuard, addSend, addWrite, shopSeenBy, STOPPED } from './support/person-flows';

const harness = useHarness();
const { publish, slack, client, n8n, newPage } = harness;
const { told, written } = shopSeenBy(harness);
const [UNRESOLVED, HANDED_OFF, REPLIED, REJECTED, APPROVED] = [0, 1, 2, 3, 4];

function addHandoff(flow: WorkflowBuilder, parameters: object = {}, name = 'Handoff') {
	const defaults = { slackChannel: '#support', options: { question: '={{ $json.text }}' } };
	return flow.add(
		name,
		'holdpoint.humanHandoff',
		{ ...defaults, ...parameters },
		{ credentials: ['holdpointSlackApi'] },
	);
}
const linkFor = async (text: string) => (await slack.waitForMessage(text)).links[0]!;
const lookBack = { mode: 'raw', jsonOutput: `={{ { text: $('Items').item.json.text } }}` };

test('several items share a page, each gets its own decision, and each keeps its pairing', async () => {
	const flow = addHandoff(new WorkflowBuilder().webhookItems());
	for (const output of [REPLIED, REJECTED, APPROVED]) {
		flow.add(`After ${output}`, 'base.set', lookBack, {
			typeVersion: 3.4,
			after: ['Handoff', output],
		});
	}
	const workflow = await publish(flow);
	const texts = [unique(), unique(), unique(), unique()];
	const waiting = await workflow.run({ items: texts.map((text) => ({ text })) });
	const link = await linkFor(texts[0]!);
	const ids = await openCaseIds(link);
	await answer(link, { case: ids[3]! });
	await answer(link, { case: ids[0]!, choice: 'rejected', reason: 'Not ours' });
	await answer(link, { case: ids[2]!, choice: 'replied', reply: 'Olá!' });
	await waitFor('the decided items to go on, while one still waits', async () => {
		const sofar = await client.execution(waiting.id);
		return (
			sofar.status === 'waiting' && sofar.ran(`After ${REPLIED}`) && sofar.ran(`After ${APPROVED}`)
		);
	});
	await answer(link, { case: ids[1]! });

	const run = await workflow.finished(waiting);
	expect(run.error).toBeUndefined();
	const textsAfter = (output: number) => run.items(`After ${output}`).map(({ text }) => text);
	expect([REJECTED, REPLIED, APPROVED].map(textsAfter)).toEqual([
		[texts[0]],
		[texts[2]],
		[texts[3], texts[1]],
	]);
	expect(run.items('Handoff', REPLIED)).toMatchObject([
		{ holdpoint: { customerMessage: 'Olá!', details: { decidedBy: 'Reviewer' } } },
	]);
});

test('after a guard, a second batch gets its case at once, and no setting lets a waiting item out', async () => {
	const flow = new WorkflowBuilder().webhookItems();
	flow.add('First', 'base.limit', { maxItems: 1 }, { after: 'Items' });
	flow.add('Last', 'base.limit', { maxItems: 1, keep: 'lastItems' }, { after: 'Items' });
	addWrite(addGuard(flow, {}, { after: 'First' }).connect('Last', 'Guard'), 'Guard');
	flow.add(
		'Handoff',
		'holdpoint.humanHandoff',
		{ slackChannel: '#support' },
		{
			credentials: ['holdpointSlackApi'],
			after: ['Guard', STOPPED],
			alwaysOutputData: true,
			onError: 'continueRegularOutput',
		},
	);
	addSend(flow, ['Guard', STOPPED]).connect('Handoff', 'Write', { output: APPROVED });
	for (const output of [UNRESOLVED, HANDED_OFF, REPLIED, REJECTED])
		flow.connect('Handoff', 'Send', { output });
	const workflow = await publish(flow);
	const [first, last] = [unique(), unique()];
	const text = 'I would like my money back, please';
	const waiting = await workflow.run({
		items: [first, last].map((from) => ({ from, amount: 900, text })),
	});
	const { asking, rejected } = SAY.en.outcomes.customer;
	expect([waiting.status, told(first), told(last)]).toEqual(['waiting', [asking], [asking]]);

	await answer(await linkFor(last), { arg1: '300' });
	await answer(await linkFor(first), { choice: 'rejected', reason: 'Fraud' });
	const run = await workflow.finished(waiting);
	expect([written(first), written(last), told(first)]).toEqual([[], [300], [asking, rejected]]);
	expect([run.items('Handoff', UNRESOLVED), run.items('Handoff', APPROVED)[0]!.output]).toEqual([
		[],
		undefined,
	]);
});

test('GET, HEAD and a tampered link decide nothing, and ten simultaneous clicks decide once', async () => {
	const workflow = await publish(
		addHandoff(new WorkflowBuilder().webhookItems()).add(
			'Write',
			'base.noOp',
			{},
			{ after: ['Handoff', APPROVED] },
		),
	);
	const text = unique();
	const waiting = await workflow.run({ items: [{ text }] });
	const link = await linkFor(text);
	const [id] = await openCaseIds(link);
	await fetch(link, { method: 'HEAD' });
	await fetch(`${link}&case=${id}&choice=approved&name=x`);
	expect((await answer(link.replace(/key=./, 'key=!'), { case: id! })).status).toBe(404);
	expect(await openCaseIds(link)).toEqual([id]);

	const answers = await Promise.all(
		Array.from({ length: 10 }, (_, n) => answer(link, { case: id!, name: `Reviewer ${n}` })),
	);
	expect(answers.filter(({ body }) => body.includes('Your decision is saved'))).toHaveLength(1);
	expect((await workflow.finished(waiting)).items('Write')).toHaveLength(1);
});

test('when one node waits twice, the first link does not decide the second case', async () => {
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Loop', 'base.splitInBatches', { options: {} }, { typeVersion: 3 });
	flow.add('Next', 'base.noOp', {}, { after: ['Loop', 1] });
	const workflow = await publish(addHandoff(flow).connect('Handoff', 'Loop', { output: APPROVED }));
	const [first, second] = [unique(), unique()];
	const waiting = await workflow.run({ items: [{ text: first }, { text: second }] });
	const firstLink = await linkFor(first);
	await answer(firstLink);
	const secondLink = await linkFor(second);
	const [secondId] = await waitFor(
		'the second wait',
		async () =>
			(await client.execution(waiting.id)).status === 'waiting' && openCaseIds(secondLink),
	);

	expect((await answer(firstLink, { case: secondId! })).status).toBe(404);
	expect(await openCaseIds(secondLink)).toEqual([secondId]);
	await answer(secondLink, { choice: 'rejected', reason: 'No' });
	const run = await workflow.finished(waiting);
	expect(
		[APPROVED, REJECTED].map((output) => run.items('Handoff', output).map(({ text }) => text)),
	).toEqual([[first], [second]]);
});

test('the page runs no script, has its own policy, and Enter does not approve', async () => {
	const workflow = await publish(addHandoff(new WorkflowBuilder().webhookItems()));
	const id = unique();
	const text = `${id} <img src=x onerror="document.title='hacked'">`;
	await workflow.run({ items: [{ text }] });
	const page = await newPage({ viewport: { width: 360, height: 740 } });
	const response = await page.goto(await linkFor(id));
	expect(response!.headers()['content-security-policy']).toMatch(
		/default-src 'none'.*sandbox allow-forms$/,
	);
	expect(await page.locator('.by-customer .text').textContent()).toBe(text);
	expect(await page.evaluate(() => [window.origin, document.documentElement.scrollWidth])).toEqual([
		'null',
		360,
	]);
	await page.getByLabel('Your name').fill('Reviewer');
	await page.keyboard.press('Enter');
	await page.waitForTimeout(300);
	expect(await openCaseIds(page.url())).toHaveLength(1);
});

test('a manual test run waits and resumes too', async () => {
	const workflow = await publish(addHandoff(new WorkflowBuilder().webhookItems()));
	const text = unique();
	const waiting = await workflow.testRun({ items: [{ text }] });
	await answer(await linkFor(text));
	const run = await workflow.finished(waiting);
	expect([UNRESOLVED, APPROVED].map((output) => run.items('Handoff', output).length)).toEqual([
		0, 1,
	]);
});

test('n8n derives no "Human review" tool from our nodes', async () => {
	const response = await fetch(`${n8n.url}/types/nodes.json`, { headers: { cookie: n8n.cookie } });
	const ours = ((await response.json()) as any[])
		.map(({ name }) => name)
		.filter((name) => name.includes('holdpoint'));
	expect(ours).toContain('n8n-nodes-holdpoint.humanHandoff');
	expect(ours.filter((name) => name.endsWith('HitlTool'))).toEqual([]);
});
