import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../lib/core/errors';
import { auditEach, combined } from '../lib/offline/audit/audit';
import { draftPolicy } from '../lib/offline/audit/draft';
import type { WorkflowAudit } from '../lib/offline/audit/report';
import { MAX_EXPORT_BYTES } from '../lib/offline/workflows/limits';
import { workflowsIn } from '../lib/offline/workflows/unwrap';
import type { Workflow } from '../lib/offline/workflows/workflow';
import { decodeText } from '../lib/sources/tables/decode-text';
import { auditTable } from './audit-table';
import { printable } from './columns';
import { readPolicyFile, readWith } from './files';
import { choiceOf, subcommand, UsageError } from './subcommand';

const help = `Usage: holdpoint audit FILE... [OPTIONS]

Lists every action that an agent can reach in exported n8n workflows, and what
guards it. A folder stands for its .json files, and "-" for standard input.

  --json            Print JSON
  --draft-policy    Print a first policy for the actions found
  --policy FILE     The policy of guards that read theirs from a sheet or an expression
  --fail-on LEVEL   Exit 1 on: write    an unguarded write, or a problem
                               unknown  those, an unguarded unknown or a missing node
                               warning  those, or a warning
  --accept NODE     Never fail because of the node with this name (can be repeated)

Exit codes: 0 done, 1 found what --fail-on names, 2 could not do the job.`;

const options = {
	json: { type: 'boolean' },
	'draft-policy': { type: 'boolean' },
	policy: { type: 'string' },
	'fail-on': { type: 'string' },
	accept: { type: 'string', multiple: true },
} as const;

const LEVELS = ['write', 'unknown', 'warning'] as const;

export const run = subcommand({ name: 'audit', help, options }, async ({ values, positionals }) => {
	if (positionals.length === 0) throw new UsageError('Name a file that n8n exported.');
	const failOn = choiceOf('fail-on', values['fail-on'], LEVELS);
	const policy = values.policy === undefined ? undefined : await readPolicyFile(values.policy);

	const { sources, failures } = await readAll(positionals);
	const audits = auditEach([...sources.keys()], { policy });
	const files = [...sources.values()];
	if (audits.length > 0) {
		if (values['draft-policy']) console.log(JSON.stringify(draftPolicy(combined(audits)), null, 2));
		else console.log(values.json ? auditJson(audits, files) : auditTable(audits, files));
	}
	for (const failure of failures) console.error(`holdpoint: ${printable(failure)}`);
	if (failures.length > 0) return 2;
	if (!failOn) return 0;

	const failing = failingNodes(audits, failOn).filter((node) => !values.accept?.includes(node));
	if (failing.length === 0) return 0;
	console.error(printable(`holdpoint: --fail-on ${failOn} fails on: ${failing.join(', ')}`));
	return 1;
});

/** One bad file does not hide what the others hold. */
async function readAll(
	names: string[],
): Promise<{ sources: Map<Workflow, string>; failures: string[] }> {
	const sources = new Map<Workflow, string>();
	const failures: string[] = [];
	for (const name of names) {
		const files = await filesAt(name);
		if (files.length === 0) failures.push(`${name}: The folder has no .json file.`);
		for (const file of files) {
			try {
				const workflows = await readWith(file, MAX_EXPORT_BYTES, (bytes) =>
					workflowsIn(decodeText(bytes)),
				);
				for (const workflow of workflows) sources.set(workflow, file);
			} catch (error) {
				failures.push(messageOf(error));
			}
		}
	}
	return { sources, failures };
}

async function filesAt(name: string): Promise<string[]> {
	const entry = await stat(name).catch(() => undefined);
	if (!entry?.isDirectory()) return [name];
	const files = (await readdir(name)).filter((file) => /\.json$/i.test(file));
	return files.sort().map((file) => path.join(name, file));
}

function auditJson(audits: WorkflowAudit[], files: string[]): string {
	const inFile = <Entry>(entries: (audit: WorkflowAudit) => Entry[]): Entry[] =>
		audits.flatMap((audit, at) => entries(audit).map((entry) => ({ file: files[at], ...entry })));
	const workflows = inFile(({ name, agents }) => [{ name, agents }]);
	const actions = inFile((audit) => audit.actions);
	return JSON.stringify(
		{ workflows, actions, findings: inFile((audit) => audit.findings) },
		null,
		2,
	);
}

function failingNodes(audits: WorkflowAudit[], level: (typeof LEVELS)[number]): string[] {
	const { actions, findings } = combined(audits);
	const effects = level === 'write' ? ['write'] : ['write', 'unknown'];
	const failing = [
		...actions.filter(({ guarded, effect }) => !guarded && effects.includes(effect)),
		...findings.filter((finding) => finding.level === 'problem' || level === 'warning'),
		...findings.filter(({ code }) => code === 'missing_node' && level === 'unknown'),
	];
	return [...new Set(failing.map(({ node }) => node))];
}
