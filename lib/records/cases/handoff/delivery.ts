import type { Delivery, Receipt } from '../../../core/types/case';
import { atomically, type Store } from '../../../store/store';
import { takeOver } from '../../conversations/ownership';
import { raiseCaseEvent } from '../case-event';
import { casesOfHandoff } from '../find';
import { addHistory } from '../history';
import { describeReceipts } from '../notices/notice';
import { dropFromWait } from './waits';

function deliveryOf(receipts: readonly Receipt[]): Exclude<Delivery, 'pending'> {
	const taken = receipts.filter(({ ok }) => ok);
	if (taken.length === 0) return 'undelivered';
	return taken.every(({ queued }) => queued) ? 'queued' : 'delivered';
}

/** One working channel is a delivery. Only then does the agent go silent: someone knows. */
export function recordDelivery(
	db: Store,
	handoffId: string,
	receipts: readonly Receipt[],
	now: number,
): Promise<void> {
	const delivery = deliveryOf(receipts);
	const text = describeReceipts(receipts);
	return atomically(db, async (transaction) => {
		await transaction
			.updateTable('handoffs')
			.set({ delivery, receipts: JSON.stringify(receipts) })
			.where('id', '=', handoffId)
			.execute();
		// It may have been decided even so, in the inbox or by a message that did arrive.
		if (delivery === 'undelivered') await dropFromWait(transaction, handoffId, now);
		for (const one of await casesOfHandoff(transaction, handoffId)) {
			const { id, scope, conversationId, matter, deadline, status } = one;
			await addHistory(transaction, id, { kind: delivery, at: now, text: text || undefined });
			if (status !== 'open') continue;
			if (delivery === 'undelivered') {
				const payload = { cause: text };
				await raiseCaseEvent(transaction, 'case_undelivered', one, now, { payload });
			} else if (matter.holdsConversation && conversationId) {
				await takeOver(transaction, { scope, conversationId, caseId: id, until: deadline }, now);
			}
		}
	});
}
