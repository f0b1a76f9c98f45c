// Do the passages hold what the question asks about?
import type { Sentences } from '../../core/languages';
import { readText } from '../../core/values/read-text';
import { askJudge, type JudgeFinding } from './judge';
import { MAX_PASSAGES, MAX_PASSAGES_LENGTH, MAX_QUESTION_LENGTH } from './limits';
import { type Passage, readPassages } from './passages';
import { promptBlock } from './prompt-block';
import { readQuestion, topicOf } from './question';
import { bestScore, contradictsOrder } from './scores';
import { type Settings, settingsOf } from './settings';
import type { CoverageDetails, CoverageOptions, CoverageSignal, CoverageVerdict } from './verdict';
import { type Finding, weigh, type Weighing } from './weigh';

export interface CoverageInput extends CoverageOptions {
	question: string;
	/** Also LangChain documents, and the items of n8n's Get Many. */
	passages: readonly (string | Passage | object)[];
}

function verdictOf(weighing: Weighing, settings: Settings, topic = ''): CoverageVerdict {
	const { outcome, signal, reason, support, evidence, missing, gap } = weighing;
	const { say, thresholds, risk } = settings;
	const details: CoverageDetails = {
		support,
		thresholds,
		risk,
		evidence,
		missing,
		topic,
		promptBlock: say.noSources,
	};
	if (gap) details.gap = true;
	if (outcome === 'none') {
		return { outcome, signal, reason, details, customerMessage: say.customerMessage };
	}
	if (outcome === 'partial') {
		details.caveat = missing.length > 0 ? say.caveat(missing.join(', ')) : say.generalCaveat;
	}
	if (evidence.length > 0) details.promptBlock = promptBlock(evidence, say, details.caveat);
	return { outcome, signal, reason, details };
}

/** A verdict for which no passage was read. */
export function unmeasured(
	signal: CoverageSignal,
	reason: string,
	settings: Settings,
): CoverageVerdict {
	const outcome = signal === 'not_required' ? 'covered' : 'none';
	return verdictOf({ outcome, signal, reason, support: 0, evidence: [], missing: [] }, settings);
}

/** The verdict that the question alone settles, if any. Then there is nothing to search for. */
export function settledByQuestion(text: string, settings: Settings): CoverageVerdict | undefined {
	const { say } = settings;
	if (!text) return unmeasured('unreadable_input', say.noQuestion, settings);
	if (text.length > MAX_QUESTION_LENGTH) {
		const reason = say.tooLarge(`${text.length} > ${MAX_QUESTION_LENGTH}`);
		return unmeasured('unreadable_input', reason, settings);
	}
	if (settings.needsGrounding(readQuestion(text, [], settings.language))) return undefined;
	return unmeasured('not_required', say.notRequired, settings);
}

function afterJudge(judge: JudgeFinding, say: Sentences['coverage']): Finding | undefined {
	const outcome = 'none';
	switch (judge.result) {
		case 'quoted':
			return undefined;
		case 'no_answer':
			return { outcome, signal: 'answer_absent', reason: say.judgeFoundNothing, gap: true };
		case 'false_quote':
			return { outcome, signal: 'false_quote', reason: say.falseQuote, gap: false };
		case 'failed':
			return { outcome, signal: 'judge_failed', reason: say.judgeFailed(judge.cause), gap: false };
	}
}

export async function assessPassages(
	text: string,
	found: unknown,
	settings: Settings,
): Promise<CoverageVerdict> {
	const { say, scoreRule } = settings;
	const read = readPassages(found);
	if (!Array.isArray(read)) {
		const limits = `≤ ${MAX_PASSAGES} passages, ≤ ${MAX_PASSAGES_LENGTH} characters`;
		const reason = read.kind === 'no_text' ? say.noText(read.position) : say.tooLarge(limits);
		return unmeasured('unreadable_input', reason, settings);
	}
	const question = readQuestion(text, read, settings.language);
	const weighing = weigh(question, read, settings);
	const judge =
		settings.judge && weighing.outcome !== 'none'
			? await askJudge(settings.judge, text, weighing.evidence)
			: undefined;
	const lowered = judge && afterJudge(judge, say);
	const verdict = verdictOf({ ...weighing, ...lowered }, settings, topicOf(question));

	if (judge) verdict.details.judge = judge;
	if (judge?.result === 'failed') verdict.warning = verdict.reason;
	const best = scoreRule && bestScore(scoreRule, read);
	if (scoreRule && best !== undefined) {
		verdict.details.score = { ...scoreRule, best };
		if (contradictsOrder(scoreRule, read)) {
			verdict.warning ??= say.scoresBackwards[scoreRule.direction];
			// With scores read backwards, finding nothing says nothing about the knowledge base.
			delete verdict.details.gap;
		}
	}
	return verdict;
}

/** Options go beside the question or in the second argument. Only a mistake in them throws. */
export async function assessCoverage(
	input: CoverageInput,
	options: CoverageOptions = {},
): Promise<CoverageVerdict> {
	const settings = settingsOf({ ...input, ...options });
	const text = readText(input.question) ?? '';
	return (
		settledByQuestion(text, settings) ?? (await assessPassages(text, input.passages, settings))
	);
}
