import { describe, expect, it } from 'vitest';
import { spellingsOf } from '../../lib/core/values/whatsapp-id';
import { readMarkers } from '../../lib/sources/providers/evolution-markers';
import { readPayload, withoutKey } from '../../lib/sources/providers/read-payload';
import { transcriptIn } from '../../lib/sources/providers/transcript';
import {
	CHATWOOT_SENDERS,
	chatwootConversation,
	chatwootMessage,
} from '../../scripts/stand-ins/chatwoot';
import { EVOLUTION_KEY, evolutionEvent, evolutionMessage } from '../../scripts/stand-ins/evolution';

const NUMBER = '5531987654321';
const WITHOUT_NINE = '553187654321';

/** Every payload must read the same bare and under a Webhook node's body. */
function read(payload: Record<string, unknown>) {
	const found = readPayload(payload);
	expect(readPayload({ headers: {}, query: {}, body: payload })).toEqual(found);
	expect(JSON.stringify(found)).not.toContain(EVOLUTION_KEY);
	return found![0];
}

const ignored = (why: string) => ({ kind: 'ignored', why });

const upsert = (message: object, key = {}, fields = {}, jid = WITHOUT_NINE) =>
	evolutionEvent('messages.upsert', { ...evolutionMessage(jid, message, key), ...fields });

describe('Evolution', () => {
	it('finds the conversation, the ID, the name, the text and where to reply', () => {
		expect(read(upsert({ conversation: ' oi ' }, { id: 'A1' }))).toMatchObject({
			kind: 'customer',
			id: 'A1',
			name: 'Cliente',
			text: 'oi',
			chat: {
				conversationId: NUMBER,
				replyTo: { provider: 'evolution', to: `${WITHOUT_NINE}@s.whatsapp.net`, account: 'loja' },
			},
		});
	});

	it.each([
		['99@lid', `${NUMBER}@s.whatsapp.net`, { conversationId: NUMBER, alias: '99@lid' }],
		[NUMBER, '99:4@lid', { conversationId: NUMBER, alias: '99@lid' }],
		['123456789012345@lid', undefined, { conversationId: '123456789012345@lid', alias: undefined }],
		['351912345678', undefined, { conversationId: '351912345678' }],
	])('names the conversation of %s and %s', (jid, remoteJidAlt, chat) => {
		expect(read(upsert({ conversation: 'oi' }, { remoteJidAlt }, {}, jid))).toMatchObject({ chat });
	});

	it.each([
		[{ conversation: 'null' }, 'null', undefined],
		[{ ephemeralMessage: { message: { extendedTextMessage: { text: 'oi' } } } }, 'oi', undefined],
		[
			{ buttonsResponseMessage: { selectedButtonId: '1', selectedDisplayText: 'Sim' } },
			'Sim',
			undefined,
		],
		[{ audioMessage: {}, speechToText: '[audio] quero trocar' }, 'quero trocar', undefined],
		[{ audioMessage: {}, speechToText: '[audio] null' }, undefined, { kind: 'audio', id: 'A1' }],
		[{ imageMessage: { caption: 'veio assim' } }, 'veio assim', { kind: 'image', id: 'A1' }],
		[{ documentMessage: { fileName: 'atendente.pdf' } }, undefined, { kind: 'document', id: 'A1' }],
		[{ locationMessage: { degreesLatitude: 1 } }, undefined, { kind: 'other' }],
	])('reads %j', (message, text, media) => {
		const found: any = read(upsert(message, { id: 'A1' }));
		expect([found.kind, found.text, found.media]).toEqual(['customer', text, media]);
	});

	it("keeps an ad's text apart", () => {
		const contextInfo = { externalAdReply: { body: 'Fale com um atendente!' } };
		const found = read(upsert({ conversation: 'Quero saber mais' }, {}, { contextInfo }));
		expect(found).toMatchObject({ text: 'Quero saber mais', ad: 'Fale com um atendente!' });
	});

	const key = { id: 'A1', fromMe: true };
	const edit = { key, type: 'MESSAGE_EDIT', editedMessage: { conversation: 'dois' } };
	const stray = { kind: 'strayEdit', edits: 'A1', text: 'dois' };
	it.each([
		[upsert({ reactionMessage: { text: '👍' } }), ignored('reaction')],
		[upsert({ reactionMessage: { text: '👍' } }, { fromMe: true }), ignored('reaction')],
		[upsert({ stickerMessage: {} }), ignored('reaction')],
		[upsert({ conversation: 'oi' }, {}, {}, '1203630@g.us'), ignored('group')],
		[upsert({ conversation: 'oi' }, {}, {}, 'status@broadcast'), ignored('group')],
		[upsert({ protocolMessage: { key, type: 'REVOKE' } }), ignored('deletion')],
		[upsert({ secretEncryptedMessage: {} }), ignored('provider_event')],
		[upsert({ conversation: 'oi' }, key, { status: 'PENDING' }), ignored('echo')],
		[upsert({ conversation: 'oi' }, key), { kind: 'business', text: 'oi' }],
		[upsert({ editedMessage: { message: { protocolMessage: edit } } }), stray],
		[evolutionEvent('messages.edited', edit), stray],
		[evolutionEvent('messages.edited', { key, type: 0 }), ignored('deletion')],
		[evolutionEvent('messages.update', { status: 'READ' }), ignored('receipt')],
		[evolutionEvent('messages.delete', key), ignored('deletion')],
		[evolutionEvent('send.message', {}), ignored('echo')],
		[evolutionEvent('contacts.update', []), ignored('provider_event')],
	])('tells what event %# is', (payload, found) => {
		expect(read(payload)).toMatchObject(found);
	});

	it.each([
		['audioMessage|3EB0', { media: { kind: 'audio', id: '3EB0' } }],
		['[audio] quero trocar', { text: 'quero trocar' }],
		['imageMessage|3EB0|a | b', { text: 'a | b', media: { kind: 'image', id: '3EB0' } }],
		[
			'documentWithCaptionMessage|https://s3/x|nota',
			{ text: 'nota', media: { kind: 'document', url: 'https://s3/x' } },
		],
		['oi\nvideoMessage|3EB0', { text: 'oi', media: { kind: 'video', id: '3EB0' } }],
		[
			'Olá\nexternalAdReplyBody|Fale com\num atendente',
			{ text: 'Olá', ad: 'Fale com\num atendente' },
		],
		['externalAdReplyBody|Promoção', { ad: 'Promoção' }],
	])('takes the markers out of %j', (chatInput, content) => {
		expect(readMarkers(chatInput)).toEqual(content);
		const remoteJid = `${WITHOUT_NINE}@s.whatsapp.net`;
		const call = { chatInput, sessionId: remoteJid, remoteJid, keyId: 'A1', instanceName: 'loja' };
		const found = read({ ...call, apiKey: EVOLUTION_KEY });
		expect(found).toMatchObject({ ...content, id: 'A1', chat: { conversationId: NUMBER } });
	});

	it('leaves its key off the item', () => {
		const body = upsert({ conversation: 'oi' });
		for (const json of [body, { body }, { apiKey: EVOLUTION_KEY }]) {
			expect(JSON.stringify(withoutKey(json))).not.toContain(EVOLUTION_KEY);
		}
		expect(body.apikey).toBe(EVOLUTION_KEY);
	});
});

describe('WhatsApp Cloud', () => {
	const value = (fields: object) => ({
		messaging_product: 'whatsapp',
		metadata: { display_phone_number: '5511900000000', phone_number_id: '42' },
		contacts: [{ wa_id: WITHOUT_NINE, profile: { name: 'Cliente' } }],
		...fields,
	});
	const message = (fields: object) => ({
		from: WITHOUT_NINE,
		id: 'wamid.1',
		timestamp: '17',
		...fields,
	});
	const one = (fields: object) => value({ messages: [message(fields)] });
	const whole = (...values: object[]) => ({
		object: 'whatsapp_business_account',
		entry: values.map((inner) => ({ changes: [{ field: 'messages', value: inner }] })),
	});
	const text = { type: 'text', text: { body: 'oi' } };

	it.each([
		[
			one(text),
			{
				kind: 'customer',
				text: 'oi',
				id: 'wamid.1',
				name: 'Cliente',
				sentAt: 17_000,
				chat: { conversationId: NUMBER, replyTo: { to: WITHOUT_NINE, account: '42' } },
			},
		],
		[one({ ...text, from: undefined, from_user_id: 'BR.1' }), { chat: { conversationId: 'BR.1' } }],
		[one({ ...text, referral: { body: 'Anúncio' } }), { text: 'oi', ad: 'Anúncio' }],
		[
			one({ type: 'audio', audio: { id: '9' } }),
			{ text: undefined, media: { kind: 'audio', id: '9' } },
		],
		[one({ type: 'image', image: { id: '9', caption: 'veja' } }), { text: 'veja' }],
		[
			one({ type: 'interactive', interactive: { list_reply: { title: 'Troca' } } }),
			{ text: 'Troca' },
		],
		[
			one({ type: 'edit', edit: { original_message_id: 'w0', message: text } }),
			{ edits: 'w0', text: 'oi' },
		],
		[one({ type: 'reaction' }), ignored('reaction')],
		[one({ type: 'revoke' }), ignored('deletion')],
		[one({ type: 'unsupported', errors: [{ code: 131051 }] }), ignored('deletion')],
		...[
			['edit', ignored('provider_event')],
			['poll', { kind: 'customer', media: { kind: 'other' } }],
		].map(([type, found]): [object, object] => [
			one({ type: 'unsupported', unsupported: { type }, errors: [{ code: 131051 }] }),
			found as object,
		]),
		[one({ type: 'unsupported', errors: [{ code: 131060 }] }), { media: { kind: 'other' } }],
		[one({ type: 'system' }), ignored('provider_event')],
		[
			one({ type: 'interactive', interactive: { type: 'call_permission_reply' } }),
			ignored('provider_event'),
		],
		[one({ ...text, group_id: 'g' }), ignored('group')],
		[value({ statuses: [{ status: 'read' }] }), ignored('receipt')],
		[
			value({ message_echoes: [message({ ...text, from: '5511900000000', to: NUMBER })] }),
			{ kind: 'business', chat: { conversationId: NUMBER } },
		],
	])("reads event %# from the webhook and from n8n's trigger", (change, found) => {
		expect(read(whole(change))).toMatchObject(found);
		expect(read({ ...change, field: 'messages' })).toMatchObject(found);
	});

	it('gives every message of a batch', () => {
		const batch = whole(
			one(text),
			value({ statuses: [{}] }),
			one({ ...text, from: '351912345678' }),
		);
		const found = readPayload(batch)!.map((it: any) => it.chat.conversationId);
		expect(found).toEqual([NUMBER, '351912345678']);
	});
});

describe('Chatwoot', () => {
	const { user, bot } = CHATWOOT_SENDERS;
	const outgoing = { content: 'oi', message_type: 'outgoing' };
	const audio = { file_type: 'audio', data_url: 'https://c/1.ogg', transcribed_text: '' };
	const chat = {
		conversationId: '1:42',
		replyTo: { provider: 'chatwoot', to: '42', account: '1' },
	};

	it.each([
		[
			{ content: 'oi', id: 5 },
			{ kind: 'customer', text: 'oi', id: '5', name: 'Cliente', chat },
		],
		[{ attachments: [audio] }, { text: undefined, media: { kind: 'audio', url: audio.data_url } }],
		[{ attachments: [{ ...audio, transcribed_text: 'alô' }] }, { text: 'alô' }],
		[{ content: '👍', content_attributes: { in_reply_to: 4 } }, ignored('reaction')],
		[{ content: '1', content_attributes: { in_reply_to: 4 } }, { kind: 'customer' }],
		[{ ...outgoing, sender: bot }, ignored('echo')],
		[
			{ ...outgoing, sender: user },
			{ kind: 'business', mayBeOwn: true, name: 'Atendente' },
		],
		[
			{ ...outgoing, sender: user, private: true },
			{ kind: 'business', isPrivate: true },
		],
		[
			{ ...outgoing, sender: null, content_attributes: { external_echo: true } },
			{ kind: 'business' },
		],
		[
			{ ...outgoing, sender: null, content_attributes: { automation_rule_id: 1 } },
			ignored('provider_event'),
		],
		[{ content: 'Avalie', message_type: 'template' }, ignored('provider_event')],
		[{ content: 'oi', conversation: { id: '../../profile' } }, ignored('provider_event')],
		[
			{ content: 'oi', conversation: { id: 1, meta: { sender: { identifier: '1@g.us' } } } },
			ignored('group'),
		],
		[{ event: 'message_updated', content: 'oi' }, ignored('receipt')],
		[{ event: 'message_updated', content_attributes: { deleted: true } }, ignored('deletion')],
	])('reads %j', (fields, found) => {
		expect(read(chatwootMessage('42', fields))).toMatchObject(found);
	});

	it.each([
		['conversation_resolved', 'resolved', { kind: 'handBack', chat }],
		['conversation_status_changed', 'pending', { kind: 'handBack', chat }],
		['conversation_status_changed', 'open', ignored('provider_event')],
		['conversation_updated', 'pending', ignored('provider_event')],
	])('reads %s to %s', (event, status, found) => {
		expect(read({ ...chatwootConversation('42', status), event })).toEqual(found);
	});
});

describe('Telegram', () => {
	const base = {
		message_id: 3,
		from: { id: 77, first_name: 'Cliente' },
		chat: { id: 77, type: 'private' },
	};
	const text = { ...base, text: 'oi' };
	const owners = { ...text, from: { id: 5 }, business_connection_id: 'b' };
	const keyboard = { inline_keyboard: [[{ text: 'Sim', callback_data: 'y' }]] };

	it.each([
		[
			{ message: text },
			{ kind: 'customer', text: 'oi', id: '3', name: 'Cliente', chat: { conversationId: '77' } },
		],
		[{ edited_message: text }, { kind: 'customer', edits: '3' }],
		[{ edited_message: { ...base, location: {} } }, ignored('provider_event')],
		[{ message: { ...base, voice: { file_id: 'v' } } }, { media: { kind: 'audio', id: 'v' } }],
		[{ message: { ...base, photo: [{ file_id: 's' }, { file_id: 'l' }] } }, { media: { id: 'l' } }],
		[{ message: { ...base, sticker: {} } }, ignored('reaction')],
		[{ message: { ...base, pinned_message: {} } }, ignored('provider_event')],
		[{ message: { ...text, chat: { id: -1, type: 'supergroup' } } }, ignored('group')],
		[{ business_message: { ...text, business_connection_id: 'b' } }, { kind: 'customer' }],
		[{ business_message: owners }, { kind: 'business' }],
		[{ business_message: { ...owners, sender_business_bot: {} } }, ignored('echo')],
		[
			{ callback_query: { id: 'q', data: 'y', message: { ...text, reply_markup: keyboard } } },
			{ text: 'Sim', id: 'q' },
		],
		[{ message_reaction: {} }, ignored('reaction')],
		[{ deleted_business_messages: {} }, ignored('deletion')],
	])('reads update %#', (update, found) => {
		expect(read({ update_id: 1, ...update })).toMatchObject(found);
	});
});

it.each([
	{ chatInput: 'audioMessage|1', sessionId: 's' },
	{ from: NUMBER, text: 'oi', message: { text: 'oi' } },
	{ event: 'order.created', instance: 'eu', data: {} },
	{ event: 'message_created', account: 1, text: 'oi' },
	{ messaging_product: 'whatsapp', url: 'https://lookaside', id: '9' },
	{ body: 'oi' },
])('takes %j for no provider', (json) => {
	expect(readPayload(json)).toBeUndefined();
});

it('knows the spellings of a number, and leaves other IDs alone', () => {
	for (const id of [NUMBER, `+${WITHOUT_NINE}`, `${WITHOUT_NINE}:3@s.whatsapp.net`]) {
		expect(spellingsOf(id)).toEqual(expect.arrayContaining([NUMBER, `${WITHOUT_NINE}@c.us`]));
	}
	expect(spellingsOf('553132654321')).not.toContain('5531932654321');
	for (const id of ['31987654321', '48213', 'a@example.com']) expect(spellingsOf(id)).toEqual([id]);
});

it("finds a transcript where n8n's model nodes put it", () => {
	const outputs = [
		{ text: 'a' },
		{ content: { parts: [{ text: 'a' }] } },
		{ 0: { content: [{ text: 'a' }] } },
	];
	expect(outputs.map(transcriptIn)).toEqual(['a', 'a', 'a']);
	expect(transcriptIn({ error: 'timeout', chatInput: 'audioMessage|1' })).toBeUndefined();
});

it('tells a message that did not arrive from any other receipt', () => {
	const error = '131047: Re-engagement message';
	const updated = (content_attributes: object) =>
		chatwootMessage('5', { event: 'message_updated', id: 9, content_attributes });
	const status = (status: string) =>
		evolutionEvent('messages.update', { keyId: 'A1', remoteJid: `${NUMBER}@c.us`, status });
	const payloads = [
		updated({ external_error: error }),
		updated({}),
		status('ERROR'),
		status('FAILED'),
		status('READ'),
	];
	expect(payloads.map((payload) => (read(payload) as any).bounce)).toEqual([
		{ id: '9', to: '1:5', error },
		undefined,
		{ id: 'A1', to: `${NUMBER}@c.us`, error: 'WhatsApp refused it' },
		{ id: 'A1', to: `${NUMBER}@c.us`, error: 'WhatsApp refused it' },
		undefined,
	]);
});
