import { parsePolicy } from '../../lib/checks/policy/parse';
import { newId } from '../../lib/core/values/new-id';
import { sendToSlack } from '../../lib/desk/channels/slack';
import { spendGrantOfCase } from '../../lib/records/actions/grants';
import { ActionJudge } from '../../lib/records/actions/guard';
import { storePolicy } from '../../lib/records/actions/stored-policies';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { handOff } from '../../lib/records/cases/handoff/hand-off';
import { recordTurn } from '../../lib/records/conversations/attempts/tally';
import type { Store } from '../../lib/store/store';
import { channel, CREDIT_POLICY, creditVerdict, HOUR, newCase, NOW } from './cases';

const BUDGETED = parsePolicy({
	actions: [
		{ name: 'coupon', effect: 'write', reversible: true, budgets: [{ per: 'day', count: 1000 }] },
	],
});

/** The steps of a shop's day that need the store. Arguments and results are plain JSON. */
export function shopOn(store: () => Promise<Store>) {
	return {
		setUp: async () => storePolicy(await store(), CREDIT_POLICY, NOW),

		/** A write that is allowed once for each key, and counted against a budget. */
		async coupon(idempotencyKey: string) {
			const request = { scope: 'shop', language: 'en' } as const;
			const call = { action: 'coupon', args: {}, facts: {}, earlier: [], now: NOW };
			const judge = new ActionJudge({ store });
			const { outcome, signal } = await judge.judge(BUDGETED, { ...call, request, idempotencyKey });
			return { outcome, signal };
		},

		async attempt(conversationId: string, messageId: string) {
			const turn = { scope: 'shop', conversationId, messageId, requestId: newId() };
			const failure = { ...turn, result: 'failure', expiresAfterMs: HOUR } as const;
			return (await recordTurn(await store(), failure, () => true, NOW)).count;
		},

		/** Passes a large credit to a person. */
		async ask(conversationId: string, { slackUrl = '', resumeUrl = '' } = {}) {
			const slack = { accessToken: 'local-token', baseUrl: slackUrl };
			const sender = channel();
			if (slackUrl) sender.send = (notice) => sendToSlack(slack, '#support', notice);
			const { opened, delivered, storeFailure } = await handOff({
				store,
				clock: () => NOW,
				cases: [newCase([creditVerdict()], { conversationId })],
				senders: [sender],
				wait: resumeUrl ? { id: newId(), resumeUrl: () => resumeUrl } : undefined,
			});
			return { caseId: opened[0]?.caseId, delivered, storeFailure };
		},

		async approve(caseId: string) {
			const answer = { choice: 'approved', by: 'Reviewer', via: 'inbox' } as const;
			return (await decideCase(await store(), caseId, answer, NOW)).kind;
		},

		/** Whether the approved credit may run now. */
		spend: async (caseId: string) => spendGrantOfCase(await store(), caseId, NOW),
	};
}
