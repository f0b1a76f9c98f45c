import { messageOf } from '../../../core/errors';
import type { NewCase, Receipt } from '../../../core/types/case';
import { realScopeOf } from '../../../core/types/test-scope';
import { newId } from '../../../core/values/new-id';
import { newSecret } from '../../../core/values/secret';
import { atomically, type Store } from '../../../store/store';
import { lastTurnsOf } from '../account/last-turns';
import { linkAt } from '../inbox-link';
import { noteAttempt } from '../notices/attempts';
import { enqueue, type FollowUp, hold, type Ticket } from '../notices/enqueue';
import { attempt, type Attempt, type Notice, type Sender } from '../notices/notice';
import { type PublishedInbox, readWorkspaces } from '../workspaces';
import { recordDelivery } from './delivery';
import { openCases, type Opened } from './open';
import { endWait } from './waits';

export interface HandoffPlan {
	store: () => Promise<Store>;
	clock: () => number;
	cases: readonly [NewCase, ...NewCase[]];
	senders: readonly Sender[];
	/** Where this Human Handoff shows its cases, if its workflow is published. */
	page?: string;
	/** These need the page, as does anything else that is sent later. */
	followUps?: readonly FollowUp[];
	/** Given when an execution will wait for the decisions. */
	wait?: {
		id: string;
		resumeUrl: (handoff: { id: string; secret: string }) => string;
		/** Whether the execution at another wait's address was stopped, or has failed. */
		isGone?: (resumeUrl: string) => Promise<boolean>;
	};
}

export interface HandoffResult {
	/** One for each of the plan's cases. Absent where the store was down. */
	opened: (Opened | undefined)[];
	delivered: boolean;
	receipts: Receipt[];
	link?: string;
	storeFailure?: string;
	/** The cases' scope, if inboxes are published and none shows it. */
	unclearScope?: string;
}

/** A repeat of a case whose run is gone must take that run's place, or its approval would run nothing. */
async function endLostWaits(
	db: Store,
	cases: readonly NewCase[],
	isGone: (resumeUrl: string) => Promise<boolean>,
	now: number,
): Promise<void> {
	const waits = await db
		.selectFrom('cases')
		.innerJoin('handoffs', 'handoffs.id', 'cases.handoffId')
		.select(['waitId', 'resumeUrl'])
		.distinct()
		.where(
			'repeatKey',
			'in',
			cases.map(({ repeatKey }) => repeatKey),
		)
		.execute();
	for (const { waitId, resumeUrl } of waits)
		if (waitId && resumeUrl && (await isGone(resumeUrl))) await endWait(db, waitId, now);
}

interface Tried {
	receipt: Receipt;
	ticket?: Ticket;
	/** Absent if the notice had to wait its turn. */
	attempted?: Attempt;
}

async function sendOrHold(notice: Notice, sender: Sender, ticket?: Ticket): Promise<Tried> {
	const { channel } = sender;
	const queued = { channel, ok: true, queued: true } as const;
	if (ticket?.heldUntil !== undefined) {
		// A queue at an address that does not work is no reason to promise a person.
		const error = ticket.laneError;
		return { ticket, receipt: error === undefined ? queued : { channel, ok: false, error } };
	}
	const attempted = await attempt(notice, sender, ticket !== undefined);
	const isLimited = ticket && attempted.retryAfterMs !== undefined;
	return { ticket, attempted, receipt: isLimited ? queued : attempted.receipt };
}

function recordTries(db: Store, handoffId: string, tried: Tried[], now: number): Promise<void> {
	return atomically(db, async (transaction) => {
		const receipts = tried.map(({ receipt }) => receipt);
		await recordDelivery(transaction, handoffId, receipts, now);
		for (const { ticket, attempted } of tried) {
			if (!ticket) continue;
			if (attempted) await noteAttempt(transaction, [ticket.notice], attempted, now);
			else await hold(transaction, ticket.notice.id, ticket.heldUntil ?? now, now);
		}
	});
}

/** Stores the cases, then tells a person. With the store down, the person is still told. */
export async function handOff({
	store,
	clock,
	cases,
	senders,
	page,
	followUps = [],
	wait,
}: HandoffPlan): Promise<HandoffResult> {
	const id = newId();
	let inbox: PublishedInbox | undefined;
	let tickets: (Ticket | undefined)[] = [];
	const result: HandoffResult = { opened: [], delivered: false, receipts: [] };
	try {
		const db = await store();
		const workspaces = await readWorkspaces(db);
		const { scope } = cases[0];
		inbox = workspaces.inboxFor(scope);
		if (workspaces.isUnclear(scope)) result.unclearScope = realScopeOf(scope);
		const handoff = { id, secret: newSecret(), page };
		const waiting = wait && { id: wait.id, resumeUrl: wait.resumeUrl(handoff) };
		if (wait?.isGone) await endLostWaits(db, cases, wait.isGone, clock());
		const { opened, secret, given } = await atomically(db, async (transaction) => {
			const all = await openCases(transaction, { ...handoff, wait: waiting }, cases, clock());
			const hasQueue = page !== undefined && all.secret !== undefined;
			return {
				...all,
				given: hasQueue
					? await enqueue(transaction, { id, page }, senders, followUps, clock())
					: [],
			};
		});
		tickets = given;
		result.opened = opened;
		if (secret === undefined) return result;
		result.link = linkAt({ ...handoff, resumeUrl: waiting?.resumeUrl }, inbox);
	} catch (error) {
		result.storeFailure = messageOf(error);
	}

	const stored = result.opened.length > 0;
	const untold = cases.flatMap((one, index) => {
		const opened = result.opened[index];
		return opened?.repeat ? [] : [{ ...one, id: opened?.caseId ?? one.id }];
	});
	const notice = {
		handoffId: id,
		language: cases[0].language,
		cases: untold,
		turns: stored
			? await store()
					.then((db) => lastTurnsOf(db, untold))
					.catch(() => [])
			: [],
		link: result.link,
		inbox,
		stored,
	};
	// All at once, so that a channel that hangs does not hold the others up.
	const tried = await Promise.all(
		senders.map((sender, at) => sendOrHold(notice, sender, tickets[at])),
	);
	result.receipts = tried.map(({ receipt }) => receipt);
	result.delivered = result.receipts.some((receipt) => receipt.ok);

	try {
		if (stored) await recordTries(await store(), id, tried, clock());
	} catch (error) {
		result.storeFailure = messageOf(error);
		// Upkeep will take these for unsent and cut them from their wait, so none may begin.
		if (wait) result.opened = result.opened.map((one) => (one?.repeat ? one : undefined));
	}
	return result;
}

/** A repeat is left to the execution that opened it, and nobody would decide what was not delivered. */
export function canBeAwaited({ opened, delivered }: HandoffResult, position: number): boolean {
	return delivered && opened[position]?.repeat === false;
}
