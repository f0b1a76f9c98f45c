import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { answer } from '../../scripts/host/case-page';
import { WEBHOOK_SECRET } from '../../scripts/stand-ins/stand-ins';
import {
	rateLimited,
	SHOP_URL,
	slackError,
	unique,
	useHarness,
	waitFor,
	WorkflowBuilder,
} from './support/harness';
import { refundFlow, shopSeenBy } from './support/person-flows';

const { publish, slack, mailbox, recorder, client, standIns } = useHarness();
const [UNRESOLVED, HANDED_OFF] = [0, 1];
const CREDENTIALS = {
	slack: 'holdpointSlackApi',
	email: 'holdpointSmtpApi',
	webhook: 'holdpointWebhookApi',
	evolution: 'holdpointEvolutionApi',
	whatsapp: 'holdpointWhatsAppApi',
	telegram: 'holdpointTelegramApi',
};

function withHandoff(
	flow: WorkflowBuilder,
	channels: (keyof typeof CREDENTIALS)[],
	parameters: object = {},
) {
	const defaults = {
		channels,
		slackChannel: '#support',
		emailTo: 'team@example.com',
		webhookUrl: `${SHOP_URL}/cases`,
		evolutionTo: '(11) 98765-4321',
		whatsappTo: '+55 11 98765-4321',
		telegramChat: '-100',
		wait: false,
		options: {
			question: '={{ $json.text ?? $json.body.text }}',
			conversationId: '={{ $json.from }}',
		},
	};
	const credentials = channels.map((channel) => CREDENTIALS[channel]);
	return publish(
		flow.add('Handoff', 'holdpoint.humanHandoff', { ...defaults, ...parameters }, { credentials }),
	);
}
const handoff = (channels: (keyof typeof CREDENTIALS)[], parameters?: object) =>
	withHandoff(new WorkflowBuilder().webhookItems(), channels, parameters);

test('sends to every channel, with hostile and huge text kept as text', async () => {
	const workflow = await handoff([
		'slack',
		'email',
		'webhook',
		'evolution',
		'whatsapp',
		'telegram',
	]);
	const id = unique();
	const text = `${id} <!channel> <b>x</b>\r\nBcc: other@example.com ${'long '.repeat(3000)}`;
	const run = await workflow.run({ items: [{ text, password: 'open-sesame' }] });
	expect(run.items<any>('Handoff', HANDED_OFF)[0].holdpoint.warning).toBeUndefined();

	const [message] = slack.containing(id);
	expect(JSON.stringify(message!.args)).not.toMatch(/<!channel>|open-sesame/);
	expect(JSON.stringify(message!.blocks)).toContain('[cut]');
	const { evolution, whatsAppCloud, telegram } = standIns;
	for (const sent of [evolution.lines, whatsAppCloud.messages, telegram.messages])
		expect(sent.map(({ text }) => text)).toEqual([expect.stringContaining(id)]);
	const [mail] = mailbox.containing(id);
	expect(mail!.to).toEqual(['team@example.com']);
	expect(mail!.parsed.headers.has('bcc')).toBe(false);
	expect(mail!.html).toContain('&lt;b&gt;x');
	expect(mail!.text).toContain('What was NOT done:\n  Not recorded');
	const [{ headers, rawBody }] = recorder.received('/cases', id) as any;
	const signature = createHmac('sha256', WEBHOOK_SECRET)
		.update(`${headers['x-holdpoint-timestamp']}.${rawBody}`)
		.digest('hex');
	expect(headers['x-holdpoint-signature']).toBe(`sha256=${signature}`);
});

test('routes by expression, and items with one address share a message', async () => {
	const workflow = await handoff(['slack', 'email'], {
		slackChannel: '={{ $json.channel }}',
		emailTo: '={{ $json.mail }}',
	});
	const id = unique();
	const items = [{ channel: '#sales' }, { mail: 'boss@example.com' }, { channel: '#sales' }, {}];
	const run = await workflow.run({
		items: items.map((item, n) => ({ ...item, text: `${id} n${n}` })),
	});
	expect(slack.containing(id)).toHaveLength(1);
	expect(JSON.stringify(slack.containing(id)[0]!.blocks)).toMatch(/n0[^]*n2/);
	expect(mailbox.containing(id).map(({ to }) => to)).toEqual([['boss@example.com']]);
	expect(run.output('Handoff', HANDED_OFF).map(({ pairedItem }) => pairedItem)).toEqual([
		{ item: 0 },
		{ item: 1 },
		{ item: 2 },
	]);
	expect(run.items('Handoff', UNRESOLVED)).toMatchObject([
		{ holdpoint: { signal: 'undelivered' } },
	]);
});

test('takes ok: false for a failure, queues after a rate limit, and sends a case only until it arrives', async () => {
	const workflow = await handoff(['slack'], { wait: true });
	const item = { text: unique(), from: unique() };
	slack.nextFaults.push(slackError('not_in_channel'));
	const refused = await workflow.run({ items: [item] });
	expect(refused.items<any>('Handoff', UNRESOLVED)[0].holdpoint.reason).toContain('invite the app');

	slack.nextFaults.push(rateLimited(1));
	expect((await workflow.run({ items: [item] })).status).toBe('waiting');
	await slack.waitForMessage(item.text, 60_000);
	const [limited, posted] = slack.calls.slice(-2);
	expect(posted!.at - limited!.at).toBeGreaterThanOrEqual(990);

	const repeat = await workflow.run({ items: [item] });
	expect(repeat.items('Handoff', HANDED_OFF)).toMatchObject([{ holdpoint: { signal: 'repeat' } }]);
	expect(slack.containing(item.text)).toHaveLength(1);
});

test('one working channel is a delivery, and the mail carries the item’s files', async () => {
	const workflow = await withHandoff(new WorkflowBuilder().webhook(), ['slack', 'email'], {
		slackChannel: '#missing',
	});
	const form = new FormData();
	const text = unique();
	form.set('text', text);
	form.set('receipt', new File(['paid in full'], 'recibo nº1.txt', { type: 'text/plain' }));
	const [item] = (await workflow.run(form)).output('Handoff', HANDED_OFF);
	expect((item!.json.holdpoint as any).warning).toContain('channel_not_found');
	expect(Object.keys(item!.binary!)).toEqual(['receipt']);
	const [file] = mailbox.containing(text)[0]!.parsed.attachments;
	expect(file!.content.toString()).toBe('paid in full');
});

test('a broken expression costs a field, not the case', async () => {
	const options = { question: "={{ $('Nowhere').item.json.text }}", why: `={{ $json.text }}` };
	const workflow = await handoff(['slack'], { options, deadline: '={{ $json.none }}' });
	const text = unique();
	const run = await workflow.run({ items: [{ text }] });
	expect(run.items<any>('Handoff', HANDED_OFF)[0].holdpoint.warning).toContain('Deadline');
	expect(slack.containing(text)).toHaveLength(1);
});

test.each([
	['holdpointSlackApi', { accessToken: 'wrong' }],
	['holdpointSmtpApi', { password: 'wrong' }],
	['holdpointEvolutionApi', { apiKey: 'wrong' }],
	['holdpointWhatsAppApi', { accessToken: 'wrong' }],
	['holdpointTelegramApi', { accessToken: 'wrong' }],
	['holdpointChatwootApi', { accessToken: 'wrong' }],
	['holdpointWebhookApi', { secret: 'short' }],
])('the test of %s passes when it is right and fails when it is wrong', async (type, wrong) => {
	const data = standIns.credentialData(type)!;
	const { id, name } = await client.createCredential(type, data);
	const status = async (fields: object) =>
		(
			await client.rest<any>('POST', '/credentials/test', {
				credentials: { id, name, type, data: { ...data, ...fields } },
			})
		).status;
	expect([await status({}), await status(wrong)]).toEqual(['OK', 'Error']);
});

test('the Review Trigger channel hands the case to a workflow that listens', async () => {
	const scope = unique();
	const parameters = { channels: ['trigger'], wait: false, options: { scope } };
	const workflow = await publish(
		new WorkflowBuilder().webhookItems().add('Handoff', 'holdpoint.humanHandoff', parameters),
	);
	const listener = await publish(
		new WorkflowBuilder().add('Trigger', 'holdpoint.reviewTrigger', {
			events: ['case_opened'],
			options: { scope },
		}),
	);
	const [sent] = (await workflow.run({ items: [{}] })).items<any>('Handoff', 1);
	const [heard] = await listener.executions(1);
	expect(JSON.stringify(heard!.items('Trigger'))).toContain(sent.holdpoint.details.caseId);
});

test('a flood is told in a digest, whose page decides for each waiting run', async () => {
	const shop = shopSeenBy(standIns);
	const slackChannel = `#${unique()}`;
	const workflow = await publish(refundFlow({ slackChannel, options: { messagesPerMinute: 1 } }));
	const [first, second, third] = [unique(), unique(), unique()];
	const ask = (from: string) => workflow.run({ items: [{ from, text: 'Refund?', amount: 500 }] });
	await ask(first);
	const [, run] = await Promise.all([ask(second), ask(third)]);
	expect(shop.told(third)).toEqual([expect.stringContaining("I've asked them")]);
	expect(slack.containing(slackChannel)).toHaveLength(1);

	const digest = await waitFor('the digest', () => slack.containing(slackChannel)[1], 60_000);
	expect(digest.text).toBe('2 cases need you');
	const { caseId } = run.items<any>('Guard', 1)[0].holdpoint.details;

	expect((await answer(digest.links[0]!, { case: caseId })).status).toBe(200);
	await shop.toldUpTo(third, 2);
	expect([shop.written(second), shop.written(third)]).toEqual([[], [500]]);
});

test('an untaken case gets a reminder, and then goes to the second contact', async () => {
	const [slackChannel, secondSlackChannel] = [`#${unique()}`, `#${unique()}`];
	const options = { reminderMinutes: 0.01, secondSlackChannel };
	await (await handoff(['slack'], { slackChannel, options })).run({ items: [{}] });
	const escalated = await slack.waitForMessage(secondSlackChannel, 60_000);
	expect(escalated.text).toMatch(/^Nobody has taken this/);
	expect(slack.containing(slackChannel).map(({ text }) => text)).toEqual([
		'Decide',
		'Reminder · Decide',
	]);
	expect((await answer(escalated.links[0]!)).status).toBe(200);
});

test('out of hours the customer hears when the team is back, and the deadline counts from then', async () => {
	const back = new Date(Date.now() + 3 * 86_400_000);
	const shifts = [{ days: [back.getUTCDay() || 7], from: '09:00', to: '18:00' }];
	const options = { workingHours: { shifts }, timeZone: 'UTC', holidays: 'VA-X' };
	const from = unique();
	const items = [{ from, text: 'Can I have a refund?', amount: 500 }];
	const broken = await (await publish(refundFlow({ wait: false, options }))).run({ items });
	expect(broken.items<any>('Guard', 1)[0].holdpoint.warning).toContain('"VA-X" is no region');

	const person = { wait: false, deadline: 2, options: { ...options, holidays: '' } };
	await (await publish(refundFlow(person))).run({ items });
	const day = back.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
	expect(shopSeenBy(standIns).told(from)[1]).toContain(`is back on ${day} at 9:00`);
	expect(JSON.stringify(slack.containing(from)[1]!.blocks.at(-1))).toContain('11:00');
});
