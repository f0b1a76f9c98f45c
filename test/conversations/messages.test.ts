import { describe, expect, it } from 'vitest';
import { MASK } from '../../lib/core/privacy/mask';
import type { StoredEntry } from '../../lib/core/types/turn';
import { newId } from '../../lib/core/values/new-id';
import { eraseConversationData } from '../../lib/desk/review/erase';
import { expireCases } from '../../lib/records/cases/ending/expire';
import { messagesOf } from '../../lib/records/cases/ending/messages';
import { historyOf } from '../../lib/records/cases/history';
import { holdsOn, takeOver } from '../../lib/records/conversations/ownership';
import { recapOf } from '../../lib/records/conversations/recap';
import { findConversation } from '../../lib/records/conversations/stored-id';
import { recentTurns, recordTurns } from '../../lib/records/conversations/turns';
import { type Message, receiveMessage } from '../../lib/records/messages/arrival';
import { addToBurst, takeBurst } from '../../lib/records/messages/burst';
import { isEcho } from '../../lib/records/messages/echo';
import { ECHO_MS, TRANSCRIPTION_MS } from '../../lib/records/messages/limits';
import { type BusinessSide, hearBusiness } from '../../lib/records/messages/staff';
import type { Store } from '../../lib/store/store';
import { HOUR, newCase, NOW, open } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

const key = { scope: 'loja', conversationId: '5531987654321' };
const QUIET_MS = 1_000_000;

function receive(db: Store, message: Partial<Message> = {}, now = 0) {
	return receiveMessage(db, { ...key, text: () => 'oi', forAgent: true, ...message }, now);
}

function hear(db: Store, side: Partial<BusinessSide>, now: number, repliesAreStored = true) {
	const message = { ...key, language: 'pt', executionId: newId(), ...side } as const;
	return hearBusiness(db, message, { command: '#bot', quietMs: QUIET_MS, repliesAreStored }, now);
}

describe.each(STORE_KINDS)('on %s', (kind) => {
	it('finds a hold that was stored under another spelling of the number', async () => {
		const db = await freshStore(kind);
		const old = { ...key, conversationId: '553187654321@s.whatsapp.net' };
		await receive(db, {}, 5);
		await takeOver(db, old, 0);
		expect(await receive(db, {}, 6)).toMatchObject({ kind: 'held', key: old });
		expect((await receive(db, { scope: 'other' })).kind).toBe('free');
		expect((await receive(db, { conversationId: '5531987654322' })).kind).toBe('free');
	});

	it('joins an @lid and its number, whichever comes first, and erases them by either', async () => {
		const db = await freshStore(kind);
		await receive(db, { alias: '1@lid' });
		expect((await receive(db, { conversationId: '1@lid' })).key).toEqual(key);

		const hidden = { ...key, conversationId: '2@lid' };
		const number = { ...key, conversationId: '5531911112222' };
		await receive(db, hidden);
		expect((await receive(db, { ...number, alias: '2@lid' })).key).toEqual(hidden);
		expect(await findConversation(db, number, 0)).toEqual(hidden);

		await eraseConversationData(db, { conversationId: '+5531911112222' }, 0);
		await eraseConversationData(db, { conversationId: '553187654321' }, 0);
		expect(await db.selectFrom('conversations').selectAll().execute()).toEqual([]);
	});

	it('gives a burst to one of its messages, whole, in the order that it was sent', async () => {
		const db = await freshStore(kind);
		const texts = Array.from({ length: 20 }, (_, at) => `m${at}`);
		const places = await Promise.all(
			texts
				.toReversed()
				.map((text) => addToBurst(db, key, { id: text, text, sentAt: texts.indexOf(text) }, 0)),
		);
		const other = { ...key, conversationId: 'other' };
		const own = await addToBurst(db, other, { id: 'm0', text: 'outro' }, 0);
		const taken = await Promise.all(places.map((place) => takeBurst(db, key, place)));
		expect(taken.filter(Boolean)).toEqual([{ text: texts.join('\n'), unread: [], messages: 20 }]);
		expect(await takeBurst(db, other, own)).toMatchObject({ text: 'outro' });
		expect(await db.selectFrom('waitingMessages').selectAll().execute()).toEqual([]);
	});

	it('waits for a voice note, which keeps its place, but not for ever', async () => {
		const db = await freshStore(kind);
		const voice = { id: 'v', unread: 'audio', isOut: true } as const;
		const at = (now: number) => ({ transcribes: true, clock: () => now });
		await addToBurst(db, key, voice, 0);
		const taking = takeBurst(
			db,
			key,
			await addToBurst(db, key, { id: 't', text: 'viu?' }, 1),
			at(2),
		);
		const back = await addToBurst(db, key, { id: 'v', text: 'veio quebrado' }, 3);
		expect(await takeBurst(db, key, back, at(3))).toBeUndefined();
		expect(await taking).toEqual({ text: 'veio quebrado\nviu?', unread: [], messages: 2 });

		const first = await addToBurst(db, key, { id: 't', text: 'ouve' }, 4);
		await addToBurst(db, key, voice, 5);
		const late = await takeBurst(db, key, first, at(5 + TRANSCRIPTION_MS));
		expect(late).toEqual({ text: 'ouve', unread: ['audio'], messages: 2 });
	});

	it('falls silent when staff write, until a quiet time or their command', async () => {
		const db = await freshStore(kind);
		const waiting = await addToBurst(db, key, { id: '1', text: 'cadê o pedido?' }, 0);
		const first = { text: 'Oi', messageId: 's1', by: 'Atendente' };
		expect(await hear(db, first, 1)).toEqual({ kind: 'tookOver', until: 1 + QUIET_MS });
		expect(await takeBurst(db, key, waiting)).toBeUndefined();
		expect(await hear(db, { text: 'Oi' }, 2)).toEqual({ kind: 'tookOver', until: 2 + QUIET_MS });
		expect((await receive(db, {}, 1 + QUIET_MS)).kind).toBe('held');
		expect((await receive(db, {}, 2 + QUIET_MS)).kind).toBe('free');

		expect((await hear(db, { text: '#botafogo' }, 3)).kind).toBe('tookOver');
		expect(await hear(db, { text: '#BOT: já reenviei' }, 4)).toMatchObject({ wasHeld: true });
		expect((await hear(db, first, 5)).kind).toBe('redelivered');
		expect(await receive(db, {}, 6)).toMatchObject({ kind: 'free', note: 'já reenviei' });
		const recap = recapOf(await recentTurns(db, key), { ...key, id: 'r', language: 'pt' });
		expect(recap).toMatch(/cliente escreveu à equipe: "cadê o pedido\?"\n- Atendente.*"Oi"/);
	});

	it('lets staff take up a case, which then ends without an apology', async () => {
		const db = await freshStore(kind);
		const id = await open(db, newCase(undefined, key));
		expect(await holdsOn(db, key, NOW)).toMatchObject([{ caseId: id }]);
		await hear(db, { text: 'Oi, estou aqui' }, NOW);
		expect((await receive(db, {}, NOW + QUIET_MS)).kind).toBe('free');
		expect(await historyOf(db, id)).toContainEqual({
			kind: 'wrote',
			at: NOW,
			text: 'Oi, estou aqui',
		});
		expect(await expireCases(db, NOW + HOUR)).toEqual([id]);
		expect(await messagesOf(db, id)).toEqual([]);
	});

	it('does not shorten a longer takeover', async () => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, until: 9 * QUIET_MS }, 0);
		expect(await hear(db, { text: 'Oi' }, 1)).toEqual({ kind: 'tookOver', until: 9 * QUIET_MS });
	});

	it("takes the workflow's own words for an echo, stored or not", async () => {
		const db = await freshStore(kind);
		await recordTurns(db, [{ of: key, entry: { role: 'person', text: 'Resolvido!' }, at: 0 }]);
		expect((await hear(db, { text: 'Resolvido!' }, 1)).kind).toBe('echo');
		await receive(db, {}, 2);
		for (const [text, now] of [
			['Olá!', 3],
			['Em que posso ajudar?', 4000],
		] as const) {
			expect((await hear(db, { text, mayBeOwn: true }, now, false)).kind).toBe('echo');
		}
		expect(await holdsOn(db, key, 4001)).toEqual([]);
		expect((await hear(db, { text: 'Assumo', mayBeOwn: true }, 60_000, false)).kind).toBe(
			'tookOver',
		);
	});
});

describe('an echo', () => {
	const reply = `Bom dia! O **pedido 48213** sai amanhã.\n\nO cartão ${MASK} será cobrado só no envio.`;
	const history = [
		{ role: 'customer', text: 'Quero saber onde está o meu pedido de ontem' },
		{ role: 'person', text: 'Conferimos aqui e está tudo certo.' },
		{ role: 'agent', text: reply },
		{ role: 'agent', text: '👍' },
	].map((entry) => ({ ...entry, id: newId(), at: 0, requestId: null }) as StoredEntry);
	const sent = reply.replace(MASK, '4111 1111 1111 1111');

	it.each([
		sent,
		`*Agente:*\n${sent.replaceAll('**', '*')}`,
		`Conferimos aqui e está tudo certo.\n\n${sent}`,
		'Bom dia! O *pedido 48213* sai amanhã.',
		'Bom dia!',
		'👍',
		undefined,
	])('is %j', (text) => {
		expect(isEcho({ text, mayBeOwn: true }, history, 1)).toBe(true);
	});

	it.each([
		['Bom dia!', false, 1],
		['Bom dia!', true, ECHO_MS],
		['amanhã', true, 1],
		['?', true, 1],
		[undefined, false, 1],
		['Quero saber onde está o meu pedido de ontem', true, 1],
		['Bom dia! Aqui é do atendimento, vou cuidar do pedido 48213.', true, 1],
	])('is not %j (may be own: %s, after %i ms)', (text, mayBeOwn, now) => {
		expect(isEcho({ text, mayBeOwn }, history, now)).toBe(false);
	});
});
