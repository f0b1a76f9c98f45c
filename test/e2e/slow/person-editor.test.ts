import { expect, test } from 'vitest';
import { Editor } from '../support/editor';
import { useHarness, WorkflowBuilder } from '../support/harness';

const { save, openEditor } = useHarness();

test('the plus under Person adds a connected Human Handoff that asks only where to send', async () => {
	const action = { name: 'credit', reversible: true, amountField: 'amount', limit: 500 };
	const parameters = { actions: { action: [action] }, options: { observe: true } };
	const flow = new WorkflowBuilder().webhook().add('Guard', 'holdpoint.actionGuard', parameters);
	const editor = new Editor(await openEditor(await save(flow)));
	await editor.page.getByText('OBSERVE ONLY: credit: ask over 500').waitFor();

	await editor.addSubNode('Guard', 'Person', 'Human Handoff');
	expect(await editor.field('mode').locator('input').inputValue()).toBe('Person for a Guard');
	expect(await editor.field('verb').count()).toBe(0);
	await editor.fill({ slackChannel: '#support' });
	await editor.closeForm();
	const wire = '[data-source-node-name="Human Handoff"][data-target-node-name="Guard"]';
	await editor.page.locator(wire).first().waitFor({ state: 'attached' });

	await editor.page.locator('[data-test-id="canvas-node"][data-node-name="Guard"]').dblclick();
	await editor.pick('source', 'Google Sheet');
	await editor.part('resource-locator-document').waitFor();
});
