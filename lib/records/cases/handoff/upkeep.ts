import { DAY_MS } from '../../../core/time/units';
import type { Store } from '../../../store/store';
import { LONGEST_WRITE_MS } from '../../actions/idempotency';
import { expireCases } from '../ending/expire';
import { reportCutOff } from '../ending/result';
import { reportStuck } from '../ending/stuck';
import { recordDelivery } from './delivery';
import { SENDING_LIMIT_MS } from './open';
import { casesOfWait, endWait, sleepingWaits } from './waits';
import { wake } from './wake';

const GIVE_UP_WAKING_MS = DAY_MS;
/** The route that settled a case gets this long to wake the execution itself. */
const HEAD_START_MS = 3000;
/** By this gap between tries, the execution has failed to wake for about six minutes. */
const STUCK_AT_GAP_MS = 600_000;

/** For each wait that did not wake, when to try next. The gaps double, as its execution may be gone. */
let retries = new Map<string, { at: number; gap: number }>();

/** What nobody else is there to do: expiry, and mending what a crash cut off. Safe to run anywhere. */
export async function keepCasesUp(db: Store, now: number): Promise<void> {
	await expireCases(db, now);

	const cutOff = await db
		.selectFrom('handoffs')
		.select('id')
		.where('delivery', '=', 'pending')
		.where('at', '<', now - SENDING_LIMIT_MS)
		.execute();
	for (const { id } of cutOff) {
		await recordDelivery(
			db,
			id,
			[{ channel: 'n8n', ok: false, error: 'stopped while sending' }],
			now,
		);
	}

	await reportCutOff(db, now - GIVE_UP_WAKING_MS, now - LONGEST_WRITE_MS, now);

	const earlier = retries;
	const waits = await sleepingWaits(db, now - GIVE_UP_WAKING_MS, now - HEAD_START_MS);
	retries = new Map();
	const due = waits.filter(({ waitId }) => {
		const retry = earlier.get(waitId) ?? { at: now, gap: HEAD_START_MS };
		retries.set(waitId, retry.at > now ? retry : { at: now + retry.gap, gap: 2 * retry.gap });
		return retry.at <= now;
	});
	for (const { waitId } of due) {
		if ((retries.get(waitId)?.gap ?? 0) < STUCK_AT_GAP_MS) continue;
		for (const one of await casesOfWait(db, waitId))
			if (one.decision) await reportStuck(db, one, now);
	}
	await Promise.all(
		due.map(async ({ waitId, resumeUrl }) => {
			if ((await wake(resumeUrl)) === 'gone') await endWait(db, waitId, now);
		}),
	);
}
