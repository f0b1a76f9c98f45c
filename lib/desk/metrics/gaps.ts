import type { Store } from '../../store/store';
import { labelOf } from './counts';
import { GAPS_READ, MAX_GAP_TOPICS } from './limits';
import type { MetricFilter } from './totals';

export interface KnowledgeGap {
	topic: string;
	/** Requests, among those that were read. */
	requests: number;
	/** The latest question on it. */
	question: string | null;
}

/** The commonest subjects among the latest questions that the knowledge base could not answer. */
export async function readGaps(
	db: Store,
	from: number,
	{ scope, segment }: MetricFilter,
): Promise<KnowledgeGap[]> {
	let latest = db.selectFrom('knowledgeGaps').selectAll().where('at', '>=', from);
	if (scope !== undefined) latest = latest.where('scope', '=', labelOf(scope));
	if (segment !== undefined) latest = latest.where('segment', '=', labelOf(segment));
	const commonest = db
		.selectFrom(latest.orderBy('at', 'desc').limit(GAPS_READ).as('latest'))
		.select(({ fn }) => [
			'topic',
			fn.count<number>('requestId').distinct().as('requests'),
			fn.max('verdictId').as('verdictId'),
		])
		.groupBy('topic')
		.orderBy('requests', 'desc')
		.orderBy('topic')
		.limit(MAX_GAP_TOPICS);
	return await db
		.selectFrom(commonest.as('commonest'))
		.leftJoin('verdicts', 'verdicts.id', 'commonest.verdictId')
		.select(['topic', 'requests', 'question'])
		.orderBy('requests', 'desc')
		.orderBy('topic')
		.execute();
}
