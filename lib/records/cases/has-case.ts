import type { Request } from '../../core/types/verdict';
import type { Store } from '../../store/store';

/** Whether this request has had a case, or its conversation has an open one. */
export async function hasCase(db: Store, { id, scope, conversationId }: Request): Promise<boolean> {
	const found = await db
		.selectFrom('cases')
		.select('id')
		.where(({ eb, or, and }) =>
			or([
				eb('requestId', '=', id),
				...(conversationId === undefined ? [] : [and({ conversationId, scope, status: 'open' })]),
			]),
		)
		.limit(1)
		.executeTakeFirst();
	return found !== undefined;
}
