// The library cannot import the nodes, so it repeats the order of their outputs. A test compares them.
import { GUARD_VERSION } from '../../core/types/verdict';
import type { WorkflowNode } from './workflow';

/** An output's name, and the outcomes that leave by it. */
export type Outputs = Record<string, readonly string[]>;

type Versions = Record<'first' | 'current', Outputs>;

const GUARDS = new Map(
	Object.entries<Versions>({
		'holdpoint.actionGuard': {
			first: { Deny: ['deny'], Ask: ['ask'], Allow: ['allow'] },
			current: { Allowed: ['allow'], Stopped: ['deny', 'ask'] },
		},
		'holdpoint.answerCheck': {
			first: { Fail: ['fail'], Retry: ['retry'], Pass: ['pass'] },
			current: { Passed: ['pass'], Stopped: ['fail'], Retry: ['retry'] },
		},
		'holdpoint.attemptsCounter': {
			first: {
				Escalate: ['escalate'],
				'Change Approach': ['changeApproach'],
				Continue: ['continue'],
			},
			current: { Continue: ['continue'], Stopped: ['escalate'], Rephrase: ['changeApproach'] },
		},
		'holdpoint.conversationGate': {
			first: { 'Needs Human': ['needsHuman'], 'Stay Silent': ['staySilent'], Agent: ['agent'] },
			current: { Agent: ['agent'], Stopped: ['needsHuman'], Silent: ['staySilent'] },
		},
		'holdpoint.coverageGate': {
			first: { 'Not Covered': ['none'], Partial: ['partial'], Covered: ['covered'] },
			current: { Covered: ['covered', 'partial'], Stopped: ['none'] },
		},
		'holdpoint.enforcedSelection': {
			first: { Invalid: ['invalid'], Selected: ['selected'] },
			current: { Selected: ['selected'], Stopped: ['invalid'] },
		},
	}),
);

/** Undefined for any node but a guard in the main flow. */
export function outputsByVersion({ key }: Pick<WorkflowNode, 'key'>): Versions | undefined {
	return GUARDS.get(key);
}

export function needsUpgrade(node: Pick<WorkflowNode, 'key' | 'version'>): boolean {
	return GUARDS.has(node.key) && node.version < GUARD_VERSION;
}

const HANDOFF: Outputs = {
	Unresolved: ['unresolved'],
	'Handed Off': ['handed_off'],
	Replied: ['replied'],
	Rejected: ['rejected'],
	Approved: ['approved'],
};

/** The outputs of a guard or a Human Handoff, as it was saved. */
export function outputsOf(node: Pick<WorkflowNode, 'key' | 'version'>): Outputs | undefined {
	if (node.key === 'holdpoint.humanHandoff') return HANDOFF;
	return outputsByVersion(node)?.[needsUpgrade(node) ? 'first' : 'current'];
}

/** Whether an enabled Human Handoff is on a guard's Person input. */
export function hasPerson({ key, incoming }: WorkflowNode): boolean {
	const firstInput = key === 'holdpoint.toolGuard' ? 1 : 0;
	return incoming.some(
		({ from, kind, input }) =>
			kind === 'ai_tool' &&
			input >= firstInput &&
			from.key === 'holdpoint.humanHandoff' &&
			!from.disabled,
	);
}
