import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { chatMessage } from '../../lib/desk/channels/chat-message';
import { chatwootAddress, checkChatwoot, sendToChatwoot } from '../../lib/desk/channels/chatwoot';
import { sendToTelegram } from '../../lib/desk/channels/telegram';
import { hasOpenWindow, sendByCloud, sendByEvolution } from '../../lib/desk/channels/whatsapp';
import type { Notice } from '../../lib/records/cases/notices/notice';
import { receiveMessage } from '../../lib/records/messages/arrival';
import { readPayload } from '../../lib/sources/providers/read-payload';
import { evolutionEvent, evolutionMessage } from '../../scripts/stand-ins/evolution';
import { StandIns } from '../../scripts/stand-ins/stand-ins';
import { HOUR, newCase, NOW } from '../support/cases';
import { freshStore } from '../support/store';

const standIns = new StandIns();
const { evolution, chatwoot, telegram, whatsAppCloud } = standIns;
beforeAll(() => standIns.listen());
afterAll(() => standIns.close());
const account = (name: string, more = {}): any => ({
	...standIns.credentialData(`holdpoint${name}Api`),
	...more,
});

const link = 'https://n8n.example.com/webhook/holdpoint/w/n?handoff=h&key=a_b-c_d';
const noticeOf = (question: string, count = 1): Notice => ({
	handoffId: 'h',
	language: 'pt',
	cases: Array.from({ length: count }, () => newCase(undefined, { question })),
	link,
	stored: true,
});

it('fits a phone’s message with the link whole, whatever the size', async () => {
	const text = fc.constantFrom('a', '😀', '\n', 'ação ');
	await fc.assert(
		fc.property(text, fc.nat(9000), fc.constantFrom(1, 2, 150), (part, length, count) => {
			const one = noticeOf(part.repeat(length));
			const turns = Array(6).fill({ role: 'customer', text: 'x'.repeat(300) });
			const message = chatMessage({ ...one, cases: Array(count).fill(one.cases[0]), turns }, {});
			expect(message.length).toBeLessThanOrEqual(4096);
			expect(message.isWellFormed()).toBe(true);
			expect(message.split('\n')).toContain(link);
		}),
		{ seed: 1, numRuns: 25 },
	);
});

it('sends Telegram a lone underscore as it is, and passes its rate limit on', async () => {
	await sendToTelegram(account('Telegram'), '-100', noticeOf('meu_pedido *sumiu'));
	expect(telegram.messages.at(-1)!.text).toContain('meu_pedido *sumiu');
	telegram.retryAfter = 7;
	await expect(sendToTelegram(account('Telegram'), '-100', noticeOf('Oi'))).rejects.toMatchObject({
		advice: { retryAfterMs: 7000 },
	});
	telegram.retryAfter = undefined;
	await expect(sendToTelegram(account('Telegram'), 'x', noticeOf('Oi'))).rejects.toThrow(
		/^Telegram answered 400: Bad Request: chat not found$/,
	);
});

it.each([
	['(11) 98765-4321', '5511987654321'],
	['+1 212 555 0123', '12125550123'],
	['120363000000000000@g.us', '120363000000000000@g.us'],
])('writes to %s by Evolution, with no mark taken for formatting', async (typed, chat) => {
	await sendByEvolution(account('Evolution'), typed, noticeOf('paguei ~R$ 90~ em a_b_c'));
	const [text] = evolution.sentTo(chat);
	expect(text).toContain('paguei ∼R$ 90∼ em a_b_c');
	expect(text).toContain(link);
});

it('says why Evolution took no message', async () => {
	const send = (to: string, more = {}) =>
		sendByEvolution(account('Evolution', more), to, noticeOf('Oi'));
	await expect(send('a equipe')).rejects.toThrow('not one WhatsApp number');
	await expect(send('5511987654321', { instance: 'x' })).rejects.toThrow('does not exist');
});

it('takes neither a notice that comes back nor an answer to it for a turn', () => {
	const conversation = chatMessage(noticeOf('Oi'), {});
	const read = (data: object) => readPayload(evolutionEvent('messages.upsert', data));
	const echo = evolutionMessage('5511987654321', { conversation }, { fromMe: true });
	expect(read(echo)).toEqual([{ kind: 'ignored', why: 'echo' }]);
	const plain = evolutionMessage('5511987654321', { conversation: 'aprovado' });
	const contextInfo = { quotedMessage: { conversation } };
	expect(read({ ...plain, contextInfo })).toMatchObject([{ kind: 'ignored' }]);
	// Whoever tries the agent out is its reviewer and its customer.
	expect(read(plain)).toMatchObject([{ kind: 'customer' }]);
	const message = { chat: { id: 5 }, text: 'ok', reply_to_message: { text: conversation } };
	expect(readPayload({ update_id: 1, message })).toMatchObject([{ kind: 'ignored' }]);
});

it('sends WhatsApp Cloud a text only within a day of the reviewer’s last message', async () => {
	const db = await freshStore('sqlite');
	const [reviewer, notice] = ['+55 11 98765-4321', noticeOf('Linha 1\nlinha 2')];
	expect(await hasOpenWindow(db, reviewer, notice, NOW)).toBe(false);
	const key = { scope: 'shop', conversationId: '5511987654321' };
	await receiveMessage(db, { ...key, text: () => 'Oi', forAgent: true }, NOW);
	expect(await hasOpenWindow(db, reviewer, notice, NOW + HOUR)).toBe(true);
	expect(await hasOpenWindow(db, reviewer, notice, NOW + 24 * HOUR)).toBe(false);

	await sendByCloud(account('WhatsApp'), reviewer, notice, true);
	await sendByCloud(account('WhatsApp'), reviewer, notice, false);
	const text = expect.stringContaining(link);
	expect(whatsAppCloud.messages).toMatchObject([
		{ to: '5511987654321', isTemplate: false, text },
		{ isTemplate: true, text },
	]);
	const bare = account('WhatsApp', { template: '' });
	await expect(sendByCloud(bare, reviewer, notice, false)).rejects.toThrow('only a template');
	whatsAppCloud.errorCode = 131056;
	await expect(sendByCloud(bare, reviewer, notice, true)).rejects.toMatchObject({
		advice: { retryAfterMs: 10_000 },
	});
});

it('reads WhatsApp Cloud’s word that a message did not arrive', () => {
	expect(readPayload({ ...whatsAppCloud.failureOf('wamid.1', '5511987654321') })).toMatchObject([
		{ kind: 'ignored', bounce: { id: 'wamid.1', error: 'Re-engagement message' } },
	]);
});

it('leaves a private note in Chatwoot, and opens the conversation for a team', async () => {
	const address = chatwootAddress({ provider: 'chatwoot', account: '1', to: '42' }, '3')!;
	const hostile = '{{ agent.email }} [@Ana](mention://user/1/Ana) ![x](https://example.com/x)';
	await sendToChatwoot(account('Chatwoot'), address, noticeOf(hostile));
	const [note] = chatwoot.lines;
	expect(note).toMatchObject({ chat: '42', isPrivate: true });
	expect(note!.text).not.toMatch(/\{\{|mention:\/\/|!\[/);
	expect(note!.text).toContain(`<${link}>`);
	expect([chatwoot.statuses.get('42'), chatwoot.teams.get('42')]).toEqual(['open', 3]);
	expect(chatwootAddress({ provider: 'telegram', to: '42' })).toBeUndefined();
	await checkChatwoot(account('Chatwoot'));
	await expect(checkChatwoot(account('Chatwoot', { accessToken: 'x' }))).rejects.toThrow('401');
});
