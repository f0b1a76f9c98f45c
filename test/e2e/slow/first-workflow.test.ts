// The README's "Guard a write" and Tool Guard's page, step by step, in a new n8n's editor.
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openEditor, openNodeForm } from '../../../scripts/host/browser';
import { LOOPBACK } from '../../../scripts/host/ports';
import type { PublishOptions } from '../../../scripts/host/stage';
import { SMTP_LOGIN } from '../../../scripts/stand-ins/mailbox';
import { Editor } from '../support/editor';
import { call, httpTool, obedient, plan } from '../support/guarded-agent';
import { SHOP_URL, useHarness, waitFor, WorkflowBuilder } from '../support/harness';

const { ownN8n, standIns, mailbox, slack, recorder } = useHarness();

const WALK_TIMEOUT_MS = 600_000;

function unguardedWorkflow() {
	const jsonOutput = JSON.stringify({ credits: [{ amount: 20 }, { amount: 900 }] });
	const write = {
		method: 'POST',
		url: `${SHOP_URL}/credits`,
		sendBody: true,
		specifyBody: 'json',
		jsonBody: '={{ { amount: $json.amount } }}',
	};
	return new WorkflowBuilder('Store credit')
		.add('Start', 'base.manualTrigger')
		.add('Requests', 'base.set', { mode: 'raw', jsonOutput }, { typeVersion: 3.4 })
		.add('Proposal', 'base.splitOut', { fieldToSplitOut: 'credits' })
		.add('Give Credit', 'base.httpRequest', write, { typeVersion: 4.2, position: [1400, 0] });
}

function unguardedAgent() {
	const text = plan(...[20, 900].map((amount) => [call('store_credit', { amount })]));
	const tool = httpTool('/tool-credits', { amount: 'number' });
	return new WorkflowBuilder('Credit agent')
		.add('Start', 'base.manualTrigger')
		.agent('Agent', { text })
		.attach('Agent', 'ai_tool', 'store credit', 'base.httpRequestTool', tool, {
			typeVersion: 4.2,
			position: [100, 800],
		});
}

/** On the shared n8n, the editor would pick another test's credential by itself. */
async function openInNewN8n(flow: WorkflowBuilder, options?: PublishOptions) {
	const { n8n, stage } = await ownN8n();
	await n8n.client.createCredential(
		'holdpointSlackApi',
		standIns.credentialData('holdpointSlackApi')!,
	);
	const workflow = await stage.save(flow, options);
	const browser = await launchBrowser();
	onTestFinished(() => browser.close());
	const editor = new Editor(await openEditor(browser, n8n.address, workflow.id));

	/** Runs the workflow, and gives what reached the back end once the 900 was approved as 650. */
	async function runAndApprove(path: string, linkOfCase: () => Promise<string>) {
		const credits = () => recorder.received(path).map(({ body }) => body.amount);
		await editor.part('execute-workflow-button').click();
		const link = await linkOfCase();
		expect(credits()).not.toContain(900);

		const reviewer = await browser.newPage();
		reviewer.setDefaultTimeout(90_000);
		await reviewer.goto(link);
		await reviewer.getByLabel('amount').fill('650');
		await reviewer.getByLabel('Your name').fill('Reviewer');
		await reviewer.getByRole('button', { name: 'Approve' }).click();
		await reviewer.getByText('Your decision is saved').waitFor();

		const [latest] = await n8n.client.executionSummaries(workflow.id);
		expect((await workflow.finished(latest)).status).toBe('success');
		return credits().sort((a, b) => a - b);
	}
	const isSaved = (holds) =>
		waitFor('the editor to save', async () =>
			holds(await n8n.client.rest('GET', `/workflows/${workflow.id}`)),
		);
	return { editor, runAndApprove, isSaved };
}

async function sendByEmail(editor: Editor) {
	await editor.pickSeveral('channels', ['Email', 'Slack']);
	await editor.fill({ emailTo: 'reviewer@example.com' });

	await editor.page.getByRole('button', { name: 'Connect to Holdpoint SMTP' }).click();
	const server = { host: LOOPBACK, port: mailbox.smtpPort, from: 'agent@example.com' };
	await editor.fill({ ...server, ...SMTP_LOGIN });
	await editor.pick('security', 'None');
	await editor.part('credential-save-button').click();
	await editor.part('editCredential-modal').waitFor({ state: 'hidden' });
	await editor.closeForm();
}

test(
	'a new user guards a write in 12 clicks, and deletes no wire',
	{ timeout: WALK_TIMEOUT_MS },
	async () => {
		const { editor, runAndApprove } = await openInNewN8n(unguardedWorkflow());
		const { page } = editor;
		await page.evaluate("window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)");
		const type = async (field: string, text: string) => {
			const input = editor.field(field).locator('input');
			await input.click();
			await input.fill(text);
			await input.blur();
		};
		const closeForm = async () => {
			await editor.part('ndv-close-button').click();
			await editor.part('node-parameters').waitFor({ state: 'hidden' });
		};

		await editor.onConnection('Proposal', 'Give Credit', 'add');
		await editor.addNode('refund', 'Action Guard');
		await type('name', 'store_credit');
		await editor.field('reversible').locator('.el-switch').click();
		await type('amountField', 'amount');
		await type('limit', '500');
		await closeForm();
		await editor.addSubNode('Action Guard', 'Person', 'Human Handoff');
		await type('slackChannel', '#credits');
		await closeForm();

		expect(await page.evaluate('clicks')).toBeLessThanOrEqual(12);
		const link = async () => (await slack.waitForMessage('900')).links[0]!;
		expect(await runAndApprove('/credits', link)).toEqual([20, 650]);
	},
);

test('a new user guards a tool in the editor', { timeout: WALK_TIMEOUT_MS }, async () => {
	const { editor, runAndApprove, isSaved } = await openInNewN8n(unguardedAgent(), {
		script: obedient,
	});
	await editor.addSubNode('Agent', 'Tool', 'Tool Guard');
	await editor.closeForm();
	await editor.onConnection('store credit', 'Agent', 'delete');
	await editor.connect('store credit', '', 'Tool Guard', 'Tools');
	await isSaved(
		({ connections }) => connections['store credit']?.ai_tool[0][0]?.node === 'Tool Guard',
	);
	await openNodeForm(editor.page, 'Tool Guard');
	await editor.part('rlc-input').first().click();
	await editor.page
		.locator('[data-test-id="rlc-item"]:visible', { hasText: 'store_credit' })
		.click();
	await editor.field('reversible').locator('.el-switch').click();
	await editor.fill({ amountField: 'amount', limit: 500 });
	await editor.closeForm();

	await editor.addSubNode('Tool Guard', 'Person', 'Human Handoff');
	await sendByEmail(editor);
	expect(
		await runAndApprove('/tool-credits', async () => (await mailbox.waitForMail('900')).links[0]!),
	).toEqual([20, 650]);
});
