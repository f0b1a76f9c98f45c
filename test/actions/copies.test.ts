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
