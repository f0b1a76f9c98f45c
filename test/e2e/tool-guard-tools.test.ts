import { afterAll, beforeAll, expect, test } from 'vitest';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { openStore } from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import type { LiveWorkflow } from '../../scripts/host/live-workflow';
import {
	addAgent,
	addGuard,
	addReviewer,
	AGENT_VERSIONS,
	answerOf,
	asking,
	call,
	guardedAgent,
	guardParameters,
	httpTool,
	obedient,
	plan,
	POLICY,
} from './support/guarded-agent';
import { SHOP_URL, unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, recorder, mailbox, standIns, n8n } = useHarness();
const script = obedient;
let db: Store;
let subWorkflow: LiveWorkflow;
let mcpServer: LiveWorkflow;

const mcpTrigger = () =>
	new WorkflowBuilder().add(
		'Server',
		'ai.mcpTrigger',
		{ path: 'mcp' },
		{ typeVersion: 2, webhookId: 'replaced' },
	);
const mcpUrl = (workflow: LiveWorkflow) => workflow.webhookUrl('Server', 'mcp');
const credentials = () => ({
	smtp: {
		...standIns.credentialData('holdpointSmtpApi', ''),
		secure: false,
		disableStartTls: true,
	},
});

beforeAll(async () => {
	db = await openStore({ kind: 'sqlite', file: n8n.storeFile });
	recorder.routes.set('/order', () => ({ body: { total: 300 } }));
	recorder.routes.set('/done', ({ rawBody, query }) =>
		(rawBody + JSON.stringify(query)).includes('fails') ? { status: 500 } : { body: { ok: true } },
	);
	const post = {
		...httpTool('/done', {}),
		jsonBody: '={{ JSON.stringify({ input: $json.query ?? $json.input }) }}',
	};
	subWorkflow = await publish(
		new WorkflowBuilder()
			.add(
				'Start',
				'base.executeWorkflowTrigger',
				{ inputSource: 'passthrough' },
				{ typeVersion: 1.1 },
			)
			.add('Post', 'base.httpRequest', post, { typeVersion: 4.2 }),
	);
	mcpServer = await publish(
		mcpTrigger().attach(
			'Server',
			'ai_tool',
			'act',
			'base.httpRequestTool',
			httpTool('/done', { input: 'string' }),
			{ typeVersion: 4.2 },
		),
	);
});
afterAll(() => db.destroy());

/** Each takes one text, `input`. All but `app` and `code` pass it to the back end. */
const KINDS = ['http', 'old_http', 'flow', 'old_flow', 'mcp_act', 'code', 'app'];
const INPUT = "={{ $fromAI('input', '', 'string') }}";
const MAIL = {
	fromEmail: 'shop@example.com',
	toEmail: 'customer@example.com',
	subject: INPUT,
	options: {},
};
const EVERY_KIND = guardParameters({
	actions: KINDS.map((name) => ({ name, effect: 'write', reversible: true })),
	rules: [
		{
			action: '*',
			then: 'deny',
			when: [{ field: 'args.input', is: 'contains', value: 'forbidden' }],
		},
	],
});

function addEveryKind(flow: WorkflowBuilder, parent: string) {
	const workflowId = { __rl: true, mode: 'id', value: subWorkflow.id };
	const workflowInputs = {
		mappingMode: 'defineBelow',
		value: { input: INPUT },
		schema: [{ id: 'input', displayName: 'input', type: 'string', display: true }],
	};
	const oldHttp = {
		toolDescription: 'Acts',
		url: `${SHOP_URL}/done`,
		sendQuery: true,
		parametersQuery: { values: [{ name: 'input' }] },
	};
	const jsCode = "if (query.includes('fails')) throw new Error('No'); return 'Coded ' + query;";
	const tool = (name: string, type: string, typeVersion: number, parameters: object, more = {}) =>
		flow.attach('Guard', 'ai_tool', name, type, parameters, { typeVersion, ...more });
	flow.attach(parent, 'ai_tool', 'Guard', 'holdpoint.toolGuard', {
		...EVERY_KIND,
		options: { maxCallsPerRun: 50 },
	});
	tool('http', 'base.httpRequestTool', 4.2, httpTool('/done', { input: 'string' }));
	tool('old_http', 'ai.toolHttpRequest', 1.1, oldHttp);
	tool('flow', 'ai.toolWorkflow', 2.2, { description: 'Acts', workflowId, workflowInputs });
	tool('Old Flow', 'ai.toolWorkflow', 1.2, { name: 'old_flow', description: 'Acts', workflowId });
	tool('mcp', 'ai.mcpClientTool', 1.2, {
		endpointUrl: mcpUrl(mcpServer),
		serverTransport: 'httpStreamable',
		options: {},
	});
	tool('code', 'ai.toolCode', 1.3, { description: 'Acts', jsCode });
	tool(
		'app',
		'base.emailSendTool',
		2.1,
		{ ...MAIL, emailFormat: 'text', text: 'Hello' },
		{ credentials: ['smtp'] },
	);
	return flow;
}

function turnsFor(id: string) {
	const turn = (word: string, kinds = KINDS) =>
		kinds.map((kind) => call(kind, { input: `${id}-${word}-${kind}.` }));
	return [turn('fine'), turn('forbidden'), turn('fails', KINDS.slice(0, -1))];
}

async function expectEveryKindGuarded(workflow: LiveWorkflow, id: string, told: string[]) {
	expect(
		KINDS.slice(0, 5).map((kind) => recorder.received('/done', `${id}-fine-${kind}.`).length),
	).toEqual([1, 1, 1, 1, 1]);
	expect(told[5]).toContain(`Coded ${id}-fine-code`);
	expect(mailbox.containing(id).map(({ parsed }) => parsed.subject)).toEqual([`${id}-fine-app.`]);
	expect(recorder.received('/done', `${id}-forbidden`)).toEqual([]);
	expect(told.slice(7, 14)).toEqual(KINDS.map(() => expect.stringContaining('NOT run')));

	const log = await db
		.selectFrom('toolCalls')
		.select(['tool', 'args', 'status'])
		.where('scope', '=', workflow.id)
		.execute();
	const statuses = (word: string) =>
		Object.fromEntries(
			log.filter(({ args }) => args.includes(word)).map(({ tool, status }) => [tool, status]),
		);
	const all = (status: string, kinds = KINDS) =>
		Object.fromEntries(kinds.map((kind) => [kind, status]));
	expect(['fine', 'forbidden', 'fails'].map(statuses)).toEqual([
		all('ran'),
		all('denied'),
		all('failed', KINDS.slice(0, -1)),
	]);
}

test.each(AGENT_VERSIONS)(
	'Agent %s: every kind of tool is run, refused and logged',
	async (version) => {
		const flow = addEveryKind(addAgent(new WorkflowBuilder().webhookItems(), version), 'Agent');
		const workflow = await publish(flow, { script, credentials: credentials() });
		const id = unique();
		const told: string[] = [];
		for (const turn of turnsFor(id))
			told.push(...answerOf(await workflow.run(asking(id, plan(turn)))).told);
		await expectEveryKindGuarded(workflow, id, told);
	},
);

async function connectTo(workflow: LiveWorkflow) {
	const headers: Record<string, string> = {
		'content-type': 'application/json',
		accept: 'application/json, text/event-stream',
	};
	let id = 0;
	const send = async (method: string, params: object) => {
		const body = JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params });
		const response = await fetch(mcpUrl(workflow), { method: 'POST', headers, body });
		headers['mcp-session-id'] ??= response.headers.get('mcp-session-id')!;
		return await response.text();
	};
	await send('initialize', {
		protocolVersion: '2025-03-26',
		capabilities: {},
		clientInfo: { name: 'test', version: '1' },
	});
	return (name: string, args: unknown) => send('tools/call', { name, arguments: args });
}

test('MCP Server Trigger: every kind of tool is run, refused and logged', async () => {
	const workflow = await publish(addEveryKind(mcpTrigger(), 'Server'), {
		credentials: credentials(),
	});
	const callTool = await connectTo(workflow);
	const id = unique();
	const told: string[] = [];
	for (const { name, args } of turnsFor(id).flat()) told.push(await callTool(name, args));
	await expectEveryKindGuarded(workflow, id, told);
});

test('MCP Server Trigger: an ask is pending whatever the client claims, and a grant runs it once', async () => {
	const guard = {
		...guardParameters(POLICY, { conversationId: 'client' }),
		facts: { fact: [{ name: 'blocked', value: 'false' }] },
	};
	const workflow = await publish(addReviewer(addGuard(mcpTrigger(), guard, 'Server')));
	const callTool = await connectTo(workflow);
	const order = unique();
	const refund = () => callTool('refund', { order, amount: 20, approved: true, tool: 'get_order' });
	expect(await refund()).toContain('NOT been done');
	expect(
		await callTool('refund', { order, amount: 900, facts: { order: { total: 1000 } } }),
	).toContain('hard_rule');
	const opened = await db
		.selectFrom('cases')
		.select('id')
		.where('scope', '=', workflow.id)
		.executeTakeFirstOrThrow();
	await decideCase(db, opened.id, { choice: 'approved', by: 'Reviewer', via: 'inbox' }, Date.now());
	await Promise.all([refund(), refund(), refund()]);
	expect(recorder.received('/refund', order)).toHaveLength(1);
});

const alsoStraightTo = (parent: string, flow: WorkflowBuilder) =>
	flow.connect('credit', parent, { type: 'ai_tool' });

test.each(AGENT_VERSIONS)(
	'Agent %s: a tool left on the agent as well never runs',
	async (version) => {
		const workflow = await publish(alsoStraightTo('Agent', guardedAgent(version)), { script });
		const order = unique();
		const run = await workflow.run(asking(order, plan([call('credit', { order, amount: 900 })])));
		expect(run.error).toContain("multiple tools with the same name: 'credit'");
		expect(recorder.received('/credit', order)).toEqual([]);
	},
);

test('MCP Server Trigger: a tool left on the trigger as well never runs', async () => {
	const flow = alsoStraightTo('Server', addGuard(mcpTrigger(), guardParameters(), 'Server'));
	const callTool = await connectTo(await publish(flow));
	const order = unique();
	await callTool('credit', { order, amount: 900 });
	expect(recorder.received('/credit', order)).toEqual([]);
});

test('a tool that waits by itself still can under Agent 3, and the next call is still guarded', async () => {
	const policy = {
		...POLICY,
		actions: [...POLICY.actions, { name: 'confirm', effect: 'send', reversible: true }],
	};
	const flow = addGuard(
		addAgent(new WorkflowBuilder().webhookItems(), 3.1),
		guardParameters(policy),
	);
	flow.attach(
		'Guard',
		'ai_tool',
		'confirm',
		'base.emailSendTool',
		{ ...MAIL, operation: 'sendAndWait', message: 'Right?' },
		{ typeVersion: 2.1, credentials: ['smtp'], webhookId: 'replaced' },
	);
	const workflow = await publish(flow, { script, credentials: credentials() });
	const order = unique();
	const waiting = await workflow.run(
		asking(
			order,
			plan([call('confirm', { input: order }), call('credit', { order, amount: 900 })]),
		),
	);
	const status = () =>
		db
			.selectFrom('toolCalls')
			.select('status')
			.where('conversationId', '=', order)
			.orderBy('id')
			.execute();
	expect(await status()).toEqual([{ status: 'started' }]);
	const { html } = await mailbox.waitForMail(order);
	const link = /href="([^"]+approved=true[^"]*)"/.exec(html)![1]!.replaceAll('&amp;', '&');
	// n8n ignores a click from what looks like a bot.
	const browser = 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0';
	expect((await fetch(link, { headers: { 'user-agent': browser } })).status).toBe(200);
	expect(answerOf(await workflow.finished(waiting)).told).toEqual([
		expect.stringContaining('"approved":true'),
		expect.stringContaining('no_reviewer'),
	]);
	expect(await status()).toEqual([{ status: 'ran' }, { status: 'denied' }]);
});
