// Review Trigger's watchers for the numbers. An episode ends well inside the line that began it,
// so that a figure that hovers there alerts once.
import { SAY } from '../../core/languages';
import { fingerprint } from '../../core/values/fingerprint';
import type { NewEvent } from '../../records/events/event';
import { EVERY_SCOPE } from '../../records/events/listeners';
import { scopeNames } from '../../store/scope-names';
import type { Store } from '../../store/store';
import { figuresOf, type Range, standingOf } from './figures';
import { foldLogs } from './fold';
import { percent, percentRange } from './format';
import { BATCHES_BEFORE_READING } from './limits';
import { lastDays, SPAN_MS } from './period';
import { readQueue } from './queue';
import { readReviewSettings } from './settings';
import { readTotals, readTotalsBy } from './totals';
import type { Watcher } from './watcher';

const RELIEVED_LOAD = 0.8;
const LEAST_REQUESTS = 30;
/** With no expected range, the rate is held against that of these days, give or take the margin. */
const USUAL = { days: 28, leastRequests: 100, margin: 0.05 };
/** An episode that nobody has watched for this long is taken to have ended. */
const FORGOTTEN_AFTER_MS = SPAN_MS.day;
const HEARTBEAT_MS = 600_000;

type Finding = Omit<NewEvent, 'type'>;

/** The key of the episode that is under way, if any. It is stored, so a restart alerts no second time. */
async function episodeOf(
	db: Store,
	subject: unknown[],
	{ begins, lasts }: { begins: boolean; lasts: boolean },
	now: number,
): Promise<string | undefined> {
	const key = fingerprint(subject);
	const stored = db.selectFrom('alertEpisodes').selectAll().where('key', '=', key);
	let episode = await stored.executeTakeFirst();
	if (episode && (!lasts || now - episode.seenAt > FORGOTTEN_AFTER_MS)) {
		const ended = db.deleteFrom('alertEpisodes').where('key', '=', key);
		await ended.where('startedAt', '=', episode.startedAt).execute();
		episode = undefined;
	}
	if (episode ? now - episode.seenAt > HEARTBEAT_MS : begins) {
		episode = await db
			.insertInto('alertEpisodes')
			.values({ key, startedAt: now, seenAt: now })
			.onConflict((conflict) => conflict.column('key').doUpdateSet({ seenAt: now }))
			.returningAll()
			.executeTakeFirstOrThrow();
	}
	return episode && fingerprint([key, episode.startedAt]);
}

export const queueOverCapacity: Watcher = async (db, watch, now) => {
	if (!(await foldLogs(db, now, BATCHES_BEFORE_READING))) return [];
	const settings = await readReviewSettings(db);
	const withOwn = [...settings.scopes].filter((scope) => settings.own({ scope }).capacity);
	const found: Finding[] = [];
	for (const wanted of watch.scope === undefined ? [undefined, ...withOwn] : [watch.scope]) {
		const { scope, load = 0, ...queue } = await readQueue(db, settings, wanted, now);
		const state = { begins: load > 1, lasts: load > RELIEVED_LOAD };
		const key = await episodeOf(db, ['queue', scope], state, now);
		if (!key || !state.begins) continue;
		const said = SAY[watch.language].metrics.overCapacity(queue);
		const message = scope === undefined ? said : `${(await scopeNames(db))(scope)}: ${said}`;
		found.push({ key, scope: scope ?? EVERY_SCOPE, payload: { message, ...queue, load } });
	}
	return found;
};

async function usualRange(db: Store, scope: string, now: number): Promise<Range | undefined> {
	const earlier = lastDays(USUAL.days, now - 2 * SPAN_MS.day);
	const { of, low, high } = figuresOf(await readTotals(db, earlier, { scope })).abstention;
	if (of < USUAL.leastRequests) return undefined;
	return { low: Math.max(0, low - USUAL.margin), high: Math.min(1, high + USUAL.margin) };
}

export const abstentionDrift: Watcher = async (db, { scope: watched, language }, now) => {
	if (!(await foldLogs(db, now, BATCHES_BEFORE_READING))) return [];
	const settings = await readReviewSettings(db);
	const scopes = await readTotalsBy(db, 'scope', lastDays(1, now), { scope: watched });
	const found: Finding[] = [];
	for (const { value: scope, totals } of scopes) {
		const { rate, low, high, of: requests } = figuresOf(totals).abstention;
		if (rate === null || requests < LEAST_REQUESTS) continue;
		const { expected } = settings.inEffect({ scope });
		const range = expected ?? (await usualRange(db, scope, now));
		if (!range) continue;
		for (const direction of ['above', 'below'] as const) {
			// It begins when the whole interval is outside the range, and ends when the rate is back.
			const begins = standingOf(direction === 'above' ? low : high, range) === direction;
			const lasts = standingOf(rate, range) === direction;
			const key = await episodeOf(db, ['drift', scope, direction], { begins, lasts }, now);
			if (!key || !begins) continue;
			const say = SAY[language].metrics;
			const span = percentRange(range, language);
			const message =
				`${(await scopeNames(db))(scope)}: ` +
				say.drift(percent(rate, language), requests, say[expected ? 'expected' : 'usual'](span));
			const figures = { rate, requests, expectedLow: range.low, expectedHigh: range.high };
			found.push({ key, scope, payload: { message, direction, ...figures } });
		}
	}
	return found;
};
