import { realScopeOf } from '../core/types/test-scope';
import { writeSetting } from './settings';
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
	const rows = await db
		.selectFrom('settings')
		.selectAll()
		.where('key', 'like', `${PREFIX}%`)
		.execute();
	const names = new Map(
		rows.map(({ key, value }) => [key.slice(PREFIX.length), JSON.parse(value) as string]),
	);
	return (scope) => names.get(realScopeOf(scope)) ?? realScopeOf(scope);
}
