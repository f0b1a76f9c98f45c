import { SAY } from '../../core/languages';
import { MINUTE_MS } from '../../core/time/units';
import type { EventType } from '../../core/types/event';
import { inChunks } from '../../core/values/chunks';
import { type Episode, findStalled, findUnanswered } from '../../records/conversations/stalls';
import { eventIdOf, type NewEvent, raiseEvent } from '../../records/events/event';
import type { Store } from '../../store/store';
import { abstentionDrift, queueOverCapacity } from '../metrics/alerts';
import type { Watch, Watcher } from '../metrics/watcher';

const nearDeadline: Watcher = async (db, { scope, deadlineWarningMs }, now) => {
	let query = db
		.selectFrom('cases')
		.select(['id', 'at', 'deadline', 'scope', 'conversationId'])
		.where('status', '=', 'open')
		.where('deadline', '>', now)
		.where('deadline', '<=', now + deadlineWarningMs);
	if (scope !== undefined) query = query.where('scope', '=', scope);
	// A case with a short deadline gets half of its time before anyone is reminded.
	return (await query.execute())
		.filter(({ at, deadline }) => now >= (at + deadline) / 2)
		.map((row) => ({
			key: row.id,
			caseId: row.id,
			scope: row.scope,
			conversationId: row.conversationId ?? undefined,
		}));
};

function episodeEvent(
	episode: Episode,
	describe: (conversation: string, minutes: number) => string,
	now: number,
): Omit<NewEvent, 'type'> {
	const { key, scope, conversationId, startedAt, state, owner } = episode;
	const minutes = Math.round((now - startedAt) / MINUTE_MS);
	const since = new Date(startedAt).toISOString();
	return {
		key,
		scope,
		conversationId,
		payload: { message: describe(conversationId, minutes), since, minutes, state, owner },
	};
}

const WATCHERS: Partial<Record<EventType, Watcher>> = {
	case_near_deadline: nearDeadline,
	queue_over_capacity: queueOverCapacity,
	abstention_drift: abstentionDrift,
	conversation_stalled: async (db, { scope, stalledAfterMs, language }, now) =>
		(await findStalled(db, { scope, afterMs: stalledAfterMs }, now)).map((episode) =>
			episodeEvent(episode, SAY[language].events.stalled, now),
		),
	customer_unanswered: async (db, { scope, unansweredAfterMs, language }, now) =>
		(await findUnanswered(db, { scope, afterMs: unansweredAfterMs }, now)).map((episode) =>
			episodeEvent(episode, SAY[language].events.unanswered, now),
		),
};

export async function raiseWatchedEvents(db: Store, watch: Watch, now: number): Promise<void> {
	for (const type of watch.types) {
		const found = ((await WATCHERS[type]?.(db, watch, now)) ?? []).map((one) => ({
			...one,
			type,
			listenerId: watch.id,
		}));
		for (const batch of inChunks(found)) {
			const rows = await db
				.selectFrom('events')
				.select('id')
				.where('id', 'in', batch.map(eventIdOf))
				.execute();
			const raised = new Set(rows.map((row) => row.id));
			for (const event of batch)
				if (!raised.has(eventIdOf(event))) await raiseEvent(db, event, now);
		}
	}
}
