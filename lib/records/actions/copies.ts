// Keys and budgets are kept under the workflow's ID, which a copy or an import does not keep.
import { LRUCache } from 'lru-cache';
import { fingerprint } from '../../core/values/fingerprint';
import { writeSetting } from '../../store/settings';
import type { Store } from '../../store/store';

const MAX_ORIGINALS = 20;
const MAX_REMEMBERED = 1000;

/** A guard that leaves its scope to the default. */
export interface GuardPlace {
	workflowId: string;
	nodeId: string;
	nodeName: string;
}

const known = new WeakMap<Store, LRUCache<string, string[]>>();

/**
 * The workflows in which this guard kept keys or budgets before it came to this one. It is known by
 * its node's ID, or by its name and policy. A test run looks without leaving a trace.
 */
export async function originalsOf(
	db: Store,
	{ workflowId, nodeId, nodeName }: GuardPlace,
	policyVersion: string,
	isTest: boolean,
): Promise<string[]> {
	const marks = [[nodeId], [nodeName, policyVersion]].map((one) => `guard:${fingerprint(one)}:`);
	const remembered = known.get(db) ?? new LRUCache<string, string[]>({ max: MAX_REMEMBERED });
	known.set(db, remembered);
	const id = marks.join('') + workflowId;
	const found = remembered.get(id);
	if (found) return found;

	const rows = await db
		.selectFrom('settings')
		.selectAll()
		.where((row) => row.or(marks.map((mark) => row('key', 'like', `${mark}%`))))
		.execute();
	const seen = rows.map(({ key, value }) => ({
		workflow: key.slice(key.lastIndexOf(':') + 1),
		originals: JSON.parse(value) as string[],
	}));
	const own = seen.filter(({ workflow }) => workflow === workflowId);
	// What was settled at its first run stands: an original never becomes a copy of its copies.
	const earlier =
		own.length > 0
			? own.flatMap(({ originals }) => originals)
			: seen.sort((a, b) => b.originals.length - a.originals.length).map((one) => one.workflow);
	const originals = [...new Set(earlier)].slice(0, MAX_ORIGINALS);
	if (isTest) return originals;
	if (own.length < marks.length)
		for (const mark of marks) await writeSetting(db, mark + workflowId, originals);
	remembered.set(id, originals);
	return originals;
}
