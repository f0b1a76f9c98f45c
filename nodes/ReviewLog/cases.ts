import { SettingsError } from '../../lib/core/errors';
import { type Case, CHOICES } from '../../lib/core/types/case';
import { type Fields, isFields, readJson } from '../../lib/core/values/json';
import { catalogCases } from '../../lib/desk/metrics/catalog';
import { lastDays } from '../../lib/desk/metrics/period';
import { casesAsCsv } from '../../lib/desk/review/csv';
import { editedArguments } from '../../lib/desk/review/edits';
import { exportCases } from '../../lib/desk/review/export';
import { maskedHistory } from '../../lib/records/cases/account/masking';
import { publicCase } from '../../lib/records/cases/account/public-case';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { writeToCustomer } from '../../lib/records/cases/ending/messages';
import { findCase } from '../../lib/records/cases/find';
import { type CaseFilter, listCases } from '../../lib/records/cases/finding/list';
import { wakeIfReady } from '../../lib/records/cases/handoff/wake';
import { historyOf } from '../../lib/records/cases/history';
import { isInScopes } from '../../lib/store/scopes';
import type { Call, Operation } from './call';

function itemOf(one: Case): Fields {
	const { at, verdictId, claimedBy } = one;
	const openedAt = new Date(at).toISOString();
	return { ...publicCase(one), openedAt, verdictId, claimedBy };
}

function unknownCase(id: string): SettingsError {
	return new SettingsError(`No case has the ID "${id}". It may have been erased or pruned.`);
}

async function requireCase(call: Call, id: string): Promise<Case> {
	const one = await findCase(call.db, id);
	if (!one || !isInScopes(call.workspace(), one.scope)) throw unknownCase(id);
	return one;
}

/** Edits that cannot be read must not turn into an approval of the arguments as they were. */
function editsOf(call: Call): Fields | undefined {
	const options = call.value('options');
	if (!isFields(options) || !Object.hasOwn(options, 'args')) return undefined;
	const edits = typeof options.args === 'string' ? readJson(options.args) : options.args;
	if (isFields(edits)) return edits;
	throw new SettingsError('Edited Arguments must be a JSON object, such as { "amount": 300 }.');
}

const decide: Operation = async (call) => {
	const { db, now } = call;
	const id = call.required('caseId', 'Case ID');
	const choice = call.choice('decision', 'Decision', CHOICES);
	const edits = choice === 'approved' ? editsOf(call) : undefined;
	const { matter } = await requireCase(call, id);
	const answer = {
		choice,
		via: 'workflow',
		by: call.required('by', 'Decided By'),
		reason: call.text('reason'),
		reply: choice === 'replied' ? (call.text('reply') ?? '') : undefined,
		args: edits && editedArguments(matter, edits),
		confirmed: call.flag('options.confirmed', 'Confirm the Edit'),
		note: call.text('options.note'),
		needed: call.isSet('options.needed')
			? call.flag('options.needed', 'The Stop Was Needed')
			: undefined,
		keepsConversation: call.flag('options.keepsConversation', 'Keep the Conversation'),
	};
	const result = await decideCase(db, id, answer, now);
	if (result.kind === 'unknown') throw unknownCase(id);
	if (result.kind === 'refused') {
		const step = result.confirmable
			? ' To approve it anyway, turn on the option Confirm the Edit.'
			: '';
		throw new SettingsError(result.problem + step);
	}
	if (result.kind === 'decided') await wakeIfReady(db, result.case.handoffId, now);
	return [{ recorded: result.kind === 'decided', ...itemOf(result.case) }];
};

export const CASE_OPERATIONS: Record<string, Operation> = {
	decide,

	async write(call) {
		const id = call.required('caseId', 'Case ID');
		const words = {
			text: call.required('message', 'Message'),
			by: call.required('by', 'Written By'),
		};
		await requireCase(call, id);
		const result = await writeToCustomer(call.db, id, words, call.now);
		if (result.kind === 'unknown') throw unknownCase(id);
		if (result.kind === 'refused') throw new SettingsError(result.problem);
		if (result.kind === 'written') await wakeIfReady(call.db, result.case.handoffId, call.now);
		return [{ recorded: result.kind === 'written', ...itemOf(result.case) }];
	},

	async get(call) {
		const id = call.required('caseId', 'Case ID');
		const one = await requireCase(call, id);
		const history = maskedHistory(one.matter, await historyOf(call.db, id)).map((entry) => ({
			...entry,
			at: new Date(entry.at).toISOString(),
		}));
		return [{ ...itemOf(one), history }];
	},

	async getAll(call) {
		const filter: CaseFilter = {
			...call.filters(),
			status: call.choice('status', 'Status', ['open', 'settled'] as const),
			conversationId: call.narrowing('filters.conversationId', 'Conversation ID'),
			search: call.narrowing('filters.search', 'Search'),
		};
		if (filter.search) await catalogCases(call.db, call.now);
		const cases = await call.paged((range) => listCases(call.db, filter, range, call.now));
		return cases.map((one) => ({ ...itemOf(one), delivery: one.delivery, waiting: one.waiting }));
	},

	async export(call) {
		const format = call.choice('format', 'Format', ['items', 'csv']);
		const days = Number(call.value('filters.days'));
		const since = call.isSet('filters.days')
			? lastDays(days, call.now, call.context.getTimezone()).since
			: 0;
		const filter = { ...call.filters(), since };
		const rows = await call.limited((limit) => exportCases(call.db, { ...filter, limit }));
		if (format === 'items') return rows;
		const file = Buffer.from(casesAsCsv(rows));
		const data = await call.context.helpers.prepareBinaryData(file, 'cases.csv', 'text/csv');
		return { json: { cases: rows.length }, binary: { data } };
	},
};
