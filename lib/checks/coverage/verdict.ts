import type { Language } from '../../core/language';
import type { ChatModel } from '../../core/models/chat-model';
import type { Embed } from '../../core/models/embedder';
import type { Turn } from '../../core/types/turn';
import type { Judgement } from '../../core/types/verdict';
import type { JudgeFinding } from './judge';
import type { Passage } from './passages/passages';
import type { ScoreDirection, ScoreRule } from './passages/scores';
import type { CoverageRisk, Thresholds, ThresholdSettings } from './passages/thresholds';
import type { GroundingRules } from './question/grounding';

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
}

export interface CoverageVerdict extends Judgement<CoverageOutcome, CoverageDetails> {
	signal: CoverageSignal;
	/** On Not Covered. */
	customerMessage?: string;
	warning?: string;
}

export interface CoverageOptions extends ThresholdSettings {
	/** Of reasons. The question's own language is detected. */
	language?: Language;
	/** Of the sentences for the customer. By default the conversation's. */
	customerLanguage?: Language;
	/** The turns before this question. With it, even when empty, the turn is read as conversation. */
	history?: readonly Turn[];
	/** Then tasks go on, and so do questions on what the documents or the conversation speak of. */
	agentHasTools?: boolean;
	/** Sources beside those that were found, such as the agent's system message. */
	otherSources?: readonly Passage[];
	scores?: ScoreDirection;
	scoreLimits?: Partial<Thresholds>;
	grounding?: GroundingRules;
	/** Each entry is a group of single words that mean the same: "tênis, sapato, calçado". */
	synonyms?: readonly string[];
	checkData?: boolean;
	maxEvidence?: number;
	embed?: Embed;
	judge?: ChatModel;
	/** For the embeddings too. */
	judgeTimeoutMs?: number;
}
