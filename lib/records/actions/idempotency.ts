import { HOUR_MS } from '../../core/time/units';
import type { Charge } from '../../core/types/proposal';
import { fingerprint } from '../../core/values/fingerprint';
import { inOneTrip } from '../../store/batch';
import type { Store } from '../../store/store';

/** A run that has not reported on its write after this long is taken for dead. */
export const LONGEST_WRITE_MS = HOUR_MS;

/** An unfinished run is either at work, or died where n8n could not note it in its data. */
export type RunState = 'ended' | 'unfinished' | 'cut_off';

export function storedKeyOf(scope: string, action: string, key: string): string {
	return fingerprint([scope, action, key]);
}

export async function isKeyUsed(db: Store, key: string): Promise<boolean> {
	const query = db.selectFrom('idempotencyKeys').select('key').where('key', '=', key);
	return (await query.executeTakeFirst()) !== undefined;
}

/** True for the one caller that gets to act under this key. */
export async function claimKey(
	db: Store,
	key: string,
	now: number,
	executionId?: string,
): Promise<boolean> {
	const claimed = await db
		.insertInto('idempotencyKeys')
		.values({ key, actedAt: now, executionId })
		.onConflict((conflict) => conflict.column('key').doNothing())
		.returning('key')
		.executeTakeFirst();
	return claimed !== undefined;
}

/** The keys stay spent, but a repeat asks a person and is no duplicate. */
export async function doubtKeys(db: Store, charges: readonly Charge[]): Promise<void> {
	const updates = charges.flatMap(({ once }) =>
		once
			? db.updateTable('idempotencyKeys').set({ inDoubt: 1 }).where('key', '=', once).compile()
			: [],
	);
	await inOneTrip(db, updates);
}

/** The execution that spent this key, if it may have stopped short of its write. */
export async function cutOffHolderOf(
	db: Store,
	key: string,
	stateOfRun: (executionId: string) => Promise<RunState>,
	now: number,
): Promise<string | undefined> {
	const query = db.selectFrom('idempotencyKeys').selectAll().where('key', '=', key);
	const held = await query.executeTakeFirst();
	if (held?.inDoubt) return held.executionId ?? key;
	if (!held?.executionId) return undefined;
	const state = await stateOfRun(held.executionId);
	const isOverdue = state === 'unfinished' && now - held.actedAt > LONGEST_WRITE_MS;
	return state === 'cut_off' || isOverdue ? held.executionId : undefined;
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
