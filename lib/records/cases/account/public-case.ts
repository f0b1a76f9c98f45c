import { BRIEF_FIELDS } from '../../../core/types/case';
import type { Fields } from '../../../core/values/json';
import type { ShownCase } from './display';
import { maskedArguments, maskedText } from './masking';

/** A case as other programs get it. A field that was not recorded is null. */
export function publicCase(one: ShownCase): Fields {
	const { id, scope, segment, conversationId, requestId, guard, signal, verb, brief, matter } = one;
	const { proposal } = matter;
	const { decision } = one;
	return {
		id,
		scope,
		segment,
		conversationId,
		requestId,
		guard,
		signal,
		...Object.fromEntries(BRIEF_FIELDS.map((name) => [name, brief[name] ?? null])),
		verb,
		action: proposal?.action,
		args: proposal && maskedArguments(matter),
		deadline: new Date(one.deadline).toISOString(),
		status: one.status ?? 'open',
		result: one.result,
		decision: decision && {
			...decision,
			// A reply stays as it was written, since a workflow sends it to the customer.
			reason: maskedText(matter, decision.reason),
			args: decision.args && maskedArguments(matter, decision.args),
			at: new Date(decision.at).toISOString(),
		},
	};
}
