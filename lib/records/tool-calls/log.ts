import { masked } from '../../core/privacy/mask';
import { shorten } from '../../core/text/shorten';
import { hasCustomer } from '../../core/types/request';
import type { ToolCall } from '../../core/types/tool-call';
import type { Request } from '../../core/types/verdict';
import type { Fields } from '../../core/values/json';
import { inOneTrip } from '../../store/batch';
import { preparedRows } from '../../store/prepared';
import type { Store } from '../../store/store';
import { findCase } from '../cases/find';
import { storingTurns } from '../conversations/turns';
import { turnOfCall } from './call-turns';
import { MAX_LOGGED_RESULT_LENGTH } from './limits';
import { parsedIfJson } from './results';

export interface CallEntry extends ToolCall {
	id: string;
	request: Request;
	caseId?: string;
	callKey?: string;
	/** A value that is masked there is masked in the call too. */
	context?: unknown;
}

/** Writes a call as it stands now, to the log and the conversation. It keeps its place, and its case. */
export async function logCall(db: Store, entry: CallEntry, now: number): Promise<void> {
	const { id, request, tool, effect, status, caseId, callKey } = entry;
	const parsed = parsedIfJson(entry.result);
	const hidden = masked({ args: entry.args, result: parsed }, request.maskedFields, entry.context);
	const result = typeof hidden.result === 'string' ? hidden.result : JSON.stringify(hidden.result);
	const state = {
		args: JSON.stringify(hidden.args ?? null),
		status,
		result: entry.result === undefined ? null : shorten(result, MAX_LOGGED_RESULT_LENGTH),
		...(caseId && { caseId, callKey }),
	};
	const { scope, conversationId } = request;
	const row = db
		.insertInto('toolCalls')
		.values({ id, at: now, scope, requestId: request.id, conversationId, tool, effect, ...state })
		.onConflict((conflict) => conflict.column('id').doUpdateSet(state))
		.compile();
	const turn = {
		of: request,
		entry: turnOfCall({ ...entry, result }),
		at: now,
		id,
		context: entry.context,
	};
	await storingTurns(db, hasCustomer(request) ? [turn] : [], (inserts) =>
		inOneTrip(db, [row, ...inserts]),
	);
}

const callsOfRequest = preparedRows((db, { requestId }: { requestId: string }) =>
	db
		.selectFrom('toolCalls')
		.select(['tool', 'args', 'status', 'result', 'effect'])
		.where('requestId', '=', requestId)
		.orderBy('id'),
);

/** Tool Guard's record of a request's calls, oldest first. */
export async function toolCallsOf(db: Store, requestId: string): Promise<ToolCall[]> {
	const rows = await callsOfRequest(db, { requestId });
	return rows.map(({ tool, args, status, result, effect }) => ({
		tool,
		args: JSON.parse(args) as unknown,
		status,
		result: result ?? undefined,
		effect: effect ?? undefined,
	}));
}

/** What a person approved in place of this call, while that approval is still unused. */
export async function approvedInstead(
	db: Store,
	call: { scope: string; callKey: string },
	now: number,
): Promise<Fields | undefined> {
	const grant = await db
		.selectFrom('toolCalls')
		.innerJoin('grants', 'grants.caseId', 'toolCalls.caseId')
		.select('grants.caseId')
		.where('toolCalls.callKey', '=', call.callKey)
		.where('grants.scope', '=', call.scope)
		.where('grants.spentAt', 'is', null)
		.where('grants.expiresAt', '>', now)
		.executeTakeFirst();
	return grant && (await findCase(db, grant.caseId))?.decision?.args;
}
