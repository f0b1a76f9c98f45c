// What a request adds to the counts, given all its verdicts so far.
import type { Selectable } from 'kysely';
import type { Tables } from '../../store/store';
import type { Tally } from './counts';

export const REQUEST_COLUMNS = [
	'seq',
	'at',
	'requestId',
	'scope',
	'segment',
	'guard',
	'signal',
	'stopped',
] as const;
export type RequestVerdict = Pick<Selectable<Tables['verdicts']>, (typeof REQUEST_COLUMNS)[number]>;

/** Conversation Gate logs these though nothing was put to the agent. They would dilute the rate. */
const BOOKKEEPING = new Set([
	'redelivered',
	'person_has_it',
	'taken_over',
	'released',
	'reply_recorded',
	'state_set',
	'finished',
	'joined',
	'staff_wrote',
	'to_transcribe',
]);

export function isBookkeeping({ guard, signal }: RequestVerdict): boolean {
	return guard === 'conversationGate' && BOOKKEEPING.has(signal);
}

/** A change of -1 takes back what these verdicts once added. */
export function countRequest(tally: Tally, all: readonly RequestVerdict[], change: 1 | -1): void {
	const verdicts = all.filter((one) => !isBookkeeping(one)).sort((a, b) => a.seq - b.seq);
	const [first, last] = [verdicts[0], verdicts.at(-1)];
	if (!first || !last) return;
	// Any guard may name the scope or the segment, so the last one knows best.
	const segment = verdicts.findLast((one) => one.segment !== null)?.segment ?? null;
	const request = { at: first.at, scope: last.scope, segment };
	tally.count('requests', request, '', change);
	const stop = verdicts.find(({ stopped }) => stopped === 1);
	if (stop) tally.count('abstained', request, stop.signal, change);
	else if (verdicts.some(({ signal }) => signal === 'observed')) {
		tally.count('observed', request, '', change);
	}
}
