import { SettingsError } from '../../core/errors';
import { type Language, readLanguage } from '../../core/language';
import { SAY, type Sentences } from '../../core/languages';
import type { ChatModel } from '../../core/models/chat-model';
import { withTimeout } from '../../core/models/timeout';
import { groundingTest } from './grounding';
import { type Thesaurus, thesaurusOf } from './likeness';
import { MAX_PASSAGES } from './limits';
import type { Question } from './question';
import { type ScoreRule, scoreRuleOf } from './scores';
import { type CoverageRisk, readRisk, type Thresholds, thresholdsFor } from './thresholds';
import type { CoverageOptions } from './verdict';

export const DEFAULT_MAX_EVIDENCE = 6;

/** The options, checked and with their defaults. */
export interface Settings {
	language: Language;
	say: Sentences['coverage'];
	thresholds: Thresholds;
	risk: CoverageRisk;
	scoreRule?: ScoreRule;
	checkData: boolean;
	maxEvidence: number;
	judge?: ChatModel;
	thesaurusFor(language: Language): Thesaurus;
	needsGrounding(question: Question): boolean;
}

export function checkCount(name: string, value: number, most: number): number {
	if (Number.isInteger(value) && value >= 1 && value <= most) return value;
	throw new SettingsError(`${name} must be a whole number from 1 to ${most}.`);
}

export function settingsOf(options: CoverageOptions): Settings {
	const language = readLanguage(options.language) ?? 'en';
	const { judge, maxEvidence = DEFAULT_MAX_EVIDENCE } = options;
	const thesaurusFor = (of: Language): Thesaurus => thesaurusOf(of, options.synonyms);
	return {
		language,
		say: SAY[language].coverage,
		thresholds: thresholdsFor(options),
		risk: readRisk(options.risk),
		scoreRule: scoreRuleOf(options.scores, options.scoreLimits),
		checkData: options.checkData !== false,
		maxEvidence: checkCount('Passages to Keep', maxEvidence, MAX_PASSAGES),
		judge: judge && withTimeout(judge, options.judgeTimeoutMs),
		thesaurusFor,
		needsGrounding: groundingTest(options.grounding ?? {}, thesaurusFor),
	};
}
