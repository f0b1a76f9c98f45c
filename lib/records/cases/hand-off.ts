import { messageOf } from '../../core/errors';
import type { NewCase, Receipt } from '../../core/types/case';
import { newId } from '../../core/values/new-id';
import type { Store } from '../../store/store';
import { recordDelivery } from './delivery';
import { inboxLink, type PublishedInbox, readInbox } from './inbox-link';
import { deliver, type Sender } from './notice';
import { openCases, type Opened } from './open';

export interface HandoffPlan {
	store: () => Promise<Store>;
	clock: () => number;
	cases: readonly [NewCase, ...NewCase[]];
	senders: readonly Sender[];
	/** Given when an execution will wait for the decisions. */
	wait?: { id: string; resumeUrl: (handoffId: string) => string };
}

export interface HandoffResult {
	/** One for each of the plan's cases. Absent where the store was down. */
	opened: (Opened | undefined)[];
	delivered: boolean;
	receipts: Receipt[];
	link?: string;
	storeFailure?: string;
}

/** Stores the cases, then tells a person. With the store down, the person is still told. */
export async function handOff({
	store,
	clock,
	cases,
	senders,
	wait,
}: HandoffPlan): Promise<HandoffResult> {
	const id = newId();
	let inbox: PublishedInbox | undefined;
	const result: HandoffResult = { opened: [], delivered: false, receipts: [] };
	try {
		const db = await store();
		const waiting = wait && { id: wait.id, resumeUrl: wait.resumeUrl(id) };
		const { opened, secret } = await openCases(db, { id, wait: waiting }, cases, clock());
		result.opened = opened;
		if (secret === undefined) return result;
		result.link = waiting?.resumeUrl;
		inbox = await readInbox(db);
		result.link ??= inbox && inboxLink(inbox, { id, secret });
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
