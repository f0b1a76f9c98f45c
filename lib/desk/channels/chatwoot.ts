// In Chatwoot the notice goes into the customer's own conversation, where only staff see it.
import type { ReplyTo } from '../../core/types/message';
import type { Notice } from '../../records/cases/notices/notice';
import { nameAt } from '../../sources/providers/incoming';
import { chatMessage } from './chat-message';
import { postJson, refusal } from './http';

/** Chatwoot fills in Liquid's braces, renders Markdown, and notifies whoever a `mention://` names. */
const MARKUP = /[\\`*_{}[\]<>~|#&]|(?<=mention):/g;

const NOT_FOUND = 404;

export interface ChatwootAccount {
	baseUrl: string;
	accessToken: string;
}

/** The account, the conversation and the team. A request from elsewhere has none. */
export function chatwootAddress(replyTo: ReplyTo | undefined, team = ''): string | undefined {
	return replyTo?.provider === 'chatwoot'
		? [replyTo.account, replyTo.to, team].join('/')
		: undefined;
}

/** The note comes last, so that a second try leaves no second note. */
export async function sendToChatwoot(
	{ baseUrl, accessToken }: ChatwootAccount,
	address: string,
	notice: Notice,
): Promise<undefined> {
	const [, account, conversation, team] = /^(\d+)\/(\d+)\/(.*)$/.exec(address) ?? [];
	if (team === undefined) throw new Error('The message names no Chatwoot conversation.');
	const call = async (route: string, body: object): Promise<void> => {
		const path = `/api/v1/accounts/${account}/conversations/${conversation}/${route}`;
		const answer = await postJson(baseUrl, path, { api_access_token: accessToken }, body);
		if (!answer.ok) throw refusal('Chatwoot', answer, nameAt(answer.json, 'error', 'message'));
	};
	if (!/^\d*$/.test(team)) throw new Error("Give the Chatwoot team's ID, which is a number.");
	if (team) await call('assignments', { team_id: Number(team) });
	await call('toggle_status', { status: 'open' });
	// Staff have the conversation before their eyes.
	const content = chatMessage(
		{ ...notice, turns: [] },
		{ escape: (text) => text.replace(MARKUP, '\\$&'), link: (url) => `<${url}>` },
	);
	await call('messages', { content, message_type: 'outgoing', private: true });
}

/** A bot may read nothing. But Chatwoot checks the token before it finds that there is no account 0. */
export async function checkChatwoot({ baseUrl, accessToken }: ChatwootAccount): Promise<void> {
	const path = '/api/v1/accounts/0/conversations/0/toggle_status';
	const answer = await postJson(baseUrl, path, { api_access_token: accessToken }, {});
	const said = nameAt(answer.json, 'error');
	if (answer.status !== NOT_FOUND || !said) throw refusal('Chatwoot', answer, said);
}
