import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_LOAD_ATTEMPTS } from './limits';
import { SourceDownError } from './table-error';

const FIRST_PAUSE_MS = 250;

/** Tries again while the source is down, with growing pauses, and gives up within `timeoutMs`. */
export async function withRetries<Result>(
	attempt: (signal: AbortSignal) => Promise<Result>,
	timeoutMs: number,
): Promise<Result> {
	const deadline = Date.now() + timeoutMs;
	for (let count = 1; ; count++) {
		try {
			// Half of the time at most, so that one dead connection leaves room for another try.
			const allowed = Math.min(timeoutMs / 2, deadline - Date.now());
			return await attempt(AbortSignal.timeout(Math.max(1, Math.ceil(allowed))));
		} catch (error) {
			if (!(error instanceof SourceDownError) || count >= MAX_LOAD_ATTEMPTS) throw error;
			const backoff = FIRST_PAUSE_MS * 2 ** (count - 1) * (1 + Math.random() / 2);
			const pause = Math.max(backoff, error.retryAfterMs);
			if (Date.now() + pause >= deadline) throw error;
			await sleep(pause);
		}
	}
}
