import type { Notice } from '../../records/cases/notices/notice';
import { nameAt } from '../../sources/providers/incoming';
import { chatMessage } from './chat-message';
import { postJson, rateLimited, refusal } from './http';

export interface TelegramAccount {
	baseUrl: string;
	accessToken: string;
}

/** With no `parse_mode`, Telegram takes any text as it is. */
export async function sendToTelegram(
	{ baseUrl, accessToken }: TelegramAccount,
	chat: string,
	notice: Notice,
): Promise<undefined> {
	const answer = await postJson(
		baseUrl,
		`/bot${accessToken.trim()}/sendMessage`,
		{},
		{
			chat_id: chat,
			text: chatMessage(notice, { invitesAnswers: true }),
			// A preview would fetch the link.
			link_preview_options: { is_disabled: true },
		},
	);
	if (answer.json.ok === true) return;
	const retryAfter = nameAt(answer.json, 'parameters.retry_after');
	if (retryAfter) throw rateLimited('Telegram', retryAfter);
	throw refusal('Telegram', answer, nameAt(answer.json, 'description'));
}
