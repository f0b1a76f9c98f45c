import { expect, it } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { ActionJudge } from '../../lib/records/actions/guard';
import { NOW } from '../support/cases';
import { freshStore } from '../support/store';

const policyOf = (count: number) =>
	parsePolicy({
		actions: [
			{ name: 'book', effect: 'write', reversible: true, budgets: [{ per: 'day', count }] },
		],
	});

it('a copy is warned until it has a scope, and asks about what its original did', async () => {
	const db = await freshStore('sqlite');
	async function book(workflowId: string, key: string, own: Record<string, any> = {}) {
		const { scope = workflowId, nodeId = `node of ${workflowId}`, count = 9 } = own;
		const place = { workflowId, nodeId, nodeName: 'Guard' };
		const request = { id: key, scope, language: 'en' } as const;
		const call = { action: 'book', args: {}, facts: {}, earlier: [], now: NOW, request };
		const judge = new ActionJudge({ store: async () => db, place });
		const { outcome, signal, warning } = await judge.judge(policyOf(count), {
			...call,
			idempotencyKey: key,
		});
		return [outcome === 'allow' ? outcome : signal, warning && /workflow (\w+)/.exec(warning)![1]];
	}

	expect(await book('first', 'A')).toEqual(['allow', undefined]);
	expect(await book('copy', 'A', { scope: 'test:copy' })).toEqual(['allow', 'first']);
	expect(await book('copy', 'A')).toEqual(['copied_workflow', 'first']);
	expect(await book('copy', 'B')).toEqual(['allow', 'first']);
	expect(await book('copy', 'A', { count: 8 })).toEqual(['copied_workflow', 'first']);
	expect(await book('third', 'B')).toEqual(['copied_workflow', 'copy']);
	expect(await book('first', 'B', { count: 8 })).toEqual(['allow', undefined]);
	expect(await book('import', 'A', { nodeId: 'node of first', count: 7 })).toEqual([
		'copied_workflow',
		'first',
	]);
	expect(await book('stranger', 'A', { count: 6 })).toEqual(['allow', undefined]);

	expect(await book('copy', 'A', { scope: 'first' })).toEqual(['duplicate', undefined]);
	expect(await book('copy', 'A', { scope: 'other-client' })).toEqual(['allow', undefined]);
});

it("a copy counts its original's budgets, spends none of them, and shows none of their figures", async () => {
	const db = await freshStore('sqlite');
	const budgets = [{ per: 'args.order', sum: 100, resets: 'daily' }];
	const amount = { field: 'args.amount' };
	const policy = parsePolicy({
		actions: [{ name: 'refund', effect: 'write', reversible: true, amount, budgets }],
	});
	const refund = (workflowId: string, args: any, { scope = workflowId, now = NOW } = {}) =>
		new ActionJudge({
			store: async () => db,
			place: { workflowId, nodeId: 'node', nodeName: 'Guard' },
		}).judge(policy, {
			action: 'refund',
			args,
			facts: {},
			earlier: [],
			now,
			request: { id: 'r', scope, language: 'en' },
		});
	const signal = async (...call: Parameters<typeof refund>) => (await refund(...call)).signal;

	expect(await signal('first', { order: 'A', amount: 73 })).toBe('routine');
	const over = await refund('copy', { order: 'A', amount: 30 });
	expect([over.outcome, over.signal]).toEqual(['ask', 'copied_workflow']);
	expect(over.reason + JSON.stringify(over.details.budget)).not.toMatch(/\d/);
	expect(await signal('copy', { order: 'B', amount: 100 })).toBe('routine');
	const tries = [1, 2, 3].map(() => signal('copy', { order: 'A', amount: 20 }));
	expect((await Promise.all(tries)).filter((one) => one === 'routine')).toHaveLength(1);
	expect(await signal('first', { order: 'A', amount: 27 })).toBe('routine');
	expect(await signal('copy', { order: 'A', amount: 90 }, { now: NOW + 864e5 })).toBe('routine');
	expect(await signal('copy', { order: 'A', amount: 90 }, { scope: 'client' })).toBe('routine');
});
