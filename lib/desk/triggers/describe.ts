import { SAY } from '../../core/languages';
import type { Case } from '../../core/types/case';
import type { EventType } from '../../core/types/event';
import type { Fields } from '../../core/values/json';
import { spendGrantOfCase } from '../../records/actions/grants';
import { titleOf } from '../../records/cases/account/display';
import { publicCase } from '../../records/cases/account/public-case';
import { reportStuck } from '../../records/cases/ending/stuck';
import { findCase, findHandoff } from '../../records/cases/find';
import { linkOf } from '../../records/cases/inbox-link';
import type { StoredEvent } from '../../records/events/pending';
import { atomically, type Store } from '../../store/store';
import { plainMessage } from '../channels/plain-message';
import { settledLine } from '../pages/settled-line';

function messageOf(type: EventType, one: Case, link?: string): string {
	const { language, handoffId } = one;
	if (type === 'decision_stuck') {
		return [
			SAY[language].pages.events.stuck,
			titleOf(one, language),
			settledLine(one, language),
			one.brief.notDone,
		]
			.filter(Boolean)
			.join('\n');
	}
	if (type === 'action_failed') {
		const { node, error } = one.result ?? {};
		const lines = [SAY[language].pages.events.failed, titleOf(one, language), node, error];
		return lines.filter(Boolean).join('\n');
	}
	if (type === 'case_claimed' && one.status === 'open') {
		const { channels, pages } = SAY[language];
		const line = one.claimedBy ? channels.claimedBy(one.claimedBy) : pages.events.unclaimed;
		return `${titleOf(one, language)}\n${line}`;
	}
	if (one.status !== 'open') return `${titleOf(one, language)}\n${settledLine(one, language)}`;
	const notice = plainMessage({ handoffId, language, cases: [one], link, stored: true });
	if (type === 'case_undelivered') return `${SAY[language].events.undelivered}\n\n${notice}`;
	return type === 'case_near_deadline'
		? `${SAY[language].events.nearDeadline}\n\n${notice}`
		: notice;
}

async function isUnspent(db: Store, caseId: string): Promise<boolean> {
	const grants = db.selectFrom('grants').select('spentAt').where('caseId', '=', caseId);
	return (await grants.executeTakeFirst())?.spentAt === null;
}

/** True once. If it comes back to the listener that took it, n8n stopped at some point after that. */
async function takeAction(
	db: Store,
	event: StoredEvent,
	one: Case,
	listenerId: string,
	now: number,
): Promise<boolean> {
	const taken = JSON.stringify({ takenBy: listenerId });
	if (event.payload === taken) await reportStuck(db, one, now);
	return await atomically(db, async (transaction) => {
		if (!(await spendGrantOfCase(transaction, one.id, now))) {
			// It ran out while no trigger was there to take it, so nobody will ever act on it.
			if (await isUnspent(transaction, one.id)) await reportStuck(transaction, one, now);
			return false;
		}
		await transaction
			.updateTable('events')
			.set({ payload: taken })
			.where('id', '=', event.id)
			.execute();
		return true;
	});
}

/**
 * The item that an event starts a workflow with, or nothing if the event has lost its point.
 * For `action_approved` this spends the grant: the workflow that gets the item is the one that acts.
 */
export async function itemForEvent(
	db: Store,
	event: StoredEvent,
	now: number,
	listenerId: string,
): Promise<Fields | undefined> {
	const { id, type, scope, conversationId, caseId } = event;
	const item = {
		id,
		event: type,
		at: new Date(event.at).toISOString(),
		scope,
		conversationId,
		...(JSON.parse(event.payload) as Fields),
	};
	if (caseId === null) return item;

	const one = await findCase(db, caseId);
	const handoff = one && (await findHandoff(db, one.handoffId));
	if (!one || !handoff || (type === 'case_near_deadline' && one.status !== 'open'))
		return undefined;
	const link = await linkOf(db, handoff, event.scope);
	const waited = handoff.waitId !== null && handoff.delivery !== 'undelivered';
	const described = {
		...item,
		title: titleOf(one, one.language),
		message: messageOf(type, one, link),
		link: link ?? null,
		waited,
		case: publicCase(one),
	};
	if (type !== 'action_approved') return described;
	if (!(await takeAction(db, event, one, listenerId, now))) return undefined;
	return { ...described, action: one.matter.proposal?.action, args: one.decision?.args };
}
