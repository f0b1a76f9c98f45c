// What keeps the arguments that run the same as those that were judged.
import { decideAction } from '../../checks/policy/decide';
import type { Policy } from '../../checks/policy/policy';
import { readPath, withValueAt } from '../../core/values/field-path';
import { type Fields, isFields } from '../../core/values/json';
import { leavesOf } from '../../core/values/leaves';
import { isNestedDeeperThan } from '../../core/values/nesting';
import { MAX_ARGUMENTS_DEPTH, MAX_ARGUMENTS_LENGTH } from './limits';

export function argumentProblem(args: Fields): 'tooLarge' | 'nested' | undefined {
	if (
		isNestedDeeperThan(args, MAX_ARGUMENTS_DEPTH) ||
		JSON.stringify(args).length > MAX_ARGUMENTS_LENGTH
	)
		return 'tooLarge';
	// n8n's $fromAI('amount') prefers query.amount to amount.
	const { query } = args;
	if (isFields(query) && Object.keys(query).some((key) => Object.hasOwn(args, key)))
		return 'nested';
	// LangChain takes such an object for an envelope, and runs the tool with what is under `args`.
	return args.type === 'tool_call' ? 'nested' : undefined;
}

/** The policy reads "1.234,50" as a number. A tool that takes text gets that number as "1234.5". */
export function inTypesOf(sent: Fields, judged: Fields): Fields {
	let args = judged;
	for (const { path, value } of leavesOf(judged)) {
		if (typeof value === 'number' && typeof readPath(sent, path) === 'string') {
			args = withValueAt(args, path, String(value)) as Fields;
		}
	}
	return args;
}

/** "50", "50.00" and "R$ 50" make one and the same call. */
export function asJudged(policy: Policy, action: string, args: Fields): Fields {
	return decideAction(policy, { action, args }).args;
}
