import { writeFile } from 'node:fs/promises';
import { checkTimeZone } from '../lib/core/time/day';
import { readPath } from '../lib/core/values/field-path';
import { readText } from '../lib/core/values/read-text';
import { Backtest } from '../lib/offline/backtest/backtest';
import { type Run, runOf } from '../lib/offline/backtest/moments';
import type { Plan } from '../lib/offline/backtest/plan';
import { reportOf } from '../lib/offline/backtest/report';
import { headlineOf } from '../lib/offline/backtest/result';
import { MAX_EXPORT_BYTES } from '../lib/offline/workflows/limits';
import { exportedWorkflows } from '../lib/offline/workflows/unwrap';
import { printable } from './columns';
import { executionsAt, executionsInFile } from './executions';
import { failureIn, jsonOf, readPolicyFile, readWith } from './files';
import { oldestFirst } from './spool';
import { subcommand, UsageError } from './subcommand';

const DEFAULT_LAST = 10_000;
const PROGRESS_EVERY = 500;

const help = `Usage: holdpoint backtest WORKFLOW --executions SOURCE [OPTIONS]

Shows what a workflow's guards would have done with its past executions. For a
workflow with no guard, it tries a draft policy and the default reply check.
It runs nothing.

  --executions SOURCE  A saved answer of n8n's /api/v1/executions?includeData=true,
                       or n8n's address, with its key in N8N_API_KEY
  --out FILE           Write the report, one HTML page
  --json               Print the result as JSON
  --policy FILE        Use this policy in place of the workflow's
  --compare FILE       Judge the same calls under this policy too
  --last N             Read at most N executions (default ${DEFAULT_LAST})
  --time-zone NAME     By default the workflow's, or else UTC

Exit codes: 0 done, 2 could not do the job.`;

const options = {
	executions: { type: 'string' },
	out: { type: 'string' },
	json: { type: 'boolean' },
	policy: { type: 'string' },
	compare: { type: 'string' },
	last: { type: 'string' },
	'time-zone': { type: 'string' },
} as const;

function executionsOf(source: string, workflowId: string | undefined): AsyncGenerator {
	if (!/^https?:\/\//i.test(source)) return executionsInFile(source);
	const key = process.env.N8N_API_KEY;
	if (!key) throw new UsageError("Put a key of n8n's public API in N8N_API_KEY.");
	if (!workflowId) throw new UsageError('The workflow has no ID. Download it from that n8n.');
	return executionsAt(source, workflowId, key);
}

async function* runsOf(
	source: string,
	workflowId: string | undefined,
	plan: Plan,
	last: number,
): AsyncGenerator<Run> {
	const executions = executionsOf(source, workflowId);
	// Pages that were saved one after another may overlap.
	const seen = new Set<string>();
	try {
		for await (const execution of executions) {
			const own = readText(readPath(execution, ['workflowId'])) ?? workflowId;
			const run = workflowId && own !== workflowId ? undefined : runOf(execution, plan);
			if (!run || seen.has(run.id)) continue;
			seen.add(run.id || `${seen.size}:`);
			if (seen.size % PROGRESS_EVERY === 0) console.error(`Read ${seen.size} executions…`);
			yield run;
			if (seen.size >= last) return;
		}
		if (seen.size === 0) {
			throw new Error(
				`It has no execution of ${workflowId ? `the workflow ${workflowId}` : 'a workflow'}, apart from test runs.`,
			);
		}
	} catch (error) {
		throw failureIn(source, error);
	}
}

export const run = subcommand(
	{ name: 'backtest', help, options },
	async ({ values, positionals }) => {
		const [file, ...others] = positionals;
		if (!file || others.length > 0) throw new UsageError('Name one workflow that n8n exported.');
		if (!values.executions) throw new UsageError('Give the executions, with --executions.');
		const last = Number(values.last ?? DEFAULT_LAST);
		if (!Number.isInteger(last) || last < 1)
			throw new UsageError('--last takes a whole number from 1.');
		const [policy, compare] = await Promise.all(
			[values.policy, values.compare].map(async (name) =>
				name ? await readPolicyFile(name) : undefined,
			),
		);
		const { backtest, id } = await readWith(file, MAX_EXPORT_BYTES, (bytes) => {
			// The draft comes before its published version, and is the one to try.
			const [first, ...more] = exportedWorkflows(jsonOf(bytes));
			if (!first || more.some(({ json }) => !('sameAsDraft' in json)))
				throw new Error('It holds several workflows. Give one.');
			const saved = readText(readPath(first.json, ['settings', 'timezone']));
			const timeZone = values['time-zone'] ?? (saved === 'DEFAULT' ? undefined : saved) ?? 'UTC';
			checkTimeZone(timeZone);
			return {
				backtest: new Backtest(first.workflow, { timeZone, policy, compare }),
				id: first.workflow.id,
			};
		});

		const { result, plan } = backtest;
		for await (const [past, total] of oldestFirst(runsOf(values.executions, id, plan, last))) {
			await backtest.add(past);
			if (result.runs % PROGRESS_EVERY === 0) console.error(`Judged ${result.runs} of ${total}…`);
		}
		if (values.out) await writeFile(values.out, reportOf(result));
		const lines = [
			headlineOf(result),
			...result.rules.map(
				({ count, rule, outcome }) => `${String(count).padStart(6)}  ${outcome}  ${rule}`,
			),
			...result.notJudged.map(
				({ count, why }) => `${String(count).padStart(6)}  not judged  ${why}`,
			),
			values.out
				? `The report is ${values.out}`
				: 'For the report with examples, add --out report.html',
		];
		console.log(values.json ? JSON.stringify(result, null, 2) : lines.map(printable).join('\n'));
		return 0;
	},
);
