import { setTimeout as sleep } from 'node:timers/promises';
import { LANGUAGES } from '../lib/core/language';
import { checkTimeZone } from '../lib/core/time/day';
import { type Fields, isFields } from '../lib/core/values/json';
import { answerPreToolUse } from '../lib/offline/runtimes/claude';
import { HOOK_INPUT_TIMEOUT_MS, MAX_HOOK_INPUT_BYTES } from '../lib/offline/runtimes/limits';
import { jsonOf, readPolicyFile, readWith, STANDARD_INPUT } from './files';
import { choiceOf, subcommand, UsageError } from './subcommand';

const help = `Usage: holdpoint hook --policy FILE [OPTIONS]

A Claude Code PreToolUse hook. Reads the call from standard input, and prints
a denial or a question for the user. For an allowed call it prints nothing.

  --policy FILE     The policy: JSON, CSV or xlsx
  --facts FILE      A JSON object for the policy's facts.* fields
  --server NAME     Judge mcp__NAME__refund as "refund" (can be repeated)
  --segment NAME    The segment whose limits apply
  --language CODE   The language of reasons: en (default), pt or es
  --time-zone NAME  Where days begin, such as America/Sao_Paulo (default UTC)
  --approve         Answer "allow" to allowed calls, which skips the permission prompt

Exit codes: 0 judged, 2 any failure (Claude Code then blocks the call).`;

const options = {
	policy: { type: 'string' },
	facts: { type: 'string' },
	server: { type: 'string', multiple: true },
	segment: { type: 'string' },
	language: { type: 'string' },
	'time-zone': { type: 'string' },
	approve: { type: 'boolean' },
} as const;

export const run = subcommand({ name: 'hook', help, options }, async ({ values, positionals }) => {
	const { policy: policyFile } = values;
	if (!policyFile || positionals.length > 0)
		throw new UsageError('Give one policy, with --policy FILE.');
	const language = choiceOf('language', values.language, LANGUAGES);
	const timeZone = values['time-zone'];
	checkTimeZone(timeZone);

	const [policy, facts, input] = await Promise.race([
		Promise.all([
			readPolicyFile(policyFile, language),
			values.facts === undefined ? undefined : readFacts(values.facts),
			readWith(STANDARD_INPUT, MAX_HOOK_INPUT_BYTES, jsonOf),
		]),
		giveUp(),
	]);
	const { server: servers, segment, approve } = values;
	const output = await answerPreToolUse(policy, input, {
		facts,
		servers,
		segment,
		language,
		timeZone,
		approve,
	});
	if (output.hookSpecificOutput) console.log(JSON.stringify(output));
	return 0;
});

function readFacts(file: string): Promise<Fields> {
	return readWith(file, MAX_HOOK_INPUT_BYTES, (bytes) => {
		const facts = jsonOf(bytes);
		if (!isFields(facts)) throw new Error('The facts must be a JSON object.');
		return facts;
	});
}

async function giveUp(): Promise<never> {
	await sleep(HOOK_INPUT_TIMEOUT_MS, undefined, { ref: false });
	throw new Error(`The input did not end within ${HOOK_INPUT_TIMEOUT_MS / 1000} seconds.`);
}
