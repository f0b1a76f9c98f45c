// The verdict without a model: each signal sets a ceiling, and the lowest one stands.
import { shorten } from '../../core/text/shorten';
import { missingData, type MissingDatum, rulesOut } from './datum';
import { bestSupports, measure, type Measured, missingWords, pickEvidence } from './evidence';
import type { Passage } from './passages';
import type { Question } from './question';
import { bestScore, reaches } from './scores';
import type { Settings } from './settings';
import { rounded } from './thresholds';
import type { CoverageOutcome, CoverageSignal } from './verdict';

/** The datum is part of the question, so support falls when the evidence lacks it. */
const MISSING_DATUM_DISCOUNT = 0.15;
const MAX_MISSING = 12;
const MAX_MISSING_LENGTH = 80;

export interface Finding {
	outcome: CoverageOutcome;
	signal: CoverageSignal;
	reason: string;
	gap?: boolean;
}

export interface Weighing extends Finding {
	support: number;
	evidence: Passage[];
	missing: string[];
}

const mean = (values: number[]): number =>
	rounded(values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length));

function listMissing(data: string[], words: string[]): string[] {
	const named = data.join(' ');
	const all = new Set([...data, ...words.filter((word) => !named.includes(word))]);
	return [...all].slice(0, MAX_MISSING).map((text) => shorten(text, MAX_MISSING_LENGTH));
}

export function weigh(question: Question, passages: Passage[], settings: Settings): Weighing {
	const { thresholds, scoreRule, say } = settings;
	const usable = passages.filter((passage) => reaches(scoreRule, passage, 'partial'));
	const measured = measure(question, usable, settings.thesaurusFor(question.language));
	const picked = pickEvidence(question, measured, settings.maxEvidence, thresholds.partial === 0);
	const data = settings.checkData ? missingData(question, picked) : [];
	const kept = data.length > 0 ? 1 - MISSING_DATUM_DISCOUNT : 1;
	const supports = bestSupports(question, picked).map((one) => one * kept);
	const support = mean(supports);
	const nameOf = (datum: MissingDatum): string => datum.text ?? say.kinds[datum.kind];
	const missing = listMissing(data.map(nameOf), missingWords(question, picked));
	const notFound = missing.length > 0 ? ` ${say.notFound(missing.join(', '))}` : '';

	const none = (signal: CoverageSignal, reason: string, gap = true): Finding => {
		return { outcome: 'none', signal, reason, gap };
	};
	const partial = (signal: CoverageSignal, reason: string, gap = false): Finding => {
		return { outcome: 'partial', signal, reason, gap };
	};
	const weakScore = (among: Passage[], level: 'covered' | 'partial'): string =>
		say.weakScore(
			scoreRule ? rounded(bestScore(scoreRule, among) ?? NaN) : NaN,
			scoreRule?.[level] ?? NaN,
		);
	const isStrong = ({ passage }: Measured): boolean => reaches(scoreRule, passage, 'covered');

	function find(): Finding {
		if (question.parts.length === 0) return none('no_coverage', say.noSubject, false);
		if (passages.length === 0) return none('no_coverage', say.noPassages);
		if (usable.length === 0) return none('no_coverage', weakScore(passages, 'partial'));
		// One of several questions is enough for Partial, and each must be there for Covered.
		const [weakest, strongest] = [rounded(Math.min(...supports)), rounded(Math.max(...supports))];
		if (support < thresholds.partial && strongest < thresholds.covered) {
			return none('no_coverage', say.belowPartial(support, thresholds.partial) + notFound);
		}
		if (data.length > 0) {
			const reason = say.missingDatum(listMissing(data.map(nameOf), []).join(', '));
			return (data.some(rulesOut) ? none : partial)('missing_datum', reason, true);
		}
		if (weakest < thresholds.covered) {
			return partial('partial_coverage', say.belowCovered(weakest, thresholds.covered) + notFound);
		}
		const strong = picked.filter(isStrong);
		const ofStrong = rounded(Math.min(...bestSupports(question, strong)));
		if (strong.length === 0 || ofStrong < thresholds.covered) {
			const weak = picked.filter((one) => !isStrong(one)).map(({ passage }) => passage);
			return partial('weak_score', weakScore(weak, 'covered'));
		}
		const reason = say.covered(support, thresholds.covered);
		return { outcome: 'covered', signal: 'covered', reason };
	}

	const finding = find();
	// No page of a knowledge base would hold one customer's order number.
	if (data.some(({ kind }) => kind === 'identifier')) finding.gap = false;
	return { ...finding, support, missing, evidence: picked.map(({ passage }) => passage) };
}
