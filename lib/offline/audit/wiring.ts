// Mistakes in how guards and approvals are wired.
import { needsUpgrade } from '../workflows/guard-outputs';
import type { Workflow } from '../workflows/workflow';
import { isApprovalTool } from './agents';
import { hasTimeLimit, isApprovalStep } from './approvals';
import { outputsOfGuard } from './paths';
import type { Protection, Target } from './protection';
import type { NodeFinding } from './report';

export function pathFindings({ node, does }: Target, protections: Protection[]): NodeFinding[] {
	if (does.effect === 'read') return [];
	const level = does.effect === 'write' ? 'problem' : 'warning';
	const finding = (code: NodeFinding['code'], message: string): NodeFinding[] => [
		{ node: node.name, code, level, message: `"${node.name}" ${message}` },
	];
	const avoided = protections.find(({ guard, path }) => guard && path.through !== 'stop')?.guard;

	const findings = protections.flatMap(({ guard, path }) => {
		if (guard || path.through === 'policy') return [];
		if (path.through === 'stop' || path.through === 'reply') {
			return finding(
				'write_on_stop_output',
				`is on a stop output of "${path.guard.name}" (${path.output}), so it runs for items that were not allowed.`,
			);
		}
		if (path.through === 'question') {
			return finding(
				'approval_ignored',
				`runs whether or not "${path.guard.name}" was approved. Put an If on {{ $json.data.approved }} between them.`,
			);
		}
		const from = path.agent ? ` from "${path.agent.name}"` : '';
		return avoided
			? finding('path_around_guard', `can be reached${from} without passing "${avoided.name}".`)
			: [];
	});
	return [...new Map(findings.map((one) => [one.message, one])).values()];
}

export function nodeFindings({ nodes, missing }: Workflow): NodeFinding[] {
	const findings = missing.map((name): NodeFinding => ({
		node: name,
		code: 'missing_node',
		level: 'warning',
		message: `A connection names "${name}", which is not in the export, so it was not audited.`,
	}));
	for (const node of nodes) {
		const holdsTools = node.key === 'holdpoint.toolGuard' || isApprovalTool(node);
		const isGuard = holdsTools || outputsOfGuard(node) !== undefined || isApprovalStep(node);
		if (isGuard && node.disabled && node.outgoing.length > 0) {
			const isPerson = node.outgoing.every(({ kind }) => kind !== 'main');
			const result = holdsTools
				? 'The agent has none of the tools behind it.'
				: isPerson
					? 'Nobody is asked.'
					: 'Every item leaves by its first output, unchecked.';
			const message = `"${node.name}" is disabled. ${result}`;
			findings.push({ node: node.name, code: 'guard_disabled', level: 'problem', message });
		} else if (needsUpgrade(node)) {
			const message = `"${node.name}" is at version 1, and refuses to run. Run "holdpoint upgrade".`;
			findings.push({ node: node.name, code: 'needs_upgrade', level: 'problem', message });
		} else if (isApprovalTool(node) && hasTimeLimit(node)) {
			const message = `"${node.name}" has a time limit. When it runs out, a model that sent "approved: true" itself gets its tool run.`;
			findings.push({ node: node.name, code: 'approval_expires', level: 'warning', message });
		}
	}
	return findings;
}
