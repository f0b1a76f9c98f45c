import { expect, test } from 'vitest';
import { EXPORT_COLUMNS } from '../../lib/desk/review/export';
import { readExportedCases } from '../../lib/offline/replay/exported-cases';
import { CREDIT_POLICY } from '../support/cases';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, publishUpgraded, client, mailbox } = useHarness();
const [ALLOW, ASK, APPROVED] = [0, 1, 4];

/** Credits against a limit of 500. Those over it wait for a person. */
async function credits(scope: string, ...amounts: number[]) {
	const options = { scope, conversationId: '={{ $json.from }}', question: 'My parcel is late' };
	const guard = {
		source: 'json',
		policyJson: JSON.stringify(CREDIT_POLICY.json),
		argsField: 'credit',
		options,
	};
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Guard', 'holdpoint.actionGuard', guard)
		.add(
			'Handoff',
			'holdpoint.humanHandoff',
			{ slackChannel: '#support' },
			{ credentials: ['holdpointSlackApi'], after: ['Guard', ASK] },
		);
	const workflow = await publish(flow);
	const items = amounts.map((amount) => ({
		from: scope,
		paid: 1000,
		credit: { order: 'A;-1', amount },
	}));
	return { workflow, execution: await workflow.run({ items }) };
}

/** Runs Review Log nodes in a row. Each is named by its key, and runs once. */
async function runLog(nodes: Record<string, [string, object?, object?]>) {
	const flow = new WorkflowBuilder().webhook();
	for (const [name, [what, parameters, settings]] of Object.entries(nodes)) {
		const [resource, operation] = what.split('.');
		const own = { executeOnce: true, alwaysOutputData: true, ...settings };
		flow.add(name, 'holdpoint.reviewLog', { resource, operation, ...parameters }, own);
	}
	return await (await publish(flow)).run({});
}

test('a workflow decides a waiting case, reads the numbers, exports a test set and erases it all', async () => {
	const scope = unique();
	const filters = { scope };
	const { workflow, execution } = await credits(scope, 100, 200, 300, 900);
	const decision = {
		caseId: `={{ $('Open').first().json.id }}`,
		decision: 'approved',
		by: 'reviewer',
	};
	const goesOn = { onError: 'continueRegularOutput' };
	const run = await runLog({
		Set: ['setting.update', { scope, settings: { capacity: 4, expectedHigh: '={{ "20" }}' } }],
		Settings: ['setting.get', { scope }],
		Open: ['case.getAll', { filters }],
		Write: ['case.write', { caseId: decision.caseId, message: 'One moment.', by: 'reviewer' }],
		Garbled: ['case.decide', { ...decision, options: { args: '={{ $json.nothing }}' } }, goesOn],
		Denied: ['case.decide', { ...decision, options: { args: '{ "amount": 5000 }' } }, goesOn],
		Decide: ['case.decide', { ...decision, options: { args: '{ "amount": 450 }' } }],
		Late: ['case.decide', { ...decision, by: 'second' }],
		Get: ['case.get', { caseId: decision.caseId }],
		Numbers: ['metric.get', { filters }],
		Split: ['metric.get', { filters, splitBy: 'signal' }],
		Advice: ['metric.getAdvice', { filters }],
		Gaps: ['metric.getGaps', { filters }],
		Rules: ['metric.getRules', { filters }],
		Save: ['savedAnswer.save', { scope, question: 'Late?', answer: 'Two days.', by: 'reviewer' }],
		Retire: ['savedAnswer.retire', { answerId: '={{ $json.answerId }}', by: 'second' }],
		Retired: ['savedAnswer.getAll', { filters, status: 'retired' }],
		Rows: ['case.export', { filters }],
		File: ['case.export', { filters, format: 'csv' }],
	});
	expect(run.error).toBeUndefined();
	const first = (node: string) => run.items(node)[0];
	expect(first('Settings')).toMatchObject({
		capacity: 4,
		expectedHigh: 20,
		errorCost: 'costlySilent',
	});
	expect(first('Garbled').error).toContain('Edited Arguments must be a JSON object');
	expect(first('Denied').error).toContain('more than was paid');
	expect(first('Decide')).toMatchObject({ recorded: true, status: 'approved' });
	expect(first('Late')).toMatchObject({ recorded: false, decision: { by: 'reviewer' } });
	expect(first('Get').history).toContainEqual(
		expect.objectContaining({ kind: 'approved', by: 'reviewer' }),
	);
	expect(first('Numbers')).toMatchObject({
		requests: 4,
		abstentionRate: 0.25,
		abstentionPrecision: 1,
		queueLoad: 0.25,
	});
	expect(run.items('Split')).toMatchObject([{ signal: 'over_limit', abstentions: 1 }]);
	expect(run.items('Advice')).toMatchObject([
		{ subject: 'store_credit', advice: 'tooThin', checked: 1 },
	]);
	expect(first('Write')).toMatchObject({ recorded: true, status: 'open' });
	expect(run.items('Rules')).toMatchObject([
		{ rule: 'store_credit', stops: 1, amounts: { '': 900 }, precision: 1 },
	]);
	expect(run.items('Retired')).toMatchObject([{ answer: 'Two days.', changedBy: 'second' }]);
	expect(run.output('File')[0]?.binary?.data).toMatchObject({
		fileName: 'cases.csv',
		mimeType: 'text/csv',
	});
	const resumed = await workflow.finished(execution);
	expect(resumed.items('Handoff', APPROVED)).toMatchObject([
		{ credit: { order: 'A;-1', amount: 450 } },
	]);

	const rows = run.items('Rows');
	const replayed = {
		action: 'store_credit',
		args: { order: 'A;-1', amount: 900 },
		facts: { paid: 1000 },
	};
	expect((await readExportedCases(rows)).cases).toMatchObject([replayed]);
	// The Evaluation Trigger reads its test set from a Data table.
	const project = await client.rest<{ id: string }>('GET', '/projects/personal');
	const tables = `/projects/${project.id}/data-tables`;
	const columns = EXPORT_COLUMNS.map((name) => ({
		name,
		type: name === 'mandatory' ? 'boolean' : 'string',
	}));
	const table = await client.rest<{ id: string }>('POST', tables, { name: scope, columns });
	await client.rest('POST', `${tables}/${table.id}/insert`, { data: rows, returnType: 'count' });
	const dataTableId = { __rl: true, mode: 'id', value: table.id };
	const evaluation = new WorkflowBuilder()
		.webhook()
		.add(
			'Test set',
			'base.evaluationTrigger',
			{ source: 'dataTable', dataTableId },
			{ typeVersion: 4.7 },
		);
	expect((await (await publish(evaluation)).run({})).items('Test set')).toMatchObject(rows);

	const erased = await runLog({
		Unscoped: [
			'record.eraseConversation',
			{ conversationId: scope, scope: '={{ $json.nothing }}' },
			goesOn,
		],
		Erase: ['record.eraseConversation', { conversationId: scope }],
		Prune: ['record.prune'],
		Numbers: ['metric.get', { filters }],
		Get: ['case.get', { caseId: first('Open').id }],
	});
	expect(erased.items('Unscoped')).toEqual([{ error: 'Scope is empty.' }]);
	expect(erased.items('Erase')).toMatchObject([{ verdicts: 6, cases: 1 }]);
	expect(erased.items('Prune')).toMatchObject([{ retentionDays: null }]);
	expect(erased.items('Numbers')).toMatchObject([{ requests: 4 }]);
	expect(erased.error).toContain('No case has the ID');
});

test('the example reports a complaint, which stays open until it is linked', async () => {
	const scope = unique();
	const verdictId = (await credits(scope, 100)).execution.items('Guard', ALLOW)[0].holdpoint.id;
	await (await publishUpgraded('confident-errors')).run({ verdictId, complaint: scope });
	const { parsed } = await mailbox.waitForMail(scope);
	expect(parsed.text).toContain('1 requests, 0 abstentions and 1 confident errors');
	const run = await runLog({
		Open: ['error.getAll', { filters: { scope } }],
		Link: ['error.link', { verdictId, linkedTo: 'more than was paid', by: 'reviewer' }],
		Numbers: ['metric.get', { filters: { scope } }],
	});
	expect(run.items('Open')).toMatchObject([{ verdictId, status: 'open', reportedBy: 'customer' }]);
	expect(run.items('Link')).toMatchObject([{ status: 'linked' }]);
	expect(run.items('Numbers')).toMatchObject([{ confidentErrors: 1, openConfidentErrors: 0 }]);
});
