// Do the passages hold what the question asks about?
import { SAY } from '../../core/languages';
import { conversationLanguage } from '../../core/languages/detect';
import type { CoverageDetails, CoverageSignal, Passage } from '../../core/types/coverage-verdict';
import { readText } from '../../core/values/read-text';
import { MAX_PASSAGES, MAX_PASSAGES_LENGTH, MAX_QUESTION_LENGTH } from './passages/limits';
import { readPassages } from './passages/passages';
import { promptBlock } from './passages/prompt-block';
import { bestScore, contradictsOrder, type ScoreDirection } from './passages/scores';
import { languageOf, type Question, readQuestion, topicOf } from './question/question';
import { readTurn } from './question/turn';
import { type Opinion, secondOpinion } from './second-opinion';
import { type Settings, settingsOf } from './settings';
import type { CoverageOptions, CoverageVerdict } from './verdict';
import { weighTurn } from './weigh-turn';

export interface CoverageInput extends CoverageOptions {
	question: string;
	/** Also LangChain documents, and the items of n8n's Get Many. */
	passages: readonly (string | Passage | object)[];
}

export interface Assessment extends Opinion {
	score?: CoverageDetails['score'];
}

function customerSentences(message: string, settings: Settings): Settings['say'] {
	const { customerLanguage, conversation, language } = settings;
	const said = conversation?.history.flatMap((turn) => (turn.role === 'customer' ? turn.text : []));
	const spoken = customerLanguage ?? (said && conversationLanguage([...said, message]));
	return SAY[spoken ?? language].coverage;
}

export function verdictOf(
	message: string,
	assessment: Assessment,
	settings: Settings,
): CoverageVerdict {
	const { outcome, signal, reason, support, evidence, missing, question } = assessment;
	const { closeness, judge, score, warning } = assessment;
	const { say, thresholds, risk, conversation } = settings;
	const toCustomer = customerSentences(message, settings);
	const named =
		missing.length > 0 ? toCustomer.caveat(missing.join(', ')) : toCustomer.generalCaveat;
	const caveat = outcome === 'partial' ? named : undefined;
	const { agentHasTools } = conversation ?? {};
	const prompt = promptBlock(outcome === 'none' ? [] : evidence, say, { caveat, agentHasTools });
	const details: CoverageDetails = {
		...{ support, thresholds, risk, evidence, missing, topic: topicOf(question) },
		...{ prompt, promptBlock: prompt },
		...(assessment.gap && { gap: true }),
		...(caveat && { caveat }),
		...(question.refersTo && { refersTo: question.refersTo }),
		...(closeness !== undefined && { closeness }),
		...(judge && { judge }),
		...(score && { score }),
	};
	return {
		...{ outcome, signal, reason, details },
		...(outcome === 'none' && { customerMessage: toCustomer.customerMessage }),
		...(warning && { warning }),
	};
}

/** One for which no passage was read. */
export function unmeasured(
	signal: CoverageSignal,
	reason: string,
	{ language }: Settings,
): Assessment {
	const outcome = signal === 'not_required' ? 'covered' : 'none';
	const question = { text: '', language, parts: [] };
	return {
		outcome,
		signal,
		reason,
		question,
		support: 0,
		evidence: [],
		candidates: [],
		missing: [],
	};
}

function isRequired(text: string, settings: Settings): boolean | undefined {
	return settings.needsGrounding({ text, language: languageOf(text, [], settings.language) });
}

export function questionOf(
	text: string,
	passages: readonly Passage[],
	settings: Settings,
): Question {
	const { conversation, language } = settings;
	if (!conversation) return readQuestion(text, passages, language);
	if (!isRequired(text, settings)) return readTurn(text, passages, conversation, language);
	const turn = readTurn(text, passages, { ...conversation, agentHasTools: false }, language);
	return { ...(turn.excuse ? readQuestion(text, passages, language) : turn), isRequired: true };
}

/** What the question alone settles, if anything. Then there is nothing to search for. */
export function settledByQuestion(text: string, settings: Settings): Assessment | undefined {
	const { say } = settings;
	if (!text) return unmeasured('unreadable_input', say.noQuestion, settings);
	if (text.length > MAX_QUESTION_LENGTH) {
		const reason = say.tooLarge(`${text.length} > ${MAX_QUESTION_LENGTH}`);
		return unmeasured('unreadable_input', reason, settings);
	}
	if (isRequired(text, settings) === false)
		return unmeasured('not_required', say.notRequired, settings);
	const { excuse, parts } = questionOf(text, [], settings);
	return excuse && parts.length === 0
		? unmeasured('not_required', say.excused[excuse], settings)
		: undefined;
}

/** By the words and the scores alone. */
export function weighPassages(
	text: string,
	found: unknown,
	settings: Settings,
	scores?: ScoreDirection,
): Assessment {
	const { say, otherSources } = settings;
	const read = readPassages(found);
	if (!Array.isArray(read)) {
		const limits = `≤ ${MAX_PASSAGES} passages, ≤ ${MAX_PASSAGES_LENGTH} characters`;
		const reason = read.kind === 'no_text' ? say.noText(read.position) : say.tooLarge(limits);
		return unmeasured('unreadable_input', reason, settings);
	}
	const rule = settings.scoreRuleFor(read, scores);
	const passages = [...read, ...otherSources];
	const turn = weighTurn(questionOf(text, passages, settings), passages, settings, rule);
	const best = rule && bestScore(rule, read);
	if (!rule || best === undefined) return turn;
	const scored = { ...turn, score: { ...rule, best } };
	// With scores read backwards, finding nothing says nothing about the knowledge base.
	return contradictsOrder(rule, read)
		? { ...scored, gap: false, warning: say.scoresBackwards[rule.direction] }
		: scored;
}

/** Options go beside the question or in the second argument. Only a mistake in them throws. */
export async function assessCoverage(
	input: CoverageInput,
	options: CoverageOptions = {},
): Promise<CoverageVerdict> {
	const settings = settingsOf({ ...input, ...options });
	const text = readText(input.question) ?? '';
	const byWords =
		settledByQuestion(text, settings) ?? weighPassages(text, input.passages, settings);
	return verdictOf(text, await secondOpinion(byWords, settings), settings);
}
