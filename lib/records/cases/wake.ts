import type { Store } from '../../store/store';
import { findHandoff } from './find';
import { isReadyToResume } from './waits';

const WAKE_TIMEOUT_MS = 10_000;

/**
 * Opens a wait's own link, which resumes the execution once nothing is left to decide. A failure
 * loses nothing: upkeep tries again, and at its deadline the execution reads the store by itself.
 */
export async function wake(resumeUrl: string): Promise<void> {
	await fetch(resumeUrl, { redirect: 'manual', signal: AbortSignal.timeout(WAKE_TIMEOUT_MS) })
		.then((response) => response.body?.cancel())
		.catch(() => undefined);
}

/** Call it after a decision that was not made at the wait's own link. It never throws. */
export async function wakeIfReady(db: Store, handoffId: string, now: number): Promise<void> {
	try {
		const handoff = await findHandoff(db, handoffId);
		if (handoff?.resumeUrl && (await isReadyToResume(db, handoff.waitId, now)))
			await wake(handoff.resumeUrl);
	} catch {
		// The decision is stored, so upkeep will find the wait.
	}
}
