import { expect, test } from 'vitest';
import { answer } from '../../scripts/host/case-page';
import type { LiveWorkflow } from '../../scripts/host/live-workflow';
import { unique, useHarness } from './support/harness';

const { publishUpgraded, recorder, slack, model } = useHarness();

const SEND = '/whatsapp/messages';

function lead(workflow: LiveWorkflow) {
	const from = unique('lead');
	return {
		from,
		write: (text: string, id = unique()) => workflow.run({ from, id, text }),
		seller: (action: string, note?: string) =>
			workflow.run({ lead: from, action, seller: 'seller', note }, { node: 'Seller Acts' }),
		received: () => recorder.received(SEND, from).map(({ body }) => (body as any).text),
	};
}

test('"mas é caro?" gets an answer, one rephrasing and then a person', async () => {
	const workflow = await publishUpgraded('lead-qualifier');
	const { from, write, received } = lead(workflow);
	await write('mas é caro?');
	await write('mas é caro?');
	expect(slack.containing(from)).toEqual([]);
	const waiting = await write('mas é caro?');
	expect(received()).toEqual([
		expect.stringContaining('R$ 490'),
		expect.stringContaining('de outro jeito'),
		expect.stringContaining('alguém da nossa equipe'),
	]);
	expect(slack.containing(from)).toHaveLength(1);
	expect(JSON.stringify(slack.containing(from)[0]!.blocks)).toContain('3 tentativas sem sucesso');

	const later = await write('alô? quero um atendente');
	const [silent] = later.items<any>('Conversation Gate', 2);
	expect(silent.holdpoint.details.caseId).toEqual(expect.any(String));
	expect([later.ran('AI Agent'), received().length]).toEqual([false, 3]);
	expect(slack.containing(from)).toHaveLength(1);

	const link = slack.containing(from)[0]!.links[0]!;
	expect(await (await fetch(link)).text()).toContain('alô? quero um atendente');
	await answer(link, { choice: 'replied', reply: 'Consigo 10% no anual.' });
	await workflow.finished(waiting);
	expect(received().at(-1)).toBe('Consigo 10% no anual.');
	const [again] = (await write('ainda é caro')).items<any>('Attempts Counter', 0);
	expect(again.holdpoint.details.count).toBe(1);
	expect(model.turns.at(-1)!.system).toContain('Consigo 10% no anual.');
});

test('a seller takes over a new lead, and releases it with a note', async () => {
	const { write, seller, received } = lead(await publishUpgraded('lead-qualifier'));
	await seller('takeover');
	expect((await write('oi')).ran('AI Agent')).toBe(false);
	const note = unique('desconto');
	await seller('release', note);
	expect((await write('somos 8')).items('Record Progress', 0)).toHaveLength(1);
	expect(model.turns.at(-1)!.system).toContain(note);
	expect(received()).toHaveLength(1);
});

test('a redelivery is answered if the first run failed, and only then', async () => {
	const { write, received } = lead(await publishUpgraded('lead-qualifier'));
	recorder.routes.set(SEND, () => ({ status: 503 }));
	expect((await write('mas é caro?', 'm1')).status).toBe('error');
	recorder.routes.delete(SEND);
	const [retried] = (await write('mas é caro?', 'm1')).items<any>('Attempts Counter', 0);
	expect(retried.holdpoint.details).toMatchObject({ count: 1, redelivered: true });
	expect((await write('mas é caro?', 'm1')).ran('AI Agent')).toBe(false);
	expect(received()).toHaveLength(2);
});

test('a request for a person that reaches nobody silences nothing, and is tried again', async () => {
	const parameters = { 'Human Handoff': { channels: ['slack'] } };
	const { from, write } = lead(await publishUpgraded('lead-qualifier', { parameters }));
	slack.fault = { body: { ok: false, error: 'not_in_channel' } };
	const asked = await write('qro fala c um atendente pfv');
	expect([asked.ran('AI Agent'), asked.items('Human Handoff', 0).length]).toEqual([false, 1]);
	slack.fault = undefined;
	await write('ATENDENTE');
	expect(slack.containing(from)).toHaveLength(1);
});

const onError = (node: string) => ({ [node]: 'continueRegularOutput' as const });

test.each([
	[
		'the gate failing',
		{
			onError: onError('Conversation Gate'),
			parameters: { 'Conversation Gate': { 'options.phrases': 'x'.repeat(300) } },
		},
	],
	[
		'the counter failing',
		{
			onError: onError('Attempts Counter'),
			parameters: { 'Attempts Counter': { escalateAt: '={{ "soon" }}' } },
		},
	],
])("with %s, the agent's reply is not sent and a person is told", async (_name, changes) => {
	const { from, write, received } = lead(await publishUpgraded('lead-qualifier', changes));
	expect((await write('oi')).ran("Send the Agent's Reply")).toBe(false);
	expect(slack.containing(from)).toHaveLength(1);
	expect(received()).toEqual([expect.stringContaining('alguém da nossa equipe')]);
});
