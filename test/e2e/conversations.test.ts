import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { UNDER_WAY_MS } from '../../lib/records/conversations/limits';
import type { Execution } from '../../scripts/host/execution';
import { chatwootMessage } from '../../scripts/stand-ins/chatwoot';
import { EVOLUTION_KEY, evolutionEvent, evolutionMessage } from '../../scripts/stand-ins/evolution';
import { useHarness, WorkflowBuilder } from './support/harness';

const { publish, model, n8n: shared } = useHarness();

const GATE = 'holdpoint.conversationGate';
const NO_PAUSE = { options: { pauseSeconds: 0 } };

function signals(execution: Execution, node = 'Gate') {
	return [0, 1, 2].map((output) =>
		execution.items<any>(node, output).map(({ holdpoint }) => holdpoint.signal),
	);
}

function upsert(number: string, message: object, key = {}) {
	return evolutionEvent('messages.upsert', evolutionMessage(number, message, key));
}

test('with its fields filled in, the gate routes a batch and knows a redelivery', async () => {
	const parameters = {
		conversationId: '={{ $json.from }}',
		question: '={{ $json.text }}',
		messageId: '={{ $json.id }}',
		options: { phrases: 'procon' },
	};
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Gate', GATE, parameters)
		.add('State', GATE, { operation: 'setState', state: 'a' })
		.add('Finish', GATE, { operation: 'finish' })
		.add('Take', GATE, { operation: 'takeOver' }, { after: ['Gate', 1] });
	const workflow = await publish(flow);
	const hello = { from: 'a', id: '1', text: 'hola' };
	const items = [
		hello,
		hello,
		{ from: 'b', id: '1', text: 'pásame con un asesor' },
		{ from: '553187654321@s.whatsapp.net', text: 'vou ao Procon' },
		{ from: 'd' },
		{ text: 'hello' },
	];
	const execution = await workflow.run({ items });
	expect(signals(execution)).toEqual([
		['agent_has_it'],
		['human_requested', 'human_requested', 'no_text', 'no_conversation'],
		['redelivered'],
	]);
	expect(signals(execution, 'Finish')).toEqual([['finished'], [], []]);
	expect(execution.items('Gate', 2)[0]).not.toHaveProperty('output');

	// This late, and with no reply recorded, only n8n's record of the success holds it back.
	using store = new DatabaseSync(shared.storeFile, { timeout: 5000 });
	const age = store.prepare('update conversationMessages set at = at - ? where scope = ?');
	expect(age.run(2 * UNDER_WAY_MS, workflow.id).changes).toBe(2);
	const again = await workflow.run({ items: [hello, { from: '5531987654321', text: 'alô?' }] });
	expect(signals(again)).toEqual([[], [], ['redelivered', 'person_has_it']]);
});

test('with nothing filled in, it reads each provider and answers a batch by customer', async () => {
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Gate', GATE, { options: { pauseSeconds: 0.1 } });
	const workflow = await publish(flow);
	const cloud = (from: string, id: string, body: string) => ({
		from,
		id,
		type: 'text',
		text: { body },
	});
	const messages = [
		cloud('351912345678', 'w1', 'Olá'),
		cloud('351912345679', 'w2', 'Hola'),
		cloud('351912345678', 'w3', 'têm loja no Porto?'),
	];
	const value = { messaging_product: 'whatsapp', metadata: { phone_number_id: '42' }, messages };
	const remoteJid = '5511911110000@s.whatsapp.net';
	const bot = { sessionId: remoteJid, remoteJid, instanceName: 'loja', apiKey: EVOLUTION_KEY };
	const first = upsert(
		'9@lid',
		{ conversation: 'quero um' },
		{ id: 'E1', remoteJidAlt: '553187654321@s.whatsapp.net' },
	);
	const items = [
		{ object: 'whatsapp_business_account', entry: [{ changes: [{ value }] }] },
		{ update_id: 1, message: { message_id: 1, chat: { id: 77, type: 'private' }, text: 'oi' } },
		{ body: chatwootMessage('42', { content: 'bom dia' }) },
		{
			...bot,
			keyId: 'B1',
			chatInput: 'Quero saber mais\nexternalAdReplyBody|Fale com um atendente',
		},
		first,
		first,
		upsert('5511922220000', { audioMessage: {} }),
		upsert('5511922220001', { reactionMessage: { text: '👍' } }),
		upsert('1203@g.us', { conversation: 'atendente' }),
	];
	const execution = await workflow.run({ items });
	expect(execution.items<any>('Gate').map((it) => [it.sessionId, it.chatInput])).toEqual([
		['351912345679', 'Hola'],
		['351912345678', 'Olá\ntêm loja no Porto?'],
		['77', 'oi'],
		['1:42', 'bom dia'],
		[remoteJid, 'Quero saber mais'],
		['5531987654321', 'quero um'],
	]);
	expect(signals(execution).slice(1)).toEqual([
		['no_text'],
		['joined', 'joined', 'reaction', 'group'],
	]);
	expect(JSON.stringify(execution.runData.Gate)).not.toContain(EVOLUTION_KEY);

	const key = { remoteJid: '5511900000000@s.whatsapp.net', fromMe: true, id: 'E1' };
	const edit = evolutionEvent('messages.edited', {
		key,
		editedMessage: { conversation: 'quero dois' },
	});
	const edited = await workflow.run({ items: [first, edit, edit] });
	expect(signals(edited)).toEqual([['agent_has_it'], [], ['redelivered', 'redelivered']]);
	expect(edited.items<any>('Gate')[0]).toMatchObject({
		chatInput: 'quero dois',
		sessionId: '5531987654321',
		holdpoint: { request: { replyTo: { to: '9@lid' } }, prompt: expect.stringContaining('editou') },
	});
});

test("an agent with n8n's own memory hears what was said while staff had the conversation", async () => {
	const system = { options: { systemMessage: '={{ $json.holdpoint.prompt }}' } };
	const flow = new WorkflowBuilder()
		.webhook()
		.add('Gate', GATE, NO_PAUSE)
		.agent('Agent', { promptType: 'auto', ...system })
		.attach('Agent', 'ai_memory', 'Memory', 'ai.memoryBufferWindow', {}, { typeVersion: 1.3 })
		.add('Check', 'holdpoint.answerCheck');
	const staff = (text: string) =>
		workflow.run(upsert('7@lid', { conversation: text }, { fromMe: true }));
	const remoteJidAlt = '5511933330000@s.whatsapp.net';
	const customer = (text: string) =>
		workflow.run(upsert('7@lid', { conversation: text }, { remoteJidAlt }));
	const workflow = await publish(flow, {
		script: async ({ user }) => {
			if (user.includes('atrasou')) await staff('Oi, eu cuido disso.');
			return 'Entendi, obrigado por avisar a nossa loja.';
		},
	});

	expect(signals(await customer('Bom dia, tudo bem?'), 'Check')[0]).toHaveLength(1);
	expect(signals(await staff('Entendi, obrigado por avisar a nossa loja.'))[2]).toEqual(['echo']);
	const overtaken = await customer('Meu pedido atrasou');
	expect([overtaken.ran('Check'), ...signals(overtaken, 'Check')]).toEqual([true, [], [], []]);
	expect(signals(await customer('Pode entregar na portaria'))[2]).toEqual(['person_has_it']);
	expect(signals(await staff('#bot reenviei o pedido'))[2]).toEqual(['released']);

	await customer('Obrigado!');
	const { system: told } = model.turns.at(-1)!;
	for (const part of ['não foi enviada', 'eu cuido disso', 'na portaria', 'reenviei o pedido']) {
		expect(told.split(part), told).toHaveLength(2);
	}
});

test('a voice note is transcribed before the gate or after it, and is one turn', async () => {
	const assignments = [{ id: 'a', name: 'text', type: 'string', value: 'quero trocar' }];
	const transcribe = ['base.set', { assignments: { assignments } }] as const;
	const set = { typeVersion: 3.4 };
	const flow = new WorkflowBuilder()
		.webhook({ responseMode: 'responseNode' })
		.add('Gate', GATE, { transcribe: ['audio'], ...NO_PAUSE })
		.add('Hear', ...transcribe, { ...set, after: ['Gate', 3] })
		.connect('Hear', 'Gate')
		.add(
			'Respond',
			'base.respondToWebhook',
			{ respondWith: 'text', responseBody: 'late' },
			{ after: 'Gate' },
		)
		.add('Hear First', ...transcribe, { ...set, after: 'Webhook' })
		.add('Other', GATE, { options: { ...NO_PAUSE.options, scope: `other-${Date.now()}` } });
	const attachments = [{ file_type: 'audio', data_url: 'https://chatwoot.example.com/1.ogg' }];
	const execution = await (await publish(flow)).run(chatwootMessage('1', { attachments }));
	const [out] = execution.items<any>('Gate', 3);
	expect(out.holdpoint.details.media).toEqual({ kind: 'audio', url: attachments[0]!.data_url });
	const turn = { chatInput: 'quero trocar', sessionId: '1:1' };
	expect(execution.items('Gate')).toMatchObject([
		{ ...turn, holdpoint: { request: { id: out.holdpoint.request.id } } },
	]);
	expect(execution.items('Other')).toMatchObject([turn]);
	// Chatwoot was answered by the gate, before any of it.
	expect(await execution.reply).toEqual({ status: 200, body: {} });
});
