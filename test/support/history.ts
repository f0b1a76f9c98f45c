import type { Request, Verdict } from '../../lib/core/types/verdict';
import { newId } from '../../lib/core/values/new-id';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { logVerdicts } from '../../lib/records/verdicts/log';
import type { Store } from '../../lib/store/store';
import { creditVerdict, HOUR, newCase, NOW, open, verdict } from './cases';

export const DAY = 24 * HOUR;

export function coverage(support: number, topic = 'shipping', partial = 0.4): Verdict {
	const details = { support, thresholds: { covered: 0.72, partial }, risk: 'low', topic };
	return support < partial
		? verdict({ details: { ...details, gap: true } })
		: verdict({
				outcome: 'covered',
				signal: 'covered',
				reason: `The passages hold ${support} of the question.`,
				stopped: false,
				details,
			});
}

/** A store credit against a limit of 500. */
export function credit(amount: number, proposal: object = {}): Verdict {
	const asked = creditVerdict({ order: newId(), amount });
	const details = { action: 'store_credit', amount, limit: 500 };
	return amount > 500
		? {
				...asked,
				details: { ...details, proposal: { ...(asked.details.proposal as object), ...proposal } },
			}
		: {
				...asked,
				outcome: 'allow',
				signal: 'within_limit',
				reason: `${amount} is within 500.`,
				stopped: false,
				details,
			};
}

export function passed(guard: Verdict['guard'], signal = 'passed'): Verdict {
	return verdict({ guard, node: guard, outcome: 'pass', signal, stopped: false });
}

/** Logs verdicts as one request's, and gives that request. */
export async function log(db: Store, verdicts: Verdict[], own: Partial<Request> = {}, at = NOW) {
	const request: Request = { id: newId(), scope: 'shop', language: 'en', ...own };
	await logVerdicts(
		db,
		verdicts.map((one) => ({ verdict: one, request, at })),
	);
	return request;
}

/** Logs each verdict as a request of its own. */
export async function logEach(
	db: Store,
	verdicts: Verdict[],
	own: Partial<Request> = {},
	at = NOW,
) {
	await logVerdicts(
		db,
		verdicts.map((one) => ({
			verdict: one,
			request: { id: newId(), scope: 'shop', language: 'en', ...own },
			at,
		})),
	);
}

/** Logs a stop and opens its case, which is due `life` later. */
export async function handOver(
	db: Store,
	stop: Verdict,
	own: Partial<Request> = {},
	at = NOW,
	life = HOUR,
) {
	const request = await log(db, [stop], { conversationId: newId(), ...own }, at);
	return await open(db, newCase([stop], request, {}, { deadline: at + life }), at);
}

export async function settle(db: Store, caseId: string, answer: object, at: number) {
	const full = { choice: 'approved', by: 'reviewer', via: 'inbox', ...answer } as const;
	const result = await decideCase(db, caseId, full, at);
	if (result.kind !== 'decided') throw new Error(JSON.stringify(result));
}

export const times = <Item>(length: number, make: (n: number) => Item) =>
	Array.from({ length }, (_, n) => make(n));
