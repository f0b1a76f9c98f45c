import { realScopeOf } from '../core/types/test-scope';
import { settingsUnder, writeSetting } from './settings';
import type { Store } from './store';

const PREFIX = 'scopeName:';
const known = new WeakMap<Store, Map<string, string>>();

/** A default scope is a workflow's ID, which means nothing to a reviewer. This keeps its name. */
export async function nameScope(db: Store, scope: string, name: string): Promise<void> {
	const names = known.get(db) ?? new Map<string, string>();
	if (names.get(scope) === name) return;
	await writeSetting(db, PREFIX + scope, name);
	known.set(db, names.set(scope, name));
}

/** Gives what to call any scope. */
export async function scopeNames(db: Store): Promise<(scope: string) => string> {
	const names = await settingsUnder<string>(db, PREFIX);
	return (scope) => names.get(realScopeOf(scope)) ?? realScopeOf(scope);
}
