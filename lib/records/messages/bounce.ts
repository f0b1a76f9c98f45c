// A provider accepts a message first, and says later that it did not arrive.
import { DAY_MS } from '../../core/time/units';
import type { Bounce } from '../../core/types/message';
import { spellingsOf } from '../../core/values/whatsapp-id';
import type { Store } from '../../store/store';
import { addHistory } from '../cases/history';
import { reportBounce } from '../cases/notices/attempts';
import { findConversation } from '../conversations/stored-id';

/** It shows on the cases of a notice, or else on the case that the customer has or just had. */
export async function hearBounce(
	db: Store,
	scope: string,
	{ id, to, error }: Bounce,
	now: number,
): Promise<void> {
	if (await reportBounce(db, id, error, now)) return;
	const { conversationId } = await findConversation(
		db,
		{ scope, conversationId: to, isPhone: true },
		now,
	);
	const newest = await db
		.selectFrom('cases')
		.select('id')
		.where('conversationId', 'in', spellingsOf(conversationId, true))
		.where('scope', '=', scope)
		.where((row) => row.or([row('status', '=', 'open'), row('settledAt', '>', now - DAY_MS)]))
		.orderBy('id', 'desc')
		.limit(1)
		.executeTakeFirst();
	if (newest) await addHistory(db, newest.id, { kind: 'unsent', at: now, text: error });
}
