import type { Language } from '../../core/language';
import type { ChatModel } from '../../core/models/chat-model';
import type { Embed } from '../../core/models/embedder';
import type {
	CoverageDetails,
	CoverageOutcome,
	CoverageSignal,
	Passage,
	Thresholds,
} from '../../core/types/coverage-verdict';
import type { Turn } from '../../core/types/turn';
import type { Judgement } from '../../core/types/verdict';
import type { ScoreDirection } from './passages/scores';
import type { ThresholdSettings } from './passages/thresholds';
import type { GroundingRules } from './question/grounding';

export interface CoverageVerdict extends Judgement<
	CoverageOutcome,
	CoverageDetails,
	CoverageSignal
> {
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
