import { SettingsError } from '../../core/errors';
import { SAY } from '../../core/languages';
import type { Judgement, Request } from '../../core/types/verdict';
import type { ConversationKey } from './conversation';
import { MAX_CONVERSATION_ID_LENGTH, MAX_SCOPE_LENGTH } from './limits';

/** A request's conversation, or why it has none. Requests without one must never share a record. */
export function identify({
	scope,
	conversationId,
	language,
}: Request): ConversationKey | Omit<Judgement<string, object, 'no_conversation'>, 'outcome'> {
	if (scope.length > MAX_SCOPE_LENGTH) {
		throw new SettingsError(`Scope has over ${MAX_SCOPE_LENGTH} characters. Use a short name.`);
	}
	const say = SAY[language].conversations;
	const refusal = { signal: 'no_conversation', details: {} } as const;
	if (!conversationId?.trim()) return { ...refusal, reason: say.noConversation };
	if (conversationId.length > MAX_CONVERSATION_ID_LENGTH) {
		return { ...refusal, reason: say.longId(conversationId.length, MAX_CONVERSATION_ID_LENGTH) };
	}
	return { scope, conversationId };
}
