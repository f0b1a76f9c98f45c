// Sends what one Human Handoff has left in the queue: digests, second tries, reminders.
import type { Case } from '../../../core/types/case';
import { newId } from '../../../core/values/new-id';
import { newSecret } from '../../../core/values/secret';
import { atomically, type Store } from '../../../store/store';
import { lastTurnsOf } from '../account/last-turns';
import { caseOfRow, findHandoff, type Handoff } from '../find';
import { linkAt, readInbox } from '../inbox-link';
import { recordLateAttempt } from './attempts';
import { casesOfNotices, dueNotices } from './due';
import type { StoredNotice } from './enqueue';
import { BETWEEN_DIGESTS_MS, LEASE_MS, MAX_CASES_PER_DIGEST } from './limits';
import { attempt, type Notice, type Sender } from './notice';

const MESSAGES_PER_CALL = 50;

type Notices = [StoredNotice, ...StoredNotice[]];

/** The first notice, and as many others for its address as fit in a digest. */
async function companionsOf(db: Store, first: StoredNotice, now: number): Promise<string[]> {
	if (!first.digests) return [first.id];
	const sizes = await casesOfNotices(db)
		.select((row) => ['notices.id', row.fn.countAll<number>().as('size')])
		.where('dueAt', 'is not', null)
		.where('notBefore', '<=', now)
		.where('lane', '=', first.lane)
		.where('address', '=', first.address)
		.where('kind', '=', first.kind)
		.groupBy('notices.id')
		.orderBy('notices.id')
		.limit(MAX_CASES_PER_DIGEST)
		.execute();
	let room = MAX_CASES_PER_DIGEST;
	const fitting = sizes.filter(({ size }) => (room -= Number(size)) >= 0).map(({ id }) => id);
	return fitting.length > 0 ? fitting : [first.id];
}

/** Takes the notices of one message. Of two processes, one gets them. */
function takeNext(db: Store, page: string, now: number): Promise<StoredNotice[] | undefined> {
	return atomically(db, async (transaction) => {
		const first = await dueNotices(transaction, now)
			.selectAll('notices')
			.where('page', '=', page)
			.orderBy('dueAt')
			.limit(1)
			.executeTakeFirst();
		if (!first) return undefined;
		const taken = await transaction
			.updateTable('notices')
			.set({ dueAt: now + LEASE_MS, notBefore: now + LEASE_MS })
			.where('id', 'in', await companionsOf(transaction, first, now))
			.where('dueAt', 'is not', null)
			.where('notBefore', '<=', now)
			.returningAll()
			.execute();
		if (first.digests) {
			const pausedUntil = now + BETWEEN_DIGESTS_MS;
			const lane = transaction.updateTable('noticeLanes').where('lane', '=', first.lane);
			await lane.set({ pausedUntil }).execute();
		}
		return taken;
	});
}

/** A handoff with no cases of its own, whose page shows those of its notices. */
function openDigest(
	db: Store,
	notices: Notices,
	now: number,
): Promise<Pick<Handoff, 'id' | 'secret' | 'page'>> {
	const digest = { id: newId(), secret: newSecret(), page: notices[0].page };
	return atomically(db, async (transaction) => {
		await transaction
			.insertInto('handoffs')
			.values({ ...digest, at: now, delivery: 'delivered', receipts: '[]' })
			.execute();
		const ids = notices.map(({ id }) => id);
		await transaction
			.updateTable('notices')
			.set({ digestId: digest.id })
			.where('id', 'in', ids)
			.execute();
		const earlier = notices.flatMap(({ digestId }) => digestId ?? []);
		if (earlier.length > 0) await dropUnusedDigests(transaction, earlier);
		return digest;
	});
}

export async function dropUnusedDigests(db: Store, ids: readonly string[]): Promise<void> {
	const inUse = db.selectFrom('notices').select('digestId').where('digestId', 'in', ids);
	await db.deleteFrom('handoffs').where('id', 'in', ids).where('id', 'not in', inUse).execute();
}

async function noticeOf(
	db: Store,
	notices: Notices,
	isPublished: boolean,
	now: number,
): Promise<Notice | undefined> {
	const ids = notices.map(({ id }) => id);
	const rows = await casesOfNotices(db)
		.selectAll('cases')
		.where('notices.id', 'in', ids)
		.orderBy('cases.id')
		.execute();
	const cases: Case[] = rows.map(caseOfRow);
	const [first] = cases;
	const isDigest = cases.some(({ handoffId }) => handoffId !== first?.handoffId);
	const handoff =
		first &&
		(isDigest ? await openDigest(db, notices, now) : await findHandoff(db, first.handoffId));
	if (!first || !handoff) {
		await db.deleteFrom('notices').where('id', 'in', ids).execute();
		return undefined;
	}
	const inbox = await readInbox(db, first.scope);
	return {
		handoffId: handoff.id,
		kind: notices[0].kind,
		language: first.language,
		cases,
		turns: await lastTurnsOf(db, cases),
		isDigest,
		// An unpublished workflow has no page, but the inbox and a waiting run still answer.
		link: (!isPublished && linkAt({ ...handoff, page: null }, inbox)) || linkAt(handoff, inbox),
		inbox,
		stored: true,
	};
}

export async function sendDue(
	db: Store,
	page: string,
	senderFor: (channel: string, address: string) => Sender,
	clock: () => number,
	isPublished = true,
): Promise<void> {
	for (let sent = 0; sent < MESSAGES_PER_CALL; sent++) {
		const [first, ...others] = (await takeNext(db, page, clock())) ?? [];
		if (!first) return;
		const notices: Notices = [first, ...others];
		const notice = await noticeOf(db, notices, isPublished, clock());
		if (!notice) continue;
		const tried = await attempt(notice, senderFor(first.channel, first.address), true);
		// A digest is not rewritten as one of its cases would be.
		if (notice.isDigest)
			tried.receipt.reference &&= { messageId: tried.receipt.reference.messageId };
		await recordLateAttempt(db, notices, tried, clock());
	}
}
