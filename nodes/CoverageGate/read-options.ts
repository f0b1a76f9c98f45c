import type { IExecuteFunctions } from 'n8n-workflow';
import { z } from 'zod';
import { SCORE_DIRECTIONS, type ScoreDirection } from '../../lib/checks/coverage/passages/scores';
import { readRisk } from '../../lib/checks/coverage/passages/thresholds';
import { GROUNDING_FIGURES, GROUNDING_MODES } from '../../lib/checks/coverage/question/grounding';
import type { CoverageSearch } from '../../lib/checks/coverage/search';
import { SettingsError } from '../../lib/core/errors';
import { COVERAGE_RISKS } from '../../lib/core/types/coverage-verdict';
import { isFields } from '../../lib/core/values/json';
import { readText } from '../../lib/core/values/read-text';
import { parameterReader, rawParameter } from '../shared/engine/parameters';
import { FORM } from './form';
import { OPTIONS } from './options';

const number = z.union([z.number(), z.string().trim().min(1).pipe(z.coerce.number())]);
const list = (separator: RegExp): z.ZodType<string[], z.ZodTypeDef, unknown> =>
	z.union([z.array(z.string()), z.string().transform((text) => text.split(separator))]);

const Form = z
	.object({
		scores: z.enum(SCORE_DIRECTIONS),
		grounding: z.enum(GROUNDING_MODES),
		groundingTerms: list(/[,\n]/),
		groundingPatterns: list(/\r?\n/),
		groundingFigures: z.array(z.enum(GROUNDING_FIGURES)),
		covered: number,
		partial: number,
		coveredScore: number,
		partialScore: number,
		agentHasTools: z.boolean(),
		stopOnPartial: z.boolean(),
		checkData: z.boolean(),
		maxEvidence: number,
		results: number,
		reworded: z.unknown().transform(readText),
		risk: z.unknown().transform(readRisk),
		searchAgain: z.array(z.enum(['wider', 'reworded', 'secondStore'])),
		secondScores: z.enum(SCORE_DIRECTIONS),
		synonyms: list(/\n/),
		thresholdRules: z.object({
			rule: z
				.array(
					z.object({
						segment: z.unknown().transform(readText),
						risk: z.enum(['any', ...COVERAGE_RISKS]),
						covered: number,
						partial: number,
					}),
				)
				.optional(),
		}),
		timeout: number.pipe(z.number().positive().max(3600)),
	})
	.partial();

export type GateOptions = Omit<CoverageSearch, 'question' | 'search'> & {
	secondScores?: ScoreDirection;
	stopOnPartial?: boolean;
};

function optionsOf(values: Record<string, unknown>): GateOptions {
	const parsed = Form.safeParse(values);
	if (!parsed.success) {
		const [issue] = parsed.error.issues;
		const field = [...FORM, ...OPTIONS].find(({ name }) => name === issue?.path[0]);
		throw new SettingsError(
			`"${field?.displayName}" has a value that cannot be used (${issue?.message}). Correct it or remove it.`,
		);
	}
	const form = parsed.data;
	const timeoutMs = form.timeout && form.timeout * 1000;
	return {
		scores: form.scores,
		secondScores: form.secondScores,
		scoreLimits: { covered: form.coveredScore, partial: form.partialScore },
		thresholds: { covered: form.covered, partial: form.partial },
		thresholdRules: form.thresholdRules?.rule?.map(({ risk, ...rule }) => ({
			...rule,
			risk: risk === 'any' ? undefined : risk,
		})),
		risk: form.risk,
		grounding: {
			when: form.grounding,
			terms: form.groundingTerms,
			patterns: form.groundingPatterns,
			figures: form.groundingFigures,
		},
		synonyms: form.synonyms,
		agentHasTools: form.agentHasTools,
		stopOnPartial: form.stopOnPartial,
		checkData: form.checkData,
		maxEvidence: form.maxEvidence,
		limit: form.results,
		searchAgain: form.searchAgain,
		reworded: form.reworded,
		judgeTimeoutMs: timeoutMs,
		searchTimeoutMs: timeoutMs,
	};
}

/** An option whose expression gives nothing is null, not absent, so it never becomes its default. */
export function optionsReader(context: IExecuteFunctions): (itemIndex: number) => GateOptions {
	const added = rawParameter(context, 'options');
	const readers = Object.keys(Form.shape).flatMap((name) => {
		const path = isFields(added) && name in added ? `options.${name}` : name;
		return rawParameter(context, path) === undefined
			? []
			: [[name, parameterReader(context, path)] as const];
	});
	return (itemIndex) =>
		optionsOf(Object.fromEntries(readers.map(([name, read]) => [name, read(itemIndex) ?? null])));
}
