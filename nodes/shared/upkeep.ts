import type { Logger } from 'n8n-workflow';
import { HOUR_MS } from '../../lib/core/time/units';
import { foldLogs } from '../../lib/desk/metrics/fold';
import { pruneStore } from '../../lib/desk/review/retention';
import { keepCasesUp } from '../../lib/records/cases/handoff/upkeep';
import { instanceStore } from '../../lib/store/instance';
import type { Store } from '../../lib/store/store';
import { repeat } from './repeat';
import { callHandoffs } from './senders';

const BATCHES_PER_TURN = 20;
const PAUSE_MS = 3000;

function chore(
	name: string,
	logger: Logger,
	pauseMs: number,
	work: (db: Store, now: number) => Promise<unknown>,
): () => void {
	return repeat(`Holdpoint ${name}`, logger, pauseMs, async () => {
		await work(await instanceStore(), Date.now());
	});
}

let isKeptUp = false;

/**
 * Expires cases, wakes their runs, sends what is queued and prunes, from a node's first use until the process ends. Each has
 * a timer of its own, so that a long pruning never delays an expiry.
 */
export function keepUp(logger: Logger): void {
	if (isKeptUp) return;
	isKeptUp = true;
	chore('upkeep', logger, PAUSE_MS, keepCasesUp);
	chore('notices', logger, PAUSE_MS, callHandoffs);
	chore('pruning', logger, HOUR_MS, pruneStore);
}

let readers = 0;
let stopCounting: (() => void) | undefined;

/** Also keeps the counts fresh, for as long as an inbox or a trigger in this process reads them. */
export function joinUpkeep(logger: Logger): () => void {
	keepUp(logger);
	readers++;
	stopCounting ??= chore('counting', logger, PAUSE_MS, (db, now) =>
		foldLogs(db, now, BATCHES_PER_TURN),
	);
	return () => {
		if (--readers > 0) return;
		stopCounting?.();
		stopCounting = undefined;
	};
}
