import type { Store } from '../../store/store';

/** True for the one caller that gets to act under this key. */
export async function claimKey(db: Store, key: string, now: number): Promise<boolean> {
	const claimed = await db
		.insertInto('idempotencyKeys')
		.values({ key, actedAt: now })
		.onConflict((conflict) => conflict.column('key').doNothing())
		.returning('key')
		.executeTakeFirst();
	return claimed !== undefined;
}
