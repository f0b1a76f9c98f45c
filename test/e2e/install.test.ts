import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CHECKOUT } from '../../scripts/host/cache';
import { PACKAGE_NAME } from '../../scripts/host/install';
import { useHarness, WorkflowBuilder } from './support/harness';
import {
	installAsN8nDoes,
	installAsTheReadmeSays,
	installFromGit,
	nodesFolder,
	outputOf,
	packageFolder,
} from './support/installs';

const { ownN8n } = useHarness();

/** With an empty npm cache, a git install first downloads every development dependency. */
const INSTALL_TIMEOUT_MS = 600_000;
const TSC = path.join(CHECKOUT, 'node_modules/typescript/bin/tsc');
const COMMAND_LINK = 'node_modules/.bin/holdpoint';

const namesIn = (pattern: string) =>
	globSync(pattern, { cwd: CHECKOUT }).map((file) =>
		path.basename(file).replace(/^(.)(\w*).*/, (_all, first, rest) => first.toLowerCase() + rest),
	);

const USES_THE_LIBRARY = `
import { type ActionOutcome, decideAction, parsePolicy } from '${PACKAGE_NAME}';

const policy = parsePolicy({
	actions: [
		{ name: 'credit', effect: 'write', reversible: true, amount: { field: 'args.amount', limit: 500 } },
	],
});
const outcomes = [20, 900].map(
	(amount): ActionOutcome => decideAction(policy, { action: 'credit', args: { amount } }).outcome,
);
// @ts-expect-error: this would compile if the types were missing
const wrong: number[] = outcomes;
console.log(outcomes.join());
`;

const WAYS = [
	{ way: "with the README's command", install: installAsTheReadmeSays, command: COMMAND_LINK },
	{
		way: "as n8n's installer does it",
		install: installAsN8nDoes,
		// n8n's installer links no commands.
		command: `node_modules/${PACKAGE_NAME}/dist/cli/holdpoint.js`,
	},
	{ way: 'from a git URL', install: installFromGit, command: COMMAND_LINK },
];

const root = mkdtempSync(path.join(tmpdir(), 'holdpoint-install-'));
const homeOf = (install: { name: string }) => path.join(root, install.name);
const installs = new Map<string, Promise<void>>();
let allEnded: Promise<unknown>;

// They start together, so that the slow install from git runs while the others are tested.
beforeAll(() => {
	for (const { way, install } of WAYS) installs.set(way, install(homeOf(install)));
	allEnded = Promise.allSettled(installs.values());
});
afterAll(async () => {
	await allEnded;
	rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}, INSTALL_TIMEOUT_MS);

describe.for(WAYS)('installed $way', ({ way, install, command }) => {
	const home = homeOf(install);
	beforeAll(() => installs.get(way), INSTALL_TIMEOUT_MS);

	/** Runs beside the package, with nothing in the environment that could lead to n8n. */
	const withoutN8n = (...words: string[]) =>
		outputOf(nodesFolder(home), words, { PATH: path.dirname(process.execPath) });

	test('it brings no part of n8n, and every other package that it loads', () => {
		const installed = globSync('**/node_modules/{*,@*/*}/package.json', {
			cwd: nodesFolder(home),
		}).map((file) => path.dirname(file).split('node_modules/').at(-1)!);
		expect(installed.filter((name) => name.includes('n8n'))).toEqual([PACKAGE_NAME]);

		// Most are loaded on first use, so starting n8n would not show that one is missing.
		const loaded = globSync(`${packageFolder(home)}/dist/**/*.js`).flatMap((file) => {
			const calls = /(?<![.\w])(?:require|import)\(["']((?:@[\w-]+\/)?\w[\w.-]*)["'/]/g;
			return [...readFileSync(file, 'utf8').matchAll(calls)].map((match) => match[1]);
		});
		expect(loaded).toContain('nodemailer');
		const fromN8n = ['n8n-workflow', 'n8n-core'];
		expect(loaded.filter((name) => ![...installed, ...fromN8n].includes(name))).toEqual([]);
	});

	test('the command works without n8n', async () => {
		const example = path.join(packageFolder(home), 'examples/guard-a-write.json');
		const start = command === COMMAND_LINK ? [command] : [process.execPath, command];
		expect(await withoutN8n(...start, 'audit', example)).toContain('Action Guard');
	});

	test('the library works without n8n, by require and by import, with its types', async () => {
		for (const file of ['required.cts', 'imported.mts']) {
			writeFileSync(path.join(nodesFolder(home), file), USES_THE_LIBRARY);
		}
		const strictly = ['--strict', '--module', 'nodenext', '--skipDefaultLibCheck'];
		await withoutN8n(process.execPath, TSC, ...strictly, 'required.cts', 'imported.mts');
		expect(await withoutN8n(process.execPath, 'required.cjs')).toBe('allow,ask');
		expect(await withoutN8n(process.execPath, 'imported.mjs')).toBe('allow,ask');
	});

	test('a clean n8n loads every node and credential, and runs a guard', async () => {
		const { n8n, stage } = await ownN8n({ userFolder: home, withPackage: false });
		const loaded = async (kind: string) => {
			const headers = { cookie: n8n.client.cookie };
			const types = await (await fetch(`${n8n.url}/types/${kind}.json`, { headers })).json();
			return types.filter(({ name }) => name.includes('holdpoint'));
		};
		const nodes = namesIn('nodes/*/*.node.ts').map((name) => `${PACKAGE_NAME}.${name}`);
		expect(nodes).toHaveLength(12);
		// n8n silently drops a codex file that has no `resources`, and the search aliases with it.
		const searchable = (await loaded('nodes')).filter(({ codex }) =>
			codex?.alias?.some((alias) => /^holdpoint$/i.test(alias)),
		);
		expect(searchable.map(({ name }) => name)).toEqual(expect.arrayContaining(nodes));
		const credentials = (await loaded('credentials')).map(({ name }) => name);
		expect(credentials.sort()).toEqual(namesIn('credentials/*.ts').sort());

		const credit = { name: 'credit', reversible: true, amountField: 'amount', limit: 500 };
		const flow = new WorkflowBuilder()
			.webhookItems()
			.add('Guard', 'holdpoint.actionGuard', { actions: { action: [credit] } });
		const workflow = await stage.publish(flow);
		const execution = await workflow.run({ items: [{ amount: 20 }, { amount: 900 }] });
		const amounts = (output: number) => execution.items('Guard', output).map((it) => it.amount);
		expect([0, 1].map(amounts)).toEqual([[20], [900]]);
		expect(globSync(n8n.storeFile)).toHaveLength(1);
	});
});
