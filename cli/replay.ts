import { checkTimeZone } from '../lib/core/time/day';
import { type CaseExport, readExportedCases } from '../lib/offline/replay/exported-cases';
import { MAX_EXPORT_BYTES } from '../lib/offline/replay/limits';
import { type Replay, replayCases, type ReplayedCase } from '../lib/offline/replay/replay';
import { columns, counted, printable } from './columns';
import { readPolicyFile, readWith } from './files';
import { choiceOf, subcommand, UsageError } from './subcommand';

const help = `Usage: holdpoint replay --policy FILE EXPORT... [OPTIONS]

Judges the cases that Review Log exported (JSON, JSON Lines or CSV; "-" is
standard input) under another policy, and lists those whose outcome changes.

  --policy FILE     The changed policy
  --time-zone NAME  The workflow's, such as America/Sao_Paulo (default UTC)
  --json            Print JSON
  --fail-on WHAT    Exit 1 on: conflict (a change against a person's decision)
                    or change (any change, or a case that cannot be told)

Exit codes: 0 done, 1 found what --fail-on names, 2 could not do the job.`;

const options = {
	policy: { type: 'string' },
	'time-zone': { type: 'string' },
	json: { type: 'boolean' },
	'fail-on': { type: 'string' },
} as const;

export const run = subcommand(
	{ name: 'replay', help, options },
	async ({ values, positionals }) => {
		if (!values.policy) throw new UsageError('Give the changed policy, with --policy FILE.');
		if (positionals.length === 0) throw new UsageError('Name a file of exported cases.');
		const timeZone = values['time-zone'];
		checkTimeZone(timeZone);
		const failOn = choiceOf('fail-on', values['fail-on'], ['conflict', 'change']);

		const policy = await readPolicyFile(values.policy);
		const exports: CaseExport[] = [];
		for (const file of positionals) {
			exports.push(await readWith(file, MAX_EXPORT_BYTES, readExportedCases));
		}
		const replay = replayCases(
			policy,
			{
				cases: exports.flatMap((one) => one.cases),
				withoutAction: exports.reduce((sum, one) => sum + one.withoutAction, 0),
			},
			{ timeZone },
		);
		console.log(values.json ? JSON.stringify(replay, null, 2) : report(replay));

		const { changed, unknown } = replay;
		if (failOn === 'change') return Number(changed.length + unknown.length > 0);
		return Number(failOn === 'conflict' && changed.some((one) => one.againstDecision));
	},
);

function report(replay: Replay): string {
	const { replayed, withoutAction, unchanged, changed, unknown, undeclared } = replay;
	const conflicts = changed.filter((one) => one.againstDecision).length;
	const summary = [
		`${counted(replayed, 'case')}: ${changed.length} changed, ${unchanged} unchanged, ${unknown.length} unknown.`,
		conflicts > 0 && `${counted(conflicts, 'change')} against a person's decision (!).`,
		undeclared.length > 0 && printable(`The policy does not declare: ${undeclared.join(', ')}.`),
		withoutAction > 0 && `Skipped ${counted(withoutAction, 'row')} with no action.`,
	];
	const rows = [...changed, ...unknown].map(rowOf);
	const header = ['', 'CASE', 'ACTION', 'WAS', 'NOW', 'PERSON', 'WHY'];
	const table = rows.length > 0 ? [...columns([header, ...rows]), ''] : [];
	return [...table, ...summary.filter(Boolean)].join('\n');
}

function rowOf(one: ReplayedCase): string[] {
	const { caseId = '', action, before, after, decision = '', reason } = one;
	return [one.againstDecision ? '!' : '', caseId, action, before, after, decision, reason];
}
