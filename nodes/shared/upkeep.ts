import type { Logger } from 'n8n-workflow';
import { HOUR_MS } from '../../lib/core/time/units';
import { foldLogs } from '../../lib/desk/metrics/fold';
import { pruneStore } from '../../lib/desk/review/retention';
import { keepCasesUp } from '../../lib/records/cases/upkeep';
import { instanceStore } from '../../lib/store/instance';
import type { Store } from '../../lib/store/store';
import { repeat } from './repeat';

const BATCHES_PER_TURN = 20;

/** Each has a timer of its own, so that a long one never delays a case's expiry. */
const CHORES: [name: string, pauseMs: number, (db: Store, now: number) => Promise<unknown>][] = [
	['upkeep', 3000, keepCasesUp],
	['counting', 3000, (db, now) => foldLogs(db, now, BATCHES_PER_TURN)],
	['pruning', HOUR_MS, pruneStore],
];

let users = 0;
let stops: (() => void)[] | undefined;

/** Keeps the store up for as long as any inbox or trigger is published in this process. */
export function joinUpkeep(logger: Logger): () => void {
	users++;
	stops ??= CHORES.map(([name, pauseMs, chore]) =>
		repeat(`Holdpoint ${name}`, logger, pauseMs, async () => {
			await chore(await instanceStore(), Date.now());
		}),
	);
	return () => {
		if (--users > 0) return;
		for (const stop of stops ?? []) stop();
		stops = undefined;
	};
}
