// Earlier decisions on the same thing or for the same party, so that a rejected invoice is known when it comes back.
import { type Case, CHOICES } from '../../../core/types/case';
import { fingerprint } from '../../../core/values/fingerprint';
import type { Store } from '../../../store/store';
import { caseOfRow } from '../find';

const MAX_EARLIER = 5;

/** The thing is the idempotency key, or without one the very same call. */
export function keysOf({
	scope,
	matter: { proposal },
}: Case): Record<'thingKey' | 'partyKey', string | null> {
	if (!proposal) return { thingKey: null, partyKey: null };
	const { action, args, charge, party } = proposal;
	return {
		thingKey: fingerprint([scope, charge?.once ?? [action, args]]),
		partyKey: party === undefined ? null : fingerprint([scope, party]),
	};
}

/** Those on the same thing come first, then the latest. */
export async function earlierDecisions(db: Store, one: Case): Promise<Case[]> {
	const { id, scope, conversationId } = one;
	const { thingKey, partyKey } = keysOf(one);
	const found = new Map<string, Case>();
	for (const [column, key] of Object.entries({ thingKey, partyKey, conversationId })) {
		if (!key) continue;
		const rows = await db
			.selectFrom('cases')
			.selectAll()
			.where((where) => where.and({ [column]: key, scope }))
			.where('id', '!=', id)
			.where('status', 'in', CHOICES)
			.where('settledAt', '<=', one.decision?.at ?? one.deadline)
			.orderBy('settledAt', 'desc')
			.limit(MAX_EARLIER)
			.execute();
		for (const row of rows) found.set(row.id, caseOfRow(row));
	}
	return [...found.values()].slice(0, MAX_EARLIER);
}

/** The IDs of those among `cases` whose very thing was rejected before. */
export async function rejectedBefore(db: Store, cases: readonly Case[]): Promise<Set<string>> {
	const byKey = Map.groupBy(cases, (one) => keysOf(one).thingKey);
	const keys = [...byKey.keys()].filter((key) => key !== null);
	if (keys.length === 0) return new Set();
	const rejected = db
		.selectFrom('cases')
		.select('thingKey')
		.distinct()
		.where('status', '=', 'rejected');
	const rows = await rejected.where('thingKey', 'in', keys).execute();
	return new Set(rows.flatMap(({ thingKey }) => byKey.get(thingKey) ?? []).map(({ id }) => id));
}
