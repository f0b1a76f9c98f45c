import { expect, test } from 'vitest';
import type { Execution } from '../../scripts/host/execution';
import type { ModelScript } from '../../scripts/stand-ins/model-script';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish } = useHarness();

const COUNTER = 'holdpoint.attemptsCounter';

function counting(parameters = {}) {
	const counter = {
		operation: 'recordFailure',
		conversationId: '={{ $json.from }}',
		...parameters,
	};
	return new WorkflowBuilder().webhookItems().add('Counter', COUNTER, counter);
}

/** The verdicts on Continue, Stopped and Rephrase. */
function verdicts(execution: Execution, node = 'Counter') {
	return [0, 1, 2].map((output) => execution.items<any>(node, output).map((it) => it.holdpoint));
}

function signals(execution: Execution) {
	return verdicts(execution).map((output) => output.map(({ signal }) => signal));
}

const GOOD_CHAT = {
	oi: 'Olá! Como posso ajudar?',
	'vocês têm o tênis azul?': 'Sim, temos.',
	'e o vermelho?': 'Sim, temos.',
	'quanto custa?': 'Custa R$ 200.',
	'tem loja em Recife?': 'Não sei dizer.',
	'tudo bem, quero o azul': 'Qual é o tamanho?',
	'42': 'Separei o tamanho 42. Qual é o CEP?',
	'50030-230': 'Chega em 5 dias. Posso fechar o pedido?',
	sim: 'Pedido fechado.',
	obrigado: 'De nada!',
};
const BAD_CHAT = {
	'o app não abre': 'Reinicie o celular.',
	'não adiantou': 'Limpe o cache.',
	'continua igual': 'Reinstale o app.',
	'nada mudou': 'Tente amanhã.',
};
const script: ModelScript = ({ user, system }) =>
	system.includes('Não as repita') ? 'Qual erro aparece?' : { ...GOOD_CHAT, ...BAD_CHAT }[user];

function chatting() {
	const options = { systemMessage: '=Help. {{ $json.holdpoint?.prompt }}' };
	return new WorkflowBuilder()
		.webhookItems()
		.agent('Agent', { promptType: 'auto', options })
		.add('Counter', COUNTER);
}

test('dropped after an agent, it lets ten good turns by and stops the third fruitless one', async () => {
	const workflow = await publish(chatting(), { script });
	const [good, bad] = [unique(), unique()];
	const got: Record<string, string[]> = { [good]: [], [bad]: [] };
	// JavaScript puts a key such as "42" first.
	const messages = Object.keys(GOOD_CHAT).slice(1).toSpliced(6, 0, '42');
	for (const [at, chatInput] of messages.entries()) {
		const items = [
			{ sessionId: good, chatInput },
			{ sessionId: bad, chatInput: Object.keys(BAD_CHAT)[at] },
		].filter((item) => item.chatInput);
		const run = await workflow.run({ items });
		for (const item of [0, 1].flatMap((output) => run.items<any>('Counter', output))) {
			got[item.sessionId]!.push(item.holdpoint.stopped ? item.holdpoint.signal : item.output);
		}
	}
	expect(got[good]).toEqual(messages.map((message) => GOOD_CHAT[message]));
	expect(got[bad]).toEqual([...Object.values(BAD_CHAT).slice(0, 3), 'too_many_attempts']);
});

test('Rephrase, wired back, gets one more answer and counts the turn once', async () => {
	const workflow = await publish(chatting().connect('Counter', 'Agent', { output: 2 }), { script });
	const sessionId = unique();
	const runs: Execution[] = [];
	for (const chatInput of Object.keys(BAD_CHAT)) {
		runs.push(await workflow.run({ items: [{ sessionId, chatInput, plan: 'gold' }] }));
	}
	expect(runs.map(signals)).toEqual([
		[['progress'], [], []],
		[['within_limit'], [], []],
		[['within_limit'], [], ['approach_failed']],
		[[], ['too_many_attempts'], []],
	]);
	expect(runs[2]!.items('Counter', 2)).toMatchObject([{ sessionId, plan: 'gold' }]);
	expect(runs[2]!.items('Counter', 0)).toMatchObject([{ output: 'Qual erro aparece?' }]);
	expect(verdicts(runs[3]!)[1]).toMatchObject([{ request: { customerLanguage: 'pt' } }]);
});

test('50 simultaneous messages count as 50, and test runs count apart', async () => {
	const workflow = await publish(counting());
	const body = { items: [{ from: unique() }] };
	const countOf = (run: Execution) => verdicts(run).flat()[0].details.count;
	await Promise.all(Array.from({ length: 50 }, () => workflow.call(body)));
	const counts = (await workflow.executions(50)).map(countOf);
	expect(counts.sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, at) => at + 1));
	for (const count of [1, 2]) expect(countOf(await workflow.testRun(body))).toBe(count);
	expect(countOf(await workflow.run(body))).toBe(51);
});

test('it routes each item of a batch, and reading changes nothing', async () => {
	const flow = counting({ intent: '={{ $json.intent }}' })
		.add('Read', COUNTER, { operation: 'read', intent: 'a' })
		.add('Again', 'base.noOp', {}, { after: ['Counter', 2] });
	const items = [
		...[...'abc'].map((intent) => ({ from: 'x', intent, output: 'Please restart it.' })),
		...[1, 2].map(() => ({ from: 5511, intent: 'a' })),
		{ from: '' },
		{ holdpoint: { request: { conversationId: 'x' }, earlier: [] } },
	];
	const execution = await (await publish(flow)).run({ items });
	expect(signals(execution)).toEqual([
		['within_limit', 'within_limit', 'within_limit'],
		['repeated_reply', 'no_conversation', 'no_conversation'],
		['approach_failed'],
	]);
	const read = verdicts(execution, 'Read').flat();
	expect(read.map(({ details }) => details.count).sort()).toEqual([1, 1, 2]);
});

test.each(['recordFailure', 'readConversation'])(
	'under %s, a loop ends though every round has the same message ID',
	async (operation) => {
		const flow = counting({ operation, options: { messageId: 'm1' } })
			.add('Work', 'base.noOp')
			.connect('Counter', 'Work', { output: 2 })
			.connect('Work', 'Counter');
		const execution = await (await publish(flow)).run({ items: [{ from: 'x' }] });
		expect(signals(execution)[1]).toEqual(['too_many_attempts']);
	},
);
