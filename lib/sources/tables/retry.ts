import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { MAX_LOAD_ATTEMPTS } from './limits';
import { SourceDownError } from './table-error';

const FIRST_PAUSE_MS = 250;

/** Tries again while the source is down, with growing pauses, and gives up within `timeoutMs`. */
export function withRetries<Result>(
	attempt: (signal: AbortSignal) => Promise<Result>,
	timeoutMs: number,
): Promise<Result> {
	const deadline = Date.now() + timeoutMs;
	// Half of the time at most, so that one dead connection leaves room for another try.
	const allowed = (): number =>
		Math.max(1, Math.ceil(Math.min(timeoutMs / 2, deadline - Date.now())));
	return pRetry(() => attempt(AbortSignal.timeout(allowed())), {
		retries: MAX_LOAD_ATTEMPTS - 1,
		minTimeout: FIRST_PAUSE_MS,
		maxRetryTime: timeoutMs,
		randomize: true,
		shouldRetry: async ({ error }) => {
			if (!(error instanceof SourceDownError)) return false;
			if (Date.now() + Math.max(FIRST_PAUSE_MS, error.retryAfterMs) >= deadline) return false;
			await sleep(error.retryAfterMs);
			return true;
		},
	});
}
