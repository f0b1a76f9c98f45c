// What an agent is told of its conversation, what the store keeps of it, and what a chat gets.
import { randomUUID } from 'node:crypto';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import type { LiveWorkflow } from '../../scripts/host/live-workflow';
import type { ModelScript, ModelTurn } from '../../scripts/stand-ins/model-script';
import { AGENT_VERSIONS, guardParameters, httpTool } from './support/guarded-agent';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, n8n, recorder } = useHarness();

const MEMORY = 'holdpoint.conversationMemory';
const AGENT = {
	promptType: 'auto',
	options: { systemMessage: '=Help. {{ $json.holdpoint?.prompt }}' },
};
const CHECK = { checks: ['figures'] };

/** The words that the model was shown, without its system message. */
function shown({ request }: ModelTurn): string[] {
	return request.messages.slice(1).flatMap(({ content }) => (content ? String(content) : []));
}

function scripted(answer: ModelScript) {
	const turns: ModelTurn[] = [];
	const script: ModelScript = (turn) => (turns.push(turn), answer(turn));
	return { turns, script };
}

test.each(AGENT_VERSIONS)(
	'with no guard, Agent %s remembers each item apart',
	async (typeVersion) => {
		recorder.routes.set('/order', () => ({ body: { state: 'shipped' } }));
		const flow = new WorkflowBuilder()
			.webhookItems()
			.agent('Agent', AGENT, { typeVersion })
			.attach('Agent', 'ai_memory', 'Memory', MEMORY)
			.attach(
				'Agent',
				'ai_tool',
				'order',
				'base.httpRequestTool',
				httpTool('/order', { id: 'string' }),
				{ typeVersion: 4.2 },
			);
		const { turns, script } = scripted(({ user, toolResults }) =>
			user === 'I am Bo' && toolResults.length === 0
				? { toolCalls: [{ name: 'order', args: { id: '7' } }] }
				: `re: ${user}`,
		);
		const workflow = await publish(flow, { script });
		const [al, bo] = [unique(), unique()];
		const say = (...pairs: string[][]) =>
			workflow.run({ items: pairs.map(([sessionId, chatInput]) => ({ sessionId, chatInput })) });
		expect((await say([al, 'I am Al'], [bo, 'I am Bo'])).error).toBeUndefined();
		turns.length = 0;
		expect((await say([bo, 'hi'], [al, 'hi'], [unique(), 'hi'])).error).toBeUndefined();
		const result = typeVersion >= 3 ? [expect.stringContaining('shipped')] : [];
		expect(turns.map(shown)).toEqual([
			['I am Bo', ...result, 're: I am Bo', 'hi'],
			['I am Al', 're: I am Al', 'hi'],
			['hi'],
		]);
	},
);

/** It invents a price, which a second try mends for a shirt and not for a hat. */
const inventing: ModelScript = ({ user, system }) => {
	if (user.includes('camisa')) return system.includes('987') ? 'Vou conferir.' : 'Custa R$ 987,00.';
	return user.includes('chapéu') ? 'Custa R$ 654,00.' : `Certo: ${user}`;
};

function checked(typeVersion: number, memory: string) {
	return new WorkflowBuilder()
		.webhookItems()
		.add('Before', 'holdpoint.attemptsCounter', {
			operation: 'read',
			options: { maskedFields: 'cpf' },
		})
		.agent('Agent', AGENT, { typeVersion })
		.attach(
			'Agent',
			'ai_memory',
			'Memory',
			memory,
			{},
			{ typeVersion: memory === MEMORY ? 1 : 1.3 },
		)
		.add('Check', 'holdpoint.answerCheck', { ...CHECK, maxRetries: 1 })
		.connect('Check', 'Agent', { output: 2 });
}

async function chat(workflow: LiveWorkflow, sessionId: string, messages: string[]) {
	const got: string[] = [];
	for (const chatInput of messages) {
		const run = await workflow.run({ items: [{ sessionId, chatInput, cpf: '52998224725' }] });
		const [item] = [0, 1].flatMap((output) => run.items<any>('Check', output));
		expect(item, run.error).toMatchObject({ sessionId, chatInput });
		got.push(item.output);
	}
	return got;
}

const MESSAGES = ['quanto custa a camisa?', 'e o chapéu?', 'ok'];

test.each(AGENT_VERSIONS)('Agent %s remembers what was sent, and no draft', async (typeVersion) => {
	const { turns, script } = scripted(inventing);
	const got = await chat(
		await publish(checked(typeVersion, MEMORY), { script }),
		unique(),
		MESSAGES,
	);
	expect(got).toEqual(['Vou conferir.', expect.stringMatching(/ão|equipe/), 'Certo: ok']);
	expect(shown(turns[1]!)).toEqual([MESSAGES[0]]);
	expect(shown(turns.at(-1)!)).toEqual([MESSAGES[0], got[0], MESSAGES[1], got[1], 'ok']);
	expect(turns.at(-1)!.prompt).not.toMatch(/987|654/);
});

test('another memory is corrected through the prompt, and masks outlast the agent', async () => {
	const { turns, script } = scripted(inventing);
	const workflow = await publish(checked(3.1, 'ai.memoryBufferWindow'), { script });
	const sessionId = unique();
	const got = await chat(workflow, sessionId, [
		...MESSAGES,
		'cpf 52998224725, cartão 4111111111111111',
	]);
	expect(turns.at(-1)!.system).toContain(JSON.stringify(got[1]));

	using store = new DatabaseSync(n8n.storeFile, { timeout: 5000 });
	const stored = ['turns', 'verdicts'].map((table) =>
		JSON.stringify(store.prepare(`select * from ${table} where conversationId = ?`).all(sessionId)),
	);
	expect(stored[0]).toContain('Certo: cpf ••••, cartão •••• 1111');
	expect(stored.join()).not.toMatch(/52998224725|4111111111111111/);
});

function inChat(options: object) {
	const settings = { typeVersion: 1.4, webhookId: randomUUID(), after: null };
	return new WorkflowBuilder().add('Chat', 'ai.chatTrigger', { public: true, options }, settings);
}

async function post(workflow: LiveWorkflow, body: object): Promise<string> {
	const response = await fetch(`${workflow.webhookUrl('Chat')}/chat`, {
		method: 'POST',
		headers: { 'content-type': 'application/json' },
		body: JSON.stringify({ action: 'sendMessage', ...body }),
	});
	return await response.text();
}

test("n8n's chat window loads the stored conversation", async () => {
	const flow = inChat({ loadPreviousSession: 'memory' })
		.agent('Agent', AGENT)
		.attach('Agent', 'ai_memory', 'Memory', MEMORY)
		.connect('Memory', 'Chat', { type: 'ai_memory' });
	const workflow = await publish(flow, { script: () => 'Hello!' });
	const sessionId = unique();
	expect(await post(workflow, { sessionId, chatInput: 'hi' })).toContain('Hello!');
	const loaded = await post(workflow, { sessionId, action: 'loadPreviousSession' });
	expect(JSON.parse(loaded).data, loaded).toMatchObject([
		{ id: expect.arrayContaining(['HumanMessage']), kwargs: { content: 'hi' } },
		{ id: expect.arrayContaining(['AIMessage']), kwargs: { content: 'Hello!' } },
	]);
});

test.each(['a guard', 'the memory', 'Tool Guard', 'nothing'])(
	'an agent that streams past Answer Check is refused, with %s before it',
	async (first) => {
		const flow = inChat({ responseMode: 'streaming' });
		if (first === 'a guard') {
			flow.add('Gate', 'holdpoint.conversationGate', {}, { onError: 'continueRegularOutput' });
		}
		flow.agent('Agent', AGENT).add('Check', 'holdpoint.answerCheck', CHECK);
		if (first === 'the memory') flow.attach('Agent', 'ai_memory', 'Memory', MEMORY);
		if (first === 'Tool Guard') {
			flow
				.attach(
					'Agent',
					'ai_tool',
					'Guard',
					'holdpoint.toolGuard',
					guardParameters({ actions: [{ name: 'Calculator', effect: 'read' }] }),
				)
				.attach('Guard', 'ai_tool', 'Calculator', 'ai.toolCalculator');
		}
		const { turns, script } = scripted(() => 'It costs $987.');
		const streamed = await post(await publish(flow, { script }), {
			sessionId: unique(),
			chatInput: 'price?',
		});
		expect(streamed).toContain('Enable Streaming');
		expect(turns).toHaveLength(first === 'nothing' ? 1 : 0);
	},
);

test('with that switch off, a streaming chat gets the checked answer or the stop', async () => {
	const flow = inChat({ responseMode: 'streaming' })
		.agent('Agent', { ...AGENT, options: { enableStreaming: false } })
		.add('Check', 'holdpoint.answerCheck', CHECK);
	const workflow = await publish(flow, { script: inventing });
	const sessionId = unique();
	expect(await post(workflow, { sessionId, chatInput: 'bom dia' })).toContain('Certo: bom dia');
	const stopped = await post(workflow, { sessionId, chatInput: 'e o chapéu?' });
	expect(stopped).toMatch(/"type":"item","content":"[^"]{20}/);
	expect(stopped).not.toContain('654,00');
});
