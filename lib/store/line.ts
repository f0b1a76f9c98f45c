import { StoreError } from '../core/errors';
import { STORE_TIMEOUT_MS } from './backend';
import type { Store } from './store';

const lines = new WeakMap<Store, Map<string, Promise<unknown>>>();

/**
 * Has this process's work on one busy row take turns before it takes a connection. Left to queue at
 * the row's lock, a burst would fill the pool, and the last in line would run out of time. The lock
 * still does the guarding.
 */
export async function inLine<Result>(
	db: Store,
	row: readonly string[],
	work: () => Promise<Result>,
): Promise<Result> {
	const lasts = lines.get(db) ?? new Map<string, Promise<unknown>>();
	const name = JSON.stringify(row);
	const joinedAt = performance.now();
	// Whoever has waited long shares the store's failure, or each would sit through one in turn.
	const afterFailure = (error: unknown): Promise<Result> => {
		if (error instanceof StoreError && performance.now() - joinedAt > STORE_TIMEOUT_MS) throw error;
		return work();
	};
	const turn = lasts.get(name)?.then(work, afterFailure) ?? work();
	lines.set(db, lasts.set(name, turn));
	try {
		return await turn;
	} finally {
		if (lasts.get(name) === turn) lasts.delete(name);
	}
}
