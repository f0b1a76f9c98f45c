// A call that was let through, from its start to its result.
import type { Charge } from '../../core/types/proposal';
import type { Effect } from '../../core/types/turn';
import type { Request } from '../../core/types/verdict';
import type { Fields } from '../../core/values/json';
import { giveBack } from '../actions/budgets';
import { countFailure, type Counting } from './call-limits';
import { disownKey } from './key-owner';
import { logCall } from './log';
import { mayHaveActed, type ToolResult } from './results';

/** What an allow used up. */
export interface Spent {
	charge: Charge;
	at: number;
	/** Set if this run was the first to use the idempotency key. */
	owner?: { key: unknown[]; run: unknown[] };
}

/** It survives JSON, as an execution may be stored between its steps. */
export interface Call {
	id: string;
	tool: string;
	effect?: Effect;
	args: Fields;
	request: Request;
	/** The facts, whose masked values are kept out of the log. */
	context: Fields;
	/** What it is counted under, with its repeats. */
	sameAs?: string;
	callKey?: string;
	spent?: Spent;
	/** For the model, beside the result. */
	note?: string;
	/** For the model, if nobody can be asked: what it could mend by itself. */
	doubt?: string;
}

/** Counts the request's calls of this tool that may have acted. */
function addToStanding(counts: Counting['counts'], { request, tool }: Call, more: number): number {
	const key = `standing:${request.id}:${tool}`;
	return (counts[key] = (counts[key] ?? 0) + more);
}

export function startCall(counts: Counting['counts'], call: Call): void {
	if (call.spent?.owner) addToStanding(counts, call, 1);
}

/** Logs the result. A write that plainly failed gets back its key and budget, and may be tried again. */
export async function endCall(
	{ counts, store, clock }: Pick<Counting, 'counts' | 'store'> & { clock: () => number },
	call: Call,
	result: ToolResult,
): Promise<void> {
	const didNothing = call.effect !== 'read' && !mayHaveActed(result);
	if (didNothing && call.sameAs) countFailure(counts, call.sameAs);
	const db = await store();
	await logCall(
		db,
		{ ...call, status: result.failed ? 'failed' : 'ran', result: result.text },
		clock(),
	);
	if (!didNothing || !call.spent) return;
	const { charge, at, owner } = call.spent;
	await giveBack(db, charge, at);
	if (owner && addToStanding(counts, call, -1) === 0) await disownKey(db, owner.key, owner.run);
}
