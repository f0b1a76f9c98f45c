import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { policyOfForm } from '../../lib/checks/policy/typed/from-form';
import { readExportedCases } from '../../lib/offline/replay/exported-cases';
import { replayCases } from '../../lib/offline/replay/replay';
import { answer } from '../../scripts/host/case-page';
import { unique, useHarness, WorkflowBuilder } from './support/harness';

const { publish, publishUpgraded, mailbox } = useHarness();

function examplePolicy(limit: number) {
	const { nodes } = JSON.parse(readFileSync('test/upgrade/release-1/store-credit.json', 'utf8'));
	const { parameters } = nodes.find(({ name }) => name === 'Action Guard');
	parameters.actions.action[0].limit = limit;
	return policyOfForm(parameters, 'actionGuard').policy;
}

test("Review Log's export replays unchanged under its own policy, and shows what a higher limit does", async () => {
	// A spreadsheet would take this segment for a formula, so the CSV escapes it.
	const parameters = { 'Action Guard': { 'options.segment': '+55' } };
	const credits = await publishUpgraded('store-credit', { parameters });
	for (const [amount, choice] of [
		[600, 'approved'],
		[900, 'rejected'],
	] as const) {
		const id = unique();
		const request = {
			conversation: id,
			message: `I want ${amount} back`,
			order: { id, total: 1000 },
		};
		const waiting = await credits.run({ requests: [request] });
		await answer((await mailbox.waitForMail(id)).links[0]!, {
			choice,
			reason: 'Checked the order',
		});
		await credits.finished(waiting);
	}

	const exporting = { resource: 'case', operation: 'export', filters: { scope: credits.id } };
	const flow = new WorkflowBuilder()
		.webhookItems()
		.add('Rows', 'holdpoint.reviewLog', exporting)
		.add('One', 'n8n-nodes-base.limit', { maxItems: 1 })
		.add('File', 'holdpoint.reviewLog', { ...exporting, format: 'csv' })
		.add('Text', 'n8n-nodes-base.extractFromFile', { operation: 'text' });
	const execution = await (await publish(flow)).run({ items: [{}] });
	const exported = await readExportedCases(JSON.stringify(execution.items('Rows')));
	expect(await readExportedCases(execution.items('Text')[0].data)).toEqual(exported);

	expect(replayCases(examplePolicy(500), exported)).toMatchObject({ replayed: 2, unchanged: 2 });
	expect(replayCases(examplePolicy(1000), exported).changed).toMatchObject([
		{ after: 'allow', decision: 'rejected', againstDecision: true },
		{ after: 'allow', decision: 'approved', againstDecision: false },
	]);
});
