// n8n's own names for a chat's message and its conversation: chatInput and sessionId.
import type { INodeExecutionData } from 'n8n-workflow';
import type { Request } from '../../../lib/core/types/verdict';
import { type Fields, isFields } from '../../../lib/core/values/json';
import { readText } from '../../../lib/core/values/read-text';
import { type Ancestry, CHAT_TRIGGER } from '../engine/ancestry';

/** What a Chat Trigger says on this item's way here, or else the nearest item that has these fields. */
export function chatFieldsOf(
	ancestry: Ancestry,
	itemIndex: number,
	own: Fields | undefined,
): Pick<Request, 'conversationId' | 'question'> {
	const triggers = ancestry.nodes.filter(({ type }) => type === CHAT_TRIGGER);
	const items = [
		...triggers.map((trigger) => ancestry.itemFrom(trigger, itemIndex)?.json),
		own,
		...ancestry.lineOf(itemIndex).map(({ item }) => item.json),
	];
	const found: Pick<Request, 'conversationId' | 'question'> = {};
	function readFrom(fields: unknown): void {
		if (!isFields(fields)) return;
		const [conversationId, question] = [readText(fields.sessionId), readText(fields.chatInput)];
		if (conversationId !== undefined) found.conversationId ??= conversationId;
		if (question !== undefined) found.question ??= question;
	}
	for (const json of items) {
		readFrom(json);
		readFrom(json?.body);
	}
	return found;
}

/**
 * `fields` with what the next node needs and an agent has dropped. An item that goes back to the
 * agent gets all that the agent was given, as its prompt may read any of it.
 */
export function withChatFields(
	fields: Fields,
	request: Request,
	given: INodeExecutionData | undefined,
	goesBack: boolean,
): Fields {
	const kept: Fields = goesBack ? { ...given?.json, ...fields } : { ...fields };
	const chatInput = kept.chatInput ?? given?.json.chatInput ?? request.question;
	const sessionId = kept.sessionId ?? given?.json.sessionId ?? request.conversationId;
	if (chatInput !== undefined) kept.chatInput = chatInput;
	if (sessionId !== undefined) kept.sessionId = sessionId;
	return kept;
}
