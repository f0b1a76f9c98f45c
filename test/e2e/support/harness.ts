// What an end-to-end test file starts from. See docs/testing.md.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, inject, onTestFailed, onTestFinished } from 'vitest';
import { upgradeWorkflows } from '../../../lib/offline/upgrade/upgrade';
import { type EditorView, launchBrowser, openEditor } from '../../../scripts/host/browser';
import { N8nClient } from '../../../scripts/host/client';
import { type N8nOptions, startN8n } from '../../../scripts/host/n8n';
import { startQueueMode } from '../../../scripts/host/queue-mode';
import { type PublishOptions, Stage } from '../../../scripts/host/stage';
import { StandIns } from '../../../scripts/stand-ins/stand-ins';

export { WorkflowBuilder } from '../../../scripts/host/builder';
export { waitFor } from '../../../scripts/host/wait';
export { nodeNamed, readExample } from '../../../scripts/host/workflow';
export { rateLimited, slackError } from '../../../scripts/stand-ins/slack';
export { SHOP_URL } from '../../../scripts/stand-ins/stand-ins';

/** A name that no other test uses, for a conversation, a scope or a channel. */
export function unique(prefix = 'test') {
	return `${prefix}-${randomUUID().slice(0, 8)}`;
}

/** Publishes an example of the first release, as `holdpoint upgrade` leaves it. */
export async function publishUpgraded(stage: Stage, name: string, options: PublishOptions = {}) {
	const released = JSON.parse(readFileSync(`test/upgrade/release-1/${name}.json`, 'utf8'));
	const hasModel = existsSync(`test/upgrade/models/${name}.ts`);
	const script = hasModel ? (await import(`../../upgrade/models/${name}.ts`)).default : 'echo';
	return stage.publish(upgradeWorkflows(released).exported as any, { script, ...options });
}

function nameLogOnFailure(...logFiles: string[]) {
	onTestFailed(() => console.error(`n8n's log: ${logFiles.join(', ')}`));
}

/**
 * Call it once, at the top of a file. n8n is shared by all files. The stand-ins are this file's
 * own and run in its process, so a script is a plain function and a fault disturbs no other file.
 */
export function useHarness() {
	const n8n = inject('n8n');
	const client = new N8nClient(n8n.url, n8n.cookie);
	const standIns = new StandIns();
	const stage = new Stage(client, standIns);
	let launched: Promise<Browser> | undefined;
	const browser = () => (launched ??= launchBrowser());

	beforeAll(async () => void (await standIns.listen()));
	beforeEach(() => {
		nameLogOnFailure(n8n.logFile);
		standIns.model.fault = standIns.mailbox.fault = standIns.slack.fault = undefined;
		standIns.sheets.fault = standIns.sheets.tokenFault = undefined;
		standIns.slack.nextFaults.length = standIns.sheets.nextFaults.length = 0;
	});
	afterAll(async () => {
		await launched?.then(
			(it) => it.close(),
			() => {}, // The test that asked for it has already failed with the cause.
		);
		await stage.unpublishAll();
		await standIns.close();
	});

	return {
		...standIns,
		standIns,
		n8n,
		client,
		save: stage.save.bind(stage),
		publish: stage.publish.bind(stage),
		publishExample: stage.publishExample.bind(stage),
		publishUpgraded: (name: string, options?: PublishOptions) =>
			publishUpgraded(stage, name, options),

		/** A page with no login, closed with the test. */
		async newPage(options: BrowserContextOptions = {}) {
			const context = await (await browser()).newContext(options);
			onTestFinished(() => context.close());
			return context.newPage();
		},

		async openEditor(workflow: { id: string }, view: EditorView = {}) {
			const page = await openEditor(await browser(), n8n, workflow.id, view);
			onTestFinished(() => page.close());
			return page;
		},

		/** An n8n for this test alone, to restart, kill or configure. It uses this file's stand-ins. */
		async ownN8n(options: N8nOptions = {}) {
			const own = await startN8n(options);
			nameLogOnFailure(own.logFile);
			onTestFinished(() => own.close());
			return { n8n: own, stage: new Stage(own.client, standIns) };
		},

		/** A main and two workers on PostgreSQL and Redis, for this test alone. */
		async queueModeN8n(env: Record<string, string> = {}) {
			const queue = await startQueueMode(env);
			nameLogOnFailure(...[queue.main, ...queue.workers].map(({ logFile }) => logFile));
			onTestFinished(() => queue.close());
			return { ...queue, stage: new Stage(queue.main.client, standIns) };
		},
	};
}
