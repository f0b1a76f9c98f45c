// A notice is stored with its cases, before it is sent, so that no crash or refusal loses it.
import type { Insertable, Selectable } from 'kysely';
import { MINUTE_MS } from '../../../core/time/units';
import type { NoticeKind } from '../../../core/types/case';
import { fingerprint } from '../../../core/values/fingerprint';
import { newId } from '../../../core/values/new-id';
import type { Store, Tables } from '../../../store/store';
import {
	GATHERING_PER_EXCESS,
	LEASE_MS,
	LONGEST_GATHERING_MS,
	SHORTEST_GATHERING_MS,
} from './limits';
import type { Sender } from './notice';

export type StoredNotice = Selectable<Tables['notices']>;

/** A message to send if nobody has taken the cases by then. */
export interface FollowUp extends Pick<Sender, 'channel' | 'perMinute'> {
	kind: Exclude<NoticeKind, 'opened'>;
	address: string;
	dueAt: number;
}

export interface Ticket {
	notice: Pick<StoredNotice, 'id' | 'lane' | 'tries'>;
	/** Set if it has to wait its turn. */
	heldUntil?: number;
	/** Why the last message to this address failed. */
	laneError?: string;
}

/** Counts one more notice for an address, and says whether it may go now. */
async function takeTurn(
	db: Store,
	lane: string,
	perMinute: number | undefined,
	now: number,
): Promise<Omit<Ticket, 'notice'>> {
	const before = await db
		.insertInto('noticeLanes')
		.values({ lane, busyUntil: now, lastAt: now, pausedUntil: 0 })
		.onConflict((conflict) => conflict.column('lane').doUpdateSet({ lastAt: now }))
		.returningAll()
		.executeTakeFirstOrThrow();
	const laneError = before.error ?? undefined;
	if (perMinute) {
		const backlog = Math.max(before.busyUntil - now, 0) + Math.floor(MINUTE_MS / perMinute);
		const busyUntil = now + Math.min(backlog, LONGEST_GATHERING_MS);
		await db.updateTable('noticeLanes').set({ busyUntil }).where('lane', '=', lane).execute();
		if (backlog > MINUTE_MS) {
			const wanted = Math.max(GATHERING_PER_EXCESS * (backlog - MINUTE_MS), SHORTEST_GATHERING_MS);
			const gathered = now + Math.min(wanted, LONGEST_GATHERING_MS);
			return { heldUntil: Math.max(gathered, before.pausedUntil), laneError };
		}
	}
	return before.pausedUntil > now ? { heldUntil: before.pausedUntil, laneError } : {};
}

/** One ticket for each sender that has an address. Call it in the transaction that opens the cases. */
export async function enqueue(
	db: Store,
	{ id: handoffId, page }: { id: string; page: string },
	senders: readonly Sender[],
	followUps: readonly FollowUp[],
	now: number,
): Promise<(Ticket | undefined)[]> {
	const rowFor = ({
		channel,
		address,
		perMinute,
	}: Omit<FollowUp, 'kind' | 'dueAt'>): Omit<
		Insertable<Tables['notices']>,
		'kind' | 'dueAt' | 'notBefore'
	> => {
		const lane = fingerprint([page, channel, address]);
		const digests = perMinute ? 1 : 0;
		return { id: newId(), handoffId, page, lane, channel, address, digests, tries: 0 };
	};
	const rows: Insertable<Tables['notices']>[] = followUps.map(({ kind, dueAt, ...to }) => {
		// Those that fall due at about one time share a message.
		const early = Math.min(LONGEST_GATHERING_MS, Math.floor((dueAt - now) / 4));
		return { ...rowFor(to), kind, dueAt, notBefore: dueAt - early };
	});
	const tickets: (Ticket | undefined)[] = [];
	for (const [at, { channel, address, perMinute }] of senders.entries()) {
		if (address === undefined) continue;
		const notice = rowFor({ channel, address, perMinute });
		rows.push({ ...notice, kind: 'opened', dueAt: now + LEASE_MS, notBefore: now + LEASE_MS });
		tickets[at] = { notice, ...(await takeTurn(db, notice.lane, perMinute, now)) };
	}
	if (rows.length > 0) await db.insertInto('notices').values(rows).execute();
	return tickets;
}

/** Leaves a notice that had to wait to whoever sends later. */
export async function hold(db: Store, id: string, until: number, now: number): Promise<void> {
	await db
		.updateTable('notices')
		.set({ dueAt: until, notBefore: now })
		.where('id', '=', id)
		.execute();
}
