// What a verdict adds to the conversation.
import type { IExecuteFunctions } from 'n8n-workflow';
import { hasCustomer } from '../../../lib/core/types/request';
import type { Entry } from '../../../lib/core/types/turn';
import type { Request, Stamp } from '../../../lib/core/types/verdict';
import { messageIdOf, type NewTurn, replyIdOf } from '../../../lib/records/conversations/turns';
import { agentMemory } from '../engine/agent-memory';
import { type Ruling, STOPPED, type Subject } from '../guard';

const heard = new WeakMap<object, Set<string>>();

/** One message can become several requests, on two branches or split into actions. It is stored once. */
export function isNewMessage(context: IExecuteFunctions, request: Request): boolean {
	const { id, scope, conversationId = id, messageId, question } = request;
	const messages = heard.get(agentMemory(context)) ?? new Set<string>();
	heard.set(agentMemory(context), messages);
	return (
		messages.size < messages.add(JSON.stringify([scope, conversationId, messageId, question])).size
	);
}

/** With no customer there is no conversation. */
export function turnsOf(
	context: IExecuteFunctions,
	{ request, item, now, earlier }: Subject,
	ruling: Ruling,
	{ stopped, customerMessage }: Stamp,
	{ output, isFirstToSeeMessage }: { output: number; isFirstToSeeMessage: boolean },
): NewTurn[] {
	if (!hasCustomer(request)) return [];
	const turns: NewTurn[] = [];
	const add = (entry: Entry, id?: string): void => {
		turns.push({ of: request, entry, at: now, id, context: item.json });
	};
	const { question } = request;
	const isNew = isFirstToSeeMessage && question !== undefined && isNewMessage(context, request);
	if (isNew && !ruling.ownsMessage) add({ role: 'customer', text: question }, messageIdOf(request));
	const { entries = [], reply } = ruling;
	for (const entry of entries) add(entry);

	const draft = item.json.output;
	const last = earlier.at(-1);
	const tookItForReply = last?.guard === 'attemptsCounter' || last?.guard === 'answerCheck';
	const wasPassed = last?.outcome === 'pass' || last?.outcome === 'continue';
	if (output > STOPPED && tookItForReply && wasPassed && typeof draft === 'string') {
		// It goes back to the agent after all, so the reply that the guard before stored was never sent.
		add({ role: 'held', text: draft }, replyIdOf(request));
	}
	if (ruling.isHeldBack && typeof draft === 'string') {
		add({ role: 'held', text: draft }, replyIdOf(request));
	}
	if (stopped && customerMessage) {
		add({ role: 'agent', text: customerMessage, standIn: true }, replyIdOf(request));
	} else if (!stopped && reply !== undefined) {
		add({ role: 'agent', text: reply }, replyIdOf(request));
	}
	return turns;
}
