// Inboxes see each other across a store, so this file has an n8n of its own.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { answer } from '../../scripts/host/case-page';
import { type N8n, startN8n } from '../../scripts/host/n8n';
import { Stage } from '../../scripts/host/stage';
import type { ModelScript } from '../../scripts/stand-ins/model-script';
import { INVOICE_SCHEMA } from '../support/busy-desk';
import { pdfOf } from '../support/desk';
import { publishUpgraded, unique, useHarness, waitFor, WorkflowBuilder } from './support/harness';
import { inboxAddresses, LOGINS, slackClick } from './support/inbox';
import {
	addPerson,
	addPost,
	addSend,
	GO_ON,
	refundFlow,
	shopSeenBy,
	STOPPED,
} from './support/person-flows';

const { standIns, slack, mailbox, recorder, newPage } = useHarness();
const shop = shopSeenBy(standIns);
let n8n: N8n, stage: Stage, urls: { inbox: string; slack: string }, later: any;

let inbox: any;
async function publishInbox(slackApprovers = '') {
	await inbox?.unpublish();
	const parameters = {
		'Review Inbox': { slackApprovers },
		'Something needs a look': { stalledMinutes: 0.02 },
	};
	inbox = await publishUpgraded(stage, 'review-inbox', { parameters });
	urls = inboxAddresses(inbox);
}

beforeAll(async () => {
	n8n = await startN8n();
	stage = new Stage(n8n.client, standIns);
	await publishInbox();
	later = await publishUpgraded(stage, 'approve-later', { script: 'echo' });
});
afterAll(() => n8n?.close());

async function deferredCancellation() {
	const id = unique();
	await later.run({ conversation: id, message: 'Cancel it', cancel: { order: id } });
	const message = await slack.waitForMessage(id);
	const buttons = message.blocks.flatMap((block: any) =>
		block.type === 'actions' ? block.elements : [],
	);
	return {
		id,
		message,
		button: (choice: string) => buttons.find((one: any) => one.action_id === choice),
	};
}
async function openCase(id: string, login = LOGINS[0]) {
	const page = await newPage(login);
	await page.goto(urls.inbox);
	await page.getByRole('searchbox').fill(id);
	await page.getByRole('button', { name: 'Search' }).click();
	await page.waitForURL(/q=/);
	await page.locator('.row a').click();
	return page;
}

const PHONE = { viewport: { width: 390, height: 800 }, locale: 'pt-BR' };

test('on a phone, a person answers a stopped question and saves it, and the next customer needs nobody', async () => {
	const [scope, first, second] = [unique(), unique(), unique()];
	const script: ModelScript = ({ system }) =>
		system.includes('9 dias')
			? 'Sim, entregamos em Manaus em até 9 dias úteis.'
			: 'O prazo de troca é de 30 dias.';
	const gate = {
		passagesFrom: 'field',
		passages: '={{ ["O prazo de troca é de 30 dias."] }}',
		question: '={{ $json.text }}',
		options: { scope, language: 'pt', conversationId: '={{ $json.from }}' },
	};
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Gate', 'holdpoint.coverageGate', gate)
		.agent('Agent', {
			text: '={{ $json.text }}',
			options: { systemMessage: '={{ $json.holdpoint.prompt }}' },
		})
		.add('Check', 'holdpoint.answerCheck');
	addSend(flow, ['Check', GO_ON])
		.connect('Gate', 'Send', { output: STOPPED })
		.connect('Check', 'Send', { output: STOPPED });
	const chat = await stage.publish(addPerson(addPerson(flow, 'Gate'), 'Check'), { script });
	const write = (from: string, text: string) => chat.run({ items: [{ from, text }] });
	await write(first, 'Qual é o prazo de troca?');
	await write(first, 'Vocês entregam em Manaus?');
	await shop.toldUpTo(first, 2);

	const page = await newPage({ ...LOGINS[0], ...PHONE });
	await page.goto(`${urls.inbox}?scope=${scope}`);
	await page.getByRole('link', { name: 'entregam em Manaus' }).click();
	await page.locator('.by-agent').getByText('O prazo de troca é de 30 dias.').waitFor();
	const box = page.getByRole('textbox');
	await box.fill('Um momento, vou ver.');
	await write(first, 'E qual o prazo de troca?');
	await page.frameLocator('iframe').getByText('E qual o prazo').waitFor();
	await page.getByRole('button', { name: 'Enviar e manter aberto' }).click();
	await page.getByRole('log').getByText('Um momento, vou ver.').waitFor();
	await box.fill('Entregamos em Manaus em até 9 dias úteis. O seu sai amanhã.');
	await page.getByRole('radio', { name: 'Sim' }).check();
	await page.getByRole('button', { name: 'Enviar e resolver' }).click();
	await page.locator('[name=answer]').fill('Entregamos em Manaus em até 9 dias úteis.');
	await page.getByRole('button', { name: 'Salvar a resposta' }).click();
	await page.getByText('O agente passa a usá-la').waitFor();
	expect((await shop.toldUpTo(first, 5)).slice(3)).toEqual([
		'Um momento, vou ver.',
		'Entregamos em Manaus em até 9 dias úteis. O seu sai amanhã.',
	]);

	await write(second, 'Boa tarde, fazem entrega para Manaus?');
	expect(await shop.toldUpTo(second, 1)).toEqual([
		'Sim, entregamos em Manaus em até 9 dias úteis.',
	]);
	expect(slack.containing(second)).toEqual([]);
	await page.goto(`${urls.inbox}?view=dashboard&scope=${scope}`);
	expect((await page.locator('.tiles').innerText()).replace(/\s+/g, ' ')).toMatch(
		/1 de 4 solicitações.*1 de 1 paradas eram necessárias.*respostas salvas 1 /,
	);
});

test('a link shows an invoice beside its fields, and the repaired item goes on', async () => {
	const numero = unique();
	const contract = {
		checks: ['contract'],
		contractSource: 'schema',
		jsonSchema: JSON.stringify(INVOICE_SCHEMA),
	};
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add(
			'File',
			'base.convertToFile',
			{ operation: 'toBinary', sourceProperty: 'pdf', options: { fileName: 'nota.pdf' } },
			{ typeVersion: 1.1 },
		)
		.add('Check', 'holdpoint.answerCheck', {
			...contract,
			answer: `={{ $('Items').item.json.output }}`,
		});
	addPerson(addPost(flow, 'Book', '/write', '$json.checked', { after: 'Check' }), 'Check');
	const output = `\`\`\`json\n${JSON.stringify({ fornecedor: 'Gráfica', numero, valor_total: 'mil' })}\n\`\`\``;
	await (
		await stage.publish(flow)
	).run({ items: [{ output, pdf: pdfOf('Total: R$ 1.200,00').toString('base64') }] });

	const page = await newPage(PHONE);
	await page.goto(await shop.link(numero));
	expect(
		await page.getByRole('img').evaluate((sheet: HTMLImageElement) => sheet.naturalHeight),
	).toBeGreaterThan(1500);
	await page.frameLocator('iframe').getByText('As novidades aparecem aqui').waitFor();
	await page.getByLabel('Valor total').fill('1.200,00');
	await page.getByLabel('Vencimento').fill('2027-02-10');
	await page.getByLabel('Seu nome').fill('Contas');
	await page.getByRole('button', { name: 'Seguir com estes campos' }).click();
	expect((await recorder.waitForRequest('/write', numero)).body).toEqual({
		fornecedor: 'Gráfica',
		numero,
		valor_total: 1200,
		vencimento: '2027-02-10',
	});
});

test('a reviewer claims a waiting case and lowers it, and the page says that it ran', async () => {
	const from = unique();
	await (
		await stage.publish(refundFlow())
	).run({ items: [{ from, text: 'A refund, please', amount: 900 }] });
	const page = await openCase(from);
	await page.getByRole('button', { name: 'Claim' }).click();
	await page.getByText('Claimed by reviewer').waitFor();
	await page.getByLabel('Amount').fill('450');
	await page.getByRole('button', { name: 'Approve', exact: true }).click();
	await page.getByRole('heading', { name: 'Refund, 450' }).waitFor();
	await shop.toldUpTo(from, 2);
	expect(shop.written(from)).toEqual([450]);
	await page.reload();
	await page.getByText('Your decision is saved.').waitFor();
	await page.getByText('It ran.').waitFor();
});

test('two reviewers race on a deferred case: one decision, the loser sees who won, and it runs once', async () => {
	const { id, message } = await deferredCancellation();
	const pages = await Promise.all(LOGINS.map((login) => openCase(id, login)));
	await Promise.all(
		pages.map((page) => page.getByRole('button', { name: 'Approve', exact: true }).click()),
	);
	const winners = await Promise.all(
		pages.map(
			async (page) => /by (\w+)/.exec((await page.locator('.note strong').textContent())!)![1],
		),
	);
	expect(winners[0]).toBe(winners[1]);
	expect((await Promise.all(pages.map((page) => page.getByRole('alert').count()))).sort()).toEqual([
		0, 1,
	]);

	await recorder.waitForRequest('/cancellations', id);
	await waitFor('the Slack message to be updated', () => message.updates > 0);
	expect(JSON.stringify(message.blocks)).toContain(`Approved by ${winners[0]}`);
	expect(message.blocks.some(({ type }) => type === 'actions')).toBe(false);
	// The grant is spent, so the same call asks again.
	await later.run({ conversation: id, message: 'Cancel it', cancel: { order: id } });
	expect([recorder.received('/cancellations', id).length, slack.containing(id).length]).toEqual([
		1, 2,
	]);
});

test('a deferred case’s link opens without a login, and nothing else does', async () => {
	const { id, message } = await deferredCancellation();
	const link = message.links[0]!;
	for (const url of [urls.inbox, `${urls.inbox}?view=cases&q=${id}`, link.slice(0, -1)]) {
		const response = await fetch(url);
		expect([response.ok, (await response.text()).includes(id)]).toEqual([false, false]);
	}
	expect((await answer(link, { choice: 'rejected', reason: 'Shipped' })).status).toBe(200);
	await waitFor('the Slack message to be updated', () =>
		JSON.stringify(message.blocks).includes('Rejected by Reviewer'),
	);
});

test('a reply to a deferred case reaches the customer', async () => {
	const { id, message } = await deferredCancellation();
	await answer(message.links[0]!, { choice: 'replied', reply: 'It has shipped already.' });
	await recorder.waitForRequest('/messages', `"${id}","text":"It has shipped already."`);
	expect(recorder.received('/cancellations', id)).toEqual([]);
});

test('removing a reviewer in the editor leaves the next one their own password', async () => {
	const type = 'holdpointInboxApi';
	const reviewers = JSON.stringify({ leaver: 'the password of the leaver', stayer: 'short' });
	const { id, name } = await n8n.client.createCredential(type, { reviewers });
	const shown = await n8n.client.rest<any>('GET', `/credentials/${id}?includeData=true`);
	expect(shown.data.reviewers).not.toContain('short');
	const { leaver, ...others } = JSON.parse(shown.data.reviewers);
	const credentials = { id, name, type, data: { reviewers: JSON.stringify(others) } };
	const { message } = await n8n.client.rest<any>('POST', '/credentials/test', { credentials });
	expect(message).toBe('The password of "stayer" needs at least 10 characters.');
});

test('Slack’s buttons decide only with a fresh, right signature from an approver', async () => {
	await publishInbox('U0OTHER, U0APPROVER');
	const { id, message, button } = await deferredCancellation();
	const click = async (init: RequestInit) => (await fetch(urls.slack, init)).status;
	const genuine = slackClick(button('rejected'));
	expect(await click(slackClick(button('approved'), { secret: 'wrong' }))).toBe(401);
	expect(await click(slackClick(button('approved'), { ageSeconds: 400 }))).toBe(401);
	expect(await click({ ...genuine, body: slackClick(button('approved')).body })).toBe(401);
	await click(slackClick(button('approved'), { user: 'U0STRANGER' }));
	await waitFor('the stranger to be told', () =>
		slack.calls.find(({ method }) => method === 'chat.postEphemeral'),
	);
	expect((await fetch(message.links[0]!)).status).toBe(401);
	expect(
		await (await openCase(id)).getByRole('button', { name: 'Approve', exact: true }).count(),
	).toBe(1);

	const approval = slackClick(button('approved'));
	expect([await click(approval), await click(approval), await click(genuine)]).toEqual([
		200, 200, 200,
	]);
	await waitFor('the Slack message to be updated', () => message.updates > 0);
	expect(JSON.stringify(message.blocks)).toContain('Approved by approver (U0APPROVER)');
	await recorder.waitForRequest('/cancellations', id);
	expect(recorder.received('/cancellations', id)).toHaveLength(1);
});

test('an undelivered case raises its event, with a link that decides it', async () => {
	const id = unique();
	slack.fault = { status: 500 };
	await later.run({ conversation: id, message: 'Cancel it', cancel: { order: id } });
	const alert = await waitFor('the alert', () =>
		mailbox.containing(id).find(({ subject }) => subject.includes('case undelivered')),
	);
	await answer(/http\S+/.exec(alert.text)![0]);
	expect((await recorder.waitForRequest('/cancellations', id)).body).toEqual({ order: id });
});

test('a drifting rate and a full queue alert the lead, and a reviewer follows the dashboard to an error', async () => {
	const scope = unique();
	const settings = { capacity: 1, expectedHigh: 10, samplePercent: 100 };
	const gate = {
		passagesFrom: 'field',
		passages: '={{ $json.passages }}',
		question: '={{ $json.text }}',
		options: { scope },
	};
	const update = { resource: 'setting', operation: 'update', scope, settings };
	await (
		await stage.publish(new WorkflowBuilder().webhook().add('Set', 'holdpoint.reviewLog', update))
	).run({});
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Gate', 'holdpoint.coverageGate', gate)
		.add('Two', 'base.limit', { maxItems: 2 }, { after: ['Gate', STOPPED] })
		.add(
			'Handoff',
			'holdpoint.humanHandoff',
			{ slackChannel: '#support', wait: false },
			{ credentials: ['holdpointSlackApi'] },
		);
	const items = Array.from({ length: 40 }, (_, n) => ({
		text: n === 0 ? 'Do you sell gift cards?' : 'Do you ship to Mars?',
		passages: ['We sell gift cards.'],
	}));
	await (await stage.publish(flow)).run({ items });
	await mailbox.waitForMail(`${scope}: The agent abstained on 97.5% of 40`);
	await mailbox.waitForMail(`${scope}: The queue is over its capacity`);

	const page = await newPage(LOGINS[0]);
	await page.goto(`${urls.inbox}?view=dashboard&scope=${scope}`);
	await page.getByText('39 of 40 requests', { exact: true }).waitFor();
	await page.getByRole('rowheader', { name: 'Do you ship to Mars?' }).waitFor();
	// The page's own styles got past its policy.
	const tiles = page.locator('.tiles');
	expect(await tiles.evaluate((one) => getComputedStyle(one).display)).toBe('grid');
	await page.getByRole('link', { name: 'Sample' }).click();
	await page.getByText('Something went wrong').click();
	await page.getByLabel('What went wrong').fill('We stopped selling them.');
	await page.getByRole('button', { name: 'Report the error' }).click();
	await page.getByText('The error is recorded.').waitFor();
	await page.getByRole('link', { name: 'Errors' }).click();
	await page.getByLabel('The rule or signal').fill('retired products');
	await page.getByRole('button', { name: 'Link and close' }).click();
	await page.getByText('No errors here.').waitFor();
});

test('a stalled conversation raises one alert, also across a restart', async () => {
	const gate = {
		conversationId: '={{ $json.body.from }}',
		question: '={{ $json.body.text }}',
		options: { scope: 'leads' },
	};
	const chat = await stage.publish(
		new WorkflowBuilder().webhook().add('Gate', 'holdpoint.conversationGate', gate),
	);
	const alerts = (from: string) =>
		mailbox.containing(from).filter(({ subject }) => subject.includes('stalled'));
	// Asking the same again is no progress.
	const text = 'How much does the plan cost?';
	const stall = async (from: string) => {
		await chat.run({ from, text });
		await new Promise((resolve) => setTimeout(resolve, 1300));
		await chat.run({ from, text });
		await waitFor('the alert', () => alerts(from).length > 0);
	};
	const [first, second] = [unique(), unique()];
	await stall(first);
	await n8n.restart();
	await waitFor('the webhook', async () => (await chat.call({ from: first, text })).status === 200);
	// A later conversation's alert shows that the trigger has looked again.
	await stall(second);
	expect(alerts(first)).toHaveLength(1);
});
