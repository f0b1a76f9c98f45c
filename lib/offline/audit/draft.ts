// A first policy for the actions that an audit found. It is strict, for its owner to loosen.
import type { ActionJson, PolicyJson } from '../../checks/policy/schema';
import { fieldWord } from '../../core/languages';
import { textsIn, type WorkflowNode } from '../workflows/workflow';
import type { AuditedAction } from './report';

const ARGUMENT = /\$fromAI\(\s*["'`]([\w-]{1,64})["'`]|(?<!\{)\{([\w-]{1,64})\}/gi;
const AMOUNT = new RegExp(`(?:^|[_-])${fieldWord('amount')}(?:$|[_-])|[a-z]Amount$`, 'i');

/** The model's arguments are written as `$fromAI('name')` or, in the older HTTP tool, `{name}`. */
export function amountArgumentOf(node: WorkflowNode): string | undefined {
	return textsIn(node.parameters)
		.flatMap((text) => Array.from(text.matchAll(ARGUMENT), (match) => match[1] ?? match[2] ?? ''))
		.find((name) => AMOUNT.test(name));
}

/** Nothing in a workflow says what can be undone, so every write and every unknown asks. */
export function draftPolicy({ actions }: { actions: readonly AuditedAction[] }): PolicyJson {
	const drafted = new Map<string, ActionJson>();
	for (const { name, effect, kind = 'write', via, amountArgument } of actions) {
		if (!name || (effect === 'read' && (via === 'output' || drafted.has(name)))) continue;
		const amount = amountArgument ? { amount: { field: `args.${amountArgument}` } } : {};
		drafted.set(
			name,
			effect === 'read' ? { name, effect } : { name, effect: kind, reversible: false, ...amount },
		);
	}
	return { actions: [...drafted.values()], rules: [] };
}
