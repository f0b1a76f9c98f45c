// A SQLite store with thirty days of traffic, written through the package's own functions.
import path from 'node:path';
import { DAY_MS } from '../../lib/core/time/units';
import type { NewCase } from '../../lib/core/types/case';
import type { Request, Verdict } from '../../lib/core/types/verdict';
import { newId } from '../../lib/core/values/new-id';
import type * as Fold from '../../lib/desk/metrics/fold';
import type * as Expire from '../../lib/records/cases/ending/expire';
import type * as Cases from '../../lib/records/cases/handoff/open';
import type * as Tally from '../../lib/records/conversations/attempts/tally';
import type * as Log from '../../lib/records/verdicts/log';
import type * as Open from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import { seededRandom } from './random';
import { shipped, temporaryFolder } from './shipped';

export const NOW = Date.UTC(2027, 0, 15, 12);
export const VERDICTS_PER_REQUEST = 4;

const REQUESTS_PER_STEP = 1000;
const REQUESTS_PER_CASE = 100;
const OPEN_CASES = 60;
const SEGMENTS = ['new', 'regular', 'large'];

type Random = ReturnType<typeof seededRandom>;

/** The verdicts of one request. About one request in five is stopped. */
export function requestAt(at: number, random: Random): Log.LogEntry[] {
	const request: Request = {
		id: newId(),
		scope: `agent ${random(3)}`,
		segment: SEGMENTS[random(SEGMENTS.length)],
		language: 'en',
		conversationId: `customer-${random(50_000)}`,
		question: 'How long does a refund take to reach my card?',
	};
	const [support, amount] = [random(100) / 100, 1 + random(550)];
	const coverage = { support, thresholds: { partial: 0.1 }, topic: `topic ${random(40)}` };
	const refund = { action: 'refund', amount, limit: 500 };
	const rulings: [guard: Verdict['guard'], outcome: string, signal: string, details: object][] = [
		['conversationGate', 'agent', 'agent_has_it', {}],
		support < 0.1
			? ['coverageGate', 'none', 'no_coverage', { ...coverage, gap: true }]
			: ['coverageGate', 'covered', 'covered', coverage],
		amount > refund.limit
			? ['actionGuard', 'ask', 'over_limit', refund]
			: ['actionGuard', 'allow', 'within_limit', refund],
		['attemptsCounter', 'continue', 'within_limit', { count: 1, limit: 3 }],
	];
	return rulings.map(([guard, outcome, signal, details]) => {
		const stopped = outcome === 'none' || outcome === 'ask';
		const reason = 'A sentence of the usual length, with the measured value and the limit.';
		const verdict = { id: newId(), guard, node: guard, outcome, signal, reason, details, stopped };
		return { verdict: verdict as Verdict, request, at };
	});
}

function caseOf(id: string, request: Request, deadline: number): NewCase {
	return {
		id,
		deadline,
		scope: request.scope,
		segment: request.segment,
		language: 'en',
		requestId: request.id,
		signal: 'no_coverage',
		verb: 'write',
		brief: { asked: 'Do you ship abroad?', why: 'The documents do not say.' },
		matter: { holdsConversation: false, approvalLifeMs: DAY_MS, timeZone: 'UTC' },
		repeatKey: id,
	};
}

export function failedTurn(scope: string, conversationId: string): Tally.Turn {
	return { scope, conversationId, result: 'failure', requestId: newId(), expiresAfterMs: DAY_MS };
}

/** Past cases and counters grow with the log. The open cases are the same at any size. */
export async function filledStore(verdicts: number): Promise<Store> {
	const { openStore } = await shipped<typeof Open>('store/open');
	const { logVerdicts } = await shipped<typeof Log>('records/verdicts/log');
	const { openCases } = await shipped<typeof Cases>('records/cases/handoff/open');
	const { expireCases } = await shipped<typeof Expire>('records/cases/ending/expire');
	const { recordTurn } = await shipped<typeof Tally>('records/conversations/attempts/tally');
	const { foldLogs } = await shipped<typeof Fold>('desk/metrics/fold');

	const db = await openStore({ kind: 'sqlite', file: path.join(temporaryFolder(), 'db.sqlite') });
	const random = seededRandom();
	const requests = verdicts / VERDICTS_PER_REQUEST;
	const timeOf = (request: number): number =>
		NOW - Math.ceil(29 * DAY_MS * (1 - request / requests));
	for (let from = 0; from < requests; from += REQUESTS_PER_STEP) {
		const step = Array.from({ length: REQUESTS_PER_STEP }, (_, index) =>
			requestAt(timeOf(from + index), random),
		);
		await db.transaction().execute(async (transaction) => {
			await logVerdicts(transaction, step.flat());
			for (let index = 0; index < step.length; index += REQUESTS_PER_CASE) {
				const { request, at } = step[index]![0]!;
				const id = newId();
				await recordTurn(transaction, failedTurn(request.scope, id), () => true, at);
				await openCases(transaction, { id }, [caseOf(id, request, at + 1)], at);
				await expireCases(transaction, at + 1, [id]);
			}
		});
	}
	const request: Request = { id: newId(), scope: 'agent 0', language: 'en' };
	for (let index = 0; index < OPEN_CASES; index++) {
		const id = `open-${index}`;
		await openCases(db, { id }, [caseOf(id, request, NOW + DAY_MS + index)], NOW);
	}
	await foldLogs(db, NOW);
	return db;
}
