// Has each Human Handoff send what is due. Credentials are never stored, so it has to be run for that.
import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../../lib/core/time/units';
import { wake, type Waking } from '../../lib/records/cases/handoff/wake';
import { callSenders } from '../../lib/records/cases/notices/due';
import type { Store } from '../../lib/store/store';

const PAUSE_AFTER_SILENCE_MS = 20_000;

/** By page, the last run in this process. It sends where n8n cannot reach its own public address. */
export const lastRuns = new LRUCache<string, (db: Store, isPublished: boolean) => Promise<void>>({
	max: 20,
	ttl: DAY_MS,
	ttlAutopurge: true,
});

const silent = new LRUCache<string, Waking>({ max: 1000, ttl: PAUSE_AFTER_SILENCE_MS });

export function callHandoffs(db: Store, now: number): Promise<void> {
	async function call(page: string, url: string): Promise<boolean> {
		const answer = silent.get(page) ?? (await wake(url));
		if (answer === 'woken') return true;
		if (!silent.has(page)) silent.set(page, answer);
		const send = lastRuns.get(page);
		await send?.(db, answer !== 'unpublished');
		return send !== undefined;
	}
	return callSenders(db, call, now);
}
