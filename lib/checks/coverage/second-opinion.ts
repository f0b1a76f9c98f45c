// Models are asked only where the words are unsure: the embeddings first, then the judge.
// Either may stop a question, or let one go on with a caveat. Neither can make it Covered.
import { messageOf } from '../../core/errors';
import { SAY } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import type { CoverageSignal, JudgeFinding, Passage } from '../../core/types/coverage-verdict';
import { askJudge } from './judge';
import { type Meaning, meaningOf } from './meaning';
import { spelledOut } from './question/question';
import type { Settings } from './settings';
import type { WeighedTurn } from './weigh-turn';

const CLOSENESS = { far: 0.25, close: 0.5, same: 0.8 };
/** Entries of one page of common questions are all close. The right one stands out. */
const HEADINGS = { clearLead: 0.3, matchWithoutLead: 0.45, sureMatch: 0.6 };

export interface Opinion extends WeighedTurn {
	closeness?: number;
	judge?: JudgeFinding;
	warning?: string;
}

function stopped(turn: Opinion, signal: CoverageSignal, reason: string, gap: boolean): Opinion {
	return { ...turn, outcome: 'none', signal, reason, gap };
}

function failed(turn: Opinion, signal: CoverageSignal, reason: string): Opinion {
	return { ...stopped(turn, signal, reason, false), warning: reason, candidates: [] };
}

function letOn(turn: Opinion, passage: Passage, reason: string): Opinion {
	const evidence = [...new Set([passage, ...turn.evidence])];
	return {
		...turn,
		outcome: 'partial',
		signal: 'partial_coverage',
		reason,
		evidence,
		missing: [],
		gap: false,
	};
}

function readMeaning(
	{ closeness, lead }: Meaning,
	headingMatch?: number,
): 'close' | 'far' | undefined {
	if (closeness < CLOSENESS.far) return 'far';
	if (headingMatch === undefined) return closeness >= CLOSENESS.close ? 'close' : undefined;
	if (closeness >= CLOSENESS.same || lead >= HEADINGS.clearLead) return 'close';
	return headingMatch < HEADINGS.matchWithoutLead ? 'far' : undefined;
}

async function afterEmbeddings(before: Opinion, { embed, say }: Settings): Promise<Opinion> {
	if (!embed) return before;
	let meaning;
	try {
		meaning = await meaningOf(embed, before.question, before.candidates);
	} catch (error) {
		return failed(
			before,
			'embeddings_failed',
			say.embeddingsFailed(shorten(messageOf(error), 300)),
		);
	}
	if (!meaning) return before;
	const turn = { ...before, closeness: meaning.closeness };
	const reading = readMeaning(meaning, turn.headingMatch);
	if (turn.outcome === 'none') {
		return reading === 'close' ? letOn(turn, meaning.nearest, say.closeInMeaning) : turn;
	}
	// Of several questions, one may be covered.
	const mayStop = turn.question.parts.length === 1;
	return reading === 'far' && mayStop ? stopped(turn, 'no_coverage', say.farInMeaning, true) : turn;
}

async function afterJudge(
	before: Opinion,
	{ judge: model, conversation, say }: Settings,
): Promise<Opinion> {
	const isStopped = before.outcome === 'none';
	if (!model || before.candidates.length === 0 || (isStopped && !conversation)) return before;
	const passages = isStopped ? before.candidates : before.evidence;
	const judge = await askJudge(model, spelledOut(before.question), passages);
	const turn = { ...before, judge };
	if (judge.result === 'failed') return failed(turn, 'judge_failed', say.judgeFailed(judge.cause));
	if (judge.result === 'quoted') {
		const quoted = passages[judge.passage - 1];
		if (!isStopped || !quoted) return turn;
		// A weak model quotes something whatever is asked, so it must also refuse a question with no answer here.
		const [, question] = SAY[turn.question.language].chatWords.unrelated;
		const control = await askJudge(model, question, passages);
		if (control.result === 'no_answer') return letOn(turn, quoted, say.judgeFoundAnswer);
		return {
			...turn,
			warning:
				control.result === 'failed' ? say.judgeFailed(control.cause) : say.judgeQuotesAnything,
		};
	}
	if (isStopped) return turn;
	return judge.result === 'no_answer'
		? stopped(turn, 'answer_absent', say.judgeFoundNothing, true)
		: stopped(turn, 'false_quote', say.falseQuote, false);
}

/** An entry's heading asks the same, or else the turn is Covered with none of its words missing. */
function isSure({ outcome, signal, missing, headingMatch }: WeighedTurn): boolean {
	if (signal !== 'covered' && signal !== 'partial_coverage') return false;
	if (headingMatch !== undefined) return headingMatch >= HEADINGS.sureMatch;
	return outcome === 'covered' && missing.length === 0;
}

export async function secondOpinion(turn: WeighedTurn, settings: Settings): Promise<Opinion> {
	const mayTrustWords = settings.conversation && settings.risk === 'low';
	if ((mayTrustWords && isSure(turn)) || turn.candidates.length === 0) return turn;
	// A short question is far from any long passage, so only a heading can put Covered in doubt.
	const isSettled =
		turn.outcome === 'covered' && (turn.headingMatch ?? 1) >= HEADINGS.matchWithoutLead;
	const embedded = isSettled ? turn : await afterEmbeddings(turn, settings);
	return await afterJudge(embedded, settings);
}
