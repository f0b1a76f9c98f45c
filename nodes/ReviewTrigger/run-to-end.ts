import type { IDataObject, IRun, ITriggerFunctions } from 'n8n-workflow';
import pTimeout from 'p-timeout';
import { MINUTE_MS } from '../../lib/core/time/units';
import type { Fields } from '../../lib/core/values/json';
import { wasCutOff } from '../shared/engine/cut-off';

/** An event that brings n8n down must not do so for ever. */
export const MAX_STARTS = 5;
/** n8n never reports on a job that it lost to a fault of its database. It doubles, as a queue may be long. */
const FIRST_PATIENCE_MS = 10 * MINUTE_MS;

/** Stopped by a person or by the workflow's timeout, which is an end. A shutdown is none. */
function wasStopped(error: unknown): boolean {
	const { reason } = error as { reason?: unknown };
	return reason === 'manual' || reason === 'timeout';
}

/** With `again`, the event stays pending. */
export type Ending = 'done' | 'again' | 'given_up';

/**
 * Starts an execution with the item, and waits for its end. n8n starts none for a key that it knows.
 * As the event is still pending, that key's execution was cut off, so the next is tried.
 */
export async function runToEnd(
	context: Pick<ITriggerFunctions, 'emit' | 'helpers'>,
	item: Fields,
	key: string,
	isOpen: () => boolean,
): Promise<Ending> {
	for (let start = 1; start <= MAX_STARTS; start++) {
		const done = context.helpers.createDeferredPromise<IRun>();
		const json = (start > 1 ? { ...item, redelivered: true } : item) as IDataObject;
		context.emit([[{ json }]], undefined, done, start > 1 ? `${key}:${start}` : key);
		try {
			const milliseconds = FIRST_PATIENCE_MS * 2 ** (start - 1);
			const run = await pTimeout(done.promise, { milliseconds, message: false });
			if (run && run.status !== 'crashed' && !wasCutOff(run.data)) return 'done';
		} catch (error) {
			return wasStopped(error) ? 'done' : 'again';
		}
		// An approval is handed out once. Its event comes again, and is then reported as stuck.
		if (!isOpen() || item.event === 'action_approved') return 'again';
	}
	return 'given_up';
}
