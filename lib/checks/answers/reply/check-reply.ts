// Whether a reply may be sent: its claims, figures, deeds and promises against the conversation.
import { messageOf, SettingsError } from '../../../core/errors';
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import type { ChatModel } from '../../../core/models/chat-model';
import type { Embed } from '../../../core/models/embedder';
import { shorten } from '../../../core/text/shorten';
import type { Finding, ReplyDetails, ReplyFault } from '../../../core/types/answer-verdict';
import { type CheckOptions, type CheckResult, listOf, quote } from '../check';
import { MAX_LISTED_PROBLEMS, MAX_QUOTED_LENGTH, MAX_REPLY_LENGTH } from '../limits';
import { isNoAnswer, isTooLarge } from '../read-answer';
import { type Claim, claimsIn, failingClaims, supportOf } from './claims';
import { wrongDays } from './days';
import { debrisIn, languageSlips, withoutDrafts } from './debris';
import { deedsIn } from './deeds';
import { unsupportedFigures } from './figures';
import type { Reading } from './finding';
import { promisesIn, toolReachedPerson } from './promises';
import { readReply, type ReplyInput } from './read-reply';
import { judgeFindsSupport, unsureClaims, withParaphrases } from './second-opinion';

export interface ReplyOptions extends CheckOptions {
	embed?: Embed;
	judge?: ChatModel;
	/** Asked when the reply promises a person: whether one has the case, or will get it. */
	reachesPerson?: () => boolean | Promise<boolean>;
	/** What "tomorrow" is counted from, in epoch milliseconds. */
	now?: number;
}

export interface ReplyVerdict extends CheckResult<ReplyDetails> {
	signal: ReplyFault | 'reply_supported' | 'no_answer' | 'answer_too_large' | 'judge_failed';
}

/** Three sentences show an agent what is wrong. */
const MOST_QUOTED_CLAIMS = 3;

export function explain(
	findings: readonly Finding[],
	language: Language,
): { reason: string; feedback: string } {
	const { faults, advice } = SAY[language].answers;
	const parts = [...Map.groupBy(findings, ({ signal }) => signal)].map(([signal, some]) => {
		const quotes = (pick: (one: Finding) => string | undefined): string =>
			listOf([...new Set(some.flatMap((one) => pick(one) ?? []))].map(quote));
		const reason = faults[signal](
			quotes(({ sentence }) => sentence),
			quotes(({ figure }) => figure),
		);
		return { reason, feedback: `${reason} ${advice[signal]}` };
	});
	return {
		reason: parts.map(({ reason }) => reason).join(' '),
		feedback: parts.map(({ feedback }) => feedback).join('\n- '),
	};
}

/** A model is asked only about a reply that nothing else has failed. */
async function weigh(
	found: readonly Claim[],
	reading: Reading,
	{ embed, judge }: ReplyOptions,
): Promise<{ support: number; failing: Claim[]; judged?: true }> {
	// Without their second opinion, the words' doubt stands.
	const claims = embed ? await withParaphrases(found, reading, embed).catch(() => found) : found;
	const support = Math.round(supportOf(claims) * 1000) / 1000;
	const unsure = judge ? unsureClaims(claims, reading) : [];
	if (!judge || unsure.length === 0) return { support, failing: failingClaims(claims) };
	const isSupported = await judgeFindsSupport(unsure, reading, judge);
	return { support, failing: isSupported ? [] : unsure, judged: true };
}

export async function checkReply(
	input: ReplyInput,
	options: ReplyOptions = {},
): Promise<ReplyVerdict> {
	const { language = 'en' } = options;
	const say = SAY[language].answers;
	if (![input.history, input.sources].every((list) => list === undefined || Array.isArray(list))) {
		throw new SettingsError('The history and the sources of a reply must each be a list.');
	}
	const unusable = (signal: ReplyVerdict['signal'], reason: string): ReplyVerdict => ({
		outcome: 'fail',
		signal,
		reason,
		details: { support: 0, feedback: reason },
	});
	if (isTooLarge(input.reply)) return unusable('answer_too_large', say.json.too_large);
	if (isNoAnswer(input.reply)) return unusable('no_answer', say.noAnswer);
	const drafted = typeof input.reply === 'string' ? withoutDrafts(input.reply) : '';
	if (drafted.length > MAX_REPLY_LENGTH && !/^[[{`]/.test(drafted))
		return unusable('answer_too_large', say.json.too_large);
	const reply = readReply(input, options);
	const { text, prose } = reply;
	if (text === '') return unusable('no_answer', say.noAnswer);
	if (prose.sentences.reduce((sum, one) => sum + one.text.length, 0) > MAX_REPLY_LENGTH) {
		return unusable('answer_too_large', say.json.too_large);
	}

	const debris = debrisIn(text ?? JSON.stringify(input.reply), prose);
	const promises = promisesIn(prose);
	const deeds = deedsIn(prose, promises);
	const promise = promises[0] && !toolReachedPerson(prose, promises) ? promises[0].text : undefined;
	const findings: Finding[] = [
		...debris,
		...languageSlips(prose),
		...deeds.findings,
		...(promise && !(await options.reachesPerson?.())
			? [{ signal: 'empty_promise' as const, sentence: promise }]
			: []),
		...unsupportedFigures(reply).findings,
		...wrongDays(prose),
	];
	const claims = claimsIn(prose, new Set([...deeds.told, ...promises]));
	let weighed;
	try {
		weighed = await weigh(claims, prose, findings.length > 0 ? {} : options);
	} catch (error) {
		const details = { support: supportOf(claims), text };
		return {
			outcome: 'fail',
			signal: 'judge_failed',
			reason: say.judgeFailed(messageOf(error)),
			details,
		};
	}
	const { failing, ...measured } = weighed;
	for (const { sentence } of debris.length > 0 ? [] : failing.slice(0, MOST_QUOTED_CLAIMS)) {
		findings.push({ signal: 'unsupported_claim', sentence });
	}

	const [first] = findings;
	if (!first) {
		const details = { ...measured, text, ...(promise && { promise }) };
		const reason = promise ? say.promiseMade(quote(promise)) : say.replySupported;
		return { outcome: 'pass', signal: 'reply_supported', reason, details };
	}
	const { reason, feedback } = explain(findings, language);
	const listed = findings
		.slice(0, MAX_LISTED_PROBLEMS)
		.map((one) => ({ ...one, sentence: shorten(one.sentence, MAX_QUOTED_LENGTH) }));
	const unsupported = [
		...new Set(
			listed.flatMap(({ signal, figure }) => (signal === 'unsupported_figure' && figure) || []),
		),
	];
	const details = {
		...measured,
		text,
		findings: listed,
		...(unsupported.length > 0 && { unsupported }),
		feedback,
	};
	return { outcome: 'fail', signal: first.signal, reason, details };
}
