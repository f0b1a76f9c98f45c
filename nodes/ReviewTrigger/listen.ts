import { type ITriggerFunctions, type ITriggerResponse, NodeOperationError } from 'n8n-workflow';
import type { Watch } from '../../lib/desk/metrics/watcher';
import { itemForEvent } from '../../lib/desk/triggers/describe';
import { raiseWatchedEvents } from '../../lib/desk/triggers/watch';
import { giveUpEvent } from '../../lib/records/events/give-up';
import { listen, stopListening } from '../../lib/records/events/listeners';
import { finishEvent, type StoredEvent, takeEvents } from '../../lib/records/events/pending';
import { instanceStore } from '../../lib/store/instance';
import { repeat } from '../shared/repeat';
import { joinUpkeep } from '../shared/upkeep';
import { readWatch } from './read-watch';
import { MAX_STARTS, runToEnd } from './run-to-end';

const EVENTS_PAUSE_MS = 1000;
const WATCH_PAUSE_MS = 3000;

/** Events that this process has started an execution for, until the store knows that they are done. */
const started = new Map<string, 'running' | 'done'>();

/** As a failed execution, which starts the workflow's error workflow. */
function reportLost(context: ITriggerFunctions, { id }: StoredEvent): void {
	const message = `n8n stopped ${MAX_STARTS} times while it ran the event ${id}, so it is not started again.`;
	context.logger.error(message);
	// Early releases of n8n 2 lack it.
	context.saveFailedExecution?.(new NodeOperationError(context.getNode(), message));
}

async function emitEvents(
	context: ITriggerFunctions,
	watch: Watch,
	isOpen: () => boolean,
	onEmit: () => void,
): Promise<void> {
	const db = await instanceStore();
	await listen(db, watch, Date.now());
	for (const event of await takeEvents(db, watch.id, Date.now())) {
		if (!isOpen()) return;
		const key = `holdpoint:${watch.id}:${event.id}`;
		if (started.get(key) === 'running') continue;
		const finish = async (): Promise<void> => {
			started.set(key, 'done');
			await finishEvent(db, watch.id, event.id);
			started.delete(key);
		};
		const item = !started.has(key) && (await itemForEvent(db, event, Date.now(), watch.id));
		if (!item) {
			await finish();
			continue;
		}
		// The event stays pending until its execution has run.
		started.set(key, 'running');
		runToEnd(context, item, key, isOpen)
			.then(async (ending) => {
				if (ending === 'done') return await finish();
				// If the store is down now, the event comes again and is given up then.
				started.delete(key);
				if (ending === 'again') return;
				reportLost(context, event);
				await giveUpEvent(db, watch.id, event, Date.now());
			})
			.catch(() => undefined);
		onEmit();
	}
}

export async function startListening(context: ITriggerFunctions): Promise<ITriggerResponse> {
	const watch = readWatch(context);
	const isTest = context.getMode() === 'manual';
	// So that no event slips by right after publishing. With the store down, the timer tries again.
	await instanceStore()
		.then((db) => listen(db, watch, Date.now()))
		.catch(() => undefined);

	let open = true;
	const stops = [
		joinUpkeep(context.logger),
		repeat('Review Trigger', context.logger, WATCH_PAUSE_MS, async () =>
			raiseWatchedEvents(await instanceStore(), watch, Date.now()),
		),
		// n8n runs a test on its first event alone.
		repeat('Review Trigger', context.logger, EVENTS_PAUSE_MS, () =>
			emitEvents(
				context,
				watch,
				() => open,
				() => (open &&= !isTest),
			),
		),
	];
	return {
		async closeFunction() {
			open = false;
			for (const stop of stops.splice(0)) stop();
			if (isTest) await stopListening(await instanceStore(), watch.id);
		},
	};
}
