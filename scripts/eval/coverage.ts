import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import type { CoverageVerdict } from '../../lib/checks/coverage/verdict';
import { isHeldOut, readSamples } from './samples';

/** The data's own AUROC baselines, and our target where there is one. */
const KNOWN_SETS: Record<string, { overlap: number; windowed: number; target?: number }> = {
	'faquad-pt': { overlap: 0.86, windowed: 0.89, target: 0.92 },
	'xquad-en': { overlap: 0.93, windowed: 0.95, target: 0.96 },
	'nomiracl-es': { overlap: 0.7, windowed: 0.76 },
	'nomiracl-en': { overlap: 0.53, windowed: 0.53 },
	'squad2-en': { overlap: 0.5, windowed: 0.53 },
};
const MAX_ERROR_RATE = 0.1;

const Sample = z.object({
	question: z.string(),
	passages: z.array(z.string()),
	covered: z.boolean(),
});
type Sample = z.infer<typeof Sample>;
type Result = Sample & { verdict: CoverageVerdict };

/** The chance that a covered question has more support than an uncovered one. A tie is half. */
export function auroc(covered: number[], uncovered: number[]): number {
	let wins = 0;
	for (const one of covered)
		for (const other of uncovered) wins += (Math.sign(one - other) + 1) / 2;
	return wins / (covered.length * uncovered.length);
}

function summarize(results: Result[], target?: number): Record<string, string> {
	const verdicts = (covered: boolean): CoverageVerdict[] =>
		results.filter((result) => result.covered === covered).map(({ verdict }) => verdict);
	const rate = (covered: boolean, outcome: string): number =>
		verdicts(covered).filter((one) => one.outcome === outcome).length / verdicts(covered).length;
	const supports = (covered: boolean): number[] =>
		verdicts(covered).map((one) => one.details.support);
	const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

	const area = auroc(supports(true), supports(false));
	const [passed, stopped] = [rate(false, 'covered'), rate(true, 'none')];
	const met = area >= (target ?? 0) && Math.max(passed, stopped) <= MAX_ERROR_RATE;
	return {
		AUROC: area.toFixed(3),
		'uncovered → Covered': percent(passed),
		'covered → Not Covered': percent(stopped),
		'uncovered → Partial': percent(rate(false, 'partial')),
		'covered → Partial': percent(rate(true, 'partial')),
		...(target !== undefined && { target: `${target}: ${met ? 'met' : 'MISSED'}` }),
	};
}

export default async function evaluateCoverage(dataFolder: string): Promise<void> {
	const folder = path.join(dataFolder, 'coverage');
	const files = (await readdir(folder)).filter((file) => file.endsWith('.jsonl')).sort();
	const byWords: Record<string, object> = {};
	for (const file of files) {
		const name = path.basename(file, '.jsonl');
		const { target, ...baselines } = KNOWN_SETS[name] ?? {};
		const samples = await readSamples(path.join(folder, file), Sample);
		const results: Result[] = [];
		for (const sample of samples)
			results.push({ ...sample, verdict: await assessCoverage(sample) });
		byWords[name] = { ...baselines, ...summarize(results, target) };
		byWords[`${name}, held-out half`] = summarize(
			results.filter(({ question }) => isHeldOut(question)),
			target,
		);
	}
	console.log(
		`\nCoverage without a model, beside the overlap and windowed baselines (a target also allows at most ${100 * MAX_ERROR_RATE}% in each of the first two rates)`,
	);
	console.table(byWords);
}
