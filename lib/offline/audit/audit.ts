// Lists what the agents in exported workflows can do, and what stands in their way.
import type { Policy } from '../../checks/policy/policy';
import { MAX_CALL_DEPTH } from '../workflows/limits';
import { workflowsIn } from '../workflows/unwrap';
import type { Workflow, WorkflowNode } from '../workflows/workflow';
import { identifierOf, innerEffectOf, isAgent, isApprovalTool, toolNameOf } from './agents';
import { isApprovalStep } from './approvals';
import { entriesOf, linkCalls } from './calls';
import { amountArgumentOf } from './draft';
import { type GuardPolicy, hasPolicy, readGuardPolicy } from './guard-policy';
import { loopFindings } from './loops';
import { effectOf, toolEffectOf } from './node-effect';
import {
	type Arrivals,
	followAgents,
	followItems,
	followTools,
	type Path,
	PROPOSAL,
} from './paths';
import { type Protection, protectionOf, type Target } from './protection';
import {
	type Audit,
	type AuditedAction,
	CONTROLS,
	type NodeEffect,
	type NodeFinding,
	type WorkflowAudit,
} from './report';
import { nodeFindings, pathFindings } from './wiring';

export interface AuditOptions {
	/** Stands in for a guard's policy that comes from a sheet, a file or an expression. */
	policy?: Policy;
}

interface Reach {
	actions: AuditedAction[];
	findings: NodeFinding[];
}

/** Asking changes nothing. What that agent can do is listed under its own name. */
const ASKS_AGENT: NodeEffect = { effect: 'read', operation: 'ask another agent' };

/** Takes an export or its JSON text. Throws an error that names the cause if it is not one. */
export function auditWorkflow(exported: unknown, options: AuditOptions = {}): Audit {
	return combined(auditEach(workflowsIn(exported), options));
}

export function combined(audits: WorkflowAudit[]): Audit {
	return {
		workflows: audits.map(({ name, agents }) => ({ name, agents })),
		actions: audits.flatMap(({ actions }) => actions),
		findings: audits.flatMap(({ findings }) => findings),
	};
}

/** Audits workflows together, so that one can be another's sub-workflow. */
export function auditEach(workflows: Workflow[], options: AuditOptions): WorkflowAudit[] {
	linkCalls(workflows);
	const auditor = new Auditor(options);
	return workflows.map((workflow) => auditor.audit(workflow));
}

class Auditor {
	private readonly policies = new Map<WorkflowNode, GuardPolicy>();
	/** Undefined while one is being read, so that a workflow that calls itself is unknown. */
	private readonly called = new Map<Workflow, Reach | undefined>();

	constructor(private readonly options: AuditOptions) {}

	audit(workflow: Workflow): WorkflowAudit {
		const { name, nodes } = workflow;
		const agents = nodes.filter(isAgent);
		const { actions, findings } = this.reach(workflow, followAgents(workflow), 0);
		const all = [
			...findings,
			...nodeFindings(workflow),
			...loopFindings(nodes, agents),
			...nodes.filter(hasPolicy).flatMap((guard) => this.policyOf(guard).findings),
		];
		return {
			name,
			agents: agents.map((agent) => agent.name),
			actions,
			findings: all
				.map((finding) => ({ workflow: name, ...finding }))
				.sort((a, b) => a.level.localeCompare(b.level)),
		};
	}

	private readonly policyOf = (guard: WorkflowNode): GuardPolicy => {
		const policy = this.policies.get(guard) ?? readGuardPolicy(guard, this.options.policy);
		this.policies.set(guard, policy);
		return policy;
	};

	private reach(workflow: Workflow, arrivals: Arrivals, depth: number): Reach {
		const reach: Reach = { actions: [], findings: [] };
		for (const node of workflow.nodes) {
			const reached = [...(arrivals.get(node)?.values() ?? [])].filter((path) => path.isProposal);
			if (isAgent(node) && (arrivals.has(node) || depth === 0)) {
				reach.actions.push(...innerActions(workflow, node));
			}
			const paths = isAgent(node) ? reached.filter(({ via }) => via === 'tool') : reached;
			const isTool = paths.some(({ via }) => via === 'tool');
			const isStep =
				node.disabled ||
				node.key === 'holdpoint.toolGuard' ||
				isApprovalTool(node) ||
				isApprovalStep(node);
			if (paths.length === 0 || isStep) continue;
			const does = isAgent(node) ? ASKS_AGENT : isTool ? toolEffectOf(node) : effectOf(node);
			if (!does) continue;

			const name = isTool ? toolNameOf(node) : identifierOf(node.name);
			const inner = this.subWorkflow(node, depth);
			const target: Target = {
				node,
				does: inner ? { ...does, ...effectOfAll(inner.actions) } : does,
				toolName: isTool ? name : undefined,
			};
			const protections = paths.map((path) => protectionOf(path, target, this.policyOf));
			const action = describe(workflow, target, protections, name);
			reach.actions.push(inner ? withSubWorkflow(action, inner) : action);
			if (!reach.actions.at(-1)?.guarded) reach.findings.push(...pathFindings(target, protections));
			reach.findings.push(...paths.flatMap((path) => this.declarationFindings(target, path)));
		}
		return reach;
	}

	private declarationFindings({ node, does, toolName }: Target, path: Path): NodeFinding[] {
		if (path.through !== 'policy') return [];
		const guard = this.policyOf(path.guard);
		const name = path.via === 'tool' ? toolName : guard.actionName;
		if (!guard.policy || name === undefined) return [];
		const declared = guard.policy.actions.get(name);
		if (!declared) {
			const message = `"${path.guard.name}" has no action called ${name}, so "${node.name}" never runs free.`;
			return [{ node: node.name, code: 'not_in_policy', level: 'warning', message }];
		}
		if (declared.effect !== 'read' || does.effect !== 'write') return [];
		const message = `"${path.guard.name}" declares ${name} as a read, but "${node.name}" writes (${does.operation}).`;
		return [{ node: node.name, code: 'write_declared_read', level: 'problem', message }];
	}

	private subWorkflow(
		{ callees: [callee, twin] }: WorkflowNode,
		depth: number,
	): (Reach & { name: string }) | undefined {
		if (!callee || twin || callee.missing.length > 0 || depth >= MAX_CALL_DEPTH) return undefined;
		const starts = entriesOf(callee);
		if (starts.length === 0) return undefined;

		if (!this.called.has(callee)) {
			this.called.set(callee, undefined);
			const arrivals = followItems(starts, PROPOSAL);
			followTools([...arrivals.keys()].filter(isAgent), arrivals);
			this.called.set(callee, this.reach(callee, arrivals, depth + 1));
		}
		const reach = this.called.get(callee);
		return reach && { ...reach, name: callee.name };
	}
}

function describe(
	workflow: Workflow,
	{ node, does: { effect, kind, operation } }: Target,
	protections: Protection[],
	name?: string,
): AuditedAction {
	const open = protections.filter(({ guard }) => !guard);
	// One unguarded path is what can happen, whatever the others pass.
	const decisive = open.length > 0 ? open : protections;
	const controls = new Set(decisive.flatMap((protection) => protection.controls));
	const { via = 'output', agent } = decisive[0]?.path ?? {};
	return {
		workflow: workflow.name,
		node: node.name,
		type: node.type,
		effect,
		kind,
		operation,
		via,
		agent: agent?.name,
		guarded: open.length === 0,
		guards: [...new Set(decisive.flatMap(({ guard }) => guard?.name ?? []))],
		reportsStop: decisive.every(({ guard, path }) => guard && path.through === 'stop') || undefined,
		controls: CONTROLS.filter((control) => controls.has(control)),
		name,
		amountArgument: effect === 'read' ? undefined : amountArgumentOf(node),
	};
}

/** No guard can stand between an agent and what it does by itself. */
function innerActions(workflow: Workflow, agent: WorkflowNode): AuditedAction[] {
	const does = innerEffectOf(agent);
	const path: Path = { ...PROPOSAL, via: 'tool', agent };
	return does ? [describe(workflow, { node: agent, does }, [{ path, controls: ['free'] }])] : [];
}

function effectOfAll(actions: AuditedAction[]): Pick<AuditedAction, 'effect' | 'kind'> {
	const has = (effect: string): boolean => actions.some((action) => action.effect === effect);
	if (has('write')) return { effect: 'write', kind: 'write' };
	return { effect: has('unknown') ? 'unknown' : 'read' };
}

/** A call is also guarded when everything that its sub-workflow may write is. */
function withSubWorkflow(
	call: AuditedAction,
	{ name, actions }: { name: string; actions: AuditedAction[] },
): AuditedAction {
	const writes = actions.filter(({ effect }) => effect !== 'read');
	const unguarded = call.guarded ? [] : writes.filter(({ guarded }) => !guarded);
	const subWorkflow = {
		name,
		writes: writes.map(({ node }) => node),
		unguarded: unguarded.map(({ node }) => node),
	};
	if (call.guarded || writes.length === 0 || unguarded.length > 0) return { ...call, subWorkflow };
	const guards = [...new Set(writes.flatMap((write) => write.guards))];
	const controls = CONTROLS.filter((one) => writes.some((write) => write.controls.includes(one)));
	return { ...call, subWorkflow, guarded: true, guards, controls };
}
