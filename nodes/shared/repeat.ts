import type { Logger } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';

/**
 * Runs `work` now and after each pause, one run at a time, until the returned function is called.
 * A failure is logged once, and the next run tries again.
 */
export function repeat(
	name: string,
	logger: Logger,
	pauseMs: number,
	work: () => Promise<void>,
): () => void {
	let timer: NodeJS.Timeout | undefined;
	let stopped = false;
	let lastFailure: string | undefined;
	const run = async (): Promise<void> => {
		try {
			await work();
			lastFailure = undefined;
		} catch (error) {
			if (messageOf(error) !== lastFailure) logger.warn(`${name}: ${messageOf(error)}`);
			lastFailure = messageOf(error);
		}
		if (!stopped) timer = setTimeout(() => void run(), pauseMs).unref();
	};
	void run();
	return () => {
		stopped = true;
		clearTimeout(timer);
	};
}
