import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../../../store/store';
import { findHandoff } from '../find';
import { isReadyToResume } from './waits';

const WAKE_TIMEOUT_MS = 10_000;
/** An execution is busy for a moment between two decisions, and just before it first waits. */
const PAUSES_WHILE_BUSY_MS = [200, 500, 1000];

export type Waking = 'woken' | 'busy' | 'gone' | 'unpublished' | 'unreachable';

/**
 * Opens a wait's own link, which resumes the execution if there is news for it. A failure loses
 * nothing: upkeep tries again, and at its deadline the execution reads the store by itself.
 */
export async function wake(resumeUrl: string): Promise<Waking> {
	try {
		const signal = AbortSignal.timeout(WAKE_TIMEOUT_MS);
		const response = await fetch(resumeUrl, { redirect: 'manual', signal });
		const text = await response.text();
		if (response.ok) return 'woken';
		// n8n's own words. A status alone could be a proxy's.
		if (/The execution .* (does not exist|has finished)/.test(text)) return 'gone';
		if (/The requested webhook .* is not registered/.test(text)) return 'unpublished';
		return response.status === 409 ? 'busy' : 'unreachable';
	} catch {
		return 'unreachable';
	}
}

/**
 * Call it after a decision or a message that was not made at the wait's own link. It never throws.
 * `ownOrigin` is where n8n listens, for one that cannot reach its own public address.
 */
export async function wakeIfReady(
	db: Store,
	handoffId: string,
	now: number,
	ownOrigin?: string,
): Promise<void> {
	try {
		const handoff = await findHandoff(db, handoffId);
		if (!handoff?.resumeUrl) return;
		const { pathname, search } = new URL(handoff.resumeUrl);
		// A proxy's prefix stands before the endpoint, the execution and the suffix.
		const direct = ownOrigin && [ownOrigin, ...pathname.split('/').slice(-3)].join('/') + search;
		for (const pause of [0, ...PAUSES_WHILE_BUSY_MS]) {
			await sleep(pause);
			if (!(await isReadyToResume(db, handoff.waitId, now))) return;
			let waking = direct ? await wake(direct) : 'unreachable';
			if (waking === 'unreachable' || waking === 'unpublished')
				waking = await wake(handoff.resumeUrl);
			if (waking !== 'busy') return;
		}
	} catch {
		// The news is stored, so upkeep will find the wait.
	}
}
