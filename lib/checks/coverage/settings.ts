import { SettingsError } from '../../core/errors';
import { type Language, readLanguage } from '../../core/language';
import { SAY, type Sentences } from '../../core/languages';
import type { ChatModel } from '../../core/models/chat-model';
import type { Embed } from '../../core/models/embedder';
import { DEFAULT_MODEL_TIMEOUT_MS } from '../../core/models/limits';
import { withTimeout } from '../../core/models/timeout';
import { withinTime } from '../../core/time/within';
import type { CoverageRisk, Passage, Thresholds } from '../../core/types/coverage-verdict';
import { type Conversation, conversationOf, sourcesIn } from './passages/conversation';
import { DEFAULT_MAX_EVIDENCE, MAX_PASSAGES } from './passages/limits';
import { scoreReader, type ScoreReader } from './passages/scores';
import { readRisk, thresholdsFor } from './passages/thresholds';
import { groundingTest } from './question/grounding';
import { type Thesaurus, thesaurusOf } from './question/likeness';
import type { CoverageOptions } from './verdict';

/** The options, checked and with their defaults. */
export interface Settings {
	language: Language;
	say: Sentences['coverage'];
	thresholds: Thresholds;
	risk: CoverageRisk;
	customerLanguage?: Language;
	conversation?: Conversation;
	otherSources: Passage[];
	scoreRuleFor: ScoreReader;
	checkData: boolean;
	maxEvidence: number;
	embed?: Embed;
	judge?: ChatModel;
	thesaurusFor(language: Language): Thesaurus;
	needsGrounding: ReturnType<typeof groundingTest>;
}

export function checkCount(name: string, value: number, most: number): number {
	if (Number.isInteger(value) && value >= 1 && value <= most) return value;
	throw new SettingsError(`${name} must be a whole number from 1 to ${most}.`);
}

export function settingsOf(options: CoverageOptions): Settings {
	const language = readLanguage(options.language) ?? 'en';
	const { embed, judge, maxEvidence = DEFAULT_MAX_EVIDENCE } = options;
	const { judgeTimeoutMs = DEFAULT_MODEL_TIMEOUT_MS } = options;
	const conversation = conversationOf(options);
	const thesaurusFor = (of: Language): Thesaurus => thesaurusOf(of, options.synonyms);
	return {
		language,
		say: SAY[language].coverage,
		thresholds: thresholdsFor(options),
		risk: readRisk(options.risk),
		customerLanguage: readLanguage(options.customerLanguage),
		conversation,
		otherSources: [...(options.otherSources ?? []), ...sourcesIn(conversation?.history ?? [])],
		scoreRuleFor: scoreReader(options.scores, options.scoreLimits),
		checkData: options.checkData !== false,
		maxEvidence: checkCount('Passages to Keep', maxEvidence, MAX_PASSAGES),
		embed:
			embed && ((texts) => withinTime(judgeTimeoutMs, 'It did not answer', () => embed(texts))),
		judge: judge && withTimeout(judge, judgeTimeoutMs),
		thesaurusFor,
		needsGrounding: groundingTest(options.grounding ?? {}, thesaurusFor),
	};
}
