// What a request's stored conversation tells a node: its turns, and its language.
import type { IExecuteFunctions } from 'n8n-workflow';
import { installedLanguage } from '../../../lib/core/language';
import { clearLanguageOf, conversationLanguage } from '../../../lib/core/languages/detect';
import type { StoredEntry } from '../../../lib/core/types/turn';
import type { Request } from '../../../lib/core/types/verdict';
import { recentTurnsFor } from '../../../lib/records/conversations/turns';
import { instanceStore } from '../../../lib/store/instance';
import { agentMemory } from '../engine/agent-memory';

/** A run reads a conversation once, and again after a wait. It fails with the store. */
export async function historyOf(
	context: IExecuteFunctions,
	request: Request,
): Promise<StoredEntry[]> {
	return await recentTurnsFor(agentMemory(context), await instanceStore(), request);
}

/** The runs that have found the store down. */
const withoutStore = new WeakSet<object>();

/** For what can do without. A run waits for a store that is down only once. */
export async function historyIfAny(
	context: IExecuteFunctions,
	request: Request,
): Promise<StoredEntry[]> {
	if (withoutStore.has(agentMemory(context))) return [];
	return await historyOf(context, request).catch(() => {
		withoutStore.add(agentMemory(context));
		return [];
	});
}

/**
 * Gives the request its conversation's language, unless an option or an earlier node has given it one.
 * The team's follows, unless HOLDPOINT_LANGUAGE sets it. It never throws.
 */
export async function hearConversation(
	context: IExecuteFunctions,
	request: Request,
): Promise<void> {
	if (request.customerLanguage) return;
	const { question = '', conversationId } = request;
	if (!question && !conversationId) return;
	let language = clearLanguageOf(question);
	if (!language) {
		const history = conversationId ? await historyIfAny(context, request) : [];
		const said = history.flatMap((entry) => (entry.role === 'customer' ? entry.text : []));
		language = conversationLanguage([...said, question]);
	}
	if (!language) return;
	request.customerLanguage = language;
	if (!installedLanguage()) request.language = language;
}

/** Sets what a node has read from a provider's payload. What it did not find stays as it was. */
export async function introduce(
	context: IExecuteFunctions,
	request: Request,
	found: Pick<Request, 'conversationId' | 'messageId' | 'question'>,
): Promise<void> {
	for (const name of ['conversationId', 'messageId', 'question'] as const) {
		if (found[name] !== undefined) request[name] = found[name];
	}
	await hearConversation(context, request);
}
