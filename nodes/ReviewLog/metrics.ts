import { installedLanguage } from '../../lib/core/language';
import { readAdvice } from '../../lib/desk/metrics/dials';
import { explainAdvice } from '../../lib/desk/metrics/explain-advice';
import {
	flatShare,
	type MetricQuery,
	readMetrics,
	readMetricsBy,
} from '../../lib/desk/metrics/flat';
import { foldLogs } from '../../lib/desk/metrics/fold';
import { readGaps } from '../../lib/desk/metrics/gaps';
import { MAX_GAP_TOPICS } from '../../lib/desk/metrics/limits';
import { periodOf } from '../../lib/desk/metrics/period';
import { readRules } from '../../lib/desk/metrics/rules';
import { readReviewSettings } from '../../lib/desk/metrics/settings';
import { FACETS } from '../../lib/desk/metrics/totals';
import { scopeNames } from '../../lib/store/scope-names';
import type { Call, Operation } from './call';

function queryOf(call: Call): MetricQuery {
	return { ...call.filters(), days: Number(call.value('days')) };
}

export const METRIC_OPERATIONS: Record<string, Operation> = {
	async get(call) {
		const { db, now } = call;
		const facet = call.choice('splitBy', 'Split By', ['nothing', ...FACETS]);
		if (facet === 'nothing') return [await readMetrics(db, queryOf(call), now)];
		const nameOf = await scopeNames(db);
		return (await readMetricsBy(db, facet, queryOf(call), now)).map(({ value, metrics }) => ({
			[facet]: value,
			...(facet === 'scope' && { scopeName: nameOf(value) }),
			...metrics,
		}));
	},

	async getAdvice(call) {
		const { db, now } = call;
		await foldLogs(db, now);
		const language = installedLanguage() ?? 'en';
		const all = await readAdvice(db, await readReviewSettings(db), queryOf(call), now);
		return all.map((advice) => {
			const { conclusion, basis } = explainAdvice(advice, language);
			const { wrong, alternatives, suggested = null, action, ...rest } = advice;
			return {
				message: `${conclusion} ${basis}`,
				advice: action,
				suggested,
				...rest,
				checked: wrong.of,
				...flatShare('wrongRate', wrong),
				alternatives: alternatives.map(({ wrong: found, verdicts, ...alternative }) => ({
					...alternative,
					checked: found.of,
					wrong: found.count,
				})),
			};
		});
	},

	async getRules(call) {
		const { db, now } = call;
		const query = queryOf(call);
		await foldLogs(db, now);
		const { rules } = await readRules(db, await periodOf(db, query, now), query);
		return rules.map(({ precision, ...rule }) => ({
			...rule,
			judged: precision.of,
			...flatShare('precision', precision),
		}));
	},

	async getGaps(call) {
		const query = queryOf(call);
		await foldLogs(call.db, call.now);
		const gaps = await readGaps(call.db, (await periodOf(call.db, query, call.now)).since, query);
		return gaps.slice(0, MAX_GAP_TOPICS).map(({ requestIds, ...gap }) => gap);
	},
};
