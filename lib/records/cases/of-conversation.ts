// What a conversation's cases bear out of a reply.
import type { ToolTurn } from '../../core/types/turn';
import type { Request } from '../../core/types/verdict';
import type { Store } from '../../store/store';
import { caseOfRow } from './find';

const RECENT_WRITES = 5;

/** Whether this request has had a case, or its conversation has an open one. */
export async function hasCase(db: Store, { id, scope, conversationId }: Request): Promise<boolean> {
	const found = await db
		.selectFrom('cases')
		.select('id')
		.where((eb) =>
			eb.or([
				eb('requestId', '=', id),
				...(conversationId === undefined
					? []
					: [eb.and({ conversationId, scope, status: 'open' })]),
			]),
		)
		.limit(1)
		.executeTakeFirst();
	return found !== undefined;
}

/** The actions that ran after a person approved them, with the arguments that were approved. */
export async function approvedWrites(
	db: Store,
	{ scope, conversationId = '' }: Request,
): Promise<ToolTurn[]> {
	const rows = await db
		.selectFrom('cases')
		.selectAll()
		.where((eb) => eb.and({ conversationId, scope }))
		.where('result', 'is not', null)
		.orderBy('at', 'desc')
		.limit(RECENT_WRITES)
		.execute();
	return rows.map(caseOfRow).flatMap(({ matter: { proposal }, decision, result }): ToolTurn | [] =>
		proposal && result?.state === 'ran'
			? {
					role: 'tool',
					name: proposal.action,
					effect: 'write',
					args: decision?.args ?? proposal.args,
					result: '',
				}
			: [],
	);
}
