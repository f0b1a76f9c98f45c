import { expect, test } from 'vitest';
import { Editor } from '../support/editor';
import { addAgent, httpTool } from '../support/guarded-agent';
import { useHarness, waitFor, WorkflowBuilder } from '../support/harness';

const { save, client, openEditor } = useHarness();

test('the plus under each input adds its kind of node, and the form lists the tools before any run', async () => {
	const flow = addAgent(new WorkflowBuilder().webhookItems(), 3.1);
	flow.attach('Agent', 'ai_tool', 'Guard', 'holdpoint.toolGuard');
	const settings = { typeVersion: 4.2, position: [-400, 900] };
	flow.attach(
		'Guard',
		'ai_tool',
		'refund',
		'base.httpRequestTool',
		httpTool('/refund', {}),
		settings as any,
	);
	const workflow = await save(flow);
	const editor = new Editor(await openEditor(workflow));
	await editor.addSubNode('Guard', 'Tools', 'Code Tool');
	await editor.closeForm();
	await editor.addSubNode('Guard', 'Person', 'Human Handoff');
	await editor.closeForm();

	const saved = await waitFor('the editor to save', async () => {
		const now = await client.rest<any>('GET', `/workflows/${workflow.id}`);
		return now.connections['Human Handoff'] && now;
	});
	expect(['Code Tool', 'Human Handoff'].map((name) => saved.connections[name].ai_tool[0])).toEqual(
		[0, 1].map((index) => [{ node: 'Guard', type: 'ai_tool', index }]),
	);
	expect(saved.nodes.at(-1).parameters.mode).toBe('reviewer');

	await editor.page.locator('[data-test-id="canvas-node"][data-node-name="Guard"]').dblclick();
	await editor.part('rlc-input').first().click();
	const listed = editor.page.locator('[data-test-id="rlc-item"]:visible');
	await listed.first().waitFor();
	expect((await listed.allInnerTexts()).map((text) => text.trim())).toEqual([
		'refund (looks like: write)',
		'Code_Tool',
	]);
});
