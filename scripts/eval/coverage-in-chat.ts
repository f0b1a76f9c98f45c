// Coverage of turns in a conversation: with the defaults, with embeddings and with a judge.
import { hash } from 'node:crypto';
import path from 'node:path';
import { z } from 'zod';
import { assessCoverage, type CoverageInput } from '../../lib/checks/coverage/assess';
import type { CoverageOptions } from '../../lib/checks/coverage/verdict';
import type { ChatModel } from '../../lib/core/models/chat-model';
import { withRealModels } from './models/real-models';
import { isHeldOut, rateOf, readSamples, share } from './samples';

/** Of each label in each set. A small model on one thread takes about 20 s a question. */
const JUDGED_SAMPLE = Number(process.env.HOLDPOINT_JUDGE_SAMPLE ?? 2);
/** Of a sampled turn's passages together. */
const JUDGED_LENGTH = Number(process.env.HOLDPOINT_JUDGE_LENGTH ?? 1500);
const SLOW_MODEL_MS = 600_000;

const Turn = z.union([
	z.object({ role: z.enum(['customer', 'agent', 'person']), text: z.string() }),
	z.object({
		role: z.literal('tool'),
		name: z.string(),
		effect: z.enum(['read', 'write', 'unknown']),
		args: z.record(z.unknown()),
		result: z.string(),
	}),
]);
const Question = z.object({
	question: z.string(),
	history: z.array(Turn),
	passages: z.array(z.string()),
	covered: z.boolean(),
});
const Service = z.object({
	turns: z.array(Turn),
	passages: z.array(z.string()),
	stray: z.string(),
});

/** It counts as stopped if any of its turns is. */
interface Trial {
	key: string;
	shouldStop: boolean;
	turns: CoverageInput[];
}

interface TrialSet {
	name: string;
	trials: Trial[];
	mostWrong: number;
	leastRight: number;
	leastRightWithEmbeddings?: number;
}

async function questionTrials(file: string): Promise<Trial[]> {
	return (await readSamples(file, Question)).map(({ covered, ...turn }) => ({
		key: turn.question,
		shouldStop: !covered,
		turns: [turn],
	}));
}

/** Each conversation whole, and its stray question at its start, its middle and its end. */
async function serviceTrials(file: string): Promise<Trial[]> {
	return (await readSamples(file, Service)).flatMap(({ turns, passages, stray }) => {
		const asked = turns.flatMap((turn, at) =>
			turn.role === 'customer'
				? [{ question: turn.text, history: turns.slice(0, at), passages, agentHasTools: true }]
				: [],
		);
		const places = [asked[0], asked[asked.length >> 1], asked.at(-1)];
		return [
			{ key: stray, shouldStop: false, turns: asked },
			...places.flatMap((place) =>
				place ? { key: stray, shouldStop: true, turns: [{ ...place, question: stray }] } : [],
			),
		];
	});
}

async function stopsOf(trials: Trial[], options: CoverageOptions): Promise<Map<Trial, boolean>> {
	const stops = new Map<Trial, boolean>();
	for (const trial of trials) {
		stops.set(trial, false);
		for (const turn of trial.turns) {
			const { outcome, signal, warning } = await assessCoverage(turn, {
				...options,
				judgeTimeoutMs: SLOW_MODEL_MS,
			});
			if (signal === 'embeddings_failed') throw new Error(warning);
			if (warning) console.log(`  ${warning}`);
			if (outcome === 'none') stops.set(trial, true);
		}
	}
	return stops;
}

function ratesOf(stops: Map<Trial, boolean>, mostWrong: number, leastRight: number): object {
	const flags = (shouldStop: boolean, among: (key: string) => boolean = () => true): boolean[] =>
		[...stops]
			.filter(([trial]) => trial.shouldStop === shouldStop && among(trial.key))
			.map(([, stop]) => stop);
	const met = rateOf(flags(false)) <= mostWrong && rateOf(flags(true)) >= leastRight;
	return {
		'wrongly stopped': share(flags(false)),
		'rightly stopped': share(flags(true)),
		'held out: wrongly': share(flags(false, isHeldOut)),
		'held out: rightly': share(flags(true, isHeldOut)),
		target: `${100 * mostWrong}%, ${100 * leastRight}%: ${met ? 'met' : 'MISSED'}`,
	};
}

/** The turns that a judge would be asked about. Counting them takes no model. */
async function judgedTurns({ trials }: TrialSet): Promise<Set<CoverageInput>> {
	const asked = new Set<CoverageInput>();
	const judge: ChatModel = () => Promise.resolve('{"quote": null}');
	for (const turn of trials.flatMap(({ turns }) => turns)) {
		if ((await assessCoverage(turn, { judge })).details.judge) asked.add(turn);
	}
	return asked;
}

async function withJudge(set: TrialSet, judge: ChatModel): Promise<object> {
	const asked = await judgedTurns(set);
	const byHash = set.trials
		.filter(({ turns }) =>
			turns.some(
				(turn) => asked.has(turn) && JSON.stringify(turn.passages).length <= JUDGED_LENGTH,
			),
		)
		.sort((a, b) => hash('sha256', a.key).localeCompare(hash('sha256', b.key)));
	const sample = [false, true].flatMap((label) =>
		byHash.filter(({ shouldStop }) => shouldStop === label).slice(0, JUDGED_SAMPLE),
	);
	const [without, judged] = [await stopsOf(sample, {}), await stopsOf(sample, { judge })];
	const of = (stops: Map<Trial, boolean>, label: boolean): string =>
		share([...stops].filter(([trial]) => trial.shouldStop === label).map(([, stop]) => stop));
	const turnsOf = (label: boolean): CoverageInput[] =>
		set.trials.filter(({ shouldStop }) => shouldStop === label).flatMap(({ turns }) => turns);
	return {
		'asked, of good turns': share(turnsOf(false).map((turn) => asked.has(turn))),
		'of the rest': share(turnsOf(true).map((turn) => asked.has(turn))),
		'sample: wrongly stopped': `${of(without, false)} → ${of(judged, false)}`,
		'sample: rightly stopped': `${of(without, true)} → ${of(judged, true)}`,
	};
}

export default async function evaluateCoverageInChat(dataFolder: string): Promise<void> {
	const file = (name: string): string => path.join(dataFolder, 'chat', `${name}.jsonl`);
	const sets: TrialSet[] = [
		{
			name: 'service-en',
			trials: await serviceTrials(file('service-en')),
			mostWrong: 0.1,
			leastRight: 0.85,
		},
		{
			name: 'questions-en',
			trials: await questionTrials(file('questions-en')),
			mostWrong: 0.08,
			leastRight: 0.6,
		},
		{
			name: 'questions-pt',
			trials: await questionTrials(file('questions-pt')),
			mostWrong: 0.05,
			leastRight: 0.3,
			leastRightWithEmbeddings: 0.6,
		},
	];
	async function table(title: string, row: (set: TrialSet) => Promise<object>): Promise<void> {
		const rows: Record<string, object> = {};
		for (const set of sets) rows[set.name] = await row(set);
		console.log(`\n${title}`);
		console.table(rows);
	}
	const measure = (options: CoverageOptions) => async (set: TrialSet) => {
		const least = (options.embed && set.leastRightWithEmbeddings) ?? set.leastRight;
		return ratesOf(await stopsOf(set.trials, options), set.mostWrong, least);
	};

	await table('With the defaults, and no model', measure({}));
	await withRealModels(async ({ embed, secondEmbed, judge, judgeName }) => {
		await table('With multilingual embeddings', measure({ embed }));
		await table('With English embeddings on another scale', measure({ embed: secondEmbed }));
		await table(
			`With ${judgeName} as the judge, on a sample of the short turns that it is asked about`,
			(set) => withJudge(set, judge),
		);
	});
}
