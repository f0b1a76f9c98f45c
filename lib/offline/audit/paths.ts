// Follows items through a workflow, and records what they have passed when they reach each node.
import { outputsOf } from '../workflows/guard-outputs';
import {
	leadingTo,
	liveWires,
	namesReadBy,
	type Workflow,
	type WorkflowNode,
} from '../workflows/workflow';
import { isAgent, isApprovalTool } from './agents';
import {
	approvedOutputs,
	isApprovalStep,
	keepsItem,
	mayBeRefused,
	mayGoUnanswered,
} from './approvals';
import { callsAgent } from './calls';

/** The last thing that matters on a path. */
export type Passage =
	| { through: 'nothing' }
	| {
			through:
				/** Coverage Gate or Attempts Counter let the conversation go on. */
				| 'gate'
				| 'answerCheck'
				| 'policy'
				| 'approval'
				/** A person wrote the reply. */
				| 'reply'
				/** A person was asked, and nothing has read the answer yet. */
				| 'question'
				| 'stop';
			guard: WorkflowNode;
			output?: string;
	  };

export type Path = Passage & {
	via: 'tool' | 'output';
	/** Whether the item holds what a model proposed. */
	isProposal: boolean;
	agent?: WorkflowNode;
	/** After a question: a node has put other data where the answer was. */
	answerReplaced?: boolean;
};

const REQUEST: Path = { through: 'nothing', via: 'output', isProposal: false };
export const PROPOSAL: Path = { ...REQUEST, isProposal: true };

type Through = Exclude<Passage['through'], 'nothing'> | 'on';

/** What each outcome of a guard means for a path. `on` changes nothing, and any other is a stop. */
const MEANINGS: Partial<Record<string, Through>> = {
	allow: 'policy',
	pass: 'answerCheck',
	selected: 'answerCheck',
	continue: 'gate',
	changeApproach: 'gate',
	covered: 'gate',
	partial: 'gate',
	agent: 'on',
	replied: 'reply',
	approved: 'approval',
};

export function outputsOfGuard(node: WorkflowNode): [string, Through][] | undefined {
	const outputs = outputsOf(node);
	return (
		outputs &&
		Object.entries(outputs).map(([name, [outcome = '']]) => [name, MEANINGS[outcome] ?? 'stop'])
	);
}

function afterGuard(path: Path, guard: WorkflowNode, [output, through]: [string, Through]): Path {
	// A check of the text neither replaces a decision on the action nor undoes a stop.
	const isWeaker =
		(through === 'gate' && path.through !== 'nothing') ||
		(through === 'answerCheck' && path.through !== 'nothing' && path.through !== 'gate');
	if (through === 'on' || isWeaker) return path;
	// An Action Guard's input is a proposal, even where its agent is in another workflow.
	const isProposal = path.isProposal || guard.key === 'holdpoint.actionGuard';
	return { ...path, through, guard, output, isProposal };
}

/** Such a gate has one more output, by which a message leaves unjudged and comes back. */
function transcribes({ key, parameters }: WorkflowNode): boolean {
	return key === 'holdpoint.conversationGate' && [parameters.transcribe ?? []].flat().length > 0;
}

function leaving(node: WorkflowNode, output: number, path: Path): Path {
	if (node.disabled) return path;
	if (isAgent(node) || callsAgent(node)) {
		// A model writes something new, which no earlier approval covers. A gate covers the request.
		const passage: Passage = path.through === 'gate' ? path : { through: 'nothing' };
		return { ...passage, via: 'output', isProposal: true, agent: node };
	}
	const outputs = outputsOfGuard(node);
	if (output === outputs?.length && transcribes(node)) return path;
	if (outputs) return afterGuard(path, node, outputs[output] ?? ['Error', 'stop']);

	if (isApprovalStep(node)) {
		if (output > 0) return { ...path, through: 'stop', guard: node, output: 'Error' };
		const isOpen = mayBeRefused(node) || mayGoUnanswered(node);
		return {
			...path,
			through: isOpen ? 'question' : 'approval',
			guard: node,
			answerReplaced: false,
		};
	}
	if (path.through !== 'question') return path;
	const approved = approvedOutputs(node, path.guard, !path.answerReplaced);
	if (!approved) return keepsItem(node) ? path : { ...path, answerReplaced: true };
	return approved.includes(output)
		? { ...path, through: 'approval' }
		: { ...path, through: 'stop', output: 'not approved' };
}

/** Paths are told apart only by what they passed last, so a loop or a mesh is walked once. */
function keyOf(path: Path): string {
	const key = `${path.via} ${path.isProposal} ${path.through}`;
	if (path.through === 'question') return `${key} ${path.answerReplaced} ${path.guard.name}`;
	return path.through === 'policy' ? `${key} ${path.guard.name}` : key;
}

export type Arrivals = Map<WorkflowNode, Map<string, Path>>;

/** Returns whether the path is new to the node. */
function arrive(arrivals: Arrivals, node: WorkflowNode, path: Path): boolean {
	const paths = arrivals.get(node) ?? new Map<string, Path>();
	arrivals.set(node, paths);
	const key = keyOf(path);
	if (paths.has(key)) return false;
	paths.set(key, path);
	return true;
}

export function followItems(
	starts: WorkflowNode[],
	start: Path,
	arrivals: Arrivals = new Map(),
): Arrivals {
	const queue = starts.map((node): [WorkflowNode, Path] => [node, start]);
	for (const [node, path] of queue) {
		for (const { to, output } of liveWires(node)) {
			const next = leaving(node, output, path);
			if (arrive(arrivals, to, next)) queue.push([to, next]);
		}
	}
	return arrivals;
}

/** The path to the tools that `holder` holds. */
function behind(holder: WorkflowNode, path: Path): Path {
	if (isApprovalTool(holder)) return { ...path, through: 'approval', guard: holder };
	if (holder.key === 'holdpoint.toolGuard') {
		return path.through === 'approval' ? path : { ...path, through: 'policy', guard: holder };
	}
	// Any other holder calls its tools itself, unseen by a guard in front of it.
	return { through: 'nothing', via: 'tool', isProposal: true, agent: holder };
}

/** An expression can read an agent's output from another branch, with no wire between them. */
function followReferences(agents: WorkflowNode[], arrivals: Arrivals): void {
	const byName = new Map(agents.map((agent) => [agent.name, agent]));
	for (const [node, paths] of arrivals) {
		if (paths.values().some(({ isProposal }) => isProposal)) continue;
		const agent = namesReadBy(node)
			.map((name) => byName.get(name))
			.find(Boolean);
		if (!agent || node.disabled) continue;
		arrive(arrivals, node, { ...PROPOSAL, agent });
		followItems([node], { ...PROPOSAL, agent }, arrivals);
	}
}

export function followTools(agents: WorkflowNode[], arrivals: Arrivals): void {
	const queue = agents.map((agent): [WorkflowNode, Path] => [
		agent,
		{ through: 'nothing', via: 'tool', isProposal: true, agent },
	]);
	for (const [holder, path] of queue) {
		for (const { from: tool, kind, input } of holder.incoming) {
			// n8n hands an agent neither a disabled tool nor the tools behind it.
			if (kind !== 'ai_tool' || tool.disabled) continue;
			const isReviewer = holder.key === 'holdpoint.toolGuard' && input > 0;
			if (isReviewer && tool.key === 'holdpoint.humanHandoff') continue;
			const reached: Path = isReviewer
				? { ...path, through: 'stop', guard: holder, output: 'Person' }
				: path;
			if (!arrive(arrivals, tool, reached) || isAgent(tool)) continue;
			queue.push([tool, behind(tool, path)]);
		}
	}
}

export function followAgents({ nodes }: Workflow): Arrivals {
	const hasInput = (node: WorkflowNode): boolean =>
		node.incoming.some(({ kind }) => kind === 'main');
	const starts = nodes.filter((node) => !hasInput(node));
	const agents = nodes.filter(isAgent);
	const arrivals = followItems(starts, REQUEST);
	if (agents.length === 0) {
		// The agent is elsewhere, so whatever feeds an Action Guard brings its proposals.
		const feeding = leadingTo(nodes.filter(({ key }) => key === 'holdpoint.actionGuard'));
		followItems(
			starts.filter((node) => feeding.has(node)),
			PROPOSAL,
			arrivals,
		);
	}
	// An agent that no trigger reaches today is still audited.
	followItems(
		agents.filter((agent) => !arrivals.has(agent)),
		REQUEST,
		arrivals,
	);
	followReferences(agents, arrivals);
	followTools(agents, arrivals);
	return arrivals;
}
