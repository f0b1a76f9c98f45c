// The counters behind budgets. The limits stay in the policy, so changing one keeps the count.
import { holderOf, periodOf } from '../../checks/policy/budget-holder';
import type { Scene } from '../../checks/policy/field';
import type { Action } from '../../checks/policy/policy';
import { budgetsFor } from '../../checks/policy/preconditions';
import type { Budget, Usage } from '../../core/types/action-verdict';
import type { Charge, Counter } from '../../core/types/proposal';
import { fingerprint } from '../../core/values/fingerprint';
import { inOneTrip } from '../../store/batch';
import type { Store } from '../../store/store';

const MICROS = 1_000_000;
/** Above any budget, and low enough that no sum overflows. */
const MAX_COUNTED_AMOUNT = 1e18;

export interface Spender extends Scene {
	scope: string;
	conversationId?: string;
	customerId?: string;
}

/** None where it is unknown whose budget it is: strangers never share a counter. */
export function counterOf(
	action: Action,
	{ per, resets }: Budget,
	spender: Spender,
): Counter | undefined {
	const { scope, timeZone = 'UTC' } = spender;
	const holder = holderOf(action, per, spender);
	if (!holder) return undefined;
	return { key: fingerprint([scope, action.name, per, resets, holder]), resets, timeZone };
}

export function countersOf(action: Action | undefined, spender: Spender): Counter[] {
	if (!action) return [];
	return budgetsFor(action, spender.segment).flatMap(
		(one) => counterOf(action, one, spender) ?? [],
	);
}

/** What other scopes hold against the spender's budgets, added up for each. It locks nothing. */
export async function usageIn(
	db: Store,
	scopes: readonly string[],
	action: Action,
	spender: Spender,
): Promise<(budget: Budget) => Usage> {
	const countersIn = (budget: Budget): Counter[] =>
		scopes.flatMap((scope) => counterOf(action, budget, { ...spender, scope }) ?? []);
	const periods = new Map(
		action.budgets.flatMap(countersIn).map((one) => [one.key, periodOf(one, spender.now)]),
	);
	const query = db
		.selectFrom('budgets')
		.selectAll()
		.where('key', 'in', [...periods.keys()])
		.where('period', 'in', [...new Set(periods.values())]);
	const rows = periods.size > 0 ? await query.execute() : [];
	return (budget) => {
		const keys = countersIn(budget).map(({ key }) => key);
		const own = rows.filter(({ key, period }) => keys.includes(key) && period === periods.get(key));
		return {
			count: own.reduce((total, row) => total + row.count, 0),
			sum: own.reduce((total, row) => total + row.micros, 0) / MICROS,
		};
	};
}

function microsOf(amount: number): number {
	return Math.round(Math.min(amount, MAX_COUNTED_AMOUNT) * MICROS);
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
	if (counters.length === 0) return new Map();
	const micros = microsOf(amount);
	const periods = new Map(counters.map((counter) => [counter.key, periodOf(counter, now)]));
	// One order of locking for everyone, or two transactions could wait for each other.
	const rows = [...periods]
		.sort(([a], [b]) => (a < b ? -1 : 1))
		.map(([key, period]) => ({ key, period, count: 1, micros, updatedAt: now }));
	const after = await transaction
		.insertInto('budgets')
		.values(rows)
		.onConflict((conflict) =>
			conflict.columns(['key', 'period']).doUpdateSet((row) => ({
				count: row('budgets.count', '+', 1),
				micros: row('budgets.micros', '+', micros),
				updatedAt: now,
			})),
		)
		.returning(['key', 'count', 'micros'])
		.execute();
	return new Map(
		after.map((row) => [row.key, { count: row.count - 1, sum: (row.micros - micros) / MICROS }]),
	);
}

/** Undoes what was used up `at` that time, for an action that is known not to have acted. Call it once. */
export function giveBack(
	db: Store,
	{ counters, amount = 0, once }: Charge,
	at: number,
): Promise<void> {
	const periods = new Map(counters.map((counter) => [counter.key, periodOf(counter, at)]));
	const counts = [...periods]
		.sort(([a], [b]) => (a < b ? -1 : 1))
		.map(([key, period]) =>
			db
				.updateTable('budgets')
				.set((row) => ({
					count: row('count', '-', 1),
					micros: row('micros', '-', microsOf(amount)),
				}))
				.where('key', '=', key)
				.where('period', '=', period)
				.compile(),
		);
	const keys = once ? [db.deleteFrom('idempotencyKeys').where('key', '=', once).compile()] : [];
	return inOneTrip(db, [...keys, ...counts]);
}
