import { fingerprint } from '../../core/values/fingerprint';
import type { Store } from '../../store/store';

export function storedKeyOf(scope: string, action: string, key: string): string {
	return fingerprint([scope, action, key]);
}

export async function isKeyUsed(db: Store, key: string): Promise<boolean> {
	const query = db.selectFrom('idempotencyKeys').select('key').where('key', '=', key);
	return (await query.executeTakeFirst()) !== undefined;
}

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

/** One of these scopes in which the key has acted. */
export async function scopeThatUsed(
	db: Store,
	scopes: readonly string[],
	action: string,
	key: string,
): Promise<string | undefined> {
	const keys = scopes.map((scope) => storedKeyOf(scope, action, key));
	const query = db.selectFrom('idempotencyKeys').select('key').where('key', 'in', keys);
	const used = await query.executeTakeFirst();
	return used && scopes[keys.indexOf(used.key)];
}
