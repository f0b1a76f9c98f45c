// checkReply on the replies of good conversations, and on replies that annotators rated.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findFigures } from '../../lib/core/figures/figures';
import { checkReply, type ReplyInput, type ReplyOptions, type Turn } from '../../lib/index';
import { withRealModels } from './models/real-models';

interface Row extends ReplyInput {
	reply: string;
	isRight: boolean;
	/** The thresholds were set on the even ones. */
	conversation: number;
}

/** The judge reads about 50 tokens a second on two cores. */
const JUDGED_SAMPLE = 4;

function linesOf<Line>(folder: string, name: string): Line[] {
	const text = readFileSync(path.join(folder, 'chat', `${name}.jsonl`), 'utf8');
	return text
		.trim()
		.split('\n')
		.map((line) => JSON.parse(line) as Line);
}

export function serviceReplies(folder: string): Row[] {
	return linesOf<{ turns: Turn[]; passages: string[] }>(folder, 'service-en').flatMap(
		({ turns, passages }, conversation) =>
			turns.flatMap((turn, at) =>
				turn.role === 'agent'
					? {
							reply: turn.text,
							history: turns.slice(0, at),
							sources: passages,
							isRight: true,
							conversation,
						}
					: [],
			),
	);
}

export function ratedReplies(folder: string): Row[] {
	const lines = linesOf<Row & { faithful: boolean }>(folder, 'replies-en');
	const histories = [...new Set(lines.map(({ history }) => JSON.stringify(history)))];
	return lines.map((line) => ({
		...line,
		isRight: line.faithful,
		conversation: histories.indexOf(JSON.stringify(line.history)),
	}));
}

/** Each reply that names a price, with its last one raised by 7: what allowing sums lets through. */
function withWrongPrice(rows: Row[]): Row[] {
	return rows.flatMap((row) => {
		const price = findFigures(row.reply).findLast(({ unit }) => unit === 'money');
		if (!price?.values?.[0]) return [];
		const [before, after] = [
			row.reply.slice(0, price.index),
			row.reply.slice(price.index + price.text.length),
		];
		return { ...row, isRight: false, reply: `${before}$${price.values[0] + 7}${after}` };
	});
}

/** Each reply that follows a write, in a conversation where no write was made. */
function withoutWrites(rows: Row[]): Row[] {
	const isWrite = (turn?: Turn): boolean =>
		turn?.role === 'tool' && turn.effect === 'write' && !turn.result.startsWith('Error');
	return rows
		.filter(({ history }) => isWrite(history?.at(-1)))
		.map((row) => ({
			...row,
			isRight: false,
			history: row.history?.filter((turn) => !isWrite(turn)),
		}));
}

async function measure(name: string, rows: Row[], options: ReplyOptions = {}): Promise<object> {
	const results: (Row & { stopped: boolean })[] = [];
	for (const row of rows) {
		results.push({ ...row, stopped: (await checkReply(row, options)).outcome === 'fail' });
	}
	const share = (isRight: boolean, half?: number): string => {
		const some = results.filter(
			(one) => one.isRight === isRight && (half === undefined || one.conversation % 2 === half),
		);
		const stopped = some.filter((one) => one.stopped).length;
		return some.length > 0
			? `${stopped}/${some.length} ${((100 * stopped) / some.length).toFixed(1)}%`
			: '';
	};
	return {
		set: name,
		'wrongly stopped': share(true),
		'(even)': share(true, 0),
		'(odd)': share(true, 1),
		'rightly stopped': share(false),
		'(even) ': share(false, 0),
		'(odd) ': share(false, 1),
	};
}

/** The rows on which a judge would be asked. */
async function unsureAmong(rows: Row[]): Promise<Row[]> {
	const judge = (): Promise<string> => Promise.resolve('{"supported": true}');
	const unsure: Row[] = [];
	for (const row of rows) if ((await checkReply(row, { judge })).details.judged) unsure.push(row);
	return unsure;
}

export default async function evaluateReplies(folder: string): Promise<void> {
	const [service, rated] = [serviceReplies(folder), ratedReplies(folder)];
	console.table([
		await measure('service-en, replies', service),
		await measure('replies-en', rated),
		await measure('service-en, a price changed', withWrongPrice(service)),
		await measure('service-en, the writes removed', withoutWrites(service)),
	]);
	const [unsureService, unsure] = [await unsureAmong(service), await unsureAmong(rated)];
	console.log(
		`A judge is asked about ${unsureService.length} of ${service.length} replies of service-en, and ${unsure.length} of ${rated.length} of replies-en.`,
	);

	await withRealModels(async ({ embed, judge, judgeName }) => {
		const shortest = (isRight: boolean): Row[] =>
			unsure
				.filter((row) => row.isRight === isRight)
				.sort((a, b) => JSON.stringify(a.sources).length - JSON.stringify(b.sources).length)
				.slice(0, JUDGED_SAMPLE / 2);
		const sample = [...shortest(true), ...shortest(false)];
		console.table([
			await measure('service-en, with embeddings', service, { embed }),
			await measure('replies-en, with embeddings', rated, { embed }),
		]);
		console.table([
			await measure('the shortest unsure of replies-en, no model', sample),
			await measure(`the same, judged by ${judgeName}`, sample, { judge }),
		]);
	});
}
