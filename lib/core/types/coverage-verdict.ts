// What Coverage Gate finds.

/** From worst to best. */
export const COVERAGE_OUTCOMES = ['none', 'partial', 'covered'] as const;

export type CoverageOutcome = (typeof COVERAGE_OUTCOMES)[number];

export type CoverageSignal =
	| 'covered'
	| 'not_required'
	| 'partial_coverage'
	| 'no_coverage'
	| 'weak_score'
	| 'missing_datum'
	| 'answer_absent'
	| 'false_quote'
	| 'judge_failed'
	| 'embeddings_failed'
	| 'empty_store'
	| 'search_failed'
	| 'unreadable_input';

export const COVERAGE_RISKS = ['low', 'medium', 'high'] as const;

export type CoverageRisk = (typeof COVERAGE_RISKS)[number];

export interface Thresholds {
	covered: number;
	partial: number;
}

export interface ScoreRule extends Thresholds {
	direction: 'similarity' | 'distance';
}

export interface Passage {
	text: string;
	/** From the search or the reranker. NaN stands for one that was given and is no number. */
	score?: number;
	source?: string;
	/** The agent has it already, in its system message or its conversation. */
	known?: true;
}

export type JudgeFinding =
	| { result: 'quoted'; quote: string; passage: number; source?: string }
	| { result: 'no_answer' }
	| { result: 'false_quote'; quote: string }
	| { result: 'failed'; cause: string };

export type SearchStrategy = 'first' | 'wider' | 'reworded' | 'secondStore';

export interface SearchRecord {
	strategy: SearchStrategy;
	query: string;
	outcome: CoverageOutcome | 'failed';
	support: number;
}

export interface CoverageDetails {
	/** How much of the question the best passage holds, from 0 to 1. */
	support: number;
	/** As applied, after segment and risk. */
	thresholds: Thresholds;
	risk: CoverageRisk;
	evidence: Passage[];
	missing: string[];
	/** A key that groups questions on one subject. */
	topic: string;
	/** What the agent must be told: the evidence, and any caveat. */
	prompt: string;
	/** The same text, under its first name. */
	promptBlock: string;
	/** The earlier message that a follow-up was searched and judged with. */
	refersTo?: string;
	/** By the embeddings: 0 is as far as an unrelated text, and 1 is the same. */
	closeness?: number;
	caveat?: string;
	score?: ScoreRule & { best: number };
	judge?: JudgeFinding;
	/** The knowledge base lacks the answer, as far as the searches made can tell. */
	gap?: true;
	searches?: SearchRecord[];
	/** Only after searching again. */
	finding?: 'search_missed' | 'knowledge_gap';
	/** The best passage is this answer, which a person saved. */
	savedAnswerId?: string;
}
