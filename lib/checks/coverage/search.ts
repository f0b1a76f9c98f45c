// Searches again before giving up, to tell a search that missed from a gap in the knowledge base.
import { messageOf, SettingsError } from '../../core/errors';
import { shorten } from '../../core/text/shorten';
import { withinTime } from '../../core/time/within';
import { fingerprint } from '../../core/values/fingerprint';
import { readText } from '../../core/values/read-text';
import { assessPassages, settledByQuestion, unmeasured } from './assess';
import { DEFAULT_SEARCH_TIMEOUT_MS, MAX_RESULTS_PER_SEARCH } from './limits';
import { keywordsOf, readQuestion } from './question';
import { type ScoreDirection, scoreRuleOf } from './scores';
import { checkCount, type Settings, settingsOf } from './settings';
import {
	COVERAGE_OUTCOMES,
	type CoverageOptions,
	type CoverageVerdict,
	type SearchRecord,
	type SearchStrategy,
} from './verdict';

export const DEFAULT_RESULTS = 4;
const WIDENING = 3;

export interface SearchResults {
	/** Best first, in any shape that `assessCoverage` takes. */
	passages: unknown;
	/** Where they differ from the options', as a reranker's can. */
	scores?: ScoreDirection;
}

export type Search = (query: string, limit: number) => Promise<SearchResults>;

export interface CoverageSearch extends CoverageOptions {
	question: string;
	search: Search;
	secondSearch?: Search;
	limit?: number;
	/** Each is tried at most once, in this order, until the question is covered. */
	searchAgain?: readonly Exclude<SearchStrategy, 'first'>[];
	/** By default, the question's keywords. What it finds is checked against the question itself. */
	reworded?: string;
	searchTimeoutMs?: number;
}

interface Step {
	strategy: SearchStrategy;
	search: Search;
	query: string;
	limit: number;
}

function stepsOf(input: CoverageSearch, text: string, settings: Settings): Step[] {
	const { search, secondSearch, searchAgain = ['wider', 'reworded', 'secondStore'] } = input;
	const limit = checkCount(
		'Results per Search',
		input.limit ?? DEFAULT_RESULTS,
		MAX_RESULTS_PER_SEARCH,
	);
	const question = readQuestion(text, [], settings.language);
	const steps: Step[] = [{ strategy: 'first', search, query: text, limit }];
	if (question.parts.length === 0) return steps;

	const reworded = readText(input.reworded) ?? keywordsOf(question);
	const wide = limit * WIDENING;
	if (searchAgain.includes('wider'))
		steps.push({ strategy: 'wider', search, query: text, limit: wide });
	if (searchAgain.includes('reworded') && reworded !== text) {
		steps.push({ strategy: 'reworded', search, query: reworded, limit });
	}
	if (searchAgain.includes('secondStore') && secondSearch) {
		steps.push({ strategy: 'secondStore', search: secondSearch, query: text, limit });
	}
	return steps;
}

function run({ search, query, limit }: Step, timeoutMs: number): Promise<SearchResults> {
	return withinTime(timeoutMs, 'It did not answer', () => search(query, limit));
}

/** Score limits are set for one direction. Scores of the other get its defaults. */
function withScores(settings: Settings, scores?: ScoreDirection): Settings {
	const direction = settings.scoreRule?.direction;
	if (!scores || !direction || scores === direction) return settings;
	return { ...settings, scoreRule: scoreRuleOf(scores) };
}

const rank = ({ outcome }: CoverageVerdict): number => COVERAGE_OUTCOMES.indexOf(outcome);

function isBetter(next: CoverageVerdict, best: CoverageVerdict): boolean {
	return (rank(next) - rank(best) || next.details.support - best.details.support) > 0;
}

export async function searchForCoverage(input: CoverageSearch): Promise<CoverageVerdict> {
	const settings = settingsOf(input);
	const { say } = settings;
	const text = readText(input.question) ?? '';
	const settled = settledByQuestion(text, settings);
	if (settled) return settled;

	const searches: SearchRecord[] = [];
	const assessed = new Map<string, CoverageVerdict>();
	const failedStores = new Set<Search>();
	let best: { verdict: CoverageVerdict; strategy: SearchStrategy } | undefined;
	let failure: string | undefined;

	for (const step of stepsOf(input, text, settings)) {
		const { strategy, query } = step;
		if (failedStores.has(step.search)) continue;
		let results: SearchResults;
		try {
			results = await run(step, input.searchTimeoutMs ?? DEFAULT_SEARCH_TIMEOUT_MS);
		} catch (error) {
			if (error instanceof SettingsError) throw error;
			failure = say.searchFailed(shorten(messageOf(error), 300));
			failedStores.add(step.search);
			searches.push({ strategy, query, outcome: 'failed', support: 0 });
			continue;
		}
		// The same results again are not worth another call to the judge.
		const key = fingerprint(results);
		const verdict =
			assessed.get(key) ??
			(await assessPassages(text, results.passages, withScores(settings, results.scores)));
		assessed.set(key, verdict);
		searches.push({ strategy, query, outcome: verdict.outcome, support: verdict.details.support });
		if (!best || isBetter(verdict, best.verdict)) best = { verdict, strategy };
		if (verdict.outcome === 'covered' || verdict.signal === 'judge_failed') break;
	}

	const verdict = best?.verdict ?? unmeasured('search_failed', failure ?? '', settings);
	const { details } = verdict;
	const warnings = new Set([failure, ...[...assessed.values()].map(({ warning }) => warning)]);
	warnings.delete(undefined);
	details.searches = searches;
	if (warnings.size > 0) {
		// A search that went wrong may have been the one with the answer.
		verdict.warning = [...warnings].join(' ');
		delete details.gap;
	}
	if (failure && best && verdict.outcome === 'none') {
		verdict.signal = 'search_failed';
		verdict.reason += ` ${failure}`;
	}
	const first = searches[0]?.outcome;
	if (details.gap && searches.length > 1) {
		details.finding = 'knowledge_gap';
		verdict.reason += ` ${say.knowledgeGap(searches.length)}`;
	} else if (
		best &&
		verdict.outcome !== 'none' &&
		first !== 'failed' &&
		first !== verdict.outcome
	) {
		details.finding = 'search_missed';
		verdict.reason += ` ${say.searchMissed(say.strategies[best.strategy])}`;
	}
	return verdict;
}
