import { fingerprint } from '../../core/values/fingerprint';
import type { Store } from '../../store/store';
import { claimKey } from '../actions/idempotency';

class TakenEarlier extends Error {}

/**
 * Whether `run` is the first to use this key. One run may make several calls under it, but a
 * retried run's call may be an earlier one in other words.
 */
export async function ownsKey(
	db: Store,
	key: unknown[],
	run: unknown[],
	now: number,
): Promise<boolean> {
	try {
		await db.transaction().execute(async (transaction) => {
			const isFirstCall = await claimKey(transaction, fingerprint([key, run]), now);
			if (isFirstCall && !(await claimKey(transaction, fingerprint([key]), now)))
				throw new TakenEarlier();
		});
		return true;
	} catch (error) {
		if (error instanceof TakenEarlier) return false;
		throw error;
	}
}

/** Lets a later run use the key, as this one has done nothing under it. */
export async function disownKey(db: Store, key: unknown[], run: unknown[]): Promise<void> {
	const keys = [fingerprint([key, run]), fingerprint([key])];
	await db.deleteFrom('idempotencyKeys').where('key', 'in', keys).execute();
}
