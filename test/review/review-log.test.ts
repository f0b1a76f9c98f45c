import type { IExecuteFunctions } from 'n8n-workflow';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { parsePath, readPath } from '../../lib/core/values/field-path';
import { findCase } from '../../lib/records/cases/find';
import { addHistory } from '../../lib/records/cases/history';
import { holdsOn } from '../../lib/records/conversations/ownership';
import type { Store } from '../../lib/store/store';
import { runOperation } from '../../nodes/ReviewLog/run';
import { creditVerdict, HOUR, newCase, NOW, open } from '../support/cases';
import { freshStore } from '../support/store';

let db: Store;
vi.mock('../../lib/store/instance', () => ({ instanceStore: async () => db }));

beforeEach(async () => {
	db = await freshStore('sqlite');
	vi.setSystemTime(NOW);
	onTestFinished(() => void vi.useRealTimers());
});

/** An expression that gives nothing. */
const EMPTY = '={{ $json.nothing }}';
const DEFAULTS = { status: 'open', limit: 50, format: 'items', splitBy: 'nothing', days: 30 };

/** The items of one run, under On Error: Continue. */
async function run(what: string, given: object = {}): Promise<any[]> {
	const [resource, operation] = what.split('.');
	const parameters = { ...DEFAULTS, resource, operation, ...given };
	const context = {
		getInputData: () => [{ json: {} }],
		continueOnFail: () => true,
		getTimezone: () => 'UTC',
		getNodeParameter(name: string, _item: number, fallback: unknown, options?: object) {
			const value = readPath(parameters, parsePath(name)) ?? fallback;
			return value === EMPTY && !options ? undefined : value;
		},
	};
	return (await runOperation(context as unknown as IExecuteFunctions)).map(({ json }) => json);
}

const ARGS = { amount: 900, cpf: '12345', payee: { name: 'Shop', token: 'tok-secret' } };
const openCredit = () => open(db, newCase([creditVerdict(ARGS)], { maskedFields: ['cpf'] }));
const approve = async (caseId: string, options: object) =>
	(await run('case.decide', { caseId, decision: 'approved', by: 'reviewer', options }))[0];

it('approves the real values when a workflow sends the masked ones back', async () => {
	const caseId = await openCredit();
	const [{ args }] = await run('case.get', { caseId });
	expect(args.cpf).toBe('••••');
	await approve(caseId, { args: { ...args, amount: 400 } });
	expect((await findCase(db, caseId))?.decision?.args).toEqual({ ...ARGS, amount: 400 });
});

it.each([
	[{ payee: { name: 'Other', token: '••••' } }, 'has a masked part'],
	[{ amount: '1001' }, 'more than was paid'],
	[{ paid: 5000 }, 'no argument "paid"'],
])('leaves the case open after the edit %j', async (args, problem) => {
	const caseId = await openCredit();
	expect((await approve(caseId, { args })).error).toContain(problem);
	expect((await findCase(db, caseId))?.status).toBe('open');
});

it('refuses edits to a case that has no action', async () => {
	const { error } = await approve(await open(db, newCase()), { args: { amount: 1 } });
	expect(error).toBe('The case has no argument "amount".');
});

it.each([
	['true', 'reviewer'],
	['FALSE', undefined],
])('reads Keep the Conversation given as the text %s', async (keepsConversation, holder) => {
	await approve(await open(db, newCase()), { keepsConversation });
	const [hold] = await holdsOn(db, { scope: 'shop', conversationId: 'c1' }, NOW);
	expect(hold?.by).toBe(holder);
});

it.each([
	['case.getAll', { status: 'decided' }, 'Status must be open or settled.'],
	['case.getAll', { returnAll: EMPTY }, 'Return All must be true or false.'],
	['case.getAll', { filters: { search: EMPTY } }, 'Search is empty.'],
	['case.export', { filters: { days: EMPTY } }, 'Days must be a whole number'],
	['case.export', { format: 'xlsx' }, 'Format must be items or csv.'],
	['error.getAll', { status: EMPTY }, 'Status must be open or linked.'],
	['metric.get', { splitBy: 'guard' }, 'Split By must be'],
	['setting.update', { settings: { remove: ['retention'] } }, 'Settings to Remove must be'],
])('refuses %s with %j', async (what, given, problem) => {
	expect(await run(what, given)).toEqual([{ error: expect.stringContaining(problem) }]);
});

it('counts and lists an overdue case with no inbox or trigger published', async () => {
	const id = await openCredit();
	vi.setSystemTime(NOW + HOUR);
	expect(await run('metric.get')).toMatchObject([{ casesExpired: 1, queueOpen: 0 }]);
	expect(await run('case.getAll', { status: 'settled' })).toMatchObject([
		{ id, status: 'expired' },
	]);
});

it("masks the action's secrets in a case's history and reason", async () => {
	const caseId = await openCredit();
	await addHistory(db, caseId, { kind: 'message', at: NOW, text: 'Mine is 12345' });
	const rejection = { caseId, decision: 'rejected', by: 'reviewer', reason: 'Not 12345' };
	const items = [await run('case.decide', rejection), await run('case.get', { caseId })];
	expect(JSON.stringify(items)).toContain('Mine is ••••');
	expect(JSON.stringify(items)).not.toMatch(/ 12345/);
});
