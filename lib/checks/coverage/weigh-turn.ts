// The verdict of the words on a turn, of which some parts or all may need no sources.
import type { Passage, ScoreRule } from '../../core/types/coverage-verdict';
import type { Question } from './question/question';
import type { Settings } from './settings';
import { bestSupports, measure } from './support/evidence';
import { reachMeter } from './support/reach';
import { weigh, type Weighing } from './weigh';

export interface WeighedTurn extends Weighing {
	question: Question;
}

export function weighTurn(
	question: Question,
	passages: Passage[],
	settings: Settings,
	scoreRule?: ScoreRule,
): WeighedTurn {
	const { conversation, thresholds, say } = settings;
	const weighed = (asked: Question): WeighedTurn => ({
		...weigh(asked, passages, settings, scoreRule),
		question: asked,
	});
	// A task that the documents cover counts as covered, for a policy that needs coverage.
	const excused = (excuse: NonNullable<Question['excuse']>): WeighedTurn => {
		const weighing = { ...weighed(question), candidates: [] };
		if (excuse === 'task' && weighing.outcome === 'covered') return weighing;
		const finding = {
			outcome: 'covered',
			signal: 'not_required',
			reason: say.excused[excuse],
		} as const;
		return {
			...weighing,
			...finding,
			evidence: weighing.evidence.filter(({ known }) => !known),
			support: 0,
			missing: [],
			gap: false,
		};
	};
	if (question.excuse) return excused(question.excuse);
	if (!conversation?.agentHasTools || question.isRequired) return weighed(question);

	const thesaurus = settings.thesaurusFor(question.language);
	const reaches = question.parts.map(
		reachMeter(passages, conversation.history, question.language, thesaurus),
	);
	const supports = bestSupports(question, measure(question, passages, thesaurus));
	const strays = reaches.includes('beyond');
	const least = strays ? thresholds.covered : thresholds.partial;
	const parts = question.parts.filter(
		(_, at) =>
			reaches[at] === 'beyond' || (reaches[at] === 'within' && (supports[at] ?? 0) >= least),
	);
	if (parts.length === 0) return excused('task');

	const weighing = weighed({ ...question, parts, text: parts.map(({ text }) => text).join(' ') });
	if (!strays) {
		// The tools may have what the documents lack, so this is no gap, and no model may stop it.
		return weighing.outcome === 'none'
			? excused('task')
			: { ...weighing, gap: false, candidates: [] };
	}
	const isAllStray = parts.length === reaches.filter((reach) => reach === 'beyond').length;
	const mayStop = isAllStray && !weighing.isHalfAnswered && thresholds.partial > 0;
	if (!mayStop || weighing.outcome !== 'partial') return weighing;
	const reason = `${say.beyondReach} ${say.notFound(weighing.missing.join(', '))}`;
	return { ...weighing, outcome: 'none', signal: 'no_coverage', reason, gap: true };
}
