// What an audit answers.

export type Effect = 'read' | 'write' | 'unknown';

/** A write, by the policy's finer words. */
export type WriteKind = 'write' | 'send' | 'escalate';

export interface NodeEffect {
	effect: Effect;
	operation: string;
	kind?: WriteKind;
	/** A message in a chat, which is how an agent answers. */
	isChat?: boolean;
}

/** What can happen to a call. `unknown` is a guard whose policy is not in the export. */
export const CONTROLS = ['deny', 'ask', 'approval', 'free', 'unknown'] as const;
export type Control = (typeof CONTROLS)[number];

export interface AuditedAction {
	workflow: string;
	node: string;
	type: string;
	effect: Effect;
	kind?: WriteKind;
	/** What the effect was read from, such as "POST" or "message: send". */
	operation: string;
	/** As an agent's tool, or downstream of its output. */
	via: 'tool' | 'output';
	/** Absent behind an Action Guard that no agent in this workflow feeds. */
	agent?: string;
	/** Whether every path from an agent passes something that can stop it. */
	guarded: boolean;
	guards: string[];
	/** It is on a stop output, and only tells someone about the stop. */
	reportsStop?: true;
	controls: Control[];
	/** What a policy calls it. Absent for a node that holds many tools. */
	name?: string;
	/** The argument that looks like its amount. */
	amountArgument?: string;
	/** The sub-workflow that it runs, where the export holds it. */
	subWorkflow?: { name: string; writes: string[]; unguarded: string[] };
}

export type FindingCode =
	| 'path_around_guard'
	| 'write_on_stop_output'
	| 'approval_ignored'
	| 'approval_expires'
	| 'loop_without_exit'
	| 'loop_without_limit'
	| 'guard_disabled'
	| 'needs_upgrade'
	| 'guard_observes'
	| 'policy_broken'
	| 'policy_unknown'
	| 'everything_asks'
	| 'nothing_denied'
	| 'write_declared_read'
	| 'not_in_policy'
	| 'missing_node';

export interface Finding {
	workflow: string;
	node: string;
	code: FindingCode;
	/** A problem is wrong as it stands. A warning may be intended. */
	level: 'problem' | 'warning';
	message: string;
}

export type NodeFinding = Omit<Finding, 'workflow'>;

export interface WorkflowAudit {
	name: string;
	agents: string[];
	actions: AuditedAction[];
	findings: Finding[];
}

export interface Audit {
	workflows: { name: string; agents: string[] }[];
	actions: AuditedAction[];
	findings: Finding[];
}
