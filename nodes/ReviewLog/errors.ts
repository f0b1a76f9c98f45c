import { SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import type { Fields } from '../../lib/core/values/json';
import {
	type ConfidentError,
	type ErrorResult,
	linkError,
	listErrors,
	reportError,
} from '../../lib/desk/metrics/errors';
import type { Operation } from './call';

function itemOf({ at, by, segment, linkedAt, ...rest }: ConfidentError): Fields {
	return {
		...rest,
		segment: segment || null,
		status: linkedAt === null ? 'open' : 'linked',
		reportedBy: by,
		reportedAt: new Date(at).toISOString(),
		linkedAt: linkedAt === null ? null : new Date(linkedAt).toISOString(),
	};
}

function itemsOf(result: ErrorResult): Fields[] {
	if ('problem' in result) throw new SettingsError(SAY.en.reviewProblems[result.problem]);
	return [itemOf(result.error)];
}

export const ERROR_OPERATIONS: Record<string, Operation> = {
	async report(call) {
		const report = {
			scopes: call.workspace(),
			verdictId: call.required('verdictId', 'Verdict ID'),
			by: call.required('by', 'Reported By'),
			description: call.required('description', 'What Went Wrong'),
		};
		return itemsOf(await reportError(call.db, report, call.now));
	},

	async link(call) {
		const link = {
			scopes: call.workspace(),
			verdictId: call.required('verdictId', 'Verdict ID'),
			by: call.required('by', 'Linked By'),
			linkedTo: call.required('linkedTo', 'Rule or Signal'),
		};
		return itemsOf(await linkError(call.db, link, call.now));
	},

	async getAll(call) {
		const status = call.choice('status', 'Status', ['open', 'linked']);
		const filter = { ...call.filters(), status };
		const errors = await call.paged((range) => listErrors(call.db, filter, range));
		return errors.map(({ verdict, ...error }) => ({
			...itemOf(error),
			conversationId: verdict?.conversationId,
			question: verdict?.question,
			node: verdict?.node,
			reason: verdict?.reason,
		}));
	},
};
