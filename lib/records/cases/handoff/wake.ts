import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../../../store/store';
import { findHandoff } from '../find';
import { isReadyToResume } from './waits';

const WAKE_TIMEOUT_MS = 10_000;
/** An execution is busy for a moment between two decisions, and just before it first waits. */
const PAUSES_WHILE_BUSY_MS = [200, 500, 1000];

/** n8n loads the whole execution for each try, so many decisions at once share one. */
const beingWoken = new Set<string>();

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

async function wakeWhenFree(
	resumeUrl: string,
	ownOrigin: string | undefined,
	hasNews: () => Promise<boolean>,
): Promise<void> {
	const { pathname, search } = new URL(resumeUrl);
	// A proxy's prefix stands before the endpoint, the execution and the suffix.
	const direct = ownOrigin && [ownOrigin, ...pathname.split('/').slice(-3)].join('/') + search;
	for (const pause of [0, ...PAUSES_WHILE_BUSY_MS]) {
		await sleep(pause);
		if (!(await hasNews())) return;
		let waking = direct ? await wake(direct) : 'unreachable';
		if (waking === 'unreachable') waking = await wake(resumeUrl);
		if (waking !== 'busy') return;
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
		const { waitId, resumeUrl } = (await findHandoff(db, handoffId)) ?? {};
		if (!waitId || !resumeUrl || beingWoken.has(waitId)) return;
		beingWoken.add(waitId);
		await wakeWhenFree(resumeUrl, ownOrigin, () => isReadyToResume(db, waitId, now)).finally(() =>
			beingWoken.delete(waitId),
		);
	} catch {
		// The news is stored, so upkeep will find the wait.
	}
}
