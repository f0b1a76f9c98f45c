import { TEST_SCOPE_PREFIX } from '../../core/types/test-scope';
import { inScopes, type Scopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { lastDays } from './period';
import type { ReviewSettings } from './settings';
import { readTotals } from './totals';

export interface Queue {
	/** Absent for the queue that all scopes share. */
	scope?: string;
	open: number;
	openedInDay: number;
	/** Cases a day. */
	capacity?: number;
	/** The larger of the backlog and a day's arrivals, over the capacity. Above 1 it is full. */
	load?: number;
}

/** A scope with no capacity of its own is served by the same team as the rest, if there is one. */
export async function readQueue(
	db: Store,
	settings: ReviewSettings,
	wanted: string | undefined,
	now: number,
	scopes?: Scopes,
): Promise<Queue> {
	const own = settings.own({ scope: wanted }).capacity;
	const capacity = own ?? settings.own({}).capacity;
	const scope = own === undefined && capacity !== undefined ? undefined : wanted;
	const { open } = await db
		.selectFrom('cases')
		.select((select) => select.fn.countAll<number>().as('open'))
		.where('status', '=', 'open')
		.where('deadline', '>', now)
		.where(inScopes(scopes))
		.where('scope', 'not like', `${TEST_SCOPE_PREFIX}%`)
		.$if(scope !== undefined, (query) => query.where('scope', '=', scope ?? ''))
		.executeTakeFirstOrThrow();
	const { opened } = await readTotals(db, lastDays(1, now), { scope, scopes });
	const load = capacity === undefined ? undefined : Math.max(open, opened) / capacity;
	return { scope, open, openedInDay: opened, capacity, load };
}
