import { DAY_MS } from '../../core/time/units';
import type { Store } from '../../store/store';

const LONGEST_PERIOD_MS = 32 * DAY_MS;

/** Forgets what ended before `before`. A budget that never resets stays, or pruning would refill it. */
export async function pruneActionRecords(db: Store, before: number): Promise<void> {
	await db.deleteFrom('grants').where('expiresAt', '<', before).execute();
	await db.deleteFrom('idempotencyKeys').where('actedAt', '<', before).execute();
	await db
		.deleteFrom('budgets')
		.where('period', '<>', '')
		.where('updatedAt', '<', before - LONGEST_PERIOD_MS)
		.execute();
}
