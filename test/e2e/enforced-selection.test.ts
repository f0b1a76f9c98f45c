import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { QUOTA_EXCEEDED, SERVICE_ACCOUNT, UNAVAILABLE } from '../../scripts/stand-ins/sheets';
import { writeXlsx } from '../support/xlsx';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, publishUpgraded, save, client, openEditor, model, slack, recorder, sheets } =
	useHarness();

const [SELECTED, STOPPED] = [0, 1];
const NODE = 'holdpoint.enforcedSelection';
const SERVICE = 'holdpointSheetsServiceAccountApi';
const locator = (mode: string, value: string) => ({ __rl: true, mode, value });
const stamps = (execution: any, output: number, node = 'Guard') =>
	execution.items(node, output).map((item: any) => item.holdpoint);
const selected = (execution: any, node = 'Guard') =>
	stamps(execution, SELECTED, node).map((stamp: any) => stamp.details.choice.value);

function checkAgainst(
	document: { url: string },
	parameters = {},
	{ credential = SERVICE, webhook = {} } = {},
) {
	const form = {
		answer: '={{ $json.body.answer }}',
		source: 'googleSheets',
		document: locator('url', document.url),
		...parameters,
	};
	return new WorkflowBuilder()
		.webhook(webhook)
		.add('Guard', NODE, form, { credentials: [credential] });
}

describe('the model router example', () => {
	test('runs the second agent on the chosen model, and stops an invented one', async () => {
		const workflow = await publishUpgraded('model-router');
		const [routed, stopped] = [unique(), unique()];
		const execution = await workflow.run({
			conversation: routed,
			message: `Fix this bug ${routed}`,
		});
		const [router, worker] = model.turns.filter(({ user }) => user.includes(routed));
		expect(router!.system.match(/^- "/gm)).toHaveLength(11);
		expect(worker!.request.model).toBe('gpt-4.1');
		expect(recorder.received('/replies', routed)[0]!.rawBody).toContain('from gpt-4.1');
		expect(stamps(execution, SELECTED, 'Enforced Selection')[0]).toMatchObject({
			request: { conversationId: routed },
			details: {
				choice: { columns: { Tier: 'middle' } },
				listVersion: expect.stringMatching(/^\w{12}$/),
			},
		});

		const invented = await workflow.run({ conversation: stopped, message: 'A poem, please' });
		expect(invented.ran('Worker')).toBe(false);
		expect(JSON.stringify((await slack.waitForMessage(stopped)).blocks)).toContain('gpt-5-poet');
		expect(recorder.received('/replies', stopped)).toHaveLength(1);
	});

	test.each(['continueRegularOutput', 'continueErrorOutput'])(
		'failing under %s, it keeps the second agent from running, and a person is told',
		async (mode) => {
			const conversation = unique();
			const workflow = await publishUpgraded('model-router', {
				onError: { 'Enforced Selection': mode },
				parameters: { 'Enforced Selection': { 'document.value': 'not a sheet' } },
			});
			const execution = await workflow.run({ conversation, message: 'Fix this bug' });
			expect(execution.ran('Worker')).toBe(false);
			expect(slack.containing(conversation)).toHaveLength(1);
		},
	);
});

describe('a typed list', () => {
	test('routes a mixed batch, with its fields, segments and language', async () => {
		const list = 'choice;segment\nCobrança;\nVendas;\nGerente;vip';
		const options = { max: 2, segment: '={{ $json.tier }}', language: 'pt' };
		const flow = new WorkflowBuilder().webhookItems().add('Guard', NODE, { list, options });
		const items = [
			{ id: 0, output: 'Setor: cobranca' },
			{ id: 1, output: 'Gerente', holdpoint: { outcome: 'selected' } },
			{ id: 2, output: ['Gerente', 'vendas'], tier: 'VIP' },
			{ id: 3 },
		];
		const execution = await (await publish(flow)).run({ items });
		expect(execution.items<any>('Guard', SELECTED).map(({ id }) => id)).toEqual([0, 2]);
		expect(stamps(execution, SELECTED)[1].details.choices).toHaveLength(2);
		expect(stamps(execution, STOPPED)).toMatchObject([
			{
				signal: 'not_on_list',
				reason: expect.stringContaining('não está na lista'),
				stopped: true,
			},
			{ signal: 'no_answer', customerMessage: expect.any(String) },
		]);
	});

	test.each([
		[{ list: 'a\nb\nA' }, /Choices.*row 1 and row 3/],
		[{ list: 'a\nb', options: { fallback: 'c' } }, /"c".*Change Fallback/],
	])('with a mistake fails the node: %j', async (form, message) => {
		const flow = new WorkflowBuilder().webhook().add('Guard', NODE, { answer: 'b', ...form });
		expect(JSON.stringify((await (await publish(flow)).run()).error)?.replaceAll('\\', '')).toMatch(
			message,
		);
	});
});

test('Choose holds the model to the list, checks it anyway, and falls back', async () => {
	const options = { fallback: 'Sales', maxAttempts: 2, modelTimeoutSeconds: 2 };
	const form = {
		operation: 'choose',
		text: '={{ $json.text }}',
		list: 'Billing | Invoices\nSales',
		options,
	};
	const flow = new WorkflowBuilder().webhookItems().add('Guard', NODE, form).model('Guard');
	const script = ({ user, system, tools }: any): any => {
		if (user === 'hangs' && tools.length > 0) return { fault: 'hang' };
		if (user === 'hangs') return 'Billing';
		const isRight = user === 'good' || (user === 'learns' && system.includes('Your last reply'));
		return { toolCalls: [{ name: tools[0], args: { choice: isRight ? 'Billing' : 'Legal' } }] };
	};
	const items = ['good', 'learns', 'stubborn', 'hangs'].map((text) => ({ text }));
	const execution = await (await publish(flow, { script })).run({ items });
	expect(
		stamps(execution, SELECTED).map(({ details }: any) => [
			details.choice.value,
			details.attempts,
			details.fallback,
		]),
	).toEqual([
		['Billing', 1, false],
		['Billing', 2, false],
		['Sales', 2, true],
		['Billing', 1, false],
	]);
	expect(model.turns.find(({ user }) => user === 'good')!.request).toMatchObject({
		tools: [
			{ function: { parameters: { properties: { choice: { enum: ['Billing', 'Sales'] } } } } },
		],
	});
	expect(model.turns.find(({ user }) => user === 'good')!.request).not.toHaveProperty(
		'tool_choice',
	);
});

describe('files and items', () => {
	test('reads an uploaded workbook, also after a node that dropped it', async () => {
		const form = {
			answer: '007',
			source: 'file',
			fileTab: 'Codes',
			valueColumn: locator('name', 'Código'),
		};
		const flow = new WorkflowBuilder()
			.webhook()
			.add('Guard', NODE, form)
			.add('Drop', 'base.set', { options: {} }, { typeVersion: 3.4, after: 'Webhook' })
			.add('Later', NODE, { ...form, binaryField: "={{ $('Webhook').item.binary.data }}" })
			.add('Without', NODE, form, { after: 'Drop' });
		const body = new FormData();
		const rows = [
			['Nome', 'Código'],
			['Agent', { number: 7, format: '000' }],
		];
		body.set(
			'data',
			new Blob([writeXlsx({ rows: [['x']] }, { title: 'Codes', rows })]),
			'list.xlsx',
		);
		const execution = await (await publish(flow)).run(body);
		expect([selected(execution), selected(execution, 'Later')]).toEqual([['007'], ['007']]);
		expect(execution.output('Guard', SELECTED)[0]!.binary).toHaveProperty('data');
		expect(stamps(execution, STOPPED, 'Without')[0].reason).toContain(
			'no file in the binary field "data"',
		);
	});

	test("reads another node's items, unless that node is disabled", async () => {
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Rows', 'base.noOp')
			.add('One', 'base.limit')
			.add('Guard', NODE, { answer: 'b', source: 'node', sourceNode: 'Rows' });
		const items = [
			{ id: 1, name: 'a' },
			{ id: 2, name: 'b' },
		];
		const read = await (await publish(flow)).run({ items });
		expect(stamps(read, SELECTED)[0].details.choice).toEqual({ value: 'b', columns: { id: 2 } });
		const disabled = await (await publish(flow, { disable: ['Rows'] })).run({ items });
		expect(stamps(disabled, STOPPED)[0].signal).toBe('no_list');
	});
});

describe('a Google Sheet', () => {
	test.each([
		['serviceAccount', SERVICE, { email: 'other@example.com' }, 'account not found'],
		['apiKey', 'holdpointSheetsKeyApi', { apiKey: 'wrong' }, 'API key not valid'],
		// n8n tests every OAuth2 credential itself, by whether it has signed in.
		['oAuth2', 'holdpointSheetsOAuth2Api', { oauthTokenData: undefined }, 'not connected'],
	])('is read and tested with %s', async (authentication, credential, mistake, cause) => {
		const workflow = await publish(
			checkAgainst(sheets.add([['Modelo'], ['007']]), { authentication }, { credential }),
		);
		expect(selected(await workflow.run({ answer: '007' }))).toEqual(['007']);
		const data = sheets.credentials[credential]!;
		expect(await client.testCredential(credential, data)).toMatchObject({ status: 'OK' });
		expect(await client.testCredential(credential, { ...data, ...mistake })).toMatchObject({
			status: 'Error',
			message: expect.stringContaining(cause),
		});
	});

	test('is loaded once for 30 simultaneous executions', async () => {
		const document = sheets.add([['model'], ['a']]);
		const flow = checkAgainst(
			document,
			{ options: { cacheSeconds: 600 } },
			{ webhook: { responseMode: 'responseNode' } },
		);
		flow.add(
			'Reply',
			'base.respondToWebhook',
			{ respondWith: 'text', responseBody: 'selected' },
			{ after: ['Guard', SELECTED] },
		);
		const workflow = await publish(flow);
		const replies = await Promise.all(
			Array.from({ length: 30 }, () => workflow.call({ answer: 'a' })),
		);
		expect(replies.filter(({ body }) => body === 'selected')).toHaveLength(30);
		expect(document.loads).toBe(1);
	});

	test('shows an edit after the cache time, and bridges an outage', async () => {
		const document = sheets.add([['model'], ['a']]);
		const workflow = await publish(
			checkAgainst(document, { options: { cacheSeconds: 1, sheetTimeoutSeconds: 10 } }),
		);
		const [before] = stamps(await workflow.run({ answer: 'b' }), STOPPED);
		document.tabs[0]!.rows.push(['b']);
		sheets.nextFaults.push(QUOTA_EXCEEDED);
		await sleep(1000);
		const [after] = stamps(await workflow.run({ answer: 'b' }), SELECTED);
		expect(after.details.listVersion).not.toBe(before.details.listVersion);
		expect(after.warning).toBeUndefined();

		sheets.fault = { ...UNAVAILABLE, headers: { 'retry-after': '60' } };
		await sleep(1000);
		const [bridged] = stamps(await workflow.run({ answer: 'b' }), SELECTED);
		expect(bridged.warning).toMatch(/HTTP 503.*last good copy/);
	});

	test('selects nothing, not even the fallback, while it hangs or is not shared', async () => {
		const document = sheets.add([['model'], ['a']], { sharedWith: [] });
		const options = { fallback: 'a', cacheSeconds: 0, sheetTimeoutSeconds: 3 };
		const workflow = await publish(checkAgainst(document, { options }));
		const stop = async () => stamps(await workflow.run({ answer: 'a' }), STOPPED)[0];
		expect((await stop()).reason).toContain(`not shared with ${SERVICE_ACCOUNT}`);
		document.sharedWith.push(SERVICE_ACCOUNT);
		sheets.fault = 'hang';
		expect(await stop()).toMatchObject({
			signal: 'no_list',
			reason: expect.stringContaining('timeout'),
		});
		sheets.fault = undefined;
		expect(selected(await workflow.run({ answer: 'a' }))).toEqual(['a']);
	});

	test('offers its sources, tabs and columns in the editor', async () => {
		const tabs = [
			{ title: 'Notes', rows: [['nothing']] },
			{ title: 'Queues', rows: [['Our queues'], [], ['Fila', 'Chefe'], ['a', 'b']] },
		];
		const page = await openEditor(await save(checkAgainst(sheets.add([], { tabs }))), {
			node: 'Guard',
		});
		await page.getByText('Choices From').waitFor();
		const pick = async (field: string, entry: string) => {
			const input = page.locator(`[data-test-id="resource-locator-${field}"] input`).last();
			await input.click();
			await page.locator('[data-test-id="rlc-item"]:visible', { hasText: entry }).click();
			await expect.poll(() => input.inputValue()).toBe(entry);
		};
		await pick('tab', 'Queues');
		await pick('valueColumn', 'Fila');
	});
});
