import { hash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import type { CoverageVerdict } from '../../lib/checks/coverage/verdict';
import type { ChatModel } from '../../lib/core/models/chat-model';

/** The data's own AUROC baselines, and our target where there is one. */
const KNOWN_SETS: Record<string, { overlap: number; windowed: number; target?: number }> = {
	'faquad-pt': { overlap: 0.86, windowed: 0.89, target: 0.92 },
	'xquad-en': { overlap: 0.93, windowed: 0.95, target: 0.96 },
	'nomiracl-es': { overlap: 0.7, windowed: 0.76 },
	'nomiracl-en': { overlap: 0.53, windowed: 0.53 },
	'squad2-en': { overlap: 0.5, windowed: 0.53 },
};
const MAX_ERROR_RATE = 0.1;
const JUDGE_CALLS_AT_ONCE = 4;

const Sample = z.object({
	question: z.string(),
	passages: z.array(z.string()),
	covered: z.boolean(),
});
type Sample = z.infer<typeof Sample>;
type Result = Sample & { verdict: CoverageVerdict };

const Completion = z.object({
	choices: z.array(z.object({ message: z.object({ content: z.string() }) })).nonempty(),
});

/** By the question's hash, so that its covered and uncovered forms are in the same half. */
function isHeldOut({ question }: Sample): boolean {
	return hash('sha256', question, 'buffer').readUInt8(0) % 2 === 1;
}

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

async function readSamples(file: string): Promise<Sample[]> {
	const samples: Sample[] = [];
	for (const [index, line] of (await readFile(file, 'utf8')).split('\n').entries()) {
		try {
			if (line.trim()) samples.push(Sample.parse(JSON.parse(line.trim())));
		} catch (cause) {
			throw new Error(`${file}, line ${index + 1}: expected { question, passages, covered }`, {
				cause,
			});
		}
	}
	return samples;
}

function judgeFromEnvironment(): ChatModel | undefined {
	const {
		HOLDPOINT_MODEL_URL: url,
		HOLDPOINT_MODEL_KEY: key,
		HOLDPOINT_MODEL_NAME: model,
	} = process.env;
	if (!url) return undefined;
	return async ({ system, user }, signal) => {
		const messages = [
			{ role: 'system', content: system },
			{ role: 'user', content: user },
		];
		const response = await fetch(`${url.replace(/\/$/, '')}/chat/completions`, {
			method: 'POST',
			headers: {
				'content-type': 'application/json',
				...(key && { authorization: `Bearer ${key}` }),
			},
			body: JSON.stringify({ model, messages }),
			signal,
		});
		if (!response.ok) throw new Error(`The model's server answered ${response.status}.`);
		return Completion.parse(await response.json()).choices[0].message.content;
	};
}

async function assessAll(samples: Sample[], judge?: ChatModel): Promise<Result[]> {
	const results: Result[] = [];
	const queue = samples.values();
	const work = async (): Promise<void> => {
		for (const sample of queue) {
			const { question, passages } = sample;
			results.push({ ...sample, verdict: await assessCoverage({ question, passages, judge }) });
		}
	};
	await Promise.all(Array.from({ length: JUDGE_CALLS_AT_ONCE }, work));
	return results;
}

export default async function evaluateCoverage(dataFolder: string): Promise<void> {
	const folder = path.join(dataFolder, 'coverage');
	const files = (await readdir(folder)).filter((file) => file.endsWith('.jsonl')).sort();
	const judge = judgeFromEnvironment();
	const byWords: Record<string, object> = {};
	const byJudge: Record<string, object> = {};
	for (const file of files) {
		const name = path.basename(file, '.jsonl');
		const { target, ...baselines } = KNOWN_SETS[name] ?? {};
		const samples = await readSamples(path.join(folder, file));
		const results = await assessAll(samples);
		byWords[name] = { ...baselines, ...summarize(results, target) };
		byWords[`${name}, held-out half`] = summarize(results.filter(isHeldOut), target);
		if (!judge) continue;
		const judged = await assessAll(samples, judge);
		const { AUROC, ...rates } = summarize(judged);
		const failed = judged.filter(({ verdict }) => verdict.signal === 'judge_failed').length;
		byJudge[name] = { ...rates, 'failed calls': failed };
	}
	console.log(
		`\nCoverage without a model, beside the overlap and windowed baselines (a target also allows at most ${100 * MAX_ERROR_RATE}% in each of the first two rates)`,
	);
	console.table(byWords);
	if (!judge) return console.log('The judge is unmeasured. Set HOLDPOINT_MODEL_URL to measure it.');
	console.log('Coverage with the judge');
	console.table(byJudge);
}
