import { hasCustomer } from '../../lib/core/types/request';
import type { Entry } from '../../lib/core/types/turn';
import type { Stamp } from '../../lib/core/types/verdict';
import { messageIdOf, type NewTurn, replyIdOf } from '../../lib/records/conversations/turns';
import type { Ruling, Subject } from './guard';

/** What one verdict adds to the conversation. With no customer there is none. */
export function turnsOf(
	{ request, item, now }: Subject,
	ruling: Ruling<string>,
	{ stopped, customerMessage }: Stamp,
	isFirstToSeeMessage: boolean,
): NewTurn[] {
	if (!hasCustomer(request)) return [];
	const turns: NewTurn[] = [];
	const add = (entry: Entry, id?: string): void => {
		turns.push({ of: request, entry, at: now, id, context: item.json });
	};
	if (isFirstToSeeMessage && !ruling.ownsMessage && request.question !== undefined) {
		add({ role: 'customer', text: request.question }, messageIdOf(request));
	}
	for (const entry of ruling.entries ?? []) add(entry);
	const reply = stopped ? customerMessage : ruling.reply;
	if (reply !== undefined) add({ role: 'agent', text: reply }, replyIdOf(request));
	return turns;
}
