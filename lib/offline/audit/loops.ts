// Finds a loop through an agent that nothing ends, or that only the model can end.
import { fieldWord } from '../../core/languages';
import { readPath } from '../../core/values/field-path';
import { leadingTo, liveWires, textsIn, type Wire, type WorkflowNode } from '../workflows/workflow';
import { isAgent } from './agents';
import { waitsForPerson } from './approvals';
import { effectOf } from './node-effect';
import { outputsOfGuard } from './paths';
import type { NodeFinding } from './report';
import { words } from './words';

const LIMITERS = words(`holdpoint.attemptsCounter holdpoint.answerCheck holdpoint.humanHandoff
	splitInBatches form ai.chat`);
/** Any of these can put out nothing, or fail on purpose, which ends a run. */
const DROPPERS = words(`filter switch code function removeDuplicates splitOut stopAndError
	ai.textClassifier ai.sentimentAnalysis ai.guardrails`);
const COUNTER = new RegExp(String.raw`\$runIndex|${fieldWord('counter')}`, 'i');

/** It counts the rounds, or each round waits for a person. */
function limitsRounds(node: WorkflowNode): boolean {
	if (node.disabled) return false;
	if (LIMITERS.has(node.key) || waitsForPerson(node)) return true;
	if (node.key === 'wait')
		return ['webhook', 'form'].includes(readPath(node.parameters, ['resume']) as string);
	const decides = ['if', 'switch', 'filter'].includes(node.key);
	return (
		decides && textsIn(node.parameters).some((text) => text.startsWith('=') && COUNTER.test(text))
	);
}

function mayEndRun(node: WorkflowNode): boolean {
	if (node.disabled) return false;
	const mayFindNothing =
		node.key !== 'httpRequest' && !isAgent(node) && effectOf(node)?.effect === 'read';
	return DROPPERS.has(node.key) || mayFindNothing;
}

/** The nodes after which a run can never end: each of their outputs leads to another such node. */
function trappedNodes(nodes: WorkflowNode[], limiters: Set<WorkflowNode>): Set<WorkflowNode> {
	const ways = new Map<WorkflowNode, Set<Wire>[]>();
	for (const node of nodes) {
		const regular = node.key === 'if' ? 2 : (outputsOfGuard(node)?.length ?? 1);
		const length = node.disabled ? 1 : regular + Number(node.hasErrorOutput);
		const wires = liveWires(node);
		ways.set(
			node,
			Array.from({ length }, (_, at) => new Set(wires.filter(({ output }) => output === at))),
		);
	}
	const hasDeadEnd = (node: WorkflowNode): boolean =>
		ways.get(node)?.some(({ size }) => size === 0) ?? true;
	const free = new Set(
		nodes.filter((node) => limiters.has(node) || mayEndRun(node) || hasDeadEnd(node)),
	);
	for (const node of free) {
		for (const wire of node.incoming) {
			ways.get(wire.from)?.[wire.output]?.delete(wire);
			if (hasDeadEnd(wire.from)) free.add(wire.from);
		}
	}
	return new Set(nodes).difference(free);
}

export function loopFindings(nodes: WorkflowNode[], agents: WorkflowNode[]): NodeFinding[] {
	const limiters = new Set(nodes.filter(limitsRounds));
	const trapped = trappedNodes(nodes, limiters);
	return agents.flatMap((agent): NodeFinding[] => {
		if (!leadingTo([agent], (node) => limiters.has(node)).has(agent)) return [];
		const isEndless = leadingTo([agent], (node) => !trapped.has(node)).has(agent);
		return [
			{
				node: agent.name,
				code: isEndless ? 'loop_without_exit' : 'loop_without_limit',
				level: isEndless ? 'problem' : 'warning',
				message: isEndless
					? `"${agent.name}" is on a loop with no exit. Put an Attempts Counter on it.`
					: `"${agent.name}" is on a loop with an exit but no limit on its rounds. Put an Attempts Counter on it.`,
			},
		];
	});
}
