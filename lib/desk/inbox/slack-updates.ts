import { HOUR_MS } from '../../core/time/units';
import { lastTurnsOf } from '../../records/cases/account/last-turns';
import { casesOfHandoff, findCase, findHandoff } from '../../records/cases/find';
import { linkOf, readInbox } from '../../records/cases/inbox-link';
import { listen } from '../../records/events/listeners';
import { finishEvent, takeEvents } from '../../records/events/pending';
import type { Store } from '../../store/store';
import { type SlackAccount, slackAppOf, updateInSlack } from '../channels/slack';

const GIVE_UP_AFTER_MS = HOUR_MS;

/** Rewrites the Slack message of each case that has been claimed or settled, by whatever route. */
export async function updateSlackMessages(
	db: Store,
	listenerId: string,
	account: SlackAccount,
	now: number,
): Promise<void> {
	await listen(
		db,
		{ id: listenerId, types: ['case_claimed', 'case_decided', 'case_expired'] },
		now,
	);
	let failure: Error | undefined;
	for (const event of await takeEvents(db, listenerId, now)) {
		try {
			if (await updateMessageOf(db, event.caseId ?? '', account))
				await finishEvent(db, listenerId, event.id);
		} catch (error) {
			failure ??= error as Error;
			if (now - event.at > GIVE_UP_AFTER_MS) await finishEvent(db, listenerId, event.id);
		}
	}
	if (failure) throw failure;
}

/** False while the message is still being sent, and so cannot be found. */
async function updateMessageOf(db: Store, caseId: string, account: SlackAccount): Promise<boolean> {
	const one = await findCase(db, caseId);
	const handoff = one && (await findHandoff(db, one.handoffId));
	if (!one || !handoff) return true;
	if (handoff.delivery === 'pending') return false;
	const { channel, ts, app } =
		handoff.receipts.find((receipt) => receipt.channel === 'slack')?.reference ?? {};
	// Only the app that posted a message may change it.
	if (typeof channel !== 'string' || typeof ts !== 'string' || app !== slackAppOf(account))
		return true;
	const cases = await casesOfHandoff(db, handoff.id);
	const notice = {
		handoffId: handoff.id,
		language: one.language,
		cases,
		turns: await lastTurnsOf(db, cases),
		link: await linkOf(db, handoff, one.scope),
		inbox: await readInbox(db, one.scope),
		stored: true,
	};
	await updateInSlack(account, { channel, ts }, notice);
	return true;
}
