// WhatsApp, through Evolution API or Meta's Cloud API.
import { shorten } from '../../core/text/shorten';
import { DAY_MS, HOUR_MS } from '../../core/time/units';
import { NOTICE_MARK } from '../../core/types/message';
import type { Fields } from '../../core/values/json';
import { textOf } from '../../core/values/leaves';
import { phoneKey } from '../../core/values/phone';
import { spellingsOf } from '../../core/values/whatsapp-id';
import type { Notice } from '../../records/cases/notices/notice';
import { nameAt, valueAt } from '../../sources/providers/incoming';
import type { Store } from '../../store/store';
import { chatMessage } from './chat-message';
import { postJson, rateLimited, refusal } from './http';
import { footerOf, headlineOf } from './plain-message';

/** WhatsApp has no escape, and hides a pair of these marks. So their look-alikes stand in. */
const FORMATTED = /(?<![\p{L}\p{N}])([*_~`])(\S(?:[^\n]{0,300}?\S)??)\1(?![\p{L}\p{N}])/gu;
const LOOK_ALIKES: Record<string, string> = { '*': '∗', _: '＿', '~': '∼', '`': 'ˋ' };
/** Of the 24 hours, a margin is left for a message that reached us late. */
const WINDOW_MS = DAY_MS - HOUR_MS;
/** For the app, the account, the number's throughput, and one recipient. */
const RATE_LIMIT_CODES = ['4', '80007', '130429', '131056'];
const OUTSIDE_WINDOW = '131047';
/** A template's body may have 1024 characters, once it is filled in. */
const MAX_TEMPLATE_TITLE = 200;

export interface EvolutionAccount {
	baseUrl: string;
	instance: string;
	apiKey: string;
}

export interface CloudAccount {
	baseUrl: string;
	accessToken: string;
	phoneNumberId: string;
	template?: string;
	templateLanguage?: string;
}

function escape(text: string): string {
	return text.replace(FORMATTED, (_, mark: string, inner: string) =>
		[LOOK_ALIKES[mark], escape(inner), LOOK_ALIKES[mark]].join(''),
	);
}

function textFor(notice: Notice): string {
	return chatMessage(notice, { escape, invitesAnswers: true });
}

/** Digits with the country first. Bare digits and a group's ID stay as they are. */
function numberOf(address: string): string {
	if (/^\d{12,}$|@/.test(address)) return address;
	const number = phoneKey(address)?.slice(1) ?? /^\+?(\d{8,15})$/.exec(address)?.[1];
	if (number) return number;
	throw new Error('That is not one WhatsApp number. Write it like +55 11 98765-4321.');
}

export async function sendByEvolution(
	{ baseUrl, instance, apiKey }: EvolutionAccount,
	address: string,
	notice: Notice,
): Promise<Fields> {
	const path = `/message/sendText/${encodeURIComponent(instance)}`;
	// A preview would fetch the link.
	const message = { number: numberOf(address), text: textFor(notice), linkPreview: false };
	const answer = await postJson(baseUrl, path, { apikey: apiKey }, message);
	const messageId = nameAt(answer.json, 'key.id');
	if (answer.ok && messageId) return { messageId };
	const said = valueAt(answer.json, 'response.message');
	const isUnknown = valueAt(said, '0.exists') === false;
	const why = isUnknown ? 'that number is not on WhatsApp' : [said ?? []].flat().map(textOf).join();
	throw refusal('Evolution API', answer, why || undefined);
}

/** Whether this number wrote to the agent lately, as its Conversation Gate saw. */
export async function hasOpenWindow(
	db: Store,
	address: string,
	{ cases }: Notice,
	now: number,
): Promise<boolean> {
	const written = await db
		.selectFrom('conversations')
		.select('scope')
		.where('scope', '=', cases[0]?.scope ?? '')
		.where('conversationId', 'in', spellingsOf(numberOf(address), true))
		.where('lastMessageAt', '>', now - WINDOW_MS)
		.executeTakeFirst();
	return written !== undefined;
}

function templateFor({ template, templateLanguage }: CloudAccount, notice: Notice): Fields {
	if (!template) {
		throw new Error(
			'WhatsApp delivers only a template to a number that has not written in 24 hours. Name one in the credential.',
		);
	}
	const title = `${NOTICE_MARK} ${shorten(escape(headlineOf(notice)), MAX_TEMPLATE_TITLE)}`;
	// A variable may not be empty, nor hold a line break.
	const parameters = [title, notice.link ?? footerOf(notice)].map((text) => ({
		type: 'text',
		text: text.replace(/\s+/g, ' '),
	}));
	const language = { code: templateLanguage };
	const components = [{ type: 'body', parameters }];
	return { type: 'template', template: { name: template, language, components } };
}

/** Outside its window Meta accepts a text and then drops it, so there a template is sent. */
export async function sendByCloud(
	account: CloudAccount,
	address: string,
	notice: Notice,
	inWindow: boolean,
): Promise<Fields> {
	const content = inWindow
		? { type: 'text', text: { body: textFor(notice), preview_url: false } }
		: templateFor(account, notice);
	const answer = await postJson(
		account.baseUrl,
		`/${encodeURIComponent(account.phoneNumberId)}/messages`,
		{ authorization: `Bearer ${account.accessToken}` },
		{ messaging_product: 'whatsapp', to: numberOf(address), ...content },
	);
	const messageId = nameAt(answer.json, 'messages.0.id');
	if (answer.ok && messageId) return { messageId };
	const code = nameAt(answer.json, 'error.code') ?? '';
	if (RATE_LIMIT_CODES.includes(code)) throw rateLimited('WhatsApp', answer.retryAfter);
	if (code === OUTSIDE_WINDOW && inWindow)
		return await sendByCloud(account, address, notice, false);
	throw refusal(
		'WhatsApp',
		answer,
		nameAt(answer.json, 'error.error_data.details', 'error.message'),
	);
}
