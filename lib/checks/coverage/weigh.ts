// The verdict without a model: each signal sets a ceiling, and the lowest one stands.
import { shorten } from '../../core/text/shorten';
import type {
	CoverageOutcome,
	CoverageSignal,
	Passage,
	ScoreRule,
} from '../../core/types/coverage-verdict';
import { bestScore, reaches } from './passages/scores';
import { DEFAULT_THRESHOLDS, rounded } from './passages/thresholds';
import type { Question } from './question/question';
import type { Settings } from './settings';
import {
	missingData,
	type MissingDatum,
	missingOptions,
	narrowsKnownSubject,
	rulesOut,
} from './support/datum';
import {
	bestSupports,
	holdsShortQuestion,
	measure,
	type Measured,
	missingWords,
	pickEvidence,
	supportFor,
} from './support/evidence';
import { headingMatch, headingsOf } from './support/headings';

/** The datum is part of the question, so support falls when the evidence lacks it. In a conversation it gives a caveat alone. */
const MISSING_DATUM_DISCOUNT = 0.15;
/** Under this, the entries of a page of common questions ask something else. */
const LEAST_HEADING_MATCH = 0.31;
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
	/** The passages that a model should look at, also those that share no word. None if no model can change this. */
	candidates: Passage[];
	/** Where all that bears on a single question is entries with headings. */
	headingMatch?: number;
	/** The evidence is on the question's subject, however low its support. */
	isHalfAnswered?: boolean;
}

const mean = (values: number[]): number =>
	rounded(values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length));

function listMissing(data: string[], words: string[]): string[] {
	const named = data.join(' ');
	const all = new Set([...data, ...words.filter((word) => !named.includes(word))]);
	return [...all].slice(0, MAX_MISSING).map((text) => shorten(text, MAX_MISSING_LENGTH));
}

function matchOfHeadings(
	question: Question,
	picked: Measured[],
	settings: Settings,
): number | undefined {
	const {
		parts: [part, ...more],
		language,
	} = question;
	if (!settings.conversation || !part || more.length > 0) return undefined;
	const bearing = picked.filter((one) => supportFor(0, one) >= settings.thresholds.partial);
	const headings = picked.flatMap(({ passage }) => headingsOf(passage));
	if (headings.length < 2 || bearing.some(({ passage }) => headingsOf(passage).length === 0))
		return undefined;
	return rounded(headingMatch(part, headings, language, settings.thesaurusFor(language)));
}

export function weigh(
	question: Question,
	passages: Passage[],
	settings: Settings,
	scoreRule?: ScoreRule,
): Weighing {
	const { thresholds, say, conversation } = settings;
	const usable = passages.filter((passage) => reaches(scoreRule, passage, 'partial'));
	const measured = measure(question, usable, settings.thesaurusFor(question.language));
	const picked = pickEvidence(question, measured, settings.maxEvidence, thresholds.partial === 0);
	const data = settings.checkData ? missingData(question, picked) : [];
	const kept = data.length > 0 && !conversation ? 1 - MISSING_DATUM_DISCOUNT : 1;
	const supports = bestSupports(question, picked).map((one) => one * kept);
	const support = mean(supports);
	const match = matchOfHeadings(question, picked, settings);
	// Support is coarse for a few words. A stricter threshold than the default is taken at its word.
	const isHalfAnswered =
		!!conversation &&
		thresholds.partial <= DEFAULT_THRESHOLDS.partial &&
		(narrowsKnownSubject(question, picked) || holdsShortQuestion(question, picked));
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
		const isShort =
			(conversation ? strongest : support) < thresholds.partial && strongest < thresholds.covered;
		if (isShort && (match ?? 0) <= thresholds.partial && !isHalfAnswered) {
			return none('no_coverage', say.belowPartial(support, thresholds.partial) + notFound);
		}
		if (
			match !== undefined &&
			match < LEAST_HEADING_MATCH &&
			strongest < thresholds.covered &&
			thresholds.partial > 0
		) {
			return none('no_coverage', say.otherQuestion + notFound);
		}
		if (data.length > 0) {
			const reason = say.missingDatum(listMissing(data.map(nameOf), []).join(', '));
			return (data.some(rulesOut) ? none : partial)('missing_datum', reason, true);
		}
		if (weakest < thresholds.covered) {
			return partial('partial_coverage', say.belowCovered(weakest, thresholds.covered) + notFound);
		}
		const unlisted = settings.checkData ? missingOptions(question, picked) : [];
		if (unlisted.length > 0)
			return partial('missing_datum', say.missingDatum(listMissing(unlisted, []).join(', ')));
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
	if (data.some(({ kind }) => kind === 'identifier' || kind === 'reference')) finding.gap = false;
	const evidence = picked.map(({ passage }) => passage);
	const isFinal = question.parts.length === 0 || data.some(rulesOut);
	const candidates = isFinal
		? []
		: [...new Set([...evidence, ...usable])].slice(
				0,
				Math.max(evidence.length, settings.maxEvidence),
			);
	return {
		...finding,
		support,
		missing,
		evidence,
		candidates,
		headingMatch: match,
		isHalfAnswered,
	};
}
