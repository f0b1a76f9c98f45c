// The questions that the documents could not answer, with their wordings put together.
import type { Language } from '../../core/language';
import { groupAlike } from '../../records/saved-answers/alike';
import { inScopes } from '../../store/scopes';
import type { Store } from '../../store/store';
import { labelOf } from './counts';
import { GAPS_READ } from './limits';
import type { MetricFilter } from './totals';

export interface KnowledgeGap {
	scope: string;
	topic: string;
	/** Requests, among those that were read. */
	requests: number;
	/** The latest question on it. */
	question: string;
	/** Each way in which it was asked, the latest first. */
	wordings: string[];
	requestIds: string[];
}

interface Asked {
	text: string;
	language: Language;
	at: number;
	/** Absent for the question of a saved answer. */
	gap?: { requestId: string; topic: string };
}

/** The most asked first. One that has a saved answer is listed only for what was asked, and stopped, since. */
export async function readGaps(
	db: Store,
	from: number,
	{ scope, segment, scopes }: MetricFilter,
): Promise<KnowledgeGap[]> {
	let latest = db
		.selectFrom('knowledgeGaps')
		.selectAll()
		.where('at', '>=', from)
		.where(inScopes(scopes));
	if (scope !== undefined) latest = latest.where('scope', '=', labelOf(scope));
	if (segment !== undefined) latest = latest.where('segment', '=', labelOf(segment));
	const rows = await db
		.selectFrom(latest.orderBy('at', 'desc').limit(GAPS_READ).as('latest'))
		.innerJoin('verdicts', 'verdicts.id', 'latest.verdictId')
		.select(['verdicts.scope', 'latest.requestId', 'latest.at', 'topic', 'question', 'language'])
		.orderBy('latest.verdictId', 'desc')
		.execute();
	const gaps: KnowledgeGap[] = [];
	for (const [own, asked] of Map.groupBy(rows, (row) => row.scope)) {
		const saved = await db
			.selectFrom('savedAnswers')
			.select(['question', 'at'])
			.where('scope', '=', own)
			.where('retiredAt', 'is', null)
			.execute();
		const language = asked[0]?.language ?? 'en';
		const all: Asked[] = [
			...saved.flatMap(({ question, at }) =>
				question.split('\n').map((text) => ({ text, language, at })),
			),
			...asked.map((gap) => ({ ...gap, text: gap.question ?? gap.topic, gap })),
		];
		for (const group of groupAlike(all, (one) => one)) {
			const answeredAt = Math.max(0, ...group.filter(({ gap }) => !gap).map(({ at }) => at));
			const open = group.flatMap(({ gap, text, at }) =>
				gap && at > answeredAt ? { ...gap, text } : [],
			);
			if (!open[0]) continue;
			const requestIds = [...new Set(open.map(({ requestId }) => requestId))];
			const wordings = [...new Set(open.map(({ text }) => text))];
			const { topic, text: question } = open[0];
			gaps.push({ scope: own, topic, requests: requestIds.length, question, wordings, requestIds });
		}
	}
	return gaps.sort((a, b) => b.requests - a.requests);
}
