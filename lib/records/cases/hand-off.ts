import { messageOf } from '../../core/errors';
import type { NewCase, Receipt } from '../../core/types/case';
import { newId } from '../../core/values/new-id';
import type { Store } from '../../store/store';
import { recordDelivery } from './delivery';
import { linkAt, type PublishedInbox, readInbox } from './inbox-link';
import { deliver, type Sender } from './notice';
import { newSecret, openCases, type Opened } from './open';
import { endWait } from './waits';

export interface HandoffPlan {
	store: () => Promise<Store>;
	clock: () => number;
	cases: readonly [NewCase, ...NewCase[]];
	senders: readonly Sender[];
	/** Where this Human Handoff shows its cases, if its workflow is published. */
	page?: string;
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

/** Stores the cases, then tells a person. With the store down, the person is still told. */
export async function handOff({
	store,
	clock,
	cases,
	senders,
	page,
	wait,
}: HandoffPlan): Promise<HandoffResult> {
	const id = newId();
	let inbox: PublishedInbox | undefined;
	const result: HandoffResult = { opened: [], delivered: false, receipts: [] };
	try {
		const db = await store();
		inbox = await readInbox(db);
		const handoff = { id, secret: newSecret(), page };
		const waiting = wait && { id: wait.id, resumeUrl: wait.resumeUrl(handoff) };
		if (wait?.isGone) await endLostWaits(db, cases, wait.isGone, clock());
		const { opened, secret } = await openCases(db, { ...handoff, wait: waiting }, cases, clock());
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
		link: result.link,
		inbox,
		stored,
	};
	result.receipts = await deliver(notice, senders);
	result.delivered = result.receipts.some((receipt) => receipt.ok);

	try {
		if (stored) await recordDelivery(await store(), id, result.receipts, clock());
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
