#!/usr/bin/env node
// Only exit code 2 makes Claude Code block a call, so every failure ends in it. Nothing is imported
// at the top: a broken install would fail there, with code 1.
import type { Subcommand } from './subcommand';

const FAILED = 2;

const SUBCOMMANDS = new Map<string, () => Promise<{ run: Subcommand }>>([
	['audit', () => import('./audit.js')],
	['backtest', () => import('./backtest.js')],
	['hook', () => import('./hook.js')],
	['replay', () => import('./replay.js')],
	['store', () => import('./store.js')],
	['upgrade', () => import('./upgrade.js')],
]);

const HELP = `Usage: holdpoint COMMAND [OPTIONS]

  audit     List what the agents in exported n8n workflows can do, and what guards it
  backtest  Show what a workflow's guards would have done with its past executions
  replay    Run exported cases against a changed policy
  hook      Apply a policy to Claude Code's tool calls, as a PreToolUse hook
  store     Copy the store from SQLite to PostgreSQL
  upgrade   Rewire exported workflows whose guards are at version 1

"holdpoint COMMAND --help" lists a command's options, and --version the version.
Exit codes: 0 done, 1 found what --fail-on names, 2 could not do the job.`;

async function main([name, ...args]: string[]): Promise<number> {
	if (name === '--help' || name === '-h' || name === 'help') {
		console.log(HELP);
		return 0;
	}
	if (name === '--version') {
		const { findPackageJSON } = await import('node:module');
		const { readFile } = await import('node:fs/promises');
		const manifest = await readFile(findPackageJSON('.', __filename) ?? '', 'utf8');
		console.log((JSON.parse(manifest) as { version: string }).version);
		return 0;
	}
	const load = SUBCOMMANDS.get(name ?? '');
	if (!load)
		throw new Error(`${name ? `"${name}" is not a command` : 'Name a command'}.\n\n${HELP}`);
	return (await load()).run(args);
}

function fail(error: unknown): void {
	const message = error instanceof Error ? error.message : String(error);
	process.stderr.write(`holdpoint: ${message}\n`, () => process.exit(FAILED));
}

process.exitCode = FAILED;
process.on('uncaughtException', fail);
// console.log hides a failed write, and a denial that nobody received must not end in 0.
process.stdout.on('error', () => process.exit(FAILED));
main(process.argv.slice(2)).then((code) => (process.exitCode = code), fail);
