import { parsePolicy } from '../../lib/checks/policy/parse';
import type { NewCase } from '../../lib/core/types/case';
import type { Request, Verdict } from '../../lib/core/types/verdict';
import { newId } from '../../lib/core/values/new-id';
import { storePolicy } from '../../lib/records/actions/stored-policies';
import { causeOf } from '../../lib/records/cases/account/cause';
import { draftCase } from '../../lib/records/cases/account/draft';
import { handOff } from '../../lib/records/cases/handoff/hand-off';
import type { Notice, Sender } from '../../lib/records/cases/notices/notice';
import type { Store } from '../../lib/store/store';

export const NOW = Date.UTC(2027, 0, 15, 12);
export const HOUR = 3_600_000;

export const CREDIT_POLICY = parsePolicy({
	actions: [
		{
			name: 'store_credit',
			effect: 'write',
			reversible: true,
			amount: { field: 'args.amount', limit: 500 },
		},
	],
	rules: [
		{
			name: 'more than was paid',
			action: 'store_credit',
			then: 'deny',
			when: [{ field: 'args.amount', is: 'greaterThan', otherField: 'facts.paid' }],
		},
	],
});

export function verdict(fields: Partial<Verdict> = {}): Verdict {
	return {
		id: newId(),
		guard: 'coverageGate',
		node: 'Coverage Gate',
		outcome: 'none',
		signal: 'no_coverage',
		reason: 'Nothing was found.',
		details: {},
		stopped: true,
		...fields,
	};
}

export function creditVerdict(
	args: object = { order: 'A-1', amount: 900 },
	outcome = 'ask',
): Verdict {
	const proposal = {
		action: 'store_credit',
		args,
		facts: { paid: 1000 },
		argsField: '',
		amountField: 'amount',
		policyVersion: CREDIT_POLICY.version,
		mandatory: false,
	};
	return verdict({
		guard: 'actionGuard',
		node: 'Action Guard',
		outcome,
		signal: 'over_limit',
		reason: '900 is over 500.',
		details: { proposal },
	});
}

export function newCase(
	earlier: Verdict[] = [verdict()],
	request: Partial<Request> = {},
	more: object = {},
	settings: object = {},
): NewCase {
	return draftCase(
		{
			request: {
				id: newId(),
				scope: 'shop',
				language: 'en',
				conversationId: 'c1',
				question: 'Can I?',
				...request,
			},
			earlier,
			cause: causeOf(earlier),
			calls: [],
			fields: {},
			...more,
		},
		{ verb: 'decide', deadline: NOW + HOUR, approvalLifeMs: HOUR, timeZone: 'UTC', ...settings },
	);
}

/** A channel that keeps what it is sent, or fails. */
export function channel(failure?: string): Sender & { notices: Notice[] } {
	const notices: Notice[] = [];
	const send = async (notice: Notice) => {
		if (failure) throw new Error(failure);
		notices.push(notice);
		return undefined;
	};
	return { channel: 'test', notices, send };
}

export async function send(
	db: Store,
	cases: NewCase[],
	senders: Sender[] = [channel()],
	now = NOW,
) {
	await storePolicy(db, CREDIT_POLICY, now);
	return handOff({ store: async () => db, clock: () => now, cases: cases as [NewCase], senders });
}

export async function open(db: Store, one: NewCase, now = NOW) {
	return (await send(db, [one], undefined, now)).opened[0]!.caseId;
}
