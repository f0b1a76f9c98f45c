// Evolution API: its webhook, and the call that its n8n integration makes to a Chat Trigger.
import { type NonMessage, NOTICE_MARK } from '../../core/types/message';
import { type Fields, isFields } from '../../core/values/json';
import { readMarkers } from './evolution-markers';
import {
	type Chat,
	type Content,
	ignored,
	type Incoming,
	nameAt,
	receipt,
	timeAt,
	valueAt,
	wordsAt,
} from './incoming';
import { whatsAppChat } from './whatsapp-chat';

const NOT_A_CUSTOMER = /@(g\.us|broadcast|newsletter)$/;
const WRAPPER = /^(ephemeral|viewOnce|documentWithCaption|edited)Message/;
const WORDS = [
	'conversation',
	'extendedTextMessage.text',
	'buttonsResponseMessage.selectedDisplayText',
	'templateButtonReplyMessage.selectedDisplayText',
	'listResponseMessage.title',
	'interactiveResponseMessage.body.text',
];
const FILES = [
	['audioMessage', 'audio'],
	['imageMessage', 'image'],
	['videoMessage', 'video'],
	['ptvMessage', 'video'],
	['documentMessage', 'document'],
] as const;
const REACTION = /^(reaction|encReaction|sticker|lottieSticker|pollUpdate)Message$/;
/** What a customer sends on purpose and has no words. The rest is WhatsApp's own traffic. */
const WORDLESS = /^(location|liveLocation|contact|contactsArray|order|product|pollCreation)Message/;
/** On a linked phone, and on an instance that uses the Cloud API. */
const NOT_DELIVERED: unknown[] = ['ERROR', 'FAILED'];
const OTHER_EVENTS = new Map<string, NonMessage>([
	['messages.delete', 'deletion'],
	['send.message', 'echo'],
	['send.message.update', 'echo'],
]);

function unwrapped(message: unknown): Fields {
	let inner = isFields(message) ? message : {};
	for (;;) {
		const wrapper = Object.keys(inner).find((name) => WRAPPER.test(name));
		const next = wrapper && valueAt(inner[wrapper], 'message');
		if (!isFields(next)) return inner;
		inner = next;
	}
}

function contentOf(outer: unknown, id?: string): Content | undefined {
	const message = unwrapped(outer);
	const transcript = readMarkers(wordsAt(outer, 'speechToText') ?? '').text;
	const text = wordsAt(message, ...WORDS) ?? transcript;
	if (text) return { text };
	const [field, kind] = FILES.find(([name]) => message[name]) ?? [];
	if (kind) return { text: wordsAt(message, `${field}.caption`), media: { kind, id } };
	const isWordless = Object.keys(message).some((name) => WORDLESS.test(name));
	return isWordless ? { media: { kind: 'other' } } : undefined;
}

function chatOf(to: string, otherName?: string, account?: string): Chat {
	return whatsAppChat([to, otherName], { provider: 'evolution', to, account });
}

/** Its key is as the editor's phone sees it: "from me", and to the business's own number. */
function readEdit(change: unknown): Incoming {
	const edits = nameAt(change, 'key.id');
	const text = contentOf(valueAt(change, 'editedMessage'))?.text;
	if (edits && text) return { kind: 'strayEdit', edits, text };
	return ignored(/^(0|REVOKE)$/.test(nameAt(change, 'type') ?? '') ? 'deletion' : 'provider_event');
}

function readUpsert(data: unknown, instance?: string): Incoming {
	const jid = nameAt(data, 'key.remoteJid');
	if (!jid) return ignored('provider_event');
	if (NOT_A_CUSTOMER.test(jid)) return ignored('group');
	const message = unwrapped(valueAt(data, 'message'));
	if (message.protocolMessage) return readEdit(message.protocolMessage);
	const id = nameAt(data, 'key.id');
	const content = contentOf(valueAt(data, 'message'), id);
	if (!content) {
		const isReaction = Object.keys(message).some((name) => REACTION.test(name));
		return ignored(isReaction ? 'reaction' : 'provider_event');
	}
	const quoted =
		valueAt(data, 'contextInfo.quotedMessage') ??
		valueAt(message, 'extendedTextMessage.contextInfo.quotedMessage');
	// A reviewer answers a notice.
	if (contentOf(quoted)?.text?.startsWith(NOTICE_MARK)) return ignored('private_note');
	const fromMe = valueAt(data, 'key.fromMe') === true;
	// Before 2.3.3 the other name is the sender's, which on the business's message is its own.
	const senders = fromMe ? [] : ['key.senderPn', 'key.senderLid', 'key.previousRemoteJid'];
	const chat = chatOf(jid, nameAt(data, 'key.remoteJidAlt', ...senders), instance);
	const sent = { ...content, chat, id, sentAt: timeAt(data, 'messageTimestamp') };
	if (!fromMe) {
		const ad = wordsAt(data, 'contextInfo.externalAdReply.body');
		return { kind: 'customer', ...sent, name: nameAt(data, 'pushName'), ad };
	}
	// Only a message that this very connection is still sending is pending.
	return nameAt(data, 'status') === 'PENDING' ? ignored('echo') : { kind: 'business', ...sent };
}

function readUpdate(data: unknown): Incoming {
	const error = NOT_DELIVERED.includes(nameAt(data, 'status')) ? 'WhatsApp refused it' : undefined;
	const to = nameAt(data, 'remoteJid')?.replace(/:\d+@/, '@');
	return receipt({ id: nameAt(data, 'keyId'), to, error });
}

export function readEvolution(payload: Fields): Incoming[] | undefined {
	const { event, instance, data } = payload;
	if (typeof event !== 'string' || typeof instance !== 'string' || data === undefined) return;
	const name = event.toLowerCase().replaceAll('_', '.');
	if (name === 'messages.upsert') return [data].flat().map((one) => readUpsert(one, instance));
	if (name === 'messages.edited') return [readEdit(data)];
	if (name === 'messages.update') return [readUpdate(data)];
	const why = OTHER_EVENTS.get(name) ?? ('server_url' in payload ? 'provider_event' : undefined);
	return why && [ignored(why)];
}

export function readEvolutionBot(payload: Fields): Incoming[] | undefined {
	const [jid, instance] = [nameAt(payload, 'remoteJid'), nameAt(payload, 'instanceName')];
	if (!jid || !instance || !('sessionId' in payload)) return;
	if (NOT_A_CUSTOMER.test(jid)) return [ignored('group')];
	const { ad, ...content } = readMarkers(wordsAt(payload, 'chatInput') ?? '');
	const sent = { ...content, chat: chatOf(jid, undefined, instance), id: nameAt(payload, 'keyId') };
	if (payload.fromMe === true) return [{ kind: 'business', ...sent }];
	return [{ kind: 'customer', ...sent, name: nameAt(payload, 'pushName'), ad }];
}
