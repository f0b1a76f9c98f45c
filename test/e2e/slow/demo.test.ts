// `npm start`, as a user runs it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readTour } from '../../../scripts/demo/play-tour';
import { DemoState } from '../../../scripts/demo/state';
import { N8nClient, type SavedWorkflow } from '../../../scripts/host/client';
import { exampleNames } from '../../../scripts/host/workflow';
import { useHarness, waitFor } from '../support/harness';

const { model } = useHarness();

function startDemo(env: Record<string, string>, ...args: string[]) {
	const child = spawn(process.execPath, ['scripts/bootstrap.mjs', 'start', ...args], {
		env: {
			...process.env,
			HOLDPOINT_MODEL_URL: '',
			HOLDPOINT_MODEL_KEY: '',
			HOLDPOINT_MODEL_NAME: '',
			...env,
		},
	});
	const demo = { child, output: '', exitCode: once(child, 'close').then(([code]) => code) };
	for (const stream of [child.stdout, child.stderr])
		stream.on('data', (text) => (demo.output += text));
	onTestFinished(async () => {
		child.kill();
		await demo.exitCode;
	});
	return demo;
}

test('the demo plays its tour, stops on Ctrl-C, keeps an edit and reports a failing model', async () => {
	const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-demo-'));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	const env = { HOLDPOINT_DEMO_FOLDER: folder };
	const steps = await readTour();

	const first = startDemo(env);
	const isUp = () => first.output.includes('Ctrl-C') || first.child.exitCode !== null;
	await waitFor('the tour to end', isUp, 300_000);
	expect(first.output).toContain('SCRIPTED');
	expect(first.output).toContain(`${steps.length}. ${steps.at(-1)!.title}`);
	expect(first.output).not.toContain('✗');
	const twice = startDemo(env);
	expect([await twice.exitCode, twice.output]).toEqual([
		1,
		expect.stringContaining('already running'),
	]);

	const client = new N8nClient(first.output.match(/n8n editor +(\S+)/)![1]!);
	await client.signIn();
	const published = await client.rest<{ active: boolean }[]>('GET', '/workflows');
	expect(published.filter(({ active }) => active)).toHaveLength(exampleNames().length);
	const edited = `/workflows/${new DemoState(folder).workflows[steps.at(-1)!.example]!.id}`;
	const { nodes, connections } = await client.rest<SavedWorkflow>('GET', edited);
	nodes[0]!.notes = 'My own note';
	await client.rest('PATCH', edited, { nodes, connections });
	first.child.kill('SIGINT');
	expect(await first.exitCode).toBe(0);
	await expect(fetch(client.url)).rejects.toThrow();

	model.scripts.set('own', () => ({ fault: { status: 400, body: { error: { message: 'No' } } } }));
	const own = {
		HOLDPOINT_MODEL_URL: model.urlFor('own'),
		HOLDPOINT_MODEL_KEY: 'key',
		HOLDPOINT_MODEL_NAME: 'my-model',
	};
	const second = startDemo({ ...env, ...own }, '--once');
	expect(await second.exitCode, second.output).toBe(1);
	expect(second.output).toContain('you have edited this workflow');
	expect(new Set(model.turns.map(({ request }) => request.model))).toEqual(new Set(['my-model']));
}, 600_000);
