// The counters behind budgets. The limits stay in the policy, so changing one keeps the count.
import type { Usage } from '../../checks/policy/policy';
import type { Budget } from '../../checks/policy/schema';
import type { Counter } from '../../core/types/proposal';
import { fingerprint } from '../../core/values/fingerprint';
import type { Store } from '../../store/store';

const MICROS = 1_000_000;
/** Above any budget, and low enough that no sum overflows. */
const MAX_COUNTED_AMOUNT = 1e18;

export interface Spender {
	scope: string;
	action: string;
	conversationId?: string;
	customerId?: string;
}

/** None where the budget's conversation or customer is unknown: strangers never share a counter. */
export function counterOf(
	{ per, resets }: Budget,
	spender: Spender,
	timeZone: string,
): Counter | undefined {
	const holder = { conversation: spender.conversationId, customer: spender.customerId, day: 'all' }[
		per
	];
	if (!holder) return undefined;
	return {
		key: fingerprint([spender.scope, spender.action, per, resets, holder]),
		resets,
		timeZone,
	};
}

const calendars = new Map<string, Intl.DateTimeFormat>();

function periodOf({ resets, timeZone }: Counter, now: number): string {
	if (!resets) return '';
	const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone });
	calendars.set(timeZone, calendar);
	const { year, month, day } = Object.fromEntries(
		calendar.formatToParts(now).map(({ type, value }) => [type, value]),
	);
	return resets === 'daily' ? `${year}-${month}-${day}` : `${year}-${month}`;
}

/**
 * Counts one action and answers with what each counter held before. The rows stay locked until the
 * transaction ends, so a caller that finds a budget spent rolls back and nobody sees the excess.
 */
export async function addToCounters(
	transaction: Store,
	counters: readonly Counter[],
	amount: number,
	now: number,
): Promise<Map<string, Usage>> {
	const before = new Map<string, Usage>();
	const micros = Math.round(Math.min(amount, MAX_COUNTED_AMOUNT) * MICROS);
	// One order of locking for everyone, or two transactions could wait for each other.
	for (const counter of counters.toSorted((a, b) => (a.key < b.key ? -1 : 1))) {
		if (before.has(counter.key)) continue;
		const after = await transaction
			.insertInto('budgets')
			.values({
				key: counter.key,
				period: periodOf(counter, now),
				count: 1,
				micros,
				updatedAt: now,
			})
			.onConflict((conflict) =>
				conflict.columns(['key', 'period']).doUpdateSet((row) => ({
					count: row('budgets.count', '+', 1),
					micros: row('budgets.micros', '+', micros),
					updatedAt: now,
				})),
			)
			.returning(['count', 'micros'])
			.executeTakeFirstOrThrow();
		before.set(counter.key, { count: after.count - 1, sum: (after.micros - micros) / MICROS });
	}
	return before;
}
