import type { Language } from '../language';
import type { Request } from './verdict';

/** Whether somebody waits for a reply, as nobody does for an invoice. */
export function hasCustomer({ question, conversationId }: Request): boolean {
	return question !== undefined || conversationId !== undefined;
}

/** The language of every sentence that a customer gets. */
export function customerLanguageOf({
	customerLanguage,
	language,
}: Pick<Request, 'customerLanguage' | 'language'>): Language {
	return customerLanguage ?? language;
}

/** Who asks. Outside a conversation, each message or task comes from a stranger. */
export function askerOf({
	conversationId,
	messageId,
	id,
}: Pick<Request, 'conversationId' | 'messageId' | 'id'>): string {
	return conversationId ?? messageId ?? id;
}
