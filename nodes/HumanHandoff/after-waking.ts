import { MINUTE_MS } from '../../lib/core/time/units';
import type { Case } from '../../lib/core/types/case';
import { endWait, settleWait } from '../../lib/records/cases/waits';
import { instanceStore } from '../../lib/store/instance';

const STORE_RETRY_MS = 30_000;
const STORE_PATIENCE_MS = 10 * MINUTE_MS;

/** The wait's settled cases, or the time until which to go on waiting: a wake-up proves nothing. */
export async function afterWaking(
	waitId: string,
	deadline: number,
): Promise<{ cases: Map<string, Case>; failure?: unknown } | number> {
	const now = Date.now();
	let cases: Map<string, Case>;
	try {
		cases = await settleWait(await instanceStore(), waitId, now);
	} catch (failure) {
		return now < deadline + STORE_PATIENCE_MS
			? now + STORE_RETRY_MS
			: { cases: new Map(), failure };
	}
	const open = [...cases.values()].filter((one) => one.status === 'open');
	if (open.length > 0) return open.reduce((latest, one) => Math.max(latest, one.deadline), 0);
	// Left unmarked, the wait only gets a wake-up call that n8n turns away.
	await instanceStore()
		.then((db) => endWait(db, waitId))
		.catch(() => undefined);
	return { cases };
}
