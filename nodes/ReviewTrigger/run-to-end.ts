import type { IDataObject, IRun, ITriggerFunctions } from 'n8n-workflow';
import type { Fields } from '../../lib/core/values/json';

/** An event that brings n8n down must not do so for ever. */
const MAX_STARTS = 5;

/** Stopped by a person or by the workflow's timeout, which is an end. A shutdown is none. */
function wasStopped(error: unknown): boolean {
	const { reason } = error as { reason?: unknown };
	return reason === 'manual' || reason === 'timeout';
}

/** When a worker or its database dies, n8n records an error in which no node ran and the item is gone. */
function wasCutOff({ status, data }: IRun): boolean {
	return status === 'crashed' || (status === 'error' && !data.resultData.lastNodeExecuted);
}

/**
 * Starts an execution with the item, and says whether the event is done with. n8n starts none for a
 * key that it knows. As the event is still pending, that key's execution was cut off, so the next is tried.
 */
export async function runToEnd(
	context: Pick<ITriggerFunctions, 'emit' | 'helpers'>,
	item: Fields,
	key: string,
	isOpen: () => boolean,
): Promise<boolean> {
	for (let start = 1; start <= MAX_STARTS; start++) {
		const done = context.helpers.createDeferredPromise<IRun>();
		const json = (start > 1 ? { ...item, redelivered: true } : item) as IDataObject;
		context.emit([[{ json }]], undefined, done, start > 1 ? `${key}:${start}` : key);
		try {
			const run = (await done.promise) as IRun | undefined;
			if (run && !wasCutOff(run)) return true;
		} catch (error) {
			return wasStopped(error);
		}
		// An approval is handed out once. Its event comes again, and is then reported as stuck.
		if (!isOpen() || item.event === 'action_approved') return false;
	}
	return true;
}
