import type { DialKind } from '../../core/types/metrics';
import { inScopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { type Advice, advise } from './advice';
import { labelOf } from './counts';
import { MAX_ADVISED_DIALS } from './limits';
import { periodOf, SPAN_MS } from './period';
import { type Queue, readQueue } from './queue';
import type { ErrorCost, ReviewSettings } from './settings';
import type { MetricFilter } from './totals';

/** Advice looks at least this far back, however short the period on the page. */
const LEAST_DAYS = 30;
const URGENCY: Advice['action'][] = ['tighten', 'morePeople', 'loosen', 'keep', 'tooThin'];

export interface DialAdvice extends Advice {
	scope: string;
	segment: string;
	kind: DialKind;
	subject: string;
	setting: number;
	cost: ErrorCost;
}

/** Advice for each threshold and limit that is in use, in each segment. The most pressing is first. */
export async function readAdvice(
	db: Store,
	settings: ReviewSettings,
	{ scope, segment, days, scopes }: MetricFilter & { days: number },
	now: number,
): Promise<DialAdvice[]> {
	const { from, since: began } = await periodOf(
		db,
		{ days: Math.max(days, LEAST_DAYS), scope, scopes },
		now,
	);
	let inUse = db.selectFrom('dials').selectAll().where('at', '>=', began).where(inScopes(scopes));
	if (scope !== undefined) inUse = inUse.where('scope', '=', labelOf(scope));
	if (segment !== undefined) inUse = inUse.where('segment', '=', labelOf(segment));
	const dials = await inUse.orderBy('at', 'desc').limit(MAX_ADVISED_DIALS).execute();

	const queues = new Map<string, Queue>();
	const advice: DialAdvice[] = [];
	for (const { at, setting, ...dial } of dials) {
		const histogram = await db
			.selectFrom('levelCounts')
			.select(({ fn }) => [
				'level',
				'measure',
				fn.sum<number>('count').as('count'),
				fn.min('start').as('since'),
			])
			.where((where) => where.and(dial))
			.where('start', '>=', from)
			.groupBy(['level', 'measure'])
			.execute();
		const queue =
			queues.get(dial.scope) ?? (await readQueue(db, settings, dial.scope, now, scopes));
		queues.set(dial.scope, queue);
		const since = Math.min(at, ...histogram.map((row) => row.since));
		const days = Math.max(1, (now - since) / SPAN_MS.day);
		const cost = settings.inEffect(dial).errorCost;
		const history = { kind: dial.kind, setting, histogram, days };
		advice.push({ ...dial, setting, cost, ...advise(history, cost, queue) });
	}
	return advice.sort(
		(a, b) => URGENCY.indexOf(a.action) - URGENCY.indexOf(b.action) || b.verdicts - a.verdicts,
	);
}
