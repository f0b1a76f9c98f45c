import { masked } from '../../../core/privacy/mask';
import type { Matter } from '../../../core/types/case';
import type { Verdict } from '../../../core/types/verdict';
import { readPath, withValueAt } from '../../../core/values/field-path';
import type { Fields } from '../../../core/values/json';
import { leavesOf } from '../../../core/values/leaves';
import type { HistoryEntry } from '../history';
import type { Account } from './brief';

/** An account with its data masked. Its own keys and codes are left alone: one may be called `status`. */
export function maskedAccount(account: Account): Account {
	const { request, cause, calls, earlier, overrides = {} } = account;
	const { proposal } = cause;
	const [question, conversationId, draft, fields, args, facts, callData, reasons, evidence, texts] =
		masked(
			[
				request.question,
				request.conversationId,
				account.draft,
				account.fields,
				proposal?.args ?? {},
				proposal?.facts ?? {},
				calls.map((call) => [call.args, call.result] as const),
				cause.stops.map((stop) => stop.reason),
				earlier.map((one) => (one.guard === 'coverageGate' ? one.details.evidence : undefined)),
				Object.values(overrides),
			] as const,
			request.maskedFields,
			earlier.map((verdict) => verdict.details),
		);
	return {
		request: { ...request, question, conversationId },
		draft,
		fields,
		calls: calls.map((call, at) => ({
			...call,
			args: callData[at]?.[0],
			result: callData[at]?.[1],
		})),
		earlier: earlier.map((one, at): Verdict =>
			one.guard === 'coverageGate'
				? { ...one, details: { evidence: evidence[at] } }
				: { ...one, details: {} },
		),
		overrides: Object.fromEntries(Object.keys(overrides).map((name, at) => [name, texts[at]])),
		cause: {
			...cause,
			stops: cause.stops.map((stop, at) => ({ ...stop, reason: reasons[at] ?? '' })),
			proposal: proposal && { ...proposal, args, facts },
		},
	};
}

/** The proposed arguments, or the approved ones, as messages and pages may show them. */
export function maskedArguments(
	{ proposal, shownArgs, maskedFields }: Matter,
	args = proposal?.args,
): Fields {
	let shown: unknown = masked(args ?? {}, maskedFields, proposal?.facts);
	// Masking these took the item's other fields, which a case does not keep.
	for (const { path, value } of leavesOf(shownArgs)) {
		if (typeof value !== 'object' && value !== readPath(proposal?.args, path))
			shown = withValueAt(shown, path, value);
	}
	return shown as Fields;
}

/** For what was written on a case after it opened, which may repeat its action's masked values. */
export function maskedText(
	{ maskedFields, proposal }: Matter,
	text: string | undefined,
): string | undefined {
	return masked(text, maskedFields, [proposal?.args, proposal?.facts]);
}

export function maskedHistory(matter: Matter, history: readonly HistoryEntry[]): HistoryEntry[] {
	return history.map((entry) => ({ ...entry, text: maskedText(matter, entry.text) }));
}
