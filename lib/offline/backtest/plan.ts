// What there is to try in a workflow: its own guards or, where it has none, the ones it would start with.
import { parsePolicy } from '../../checks/policy/parse';
import type { Policy } from '../../checks/policy/policy';
import type { ExpressionFact } from '../../checks/policy/typed/from-form';
import { readNames } from '../../core/values/read-names';
import { auditEach } from '../audit/audit';
import { draftPolicy } from '../audit/draft';
import { hasPolicy, writtenPolicy } from '../audit/guard-policy';
import { needsUpgrade, outputsByVersion } from '../workflows/guard-outputs';
import type { Workflow, WorkflowNode } from '../workflows/workflow';

/** Where calls are judged. */
export interface Checkpoint {
	/** An Action Guard, a Tool Guard, or a write or an agent that has no guard yet. */
	node: WorkflowNode;
	of: 'items' | 'tools';
	/** The action of a write that has no guard. */
	action?: string;
	/** Absent where only a run could read it. */
	policy?: Policy;
	expressionFacts: ExpressionFact[];
}

export interface Plan {
	/** The workflow has no guard, so the audit's draft policy and the default reply check stand in. */
	isDraft: boolean;
	agents: WorkflowNode[];
	checkpoints: Checkpoint[];
	/** Answer Checks, or with none of any guard, the agents. */
	replyChecks: WorkflowNode[];
	gates: WorkflowNode[];
	/** Guards that need a search, a model or a list, which a recording does not hold. */
	untried: WorkflowNode[];
}

export function checksOf({ key, parameters }: WorkflowNode): string[] {
	const isSet = key === 'holdpoint.answerCheck' && parameters.checks !== undefined;
	return isSet ? readNames(parameters.checks) : ['reply'];
}

function draftCheckpoints(
	workflow: Workflow,
	agents: WorkflowNode[],
	given?: Policy,
): Checkpoint[] {
	const actions = auditEach([workflow], {}).flatMap((audit) => audit.actions);
	// Sending the agent's answer is the reply check's business.
	const writes = actions.filter(
		({ via, effect, kind }) => via === 'output' && effect === 'write' && kind !== 'send',
	);
	const draft = draftPolicy({
		actions: [...actions.filter(({ via }) => via === 'tool'), ...writes],
	});
	if (!given && draft.actions.length === 0) return [];
	const common = { policy: given ?? parsePolicy(draft), expressionFacts: [] };
	return [
		...agents.map((node) => ({ ...common, node, of: 'tools' as const })),
		...writes.flatMap(({ node: name, name: action }) =>
			workflow.nodes
				.filter((node) => node.name === name)
				.map((node) => ({ ...common, node, action, of: 'items' as const })),
		),
	];
}

/** `given` takes the place of every guard's policy, or of the draft. */
export function planOf(workflow: Workflow, given?: Policy): Plan {
	const nodes = workflow.nodes.filter(({ disabled }) => !disabled);
	const outdated = nodes.find(needsUpgrade);
	if (outdated)
		throw new Error(`"${outdated.name}" is at version 1. Run "holdpoint upgrade" first.`);
	const withKey = (...keys: string[]): WorkflowNode[] =>
		nodes.filter(({ key }) => keys.includes(key));
	const agents = withKey('ai.agent', 'ai.agentTool');
	if (!nodes.some((node) => hasPolicy(node) || outputsByVersion(node))) {
		const checkpoints = draftCheckpoints(workflow, agents, given);
		const replyChecks = withKey('ai.agent');
		return { isDraft: true, agents, checkpoints, replyChecks, gates: [], untried: [] };
	}
	const checkpoints = nodes.filter(hasPolicy).map((node): Checkpoint => {
		const { policy, expressionFacts = [] } = writtenPolicy(node) ?? {};
		const of = node.key === 'holdpoint.toolGuard' ? 'tools' : 'items';
		return { node, of, policy: given ?? policy, expressionFacts };
	});
	return {
		isDraft: false,
		agents,
		checkpoints,
		replyChecks: withKey('holdpoint.answerCheck'),
		gates: withKey('holdpoint.conversationGate').filter(
			({ parameters }) => (parameters.operation ?? 'check') === 'check',
		),
		untried: withKey(
			'holdpoint.coverageGate',
			'holdpoint.enforcedSelection',
			'holdpoint.attemptsCounter',
		),
	};
}
