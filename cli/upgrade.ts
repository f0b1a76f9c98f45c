import { writeFile } from 'node:fs/promises';
import { upgradeWorkflows } from '../lib/offline/upgrade/upgrade';
import { MAX_EXPORT_BYTES } from '../lib/offline/workflows/limits';
import { printable } from './columns';
import { jsonOf, readWith } from './files';
import { subcommand, UsageError } from './subcommand';

const help = `Usage: holdpoint upgrade FILE [OPTIONS]

Rewires the guards of exported n8n workflows from version 1 to the current one.
The file holds one workflow or a list of them; "-" is standard input. It prints
the result, and says on standard error what it changed and what to check.

  --out FILE    Write the result to this file instead

Exit codes: 0 done, 2 could not do the job.`;

const options = { out: { type: 'string' } } as const;

export const run = subcommand(
	{ name: 'upgrade', help, options },
	async ({ values, positionals: [file, ...others] }) => {
		if (!file || others.length > 0) throw new UsageError('Name one file that n8n exported.');
		const { exported, changes, toCheck } = await readWith(file, MAX_EXPORT_BYTES, (bytes) =>
			upgradeWorkflows(jsonOf(bytes)),
		);
		const text = JSON.stringify(exported, null, 2);
		if (values.out === undefined) console.log(text);
		else await writeFile(values.out, `${text}\n`);
		console.error(changes.map(printable).join('\n') || 'No guard in it needs an upgrade.');
		if (toCheck.length > 0)
			console.error(['', 'Check these yourself:', ...toCheck.map(printable)].join('\n'));
		return 0;
	},
);
