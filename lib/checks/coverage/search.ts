// Searches again before giving up, to tell a search that missed from a gap in the knowledge base.
import { messageOf, SettingsError } from '../../core/errors';
import { shorten } from '../../core/text/shorten';
import { withinTime } from '../../core/time/within';
import {
	COVERAGE_OUTCOMES,
	type SearchRecord,
	type SearchStrategy,
} from '../../core/types/coverage-verdict';
import { readText } from '../../core/values/read-text';
import { type Assessment, questionOf, settledByQuestion, verdictOf, weighPassages } from './assess';
import {
	DEFAULT_RESULTS,
	DEFAULT_SEARCH_TIMEOUT_MS,
	MAX_RESULTS_PER_SEARCH,
} from './passages/limits';
import type { ScoreDirection } from './passages/scores';
import { keywordsOf, type Question, spelledOut } from './question/question';
import { secondOpinion } from './second-opinion';
import { checkCount, type Settings, settingsOf } from './settings';
import type { CoverageOptions, CoverageVerdict } from './verdict';

const WIDENING = 3;

export interface SearchResults {
	/** Best first, in any shape that `assessCoverage` takes. */
	passages: unknown;
	/** Where they differ from the options', as a reranker's can. */
	scores?: ScoreDirection;
	/** A vector search always finds something, so one that does not shows a fault. */
	isEmptyStore?: boolean;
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

function stepsOf(input: CoverageSearch, message: string, question: Question): Step[] {
	const { search, secondSearch, searchAgain = ['wider', 'reworded', 'secondStore'] } = input;
	const limit = checkCount(
		'Results per Search',
		input.limit ?? DEFAULT_RESULTS,
		MAX_RESULTS_PER_SEARCH,
	);
	const text = question.refersTo ? spelledOut(question).trim() : message;
	const steps: Step[] = [{ strategy: 'first', search, query: text, limit }];
	if (question.parts.length === 0 || question.excuse) return steps;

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

const rank = ({ outcome }: Assessment): number => COVERAGE_OUTCOMES.indexOf(outcome);

function isBetter(next: Assessment, best: Assessment): boolean {
	return (rank(next) - rank(best) || next.support - best.support) > 0;
}

interface Searched {
	searches: SearchRecord[];
	best?: { assessment: Assessment; strategy: SearchStrategy };
	/** A search that went wrong may have been the one with the answer. */
	fault?: { signal: 'search_failed' | 'empty_store'; reason: string };
}

async function searchUntilCovered(
	input: CoverageSearch,
	text: string,
	settings: Settings,
): Promise<Searched> {
	const { say } = settings;
	const searched: Searched = { searches: [] };
	const faultyStores = new Set<Search>();
	for (const step of stepsOf(input, text, questionOf(text, [], settings))) {
		const { strategy, query } = step;
		if (faultyStores.has(step.search)) continue;
		let results: SearchResults;
		try {
			results = await run(step, input.searchTimeoutMs ?? DEFAULT_SEARCH_TIMEOUT_MS);
		} catch (error) {
			if (error instanceof SettingsError) throw error;
			searched.fault = {
				signal: 'search_failed',
				reason: say.searchFailed(shorten(messageOf(error), 300)),
			};
			faultyStores.add(step.search);
			searched.searches.push({ strategy, query, outcome: 'failed', support: 0 });
			continue;
		}
		if (results.isEmptyStore) {
			searched.fault = { signal: 'empty_store', reason: say.emptyStore };
			faultyStores.add(step.search);
		}
		const assessment = weighPassages(text, results.passages, settings, results.scores);
		const { outcome, support } = assessment;
		searched.searches.push({ strategy, query, outcome, support });
		if (!searched.best || isBetter(assessment, searched.best.assessment))
			searched.best = { assessment, strategy };
		if (outcome === 'covered') break;
	}
	return searched;
}

/** The models see the best search's results only, so each is called once at most. */
export async function searchForCoverage(input: CoverageSearch): Promise<CoverageVerdict> {
	const settings = settingsOf(input);
	const { say } = settings;
	const text = readText(input.question) ?? '';
	const settled = settledByQuestion(text, settings);
	if (settled) return verdictOf(text, settled, settings);

	const { searches, best, fault } = await searchUntilCovered(input, text, settings);
	// With the store down, a task still goes on, and another source may still cover a question.
	const byWords = best?.assessment ?? weighPassages(text, [], settings);
	const verdict = verdictOf(text, await secondOpinion(byWords, settings), settings);
	const { details } = verdict;
	details.searches = searches;
	if (fault) {
		verdict.warning = [fault.reason, verdict.warning].filter(Boolean).join(' ');
		delete details.gap;
		if (verdict.outcome === 'none') return { ...verdict, ...fault };
	}
	const first = searches[0]?.outcome;
	if (details.gap && searches.length > 1) {
		details.finding = 'knowledge_gap';
		verdict.reason += ` ${say.knowledgeGap(searches.length)}`;
	} else if (
		best &&
		verdict.outcome !== 'none' &&
		first !== 'failed' &&
		first !== byWords.outcome
	) {
		details.finding = 'search_missed';
		verdict.reason += ` ${say.searchMissed(say.strategies[best.strategy])}`;
	}
	return verdict;
}
