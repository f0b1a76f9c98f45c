// The packed command, with its runtime dependencies only: n8n is not installed beside it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../lib/store/open';
import { readSetting, writeSetting } from '../../lib/store/settings';
import { installPackage, PACKAGE_NAME } from '../../scripts/host/install';
import { agent, canvas, guard, node, POLICY, post } from '../audit/canvas';
import { freshDatabaseUrl } from '../support/postgres';

const cwd = mkdtempSync(path.join(tmpdir(), 'holdpoint-command-'));
afterAll(() => rmSync(cwd, { recursive: true }));
await installPackage(cwd);
const installed = path.join(cwd, '.n8n/nodes/node_modules', PACKAGE_NAME);

function holdpoint(line: string, input: unknown = '', from = installed) {
	const args = [path.join(from, 'dist/cli/holdpoint.js'), ...line.split(' ').filter(Boolean)];
	const { status, stdout, stderr } = spawnSync(process.execPath, args, {
		cwd,
		input: typeof input === 'string' ? input : JSON.stringify(input),
		encoding: 'utf8',
	});
	return { status, stdout, stderr };
}

const past = {
	caseId: 'c1',
	action: 'credit',
	args: { amount: 300 },
	openedAt: '2026-03-10T12:00:00Z',
	guardOutcome: 'ask',
};
mkdirSync(path.join(cwd, 'flows'));
for (const [file, content] of Object.entries({
	'policy.json': POLICY,
	'policy.csv': 'action;effect;reversible;amount field;limit\ncredit;write;yes;amount;500\n',
	'broken.json': { actions: [{ name: 'credit', efect: 'read' }] },
	'list.json': [],
	'flows/open.json': canvas({ Agent: agent, Refund: post }, 'Agent > Refund'),
	'flows/safe.json': canvas(
		{ Agent: agent, Guard: guard('actionGuard'), Refund: post },
		'Agent > Guard:0 > Refund',
	),
	'code.json': canvas({ Agent: agent, Script: node('code') }, 'Agent > Script'),
	'loose.json': canvas({ Agent: agent }, 'Agent > Gone'),
	'lax.json': canvas({ Guard: guard('actionGuard', { policyJson: { ...POLICY, rules: [] } }) }),
	'approved.json': [{ ...past, decision: 'approved' }],
	'rejected.json': [{ ...past, decision: 'rejected' }],
})) {
	writeFileSync(
		path.join(cwd, file),
		typeof content === 'string' ? content : JSON.stringify(content),
	);
}

test.each([
	['--help', 0, 'Usage: holdpoint COMMAND'],
	['--version', 0, JSON.parse(readFileSync('package.json', 'utf8')).version],
	['', 2, 'Name a command'],
	['constructor', 2, 'is not a command'],
	['audit -h', 0, '--draft-policy'],
	['audit', 2, 'See "holdpoint audit --help"'],
	['audit flows --jsno', 2, "Unknown option '--jsno'"],
	['audit flows --fail-on all', 2, 'takes write, unknown, warning'],
	['audit policy.json', 2, 'policy.json: It is not an n8n workflow: it looks like a policy'],
	['audit flows/open.json', 0, 'Unguarded: 1 write'],
	['audit flows --fail-on write', 1, 'fails on: Refund'],
	['audit flows --fail-on write --accept Refund', 0, '2 workflows'],
	['audit flows/safe.json --fail-on warning', 0, 'deny, ask or runs free (Guard)'],
	['audit code.json --fail-on write', 0, '1 unknown'],
	['audit code.json --fail-on unknown', 1, 'Script'],
	['audit loose.json --fail-on write', 0, 'warning: A connection names "Gone"'],
	['audit loose.json --fail-on unknown', 1, 'Gone'],
	['audit lax.json --fail-on unknown', 0, 'denies nothing'],
	['audit lax.json --fail-on warning', 1, 'fails on: Guard'],
	['store move', 2, 'one command: copy'],
	['replay approved.json', 2, '--policy FILE'],
	['replay --policy policy.json approved.json --fail-on conflict', 0, '1 case: 1 changed'],
	['replay --policy policy.json approved.json --fail-on change', 1, 'within the limit of 500'],
	['replay --policy policy.csv rejected.json --fail-on conflict', 1, "against a person's decision"],
	['replay --policy policy.json rejected.json --json', 0, '"after": "allow"'],
])('holdpoint %s exits %i', (line, code, said) => {
	const { status, stdout, stderr } = holdpoint(line);
	expect(stdout + stderr).toContain(said);
	expect(status).toBe(code);
});

test('store copy takes a SQLite store to PostgreSQL', async () => {
	const url = await freshDatabaseUrl();
	const sqlite = await openStore({ kind: 'sqlite', file: path.join(cwd, 'store.sqlite') });
	await writeSetting(sqlite, 'colour', 'green');
	await sqlite.destroy();

	const { status, stdout } = holdpoint(`store copy --from store.sqlite --to ${url}`);
	expect([status, stdout]).toEqual([0, expect.stringMatching(/settings +1/)]);
	const postgres = await openStore({ kind: 'postgres', url });
	expect(await readSetting(postgres, 'colour').finally(() => postgres.destroy())).toBe('green');
});

describe('audit', () => {
	test('a bad file fails the run, and the others are still reported', () => {
		const { status, stdout, stderr } = holdpoint('audit gone.json flows/open.json --json');
		expect([status, stderr]).toEqual([2, 'holdpoint: gone.json: There is no such file.\n']);
		expect(JSON.parse(stdout).actions).toMatchObject([
			{ file: 'flows/open.json', node: 'Refund', effect: 'write', guarded: false },
		]);
	});

	test("a node's name cannot steer the terminal", () => {
		const name = 'A\u001b[2J\nB';
		const { stdout } = holdpoint(
			'audit -',
			canvas({ Agent: agent, [name]: post }, `Agent > ${name}`),
		);
		expect(stdout).toContain('A [2J B');
	});

	test('its draft works as a policy', () => {
		writeFileSync(path.join(cwd, 'draft.json'), holdpoint('audit flows --draft-policy').stdout);
		const { stdout } = holdpoint('hook --policy draft.json', {
			tool_name: 'Refund',
			tool_input: {},
		});
		expect(stdout).toContain('Refund cannot be undone');
	});
});

describe('hook', () => {
	const call = (amount) => ({
		hook_event_name: 'PreToolUse',
		tool_name: 'credit',
		tool_input: { amount },
	});

	test('is silent on allow', () => {
		expect(holdpoint('hook --policy policy.json', call(5))).toEqual({
			status: 0,
			stdout: '',
			stderr: '',
		});
	});

	test.each([
		[5, '--approve', 'allow', 'within the limit'],
		[900, '--language pt', 'ask', 'limite de 500'],
		[9000, '', 'deny', 'greater than 5000'],
	])('answers a credit of %i %s with %s', (amount, flags, permissionDecision, reason) => {
		const { status, stdout } = holdpoint(`hook --policy policy.json ${flags}`, call(amount));
		const permissionDecisionReason = expect.stringContaining(reason);
		expect([status, JSON.parse(stdout)]).toEqual([
			0,
			{
				hookSpecificOutput: {
					hookEventName: 'PreToolUse',
					permissionDecision,
					permissionDecisionReason,
				},
			},
		]);
	});

	test.each([
		['', call(5), '--policy FILE'],
		['policy.json', call(5), '--policy FILE'],
		['--policy gone.json', call(5), 'no such file'],
		['--policy broken.json', call(5), 'efect'],
		['--policy policy.json --policy policy.csv', call(5), 'given twice'],
		['--policy policy.json --facts list.json', call(5), 'must be a JSON object'],
		['--policy policy.json', '', 'empty'],
		['--policy policy.json', '{"tool_name":', 'not valid JSON'],
		['--policy policy.json', { tool_input: {} }, 'no tool_name'],
		['--policy policy.json', { tool_name: 'lookup' }, 'not a JSON object'],
		['--policy policy.json', { ...call(5), hook_event_name: 'PostToolUse' }, 'PostToolUse'],
	])('exits 2 on its own failure: %s %j', (flags, input, cause) => {
		expect(holdpoint(`hook ${flags}`, input)).toEqual({
			status: 2,
			stdout: '',
			stderr: expect.stringContaining(cause),
		});
	});

	function start() {
		const command = path.join(installed, 'dist/cli/holdpoint.js');
		const hook = spawn(process.execPath, [command, 'hook', '--policy', 'policy.json'], { cwd });
		onTestFinished(() => void hook.kill());
		return { hook, exited: once(hook, 'exit') };
	}

	test('exits 2 when its input never ends', async () => {
		const { hook, exited } = start();
		hook.stdin.write(JSON.stringify(call(5)));
		const said = await Promise.all([text(hook.stdout), text(hook.stderr)]);
		expect(said).toEqual(['', expect.stringContaining('The input did not end')]);
		expect(await exited).toEqual([2, null]);
	}, 120_000);

	test('exits 2 when nobody can read its denial', async () => {
		const { hook, exited } = start();
		await once(hook.stdout.destroy(), 'close');
		hook.stdin.end(JSON.stringify(call(9000)));
		expect(await exited).toEqual([2, null]);
	});

	test('exits 2 when its dependencies are missing', () => {
		const bare = path.join(cwd, 'bare');
		cpSync(path.join(installed, 'dist'), path.join(bare, 'dist'), { recursive: true });
		expect(holdpoint('hook --policy policy.json', call(5), bare)).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('Cannot find module'),
		});
	});
});
