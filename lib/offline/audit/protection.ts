// Whether what a path has passed protects the action at its end.
import { hasPerson } from '../workflows/guard-outputs';
import { isExpression, textsIn, type WorkflowNode } from '../workflows/workflow';
import type { GuardPolicy } from './guard-policy';
import type { Path } from './paths';
import { controlsOf } from './policy-review';
import type { Control, NodeEffect } from './report';

export interface Protection {
	path: Path;
	/** Absent where this path is unguarded. */
	guard?: WorkflowNode;
	controls: Control[];
}

export interface Target {
	node: WorkflowNode;
	does: NodeEffect;
	/** As a model calls it. Absent where only a run can tell. */
	toolName?: string;
}

/** No action can have this name. */
const UNDECLARED = '*';
const GUARDS_WORDS = /holdpoint\??\.(?:customerMessage|reason|details\??\.(?:reply|reason))/;
/** On Stopped, this holds the guard's sentence in place of the agent's. */
const OWN_OUTPUT =
	/\$(?:json|input\.(?:item|first\(\))\.json)(?:\??\.output\b|\[["']output["']\])/g;
/** Where agents, chains and vendors' nodes put their words, and the item as a whole. */
const MODELS_WORDS =
	/\$fromAI|(?:\.|\[["'])(?:output|args|choices)\b|json\??(?:\.|\[["'])(?:text|response|content|message\??\.content)\b|json(?:\s*(?:\}\}|[,)])|\.toJsonString)/;

/** Telling someone about a stop is what a stop output is for. */
function reportsTheStop({ node, does }: Target, output: string | undefined): boolean {
	if (does.kind !== 'send') return does.kind === 'escalate';
	const expressions = textsIn(node.parameters)
		.filter(isExpression)
		.map((text) =>
			output === 'Stopped' ? text.replace(OWN_OUTPUT, 'holdpoint.customerMessage') : text,
		);
	if (expressions.some((text) => MODELS_WORDS.test(text))) return false;
	return (
		expressions.some((text) => GUARDS_WORDS.test(text)) ||
		(does.isChat === true && expressions.length === 0)
	);
}

export function protectionOf(
	path: Path,
	target: Target,
	policyOf: (guard: WorkflowNode) => GuardPolicy,
): Protection {
	const none: Protection = { path, controls: ['free'] };
	if (path.through === 'nothing') {
		const asksAPerson = target.node.key === 'holdpoint.humanHandoff';
		return asksAPerson ? { path, guard: target.node, controls: ['approval'] } : none;
	}
	const by = (...controls: Control[]): Protection => ({ path, guard: path.guard, controls });
	const { kind, isChat } = target.does;

	switch (path.through) {
		case 'approval':
			return by('approval');
		case 'reply':
			return kind === 'send' ? by('approval') : none;
		case 'answerCheck':
			return kind === 'send' ? by('ask', 'free') : none;
		case 'gate':
			return isChat ? by('ask', 'free') : none;
		case 'stop':
			return reportsTheStop(target, path.output) ? by('free') : none;
		case 'question':
			return none;
		case 'policy': {
			const { policy, observes, actionName } = policyOf(path.guard);
			if (!policy) return observes ? none : by('unknown');
			const named = path.via === 'tool' ? target.toolName : actionName;
			const names = named === undefined ? [...policy.actions.keys(), UNDECLARED] : [named];
			const controls = names.flatMap((name) => controlsOf(policy, name, observes));
			if (controls.includes('ask') && hasPerson(path.guard)) controls.push('approval');
			return observes && controls.includes('free') ? { path, controls } : by(...controls);
		}
	}
}
