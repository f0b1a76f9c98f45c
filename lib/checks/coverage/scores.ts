// What a retrieval score says. It is a signal of its own, never added to the words' support.
import { SettingsError } from '../../core/errors';
import type { Passage } from './passages';
import type { Thresholds } from './thresholds';

export const SCORE_DIRECTIONS = ['similarity', 'distance', 'ignore'] as const;
export type ScoreDirection = (typeof SCORE_DIRECTIONS)[number];

/** For cosine scores, and lenient: embedding models differ widely, and the words are checked too. */
export const DEFAULT_SCORE_LIMITS = {
	similarity: { covered: 0.35, partial: 0.2 },
	distance: { covered: 0.65, partial: 0.8 },
} as const;

export interface ScoreRule extends Thresholds {
	direction: 'similarity' | 'distance';
}

function isAsGood(rule: ScoreRule, score: number, limit: number): boolean {
	return rule.direction === 'similarity' ? score >= limit : score <= limit;
}

export function scoreRuleOf(
	direction: ScoreDirection = 'similarity',
	limits: Partial<Thresholds> = {},
): ScoreRule | undefined {
	if (!SCORE_DIRECTIONS.includes(direction)) {
		throw new SettingsError(`Scores must be one of: ${SCORE_DIRECTIONS.join(', ')}.`);
	}
	if (direction === 'ignore') return undefined;
	const defaults = DEFAULT_SCORE_LIMITS[direction];
	const [worse, better] = direction === 'similarity' ? [Math.min, Math.max] : [Math.max, Math.min];
	const covered = limits.covered ?? better(defaults.covered, limits.partial ?? defaults.covered);
	const rule = { direction, covered, partial: limits.partial ?? worse(defaults.partial, covered) };
	if (![rule.covered, rule.partial].every(Number.isFinite)) {
		throw new SettingsError('Score for Covered and Score for Partial must be numbers.');
	}
	if (!isAsGood(rule, rule.covered, rule.partial)) {
		throw new SettingsError(
			`With a ${direction}, Score for Covered (${rule.covered}) must not be ${direction === 'similarity' ? 'below' : 'above'} Score for Partial (${rule.partial}). Swap them, or change what the scores are.`,
		);
	}
	return rule;
}

/** A passage without a score is judged by its words alone. */
export function reaches(
	rule: ScoreRule | undefined,
	{ score }: Passage,
	level: keyof Thresholds,
): boolean {
	return !rule || score === undefined || isAsGood(rule, score, rule[level]);
}

function scoresOf(passages: readonly Passage[]): number[] {
	return passages.map(({ score }) => score ?? NaN).filter(Number.isFinite);
}

export function bestScore(rule: ScoreRule, passages: readonly Passage[]): number | undefined {
	const scores = scoresOf(passages);
	if (scores.length === 0) return undefined;
	return rule.direction === 'similarity' ? Math.max(...scores) : Math.min(...scores);
}

/** Searches give their best result first, so scores that only improve are being read backwards. */
export function contradictsOrder(rule: ScoreRule, passages: readonly Passage[]): boolean {
	const scores = scoresOf(passages);
	const neverWorse = scores.every((score, at) => isAsGood(rule, score, scores[at - 1] ?? score));
	return neverWorse && scores[0] !== scores.at(-1);
}
