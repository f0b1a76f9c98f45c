import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openAiToolGuard } from '../../lib/offline/runtimes/openai';
import { cached, CHECKOUT, hashOfFiles } from '../../scripts/host/cache';
import { run } from '../../scripts/host/programs';
import { POLICY } from '../audit/canvas';

const SDKS = 'test/runtimes/sdks';
const folder = await cached(`sdks-${hashOfFiles([`${SDKS}/package-lock.json`])}`, (cwd) => {
	cpSync(path.join(CHECKOUT, SDKS), cwd, { recursive: true });
	// The optional packages are Claude Code's binaries, which no test runs.
	return run('npm', ['ci', '--ignore-scripts', '--omit=optional', '--no-audit', '--no-fund'], {
		cwd,
	});
});

test("both adapters fit the SDKs' published types", () => {
	const project = mkdtempSync(path.join(tmpdir(), 'holdpoint-types-'));
	onTestFinished(() => rmSync(project, { recursive: true }));
	symlinkSync(path.join(folder, 'node_modules'), path.join(project, 'node_modules'));
	copyFileSync(path.join(CHECKOUT, SDKS, 'usage.mts'), path.join(project, 'usage.mts'));
	const compilerOptions = {
		strict: true,
		noEmit: true,
		skipLibCheck: true,
		target: 'esnext',
		module: 'nodenext',
		types: ['node'],
		typeRoots: [path.join(CHECKOUT, 'node_modules/@types')],
		paths: { 'holdpoint/*': [path.join(CHECKOUT, 'lib/offline/runtimes/*.ts')] },
	};
	writeFileSync(
		path.join(project, 'tsconfig.json'),
		JSON.stringify({ compilerOptions, files: ['usage.mts'] }),
	);
	const tsc = path.join(CHECKOUT, 'node_modules/typescript/bin/tsc');
	const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', project], {
		encoding: 'utf8',
	});
	expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
}, 180_000);

describe("in OpenAI's own runner", () => {
	const load = createRequire(path.join(folder, 'package.json'));
	const { Agent, Runner, RunState, setTracingDisabled, tool } = load('@openai/agents');
	const { assistantMessage, functionCall, ScriptedModel } = load('@openai/agents/testing');
	const { z } = load('zod');
	setTracingDisabled(true);

	function shop(args, { policy = POLICY, options = {}, override = {}, config = {} }: any = {}) {
		const ran = [];
		const model = new ScriptedModel([
			[functionCall('credit', args, { callId: 'call-1' })],
			[assistantMessage('Done')],
		]);
		const credit = tool({
			...openAiToolGuard(policy, 'credit', options),
			description: 'Gives store credit',
			parameters: z.object({ amount: z.number() }),
			execute: async ({ amount }) => ran.push(amount),
			...override,
		});
		const agent = new Agent({ name: 'Support', model, tools: [credit] });
		const runner = new Runner({ tracingDisabled: true, ...config });
		return {
			ran,
			told: () => JSON.stringify(model.calls.at(-1).request.input),
			start: (context = {}) => runner.run(agent, 'Credit, please', { context }),
			// Through text, as when the answer comes to another process.
			async answer(paused, choice) {
				const state = await RunState.fromString(agent, paused.state.toString());
				state[choice](state.getInterruptions()[0]);
				return runner.run(agent, state);
			},
		};
	}

	test('a small credit runs', async () => {
		const { start, ran } = shop({ amount: 100 });
		expect((await start()).finalOutput).toBe('Done');
		expect(ran).toEqual([100]);
	});

	test.each([
		['approve', {}, [900]],
		['approve', { toolExecution: { preApprovalInputGuardrails: true } }, [900]],
		['reject', {}, []],
	])('a large one pauses, and after %s (%j) has run %j', async (choice, config, expected) => {
		const { start, answer, ran } = shop({ amount: 900 }, { config });
		const paused = await start();
		expect([paused.interruptions.length, ran]).toEqual([1, []]);
		await answer(paused, choice);
		expect(ran).toEqual(expected);
	});

	test('a denied one asks nobody, and the model is told why', async () => {
		const { start, ran, told } = shop({ amount: 9000 });
		expect([(await start()).interruptions, ran]).toEqual([[], []]);
		expect(told()).toContain('is greater than 5000');
	});

	test('an approval does not outrank a denial that holds by then', async () => {
		let blocked = false;
		const rules = [
			{ action: '*', then: 'deny', when: [{ field: 'facts.blocked', is: 'equals', value: true }] },
		];
		const { start, answer, ran } = shop(
			{ amount: 900 },
			{ policy: { ...POLICY, rules }, options: { facts: () => ({ blocked }) } },
		);
		const paused = await start();
		blocked = true;
		await answer(paused, 'approve');
		expect(ran).toEqual([]);
	});

	test("facts can come from the run's context", async () => {
		const rules = [
			{ action: '*', then: 'deny', when: [{ field: 'facts.country', is: 'notIn', value: ['BR'] }] },
		];
		const { start, ran } = shop(
			{ amount: 5 },
			{ policy: { ...POLICY, rules }, options: { facts: ({ context }) => context } },
		);
		await start({ country: 'BR' });
		expect(ran).toEqual([5]);
	});

	test.each([
		[
			'the guardrail alone meets an ask',
			{ amount: 900 },
			{ override: { needsApproval: false } },
			'Nobody approved',
		],
		[
			'the facts fail',
			{ amount: 1 },
			{ options: { facts: () => Promise.reject(new Error('CRM down')) } },
			'CRM down',
		],
		[
			'the schema makes a denied amount of it',
			{ amount: 90 },
			{
				override: {
					parameters: z.object({ amount: z.number().overwrite((amount) => amount * 100) }),
				},
			},
			'greater than 5000',
		],
	])('nothing runs when %s', async (_, args, setup, reason) => {
		const { start, ran, told } = shop(args, setup);
		await start();
		expect(ran).toEqual([]);
		expect(told()).toContain(reason);
	});
});
