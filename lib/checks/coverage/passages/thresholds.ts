import { SettingsError } from '../../../core/errors';
import { fold } from '../../../core/text/fold';
import {
	COVERAGE_RISKS,
	type CoverageRisk,
	type Thresholds,
} from '../../../core/types/coverage-verdict';

/** Thresholds for one segment, one risk or both. */
export interface ThresholdRule extends Partial<Thresholds> {
	segment?: string;
	risk?: CoverageRisk;
}

export interface ThresholdSettings {
	/** The support that the question's words need, from 0 to 1. */
	thresholds?: Partial<Thresholds>;
	thresholdRules?: readonly ThresholdRule[];
	segment?: string;
	/** Of what follows the answer. */
	risk?: CoverageRisk;
}

export const DEFAULT_THRESHOLDS: Thresholds = { covered: 0.72, partial: 0.4 };
/** How much of the way to 1 a threshold rises, where no rule names the risk. */
const RISK_RISE: Record<CoverageRisk, number> = { low: 0, medium: 0.15, high: 0.3 };

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

function completed(own: Partial<Thresholds>, general: Thresholds): Thresholds {
	const covered = own.covered ?? Math.max(general.covered, own.partial ?? 0);
	const partial = own.partial ?? Math.min(general.partial, covered);
	if (![covered, partial].every((one) => typeof one === 'number' && one >= 0 && one <= 1)) {
		throw new SettingsError('Support for Covered and Support for Partial must be from 0 to 1.');
	}
	if (partial > covered) {
		throw new SettingsError(
			`Support for Partial (${partial}) must not be above Support for Covered (${covered}).`,
		);
	}
	return { covered, partial };
}

/** A risk that cannot be read is high. */
export function readRisk(value: unknown = 'low'): CoverageRisk {
	return COVERAGE_RISKS.find((risk) => typeof value === 'string' && risk === fold(value)) ?? 'high';
}

/** A rule that names both wins. Otherwise the stricter of the segment's and the risk's applies. */
export function thresholdsFor(settings: ThresholdSettings): Thresholds {
	const risk = readRisk(settings.risk);
	const general = completed(settings.thresholds ?? {}, DEFAULT_THRESHOLDS);
	const rules = (settings.thresholdRules ?? []).map((rule) => {
		const segment = fold(rule.segment ?? '') || undefined;
		if (rule.risk === undefined ? !segment : !COVERAGE_RISKS.includes(rule.risk)) {
			throw new SettingsError(
				'Each threshold rule needs a segment or a risk: low, medium or high.',
			);
		}
		return { segment, risk: rule.risk, thresholds: completed(rule, general) };
	});
	const ruleFor = (segment?: string, ofRisk?: CoverageRisk): Thresholds | undefined =>
		rules.find((rule) => rule.segment === segment && rule.risk === ofRisk)?.thresholds;

	const segment = fold(settings.segment ?? '');
	const exact = ruleFor(segment, risk);
	if (exact) return exact;
	const [bySegment, byRisk] = [ruleFor(segment), ruleFor(undefined, risk)];
	const applied = (level: keyof Thresholds): number => {
		if (byRisk) return Math.max(byRisk[level], bySegment?.[level] ?? 0);
		const base = (bySegment ?? general)[level];
		return rounded(base + (1 - base) * RISK_RISE[risk]);
	};
	return { covered: applied('covered'), partial: applied('partial') };
}
