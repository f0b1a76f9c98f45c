// An approval is checked against the policy that stopped the call, maybe days later and elsewhere.
import { LRUCache } from 'lru-cache';
import type { Policy } from '../../checks/policy/policy';
import type { Store } from '../../store/store';

const MAX_REMEMBERED_VERSIONS = 1000;
const MAX_REMEMBERED_POLICIES = 20;

/** A version never changes, so any store's copy will do. */
const known = new LRUCache<string, Policy>({ max: MAX_REMEMBERED_POLICIES });

const stored = new WeakMap<Store, LRUCache<string, true>>();

/** Writes each version once per process. */
export async function storePolicy(db: Store, policy: Policy, now: number): Promise<void> {
	known.set(policy.version, policy);
	const versions = stored.get(db) ?? new LRUCache({ max: MAX_REMEMBERED_VERSIONS });
	if (versions.has(policy.version)) return;
	await db
		.insertInto('policies')
		.values({ version: policy.version, json: JSON.stringify(policy.json), storedAt: now })
		.onConflict((conflict) => conflict.column('version').doNothing())
		.execute();
	stored.set(db, versions.set(policy.version, true));
}

export async function findPolicy(db: Store, version: string): Promise<Policy | undefined> {
	const remembered = known.get(version);
	if (remembered) return remembered;
	const row = await db
		.selectFrom('policies')
		.select('json')
		.where('version', '=', version)
		.executeTakeFirst();
	if (!row) return undefined;
	const { compilePolicy } = await import('../../checks/policy/parse.js');
	const policy = compilePolicy(JSON.parse(row.json));
	known.set(version, policy);
	return policy;
}
