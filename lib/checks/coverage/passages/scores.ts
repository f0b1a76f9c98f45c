// What a retrieval score says. It is a signal of its own, never added to the words' support.
import { SettingsError } from '../../../core/errors';
import type { Passage, ScoreRule, Thresholds } from '../../../core/types/coverage-verdict';

export const SCORE_DIRECTIONS = ['auto', 'similarity', 'distance', 'ignore'] as const;
export type ScoreDirection = (typeof SCORE_DIRECTIONS)[number];

/** For cosine scores, and lenient: embedding models differ widely, and the words are checked too. */
export const DEFAULT_SCORE_LIMITS = {
	similarity: { covered: 0.35, partial: 0.2 },
	distance: { covered: 0.65, partial: 0.8 },
} as const;

const SQUARED_DISTANCE_LIMITS = { covered: 1.3, partial: 1.6 };
/** A hybrid search, such as Azure's, adds up terms of 1 / (60 + rank), which say nothing of relevance. */
const MOST_FUSED_RANK = 0.05;
const ROUNDING = 1e-3;

function isAsGood(rule: ScoreRule, score: number, limit: number): boolean {
	return rule.direction === 'similarity' ? score >= limit : score <= limit;
}

function ruleOf(direction: ScoreRule['direction'], limits: Partial<Thresholds>): ScoreRule {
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

/** Searches give their best result first, so scores that only rise are distances. */
function directionByOrder(scores: readonly number[]): ScoreRule['direction'] | undefined {
	if (new Set(scores).size < 2) return undefined;
	return scores.every((score, at) => score >= (scores[at - 1] ?? score))
		? 'distance'
		: 'similarity';
}

export function contradictsOrder(rule: ScoreRule, passages: readonly Passage[]): boolean {
	const scores = scoresOf(passages);
	const neverWorse = scores.every((score, at) => isAsGood(rule, score, scores[at - 1] ?? score));
	return neverWorse && scores[0] !== scores.at(-1);
}

/** The default limits are for cosines. On another scale, scores would stop a perfect passage. */
function defaultRule(
	direction: ScoreRule['direction'],
	scores: readonly number[],
	isGuessed: boolean,
): ScoreRule | undefined {
	const [least, most] = [Math.min(...scores), Math.max(...scores)];
	const rule = ruleOf(direction, {});
	if (scores.length === 0) return rule;
	if (direction === 'similarity' && least > 0 && most <= MOST_FUSED_RANK) return undefined;
	if (!isGuessed) return rule;
	if (most > 2 || (direction === 'distance' && least < -ROUNDING)) return undefined;
	// Between unit vectors, the squared Euclidean distance is twice that of the cosine.
	if (direction === 'distance' && most > 1) Object.assign(rule, SQUARED_DISTANCE_LIMITS);
	const [best, worst] = direction === 'similarity' ? [most, least] : [least, most];
	// If even the best is weak, the scale may be unknown. That gives a caveat, and no stop.
	const isInDoubt = !isAsGood(rule, best, rule.covered) && !isAsGood(rule, worst, rule.partial);
	return isInDoubt ? { ...rule, partial: worst } : rule;
}

/** Gives the rule for one search's passages. `known` is their direction where the search can tell. */
export type ScoreReader = (
	passages: readonly Passage[],
	known?: ScoreDirection,
) => ScoreRule | undefined;

export function scoreReader(
	chosen: ScoreDirection = 'auto',
	limits: Partial<Thresholds> = {},
): ScoreReader {
	if (!SCORE_DIRECTIONS.includes(chosen)) {
		throw new SettingsError(`Scores must be one of: ${SCORE_DIRECTIONS.join(', ')}.`);
	}
	if (chosen === 'ignore') return () => undefined;
	const { covered, partial } = limits;
	const implied = Number(covered) < Number(partial) ? 'distance' : 'similarity';
	const hasLimits = (covered ?? partial) !== undefined;
	const own = hasLimits ? ruleOf(chosen === 'auto' ? implied : chosen, limits) : undefined;

	return (passages, known = chosen) => {
		const scores = scoresOf(passages);
		const direction = known === 'auto' ? (directionByOrder(scores) ?? own?.direction) : known;
		if (!direction || direction === 'ignore') return undefined;
		if (direction === own?.direction) return own;
		// One limit alone fits either direction.
		const fitsEither = own && known === 'auto' && (covered === undefined || partial === undefined);
		return fitsEither
			? ruleOf(direction, limits)
			: defaultRule(direction, scores, known === 'auto');
	};
}
