import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../core/time/units';
import { settingsUnder, writeSetting } from './settings';
import type { Store } from './store';

const PREFIX = 'scopeZone:';
const MAX_KEYED_SCOPE = 200;
const noted = new WeakMap<Store, LRUCache<string, true>>();

/** Keeps the time zone of a scope's workflow, in which the metrics cut its days. */
export async function noteScopeZone(db: Store, scope: string, timeZone: string): Promise<void> {
	const recent = noted.get(db) ?? new LRUCache({ max: 1000, ttl: 60 * MINUTE_MS });
	noted.set(db, recent);
	if (scope.length > MAX_KEYED_SCOPE || recent.has(`${timeZone} ${scope}`)) return;
	await writeSetting(db, PREFIX + scope, timeZone);
	recent.set(`${timeZone} ${scope}`, true);
}

/** By scope. One that is not here is counted in UTC. */
export async function scopeZones(db: Store): Promise<Map<string, string>> {
	return await settingsUnder(db, PREFIX);
}
